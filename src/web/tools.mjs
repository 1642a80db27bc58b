// The tools above the board, and what each needs to be told.
import { cellOf, isWritable, sizeOf } from './board.mjs';
import { pieceInWords } from './catalogue.mjs';
import { complain, find } from './dom.mjs';
import { erasing, moving, painting, paintingGoal, toggling } from './edits.mjs';
import { wordsOf } from './options.mjs';
import { missingMark, movesSeveral, takes } from './question.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { MARKS, withSettings } from './setup.mjs';

/** @import { Board } from './board.mjs' */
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
 * The setting that gives labels rules of their own: to move by, or else to attack by.
 * @param {Setup} setup
 */
const rulesSetting = (setup) => (movesSeveral(setup) ? 'piece' : 'guard');

/**
 * Gives the pieces with this label this rule, or none.
 * @param {Setup} setup
 * @param {string} label
 * @param {string} rule
 */
function withRuleFor(setup, label, rule) {
  const name = rulesSetting(setup);
  const others = wordsOf(setup.settings[name]).filter((entry) => !entry.startsWith(`${label}=`));
  const entries = [...others, ...(rule ? [`${label}=${rule}`] : [])].join(' ');
  if (entries === setup.settings[name]) return setup;
  if (name === 'piece') return withSettings(setup, { piece: entries });
  return withSettings(setup, {
    guard: entries,
    safe: rule ? 'yes' : entries && setup.settings.safe,
  });
}

/**
 * With several pieces, Start and Goal place pieces, and so Piece is not needed.
 * @param {Setup} setup
 * @param {string} tool
 */
const isUsable = (setup, tool) =>
  movesSeveral(setup)
    ? tool !== 'piece'
    : MARKS.every((mark) => mark !== tool || takes(setup, mark));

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
  /** Called when the user takes another tool. */
  onChoice = () => {};

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    this.#attack.append(...[...catalogue.rules.keys()].map((name) => new Option(name)));
    for (const button of this.#buttons) button.onchange = () => this.#take(button.value);
    this.#label.oninput = () => this.#showAttack();
    this.#attack.onchange = () => {
      if (isWritable(this.#label.value))
        store.change(withRuleFor(store.setup, this.#label.value, this.#attack.value));
    };
    store.watch((setup) => this.#follow(setup, catalogue.games.get(setup.settings.game)));
  }

  get #chosen() {
    return this.#buttons.find((button) => button.checked)?.value ?? '';
  }

  /** Whether the tool in hand works on the goal of several pieces. */
  get editsGoal() {
    return movesSeveral(this.#store.setup) && this.#chosen === 'to';
  }

  /** @param {string} tool */
  choose(tool) {
    const places = movesSeveral(this.#store.setup) && (tool === 'from' || tool === 'to');
    for (const button of this.#buttons) button.checked = button.value === tool;
    for (const panel of find('tool-settings', HTMLElement).children)
      panel.toggleAttribute(
        'hidden',
        !wordsOf(panel.getAttribute('data-tools') ?? '').includes(places ? 'piece' : tool),
      );
  }

  /** @param {number} index From 0. */
  chooseNth(index) {
    if (this.#buttons[index]?.disabled === false) this.#take(this.#buttons[index].value);
  }

  /** @param {string} tool */
  #take(tool) {
    this.choose(tool);
    this.onChoice();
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
    return (this.editsGoal ? paintingGoal : erasing)(this.#store.setup);
  }

  /** After a start, a missing target comes next. */
  finish() {
    const isAdding = find('several', HTMLInputElement).checked;
    if (this.#chosen === 'from' && !isAdding && !movesSeveral(this.#store.setup))
      this.chooseMissing();
  }

  /** Takes the tool for what the question lacks, if it lacks anything. A whole puzzle opens on its start. */
  chooseMissing() {
    const { setup } = this.#store;
    this.choose(missingMark(setup) ?? (movesSeveral(setup) ? 'from' : this.#chosen));
    if (movesSeveral(setup)) this.#takePieceOf(setup.board);
  }

  /** @param {Board} board Only its own pieces can be in the goal, so one of those is offered. */
  #takePieceOf({ cells }) {
    const field = this.#game ? this.#gamePiece : this.#label;
    const labels = cells.flat().flatMap(({ kind, label }) => (kind === 'piece' ? [label] : []));
    const offered = labels.filter((label) => !this.#game || this.#offers(label));
    if (!offered.includes(field.value)) field.value = offered[0] ?? field.value;
    this.#showAttack();
  }

  /** @param {string} label */
  #offers(label) {
    return [...this.#gamePiece.options].some(({ value }) => value === label);
  }

  /**
   * @param {Setup} setup
   * @param {boolean} adds
   */
  #strokeOf(setup, adds) {
    const tool = this.#chosen;
    if (this.editsGoal) return paintingGoal(setup, this.#piece().label);
    if (movesSeveral(setup) && tool === 'from') return painting(setup, this.#piece());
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
    const { setup } = this.#store;
    const entry = wordsOf(setup.settings[rulesSetting(setup)]).find((one) => one.startsWith(start));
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
    this.#rename(movesSeveral(setup));
    this.#offer(setup);
  }

  /** @param {boolean} isForSeveral */
  #rename(isForSeveral) {
    find('to-name', HTMLElement).textContent = isForSeveral ? 'Goal' : 'Target';
    find('rule-verb', HTMLElement).textContent = isForSeveral ? 'moves as' : 'attacks as';
    this.#attack.options[0].text = isForSeveral ? 'the piece' : 'nothing';
  }

  /**
   * Another view, or another size, may lack something.
   * @param {Setup} setup
   */
  #offer(setup) {
    for (const button of this.#buttons) button.disabled = !isUsable(setup, button.value);
    const usable = this.#buttons.filter((button) => !button.disabled);
    this.choose((usable.find((button) => button.checked) ?? usable[0]).value);
    const last = this.#last ?? setup;
    const isReshaped = String(sizeOf(last.board)) !== String(sizeOf(setup.board));
    if (isReshaped || last.settings.view !== setup.settings.view) this.chooseMissing();
    this.#last = setup;
  }
}
