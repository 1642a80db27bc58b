// The piece: its diagram, the fields in which it is written, and the mistakes in those.
import { sizeOf } from './board.mjs';
import { fill, find } from './dom.mjs';
import { parsePicture } from './picture.mjs';
import { EMPTY_RULE } from './rule_edits.mjs';
import { sentence } from './words.mjs';

/** @import { Piece } from './piece.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

export class PieceView {
  #betza = find('betza', HTMLInputElement);
  #dialect = find('dialect', HTMLSelectElement);
  #yaml = find('yaml', HTMLTextAreaElement);
  /** The same text in the same place, unseen, which gives each line a number and a background. */
  #lines = find('lines', HTMLElement);
  #panel = find('rule-panel', HTMLDetailsElement);
  #diagram = find('diagram', HTMLElement);
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    const { store } = (this.#shell = shell);
    store.watch((setup) => this.#follow(setup));
  }

  clear() {
    this.#describe('', '');
    this.#diagram.replaceChildren();
    this.#showText('');
    this.#remark('', '');
  }

  /**
   * @param {Piece} piece
   * @param {string} text Its rule file.
   */
  show({ name, description, diagram, warnings, board }, text) {
    const picture = parsePicture(diagram);
    this.#describe(name, picture ? description : 'Its moves reach too far to draw.');
    const legend = Object.assign(document.createElement('div'), { className: 'legend' });
    legend.append(...(picture?.legend ?? []));
    this.#diagram.replaceChildren(...(picture ? [picture.board, legend] : []));
    this.#diagram.classList.remove('faded');
    this.#showText(text);
    this.#remark(this.#betza.value ? 'betza' : 'yaml', warnings[0] ?? '');
    this.#tellSize(/^board:/m.test(text) ? board : '');
  }

  /** @param {string} size That which the rule names, or ''. The user's own may be another. */
  #tellSize(size) {
    const { settings, board } = this.#shell.store.setup;
    const differs = settings.yaml && !this.#betza.value && size && size !== sizeOf(board).join('x');
    find('size-note', HTMLElement).hidden = !differs;
    find('rule-size', HTMLButtonElement).textContent = `Make it ${size}`;
  }

  /** @param {boolean} isOther The string was not read in the chosen dialect. */
  tellDialect(isOther) {
    find('dialect-note', HTMLElement).hidden = !isOther;
  }

  /**
   * The last good diagram stays, faded, so that nothing jumps while one types.
   * @param {string} field
   * @param {string} message
   */
  showMistake(field, message) {
    this.#diagram.classList.add('faded');
    this.#remark(field, message);
    if (field === 'param') return;
    this.#describe('', '');
    find('piece-panel', HTMLDetailsElement).open = true;
    this.#panel.open ||= field === 'yaml';
  }

  /** @param {Setup} setup */
  #follow({ settings: { betza, xbetza, yaml } }) {
    fill(this.#betza, betza || xbetza);
    if (betza || xbetza) this.#dialect.value = xbetza ? 'xbetza' : 'betza';
    if (!yaml || betza || xbetza) return;
    this.#panel.open ||= yaml !== this.#yaml.value;
    this.#showText(yaml);
  }

  /**
   * @param {string} name
   * @param {string} description
   */
  #describe(name, description) {
    find('piece-name', HTMLElement).textContent = name;
    find('description', HTMLElement).textContent = description;
    this.tellDialect(false);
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
   * @param {string} id Of the one field that has a mistake.
   * @param {string} message '' for none.
   */
  #remark(id, message) {
    for (const field of [this.#betza, this.#yaml]) {
      const own = field.id === id ? message : '';
      field.ariaInvalid = String(own !== '');
      find(`${field.id}-mistake`, HTMLElement).textContent = own && sentence(own);
    }
    const line = id === 'yaml' ? Number(/^line (\d+)/.exec(message)?.[1] ?? 0) : 0;
    this.#lines.querySelector('.bad')?.classList.remove('bad');
    const last = this.#lines.children.length;
    this.#lines.children[Math.min(line, last) - 1]?.classList.add('bad');
  }
}
