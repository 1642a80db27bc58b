// The tools above the board, and what each needs to be told.
import { cellOf, isWritable } from './board.mjs';
import { Refusal, refusalOf, wordsOf } from './command.mjs';
import { complain, find } from './dom.mjs';
import { erasing, moving, painting, toggling } from './edits.mjs';
import { missingMark, takes } from './question.mjs';
import { MARKS, withSettings } from './setup.mjs';

/** @import { Catalogue, Game } from './catalogue.mjs' */
/** @import { Stroke } from './edits.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * A game's pieces for a list: white's and then black's, under the first letter of each rule.
 * @param {Game} game
 */
function pieceChoices({ rules }) {
  const firsts = [...rules].filter(
    ([, rule], i, all) => all.findIndex((one) => one[1] === rule) === i,
  );
  return ['white', 'black'].flatMap((side) =>
    firsts.map(
      ([letter, rule]) =>
        new Option(`${side} ${rule}`, side === 'white' ? letter.toUpperCase() : letter),
    ),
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
  /** @type {Game | undefined} */
  #game;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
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
    if (mark) return (adds || mark === 'collect' ? toggling : moving)(setup, mark);
    if (tool === 'wall')
      return painting(setup, cellOf(find('is-gap', HTMLInputElement).checked ? 'gap' : 'wall'));
    if (tool === 'terrain') return painting(setup, this.#terrain());
    return tool === 'piece' ? painting(setup, this.#piece()) : erasing(setup);
  }

  #terrain() {
    const field = find('cost', HTMLInputElement);
    if (!field.checkValidity())
      throw new Refusal('terrain costs a whole number from 0 to 1,000,000,000');
    const cost = field.valueAsNumber;
    return cellOf('empty', cost < 10 && cost !== 1 ? String(cost) : undefined, cost);
  }

  #piece() {
    const label = (this.#game ? this.#gamePiece : this.#label).value;
    if (!isWritable(label) || '.#~'.includes(label))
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
    this.#showAttack();
    for (const button of this.#buttons)
      button.disabled = MARKS.some((mark) => mark === button.value && !takes(setup, mark));
    const usable = this.#buttons.filter((button) => !button.disabled);
    this.choose((usable.find((button) => button.checked) ?? usable[0]).value);
  }
}
