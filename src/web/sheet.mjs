// The dialog with the puzzle sheet: the question alone, to print or to download.
import { find } from './dom.mjs';
import { Runner } from './runner.mjs';
import { typeable } from './setup.mjs';
import { sentence } from './words.mjs';

/** @import { Options } from './options.mjs' */

class SheetDialog {
  #dialog = find('sheet-dialog', HTMLDialogElement);
  #title = find('sheet-name', HTMLInputElement);
  #image = find('sheet', HTMLImageElement);
  #remark = find('sheet-remark', HTMLElement);
  #runner = new Runner({ keepsWorker: true });
  #stopper = new AbortController();
  /** @type {Options | undefined} */
  #question;

  constructor() {
    this.#title.oninput = () => this.#draw();
    this.#dialog.onclose = () => {
      this.#stopper.abort();
      this.#runner.retire();
    };
    find('print', HTMLButtonElement).onclick = () => window.print();
  }

  /** @param {Options | undefined} question */
  open(question) {
    this.#question = question;
    this.#stopper = new AbortController();
    this.#show('', '');
    this.#dialog.showModal();
    this.#draw();
  }

  async #draw() {
    if (!this.#question || this.#question.command === 'map')
      return this.#show(
        '',
        'A puzzle asks for a route, a tour or an arrangement. Set one up first.',
      );
    const { signal } = this.#stopper;
    const title = typeable(this.#title.value).trim();
    try {
      const { svg, warnings } = await this.#runner.until(signal)('sheet', {
        ...this.#question,
        title,
      });
      this.#show(svg, warnings.map(sentence).join(' '));
    } catch (error) {
      if (!signal.aborted) this.#show('', sentence(/** @type {Error} */ (error).message));
    }
  }

  /**
   * @param {string} svg '' for none.
   * @param {string} remark
   */
  #show(svg, remark) {
    const download = find('download-sheet', HTMLAnchorElement);
    this.#remark.textContent = remark;
    find('sheet-wait', HTMLElement).hidden = Boolean(svg || remark);
    for (const part of [this.#image, download, find('print', HTMLElement)]) part.hidden = !svg;
    if (svg) this.#image.src = download.href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  }
}

/** @param {() => Options | undefined} question */
export function bindSheet(question) {
  const dialog = new SheetDialog();
  find('make-sheet', HTMLButtonElement).onclick = () => dialog.open(question());
}
