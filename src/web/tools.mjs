// The tools above the board, and what each needs to be told.
import { cellOf, isWritable, sizeOf } from './board.mjs';
import { pieceInWords } from './catalogue.mjs';
import { complain, find } from './dom.mjs';
import { erasing, moving, painting, toggling } from './edits.mjs';
import { wordsOf } from './options.mjs';
import { missingMark, takes } from './question.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { MARKS, withSettings } from './setup.mjs';

/** @import { Catalogue, Game } from './catalogue.mjs' */
/** @import { Stroke } from './edits.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * A game's pieces for a list: white's and then black's. Of two labels for one piece, the first counts.
 * @param {Game} game
 */
function pieceChoices(game) {
  const black = [...game.rules.keys()];
  const labels = [...black.map((label) => label.toUpperCase()), ...black];
  const names = labels.map((label) => pieceInWords(game, label));
  return labels.flatMap((label, i) =>
    names.indexOf(names[i]) === i ? [new Option(names[i], label)] : [],
  );
}

/**
 * Lets the pieces with this label attack by this rule, or by none.
 * @param {Setup} setup
 * @param {string} label
 * @param {string} rule
 */
function withGuard(setup, label, rule) {
  const others = wordsOf(setup.settings.guard).filter((entry) => !entry.startsWith(`${label}=`));
  const guard = [...others, ...(rule ? [`${label}=${rule}`] : [])].join(' ');
  if (guard === setup.settings.guard) return setup;
  return withSettings(setup, { guard, safe: rule ? 'yes' : guard && setup.settings.safe });
}

export class Tools {
  #buttons = [...find('tools', HTMLElement).querySelectorAll('input')];
  #label = find('label', HTMLInputElement);
  #attack = find('attack', HTMLSelectElement);
  #gamePiece = find('game-piece', HTMLSelectElement);
  #store;
  #catalogue;
  /** @type {Game | undefined} */
  #game;
  /** @type {Setup | undefined} */
  #last;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    this.#attack.append(...[...catalogue.rules.keys()].map((name) => new Option(name)));
    for (const button of this.#buttons) button.onchange = () => this.choose(button.value);
    this.#label.oninput = () => this.#showAttack();
    this.#attack.onchange = () => {
      if (isWritable(this.#label.value))
        store.change(withGuard(store.setup, this.#label.value, this.#attack.value));
    };
    store.watch((setup) => this.#follow(setup, catalogue.games.get(setup.settings.game)));
  }

  get #chosen() {
    return this.#buttons.find((button) => button.checked)?.value ?? '';
  }

  /** @param {string} tool */
  choose(tool) {
    for (const button of this.#buttons) button.checked = button.value === tool;
    for (const panel of find('tool-settings', HTMLElement).children)
      panel.toggleAttribute(
        'hidden',
        !wordsOf(panel.getAttribute('data-tools') ?? '').includes(tool),
      );
  }

  /** @param {number} index From 0. */
  chooseNth(index) {
    if (this.#buttons[index]?.disabled === false) this.choose(this.#buttons[index].value);
  }

  /**
   * What the chosen tool will do, from now until the pointer is lifted.
   * @param {boolean} adds Keeps the other starts or targets.
   * @returns {Stroke | undefined}
   */
  begin(adds) {
    try {
      return this.#strokeOf(this.#store.setup, adds || find('several', HTMLInputElement).checked);
    } catch (error) {
      return void complain(refusalOf(error));
    }
  }

  /** The same for the key that clears a square, whatever the tool. */
  beginErasing() {
    return erasing(this.#store.setup);
  }

  /** After a start, a missing target comes next. */
  finish() {
    const isAdding = find('several', HTMLInputElement).checked;
    if (this.#chosen === 'from' && !isAdding) this.chooseMissing();
  }

  /** Takes the tool for what the question lacks, if it lacks anything. */
  chooseMissing() {
    this.choose(missingMark(this.#store.setup) ?? this.#chosen);
  }

  /**
   * @param {Setup} setup
   * @param {boolean} adds
   */
  #strokeOf(setup, adds) {
    const tool = this.#chosen;
    const mark = MARKS.find((name) => name === tool);
    if (mark === 'collect') return toggling(setup, mark, find('likes', HTMLInputElement).checked);
    if (mark) return (adds ? toggling : moving)(setup, mark);
    if (tool === 'wall')
      return painting(setup, cellOf(find('is-gap', HTMLInputElement).checked ? 'gap' : 'wall'));
    if (tool === 'terrain') return painting(setup, this.#terrain());
    return tool === 'piece' ? painting(setup, this.#piece()) : erasing(setup);
  }

  #terrain() {
    const field = find('cost', HTMLInputElement);
    if (!field.checkValidity())
      throw new Refusal('terrain costs from 0 to 1,000,000,000, with at most four decimal places');
    const cost = field.valueAsNumber;
    return cellOf('empty', /^[02-9]$/.test(String(cost)) ? String(cost) : undefined, cost);
  }

  #piece() {
    const label = (this.#game ? this.#gamePiece : this.#label).value;
    if (!this.#game && (!isWritable(label) || '.#~'.includes(label)))
      throw new Refusal('a piece’s label is one letter or symbol, such as Z or 馬');
    return cellOf('piece', label);
  }

  #showAttack() {
    const start = `${this.#label.value}=`;
    const entry = wordsOf(this.#store.setup.settings.guard).find((one) => one.startsWith(start));
    this.#attack.value = entry?.slice(start.length) ?? '';
  }

  /**
   * @param {Setup} setup
   * @param {Game | undefined} game
   */
  #follow(setup, game) {
    if (game && game !== this.#game) this.#gamePiece.replaceChildren(...pieceChoices(game));
    this.#game = game;
    this.#gamePiece.hidden = !game;
    find('own-piece', HTMLElement).hidden = Boolean(game);
    for (const option of [...this.#attack.options].slice(1))
      option.hidden = option.disabled =
        this.#catalogue.hexRules.has(option.value) === !setup.settings.hex;
    this.#showAttack();
    for (const button of this.#buttons)
      button.disabled = MARKS.some((mark) => mark === button.value && !takes(setup, mark));
    const usable = this.#buttons.filter((button) => !button.disabled);
    this.choose((usable.find((button) => button.checked) ?? usable[0]).value);
    const last = this.#last ?? setup;
    const isReshaped = String(sizeOf(last.board)) !== String(sizeOf(setup.board));
    if (isReshaped || last.settings.view !== setup.settings.view) this.chooseMissing();
    this.#last = setup;
  }
}
