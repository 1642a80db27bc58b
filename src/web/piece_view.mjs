// The piece: its diagram, its rule's text, and the mistakes in that or in its Betza.
import { fill, find, sentence } from './dom.mjs';
import { parsePicture } from './picture.mjs';
import { withSettings } from './setup.mjs';

/** @import { Options } from './command.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Store } from './store.mjs' */

/** An emptied field is still the user's rule, and must not fill with the catalogue's again. */
const EMPTY_RULE = '\n';

export class PieceView {
  #betza = find('betza', HTMLInputElement);
  #yaml = find('yaml', HTMLTextAreaElement);
  /** The same text in the same place, unseen, which gives each line a number and a background. */
  #lines = find('lines', HTMLElement);
  #panel = find('rule-panel', HTMLDetailsElement);
  #diagram = find('diagram', HTMLElement);

  /** @param {Store} store */
  constructor(store) {
    this.#yaml.oninput = () => {
      const yaml = this.#yaml.value || EMPTY_RULE;
      store.change(withSettings(store.setup, { yaml, betza: '' }), this.#yaml);
    };
    store.watch(({ settings: { betza, yaml } }) => {
      if (!yaml || betza) return;
      this.#panel.open ||= yaml !== this.#yaml.value;
      this.#showText(yaml);
    });
  }

  clear() {
    this.show({ name: '', description: '', board: '', goal: '', warnings: [] }, '', '');
  }

  /**
   * @param {Piece} piece
   * @param {string} diagram
   * @param {string} text Its rule file.
   */
  show({ name, description, warnings }, diagram, text) {
    const picture = parsePicture(diagram);
    this.#describe(name, name && !picture ? 'Its moves reach too far to draw.' : description);
    this.#diagram.replaceChildren(...(picture ? [picture.board, picture.legend] : []));
    this.#diagram.classList.remove('faded');
    this.#showText(text);
    this.#remark(this.#betza, '');
    this.#remark(this.#yaml, warnings[0] ?? '');
  }

  /**
   * The last good diagram stays, faded, so that nothing jumps while one types.
   * @param {string} message
   * @param {Options} options The piece's.
   */
  showMistake(message, { betza }) {
    this.#describe('', '');
    this.#diagram.classList.add('faded');
    this.#remark(this.#betza, betza ? message : '');
    this.#remark(this.#yaml, betza ? '' : message);
    find('piece-panel', HTMLDetailsElement).open = true;
    this.#panel.open ||= !betza;
  }

  /**
   * @param {string} name
   * @param {string} description
   */
  #describe(name, description) {
    find('piece-name', HTMLElement).textContent = name;
    find('description', HTMLElement).textContent = description;
  }

  /** @param {string} text */
  #showText(text) {
    if (text !== EMPTY_RULE || this.#yaml.value) fill(this.#yaml, text);
    if (this.#lines.textContent === `${this.#yaml.value}\n`) return;
    this.#lines.replaceChildren();
    for (const line of this.#yaml.value.split('\n'))
      this.#lines.appendChild(document.createElement('li')).textContent = `${line}\n`;
  }

  /**
   * @param {HTMLElement} field
   * @param {string} message '' for none.
   */
  #remark(field, message) {
    const line = Number(/^line (\d+)/.exec(message)?.[1] ?? 0);
    field.ariaInvalid = String(message !== '');
    find(`${field.id}-mistake`, HTMLElement).textContent = message && sentence(message);
    this.#lines.querySelector('.bad')?.classList.remove('bad');
    const last = this.#lines.children.length;
    this.#lines.children[Math.min(line, last) - 1]?.classList.add('bad');
  }
}
