// An answer, move by move.
import { find } from './dom.mjs';

/**
 * Moves to step through. Both lists begin with the start.
 * @typedef {object} Steps
 * @property {string[]} names
 * @property {string[]} captions The first is not shown.
 * @property {(move: number) => void} show Puts one on the board.
 */

/** A longer list shows only so many squares, until the user asks for all. */
const MOST_LISTED = 18;

export class Stepper {
  #buttons = find('steps', HTMLElement);
  #unfold = find('unfold', HTMLButtonElement);
  #section = find('stepper', HTMLElement);
  #list = find('path', HTMLElement);
  /** @type {Steps} */
  #steps = { names: [], captions: [], show() {} };
  #move = 0;

  constructor() {
    find('earlier', HTMLButtonElement).onclick = () => this.#go(this.#move - 1);
    find('later', HTMLButtonElement).onclick = () => this.#go(this.#move + 1);
    this.#unfold.onclick = () => this.#fold(false);
  }

  hide() {
    this.#section.hidden = this.#buttons.hidden = true;
  }

  /** @param {Steps} steps */
  show(steps) {
    const { names } = (this.#steps = steps);
    const last = names.length - 1;
    this.#list.replaceChildren(...names.map((name, move) => this.#item(name, move)));
    this.#section.hidden = this.#buttons.hidden = last < 1;
    this.#unfold.textContent = `Show all ${last.toLocaleString('en')} moves`;
    this.#fold(names.length > MOST_LISTED);
    this.rewind();
  }

  /** Goes back to the start, and leaves the board as it is. */
  rewind() {
    this.#mark(0);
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
    const { length } = this.#steps.names;
    this.#mark((move + length) % length);
    this.#steps.show(this.#move);
  }

  /** @param {number} move */
  #mark(move) {
    this.#move = move;
    [...this.#list.children].forEach((item, i) => {
      item.ariaCurrent = i > 0 && i === move ? 'step' : null;
    });
    find('move', HTMLElement).textContent = move
      ? `Move ${move}: ${this.#steps.captions[move]}`
      : 'Step through the moves with ‹ and ›.';
  }
}
