// The piece: its diagram, and the fields for Betza and YAML.
import { RULE_FILE } from './command.mjs';
import { fill, find, sentence } from './dom.mjs';
import { parsePicture } from './picture.mjs';
import { withSettings } from './setup.mjs';

/** @import { Options } from './command.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * A message's line, if it begins with a place in the rule file, and the rest of it.
 * @param {string} message
 */
function located(message) {
  const inFile = message.startsWith(`${RULE_FILE}:`);
  const rest = inFile ? message.slice(RULE_FILE.length) : message;
  const [place = '', line = '0'] = (inFile && /^(?::(\d+))?(?::\d+)?: /.exec(rest)) || [];
  const cause = rest.slice(place.length);
  return { line: Number(line), text: sentence(Number(line) ? `line ${line}: ${cause}` : cause) };
}

export class PieceView {
  #betza = find('betza', HTMLInputElement);
  #yaml = find('yaml', HTMLTextAreaElement);
  #diagram = find('diagram', HTMLElement);

  /** @param {Store} store */
  constructor(store) {
    this.#yaml.oninput = () => {
      // An empty field is still the user's rule, and must not fill with the catalogue's.
      const yaml = this.#yaml.value || '\n';
      store.change(withSettings(store.setup, { yaml, betza: '' }), this.#yaml);
      this.#numberLines();
    };
    store.watch(({ settings: { betza, yaml } }) => {
      if (yaml && !betza) this.#showText(yaml);
    });
    if (store.setup.settings.yaml) find('rule-panel', HTMLDetailsElement).open = true;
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
    const lack = name && !picture ? ' Its moves reach too far to draw.' : '';
    find('piece-name', HTMLElement).textContent = name;
    find('description', HTMLElement).textContent = description + lack;
    this.#diagram.replaceChildren(...(picture ? [picture.board, picture.legend] : []));
    this.#diagram.classList.remove('stale');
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
    this.#diagram.classList.add('stale');
    this.#remark(this.#betza, betza ? message : '');
    this.#remark(this.#yaml, betza ? '' : message);
    find('piece-panel', HTMLDetailsElement).open = true;
    if (!betza) find('rule-panel', HTMLDetailsElement).open = true;
  }

  /** @param {string} text */
  #showText(text) {
    if (text !== '\n' || this.#yaml.value) fill(this.#yaml, text);
    this.#numberLines();
  }

  #numberLines() {
    const lines = this.#yaml.value.split('\n');
    this.#yaml.rows = lines.length + 1; // one more for a scroll bar
    find('line-numbers', HTMLElement).textContent = lines.map((_, i) => i + 1).join('\n');
  }

  /**
   * @param {HTMLElement} field
   * @param {string} message '' for none.
   */
  #remark(field, message) {
    const { line, text } = located(message);
    field.ariaInvalid = String(message !== '');
    find(`${field.id}-mistake`, HTMLElement).textContent = message && text;
    if (field !== this.#yaml) return;
    const band = find('bad-line', HTMLElement);
    band.hidden = !line;
    band.style.setProperty('--line-index', String(line - 1));
  }
}
