// A route, move by move.
import { find } from './dom.mjs';
import { nameOf } from './setup.mjs';

/** @import { Route } from './answer_view.mjs' */
/** @import { Square } from './board.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Setup } from './setup.mjs' */

/** A longer list shows only so many squares, until the user asks for all. */
const MOST_LISTED = 16;

export class Stepper {
  #buttons = find('steps', HTMLElement);
  #unfold = find('unfold', HTMLButtonElement);
  #section = find('stepper', HTMLElement);
  #list = find('path', HTMLElement);
  #board;
  /** @type {Square[]} */
  #path = [];
  /** @type {string[]} A caption for the whole route, and then one for each move. */
  #captions = [];
  #move = 0;

  /** @param {BoardView} board */
  constructor(board) {
    this.#board = board;
    find('earlier', HTMLButtonElement).onclick = () => this.#go(this.#move - 1);
    find('later', HTMLButtonElement).onclick = () => this.#go(this.#move + 1);
    this.#unfold.onclick = () => this.#fold(false);
  }

  hide() {
    this.#section.hidden = this.#buttons.hidden = true;
  }

  /**
   * @param {Route} route
   * @param {Setup} setup
   */
  show({ path, states, goal, captures }, setup) {
    this.#path = path ?? [];
    const names = this.#path.map((square) => nameOf(setup, square));
    const last = names.length - 1;
    const taking = new Set(captures ?? (goal === 'capture' ? [last] : []));
    this.#captions = names.map((name, move) => {
      if (move === 0) return 'Step through the moves with ‹ and ›.';
      const state = states && states[move] !== states[move - 1] ? `, now ${states[move]}` : '';
      const how = taking.has(move) ? 'captures on' : 'to';
      return `Move ${move}: ${names[move - 1]} ${how} ${name}${state}`;
    });
    this.#list.replaceChildren(
      ...names.map((name, move) => this.#item(taking.has(move) ? `×${name}` : name, move)),
    );
    this.#section.hidden = this.#buttons.hidden = last < 1;
    this.#unfold.textContent = `Show all ${last.toLocaleString('en')} moves`;
    this.#fold(names.length > MOST_LISTED);
    this.#go(0);
  }

  /**
   * @param {string} text
   * @param {number} move
   */
  #item(text, move) {
    const item = document.createElement('li');
    item.textContent = text;
    item.onclick = () => this.#go(move === this.#move ? 0 : move);
    return item;
  }

  /** @param {boolean} isFolded */
  #fold(isFolded) {
    this.#unfold.hidden = !isFolded;
    [...this.#list.children].forEach((item, i) =>
      item.toggleAttribute('hidden', isFolded && i >= MOST_LISTED),
    );
  }

  /** @param {number} move Past either end comes the whole route again. */
  #go(move) {
    this.#move = (move + this.#path.length) % this.#path.length;
    [...this.#list.children].forEach((item, i) => {
      item.ariaCurrent = i > 0 && i === this.#move ? 'step' : null;
    });
    find('move', HTMLElement).textContent = this.#captions[this.#move];
    this.#board.spotlight(this.#path, this.#move);
  }
}
