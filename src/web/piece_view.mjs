// The piece: its diagram, the fields in which it is written, and the mistakes in those.
import { fill, find, notify, sentence } from './dom.mjs';
import { parsePicture } from './picture.mjs';
import { withRuleText } from './rule_edits.mjs';
import { typeable, withSettings } from './setup.mjs';

/** @import { Piece } from './piece.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/** An emptied field is still the user's rule, and must not fill with the catalogue's again. */
const EMPTY_RULE = '\n';

export class PieceView {
  #betza = find('betza', HTMLInputElement);
  #dialect = find('dialect', HTMLSelectElement);
  #yaml = find('yaml', HTMLTextAreaElement);
  /** The same text in the same place, unseen, which gives each line a number and a background. */
  #lines = find('lines', HTMLElement);
  #panel = find('rule-panel', HTMLDetailsElement);
  #forget = find('forget', HTMLButtonElement);
  #diagram = find('diagram', HTMLElement);
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    const { store, ownPieces } = (this.#shell = shell);
    this.#betza.oninput = this.#dialect.oninput = () => {
      const notation = {
        betza: '',
        xbetza: '',
        [this.#dialect.value]: typeable(this.#betza.value),
      };
      store.type(withSettings(store.setup, notation), this.#betza);
    };
    this.#yaml.oninput = () => this.#takeRule(typeable(this.#yaml.value) || EMPTY_RULE);
    this.#forget.onclick = () => {
      ownPieces.remove(store.setup.settings.yaml);
      store.change(withSettings(store.setup, { yaml: '' }));
    };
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
  show({ name, description, diagram, warnings }, text) {
    const picture = parsePicture(diagram);
    this.#describe(name, picture ? description : 'Its moves reach too far to draw.');
    this.#diagram.replaceChildren(...(picture ? [picture.board, picture.legend] : []));
    this.#diagram.classList.remove('faded');
    this.#showText(text);
    this.#remark('yaml', warnings[0] ?? '');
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

  /**
   * While a notation is in use, the editor shows the rule for that, and so an edit begins a new one.
   * @param {string} text
   */
  #takeRule(text) {
    const { store, ownPieces } = this.#shell;
    const { betza, xbetza, yaml } = store.setup.settings;
    const wereStored = ownPieces.areStored;
    if (betza || xbetza) ownPieces.save(yaml);
    ownPieces.save(text, betza || xbetza ? undefined : yaml);
    store.type(withRuleText(store.setup, text), this.#yaml);
    if (wereStored && !ownPieces.areStored)
      notify('This browser will not store your pieces. Keep a link to each, from Share.');
  }

  /** @param {Setup} setup */
  #follow({ settings: { betza, xbetza, yaml } }) {
    fill(this.#betza, betza || xbetza);
    if (betza || xbetza) this.#dialect.value = xbetza ? 'xbetza' : 'betza';
    this.#forget.hidden = Boolean(betza || xbetza) || !this.#shell.ownPieces.texts.includes(yaml);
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
