// The board: the program's picture, with a cursor and the move in view laid over it.
import { cellAt, isSameSquare, sizeOf } from './board.mjs';
import { find } from './dom.mjs';
import { parsePicture, setAttributes, shape, trimLegend } from './picture.mjs';
import { MARKS, nameOf } from './setup.mjs';

/** @import { Square } from './board.mjs' */
/** @import { Setup } from './setup.mjs' */

const MARK_NAMES = { from: 'start', to: 'target', collect: 'stop' };

/**
 * What is on a square, in words.
 * @param {Setup} setup
 * @param {Square} square
 */
function describe(setup, square) {
  const { kind = '', label = '', terrain = 1 } = cellAt(setup.board, square) ?? {};
  const marks = MARKS.filter((mark) => setup[mark].some((other) => isSameSquare(other, square)));
  const cell = kind === 'piece' ? `piece ${label}` : terrain === 1 ? kind : `terrain ${terrain}`;
  return [nameOf(setup, square), cell, ...marks.map((mark) => MARK_NAMES[mark])].join(', ');
}

export class BoardView {
  element = find('board', HTMLElement);
  /** The SVG on show, as the program wrote it. */
  text = '';
  /** @type {Square} */
  cursor = [0, 0];
  /** @type {{ setup: Setup, squares: SVGSVGElement } | undefined} */
  #shown;
  #cursor = shape('rect', { id: 'cursor' });
  #ring = shape('circle', { id: 'ring' });

  /**
   * @param {string} text
   * @param {Setup} setup
   */
  show(text, setup) {
    const picture = parsePicture(text);
    if (!picture) throw new Error('the picture is too large to show here');
    if (!this.#shown) this.cursor = setup.from[0] ?? this.cursor;
    this.text = text;
    this.#shown = { setup, squares: picture.squares };
    picture.squares.append(this.#cursor);
    this.element.replaceChildren(picture.board);
    find('legend', HTMLElement).replaceChildren(picture.legend);
    trimLegend(picture.legend);
    this.moveCursor(this.cursor);
  }

  /** The side of a square, in the picture's units. */
  get #side() {
    const shown = this.#shown;
    return shown ? shown.squares.width.baseVal.value / sizeOf(shown.setup.board)[1] : 0;
  }

  /**
   * The square under a pointer.
   * @param {MouseEvent} event
   * @returns {Square | undefined}
   */
  squareAt({ clientX, clientY }) {
    const toScreen = this.#cursor.getScreenCTM();
    if (!this.#shown || !toScreen) return undefined;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toScreen.inverse());
    /** @type {Square} */
    const square = [Math.floor(y / this.#side), Math.floor(x / this.#side)];
    return cellAt(this.#shown.setup.board, square) && square;
  }

  /** @param {Square} square Or the nearest that is on the board. */
  moveCursor([row, col]) {
    if (!this.#shown) return;
    const [rows, cols] = sizeOf(this.#shown.setup.board);
    const side = this.#side;
    this.cursor = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
    const place = { x: this.cursor[1] * side, y: this.cursor[0] * side, width: side, height: side };
    setAttributes(this.#cursor, place);
    if (this.element.matches(':focus-visible'))
      find('square', HTMLElement).textContent = describe(this.#shown.setup, this.cursor);
  }

  /**
   * Brings out one move of the route on show, by fading the other arrows.
   * @param {Square[]} path
   * @param {number} move From 1; 0 is the whole route.
   */
  spotlight(path, move) {
    const arrows = this.#shown?.squares.querySelectorAll('path[marker-end]') ?? [];
    // A move in place has no arrow.
    const drawn = [...path.keys()].filter((i) => i > 0 && !isSameSquare(path[i - 1], path[i]));
    arrows.forEach((arrow, i) => arrow.classList.toggle('faded', move > 0 && drawn[i] !== move));
    this.#ring.remove();
    if (!move) return;
    const [cy, cx] = path[move].map((index) => (index + 0.5) * this.#side);
    setAttributes(this.#ring, { cx, cy, r: this.#side / 2 - 2 });
    this.#cursor.before(this.#ring);
  }
}
