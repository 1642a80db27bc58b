// The board: the library's picture, with a cursor and the move in view laid over it.
import { cellAt, isSameSquare, sizeOf } from './board.mjs';
import { find } from './dom.mjs';
import { SIDE, cellsOf, parsePicture, setAttributes, shape } from './picture.mjs';
import { MARKS, nameOf } from './setup.mjs';

/** @import { Square } from './board.mjs' */
/** @import { Cells } from './picture.mjs' */
/** @import { Setup } from './setup.mjs' */

/** @typedef {{ clientX: number, clientY: number }} Pointed */

/**
 * What the line below the board says.
 * @typedef {object} Captions
 * @property {string} [title] While no square is pointed at.
 * @property {(square: Square) => string} [valueAt] A square's value in a map.
 */

const MARK_NAMES = { from: 'start', to: 'target', collect: 'to collect' };

/**
 * What is on a square, in words.
 * @param {Setup} setup
 * @param {Square} square
 */
function describe(setup, square) {
  const { kind = '', label = '', terrain = 1, under } = cellAt(setup.board, square) ?? {};
  const marks = MARKS.filter((mark) => setup[mark].some((other) => isSameSquare(other, square)));
  const cell = kind === 'piece' ? `piece ${label}` : terrain === 1 ? kind : `terrain ${terrain}`;
  const floor = under && under.terrain !== 1 ? [`terrain ${under.terrain}`] : [];
  return [nameOf(setup, square), cell, ...floor, ...marks.map((mark) => MARK_NAMES[mark])].join(
    ', ',
  );
}

export class BoardView {
  element = find('board', HTMLElement);
  /** @type {Square} */
  cursor = [0, 0];
  /** @type {{ setup: Setup, squares: SVGSVGElement, cells: Cells } & Captions | undefined} */
  #shown;
  #cursor = shape('path', { id: 'cursor' });
  #ring = shape('circle', { id: 'ring' });

  /**
   * @param {string} text
   * @param {Setup} setup
   * @param {Captions} [captions]
   */
  show(text, setup, captions = {}) {
    const picture = parsePicture(text);
    if (!picture) throw new Error('the picture is too large to show here');
    if (!this.#shown) this.cursor = setup.from[0] ?? this.cursor;
    const cells = cellsOf(picture.squares, sizeOf(setup.board));
    this.#shown = { setup, squares: picture.squares, cells, ...captions };
    picture.squares.append(this.#cursor);
    this.element.replaceChildren(picture.board);
    find('legend', HTMLElement).replaceChildren(...picture.legend);
    this.moveCursor(this.cursor);
  }

  /**
   * The squares under a pointer on its way from one point of the screen to another. A quick drag
   * reports only a few points.
   * @param {Pointed} from
   * @param {Pointed} to
   * @returns {Square[]}
   */
  squaresAlong(from, to) {
    const [shown, toPicture] = [this.#shown, this.#cursor.getScreenCTM()?.inverse()];
    if (!shown || !toPicture) return [];
    const [a, b] = [from, to].map((at) =>
      new DOMPoint(at.clientX, at.clientY).matrixTransform(toPicture),
    );
    const steps = Math.ceil(Math.hypot(b.x - a.x, b.y - a.y) / (SIDE / 2)) || 1;
    const squares = Array.from({ length: steps }, (_, i) =>
      shown.cells.at(a.x + ((b.x - a.x) * (i + 1)) / steps, a.y + ((b.y - a.y) * (i + 1)) / steps),
    );
    return squares.filter((square) => square !== undefined);
  }

  /**
   * @param {Pointed} point
   * @returns {Square | undefined}
   */
  squareAt(point) {
    return this.squaresAlong(point, point)[0];
  }

  /** @param {Square} square Or the nearest that is on the board. */
  moveCursor([row, col]) {
    if (!this.#shown) return;
    const [rows, cols] = sizeOf(this.#shown.setup.board);
    this.cursor = [Math.max(0, Math.min(row, rows - 1)), Math.max(0, Math.min(col, cols - 1))];
    setAttributes(this.#cursor, { d: this.#shown.cells.outlineOf(this.cursor) });
    const { setup, title = '', valueAt } = this.#shown;
    const words = [describe(setup, this.cursor), valueAt?.(this.cursor)].filter(Boolean).join(': ');
    const isPointed = this.element.matches(':focus-visible, .pointed');
    find('square', HTMLElement).textContent = isPointed ? words : title;
  }

  /** @param {Square | undefined} square The one under the pointer, if any is. */
  point(square) {
    this.element.classList.toggle('pointed', Boolean(square));
    this.moveCursor(square ?? this.cursor);
  }

  /** @param {Square[]} move Its two ends, which get an arrow until the next picture. */
  trace(move) {
    const [from, to] = move.map((square) => this.#shown?.cells.centreOf(square).join(' '));
    const arrow = { id: 'arrow', d: `M${from}L${to}`, 'marker-end': 'url(#leaper-route)' };
    this.#shown?.squares.firstElementChild?.after(shape('path', arrow)); // under the pieces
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
    if (!move || !this.#shown) return;
    const [cx, cy] = this.#shown.cells.centreOf(path[move]);
    setAttributes(this.#ring, { cx, cy, r: SIDE / 2 - 2 });
    this.#cursor.before(this.#ring);
  }
}
