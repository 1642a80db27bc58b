// What the tools do to a set-up.
import {
  cellAt,
  floorOf,
  isSameCell,
  isSameSquare,
  lifted,
  resized,
  squaresWhere,
  withCell,
  withPieceOn,
} from './board.mjs';
import { fitsFen } from './board_options.mjs';
import { Refusal } from './refusal.mjs';
import { withMarks, withSettings } from './setup.mjs';

/** @import { Board, Cell, Square } from './board.mjs' */
/** @import { Mark, Setup } from './setup.mjs' */

/**
 * The set-up after a click, or a drag, as it reaches each square.
 * @typedef {(square: Square) => Setup} Stroke
 */

/**
 * @param {Square[]} squares
 * @param {Square[]} unwanted
 */
const without = (squares, unwanted) =>
  squares.filter((square) => !unwanted.some((other) => isSameSquare(other, square)));

/**
 * @param {Setup} setup
 * @param {Mark} mark
 * @param {Square[]} squares
 * @returns {Setup}
 */
function marked(setup, mark, squares) {
  if (String(squares) === String(setup[mark])) return setup;
  const next = setup.hasPassingGoal ? withSettings(setup, { goal: '' }) : setup;
  return { ...next, [mark]: squares, hasOwnMarks: true };
}

/**
 * Adds the square to the others, or takes it from them.
 * @param {Setup} setup
 * @param {Mark} mark
 * @param {boolean} [withLikes] A piece stands for all that have its label.
 * @returns {Stroke}
 */
export const toggling = (setup, mark, withLikes) => (square) => {
  const cell = cellAt(setup.board, square);
  const likes =
    withLikes && cell?.kind === 'piece'
      ? without(
          squaresWhere(setup.board, (other) => isSameCell(other, cell)),
          setup.from,
        )
      : [square];
  const others = without(setup[mark], likes);
  const isMarked = setup[mark].some((other) => isSameSquare(other, square));
  return marked(setup, mark, isMarked ? others : [...others, ...likes]);
};

/** @param {Cell} [cell] A wall or a gap is refused. */
function checkCanStand(cell) {
  if (cell?.kind === 'wall' || cell?.kind === 'gap')
    throw new Refusal(`the piece cannot stand on a ${cell.kind}`);
}

/**
 * Moves a piece, if there is one and the square has none. Throws a Refusal for a wall or a gap.
 * @param {Board} board
 * @param {Square} from
 * @param {Square} to
 */
function carried(board, from, to) {
  const [piece, there] = [cellAt(board, from), cellAt(board, to)];
  if (piece?.kind !== 'piece' || !there || there.kind === 'piece') return board;
  checkCanStand(there);
  return withPieceOn(lifted(board, from), to, piece);
}

/**
 * Makes the square the only one. The piece on a single start goes with it. So does the piece on a
 * single target, if it is dragged or is there only to be captured.
 * @param {Setup} setup
 * @param {Mark} mark
 * @returns {Stroke}
 */
export function moving(setup, mark) {
  const [old, ...others] = setup[mark];
  /** @type {boolean | undefined} */
  let carries;
  return (square) => {
    carries ??=
      Boolean(old && !others.length) &&
      (mark === 'from' || isSameSquare(square, old) || cellAt(setup.board, old)?.isPrey === true);
    return marked(
      { ...setup, board: carries ? carried(setup.board, old, square) : setup.board },
      mark,
      [square],
    );
  };
}

/**
 * @param {Setup} setup
 * @param {Square} square
 * @param {Cell} cell
 * @returns {Setup}
 */
const drawn = (setup, square, cell) =>
  isSameCell(cellAt(setup.board, square) ?? cell, cell)
    ? setup
    : { ...setup, board: { ...withCell(setup.board, square, cell), isStock: false } };

/**
 * Throws a Refusal unless some file could hold the board with this cell on it.
 * @param {Board} board
 * @param {Cell} cell
 */
function checkFits(board, cell) {
  const cells = [...board.cells.flat().flatMap((one) => [one, one.under ?? one]), cell];
  if (cells.every(fitsFen)) return;
  if (board.hasSides) throw new Refusal('a FEN without a game holds only letters, walls and gaps');
  if (cells.some(({ label }) => /^\+./.test(label)))
    throw new Refusal('a board cannot have both terrain and promoted pieces');
}

/**
 * Puts the cell on each square, or clears each if the first holds it already.
 * @param {Setup} setup
 * @param {Cell} cell
 * @returns {Stroke}
 */
export function painting(setup, cell) {
  checkFits(setup.board, cell);
  /** @type {Cell | undefined} */
  let paint;
  return (square) => {
    const old = cellAt(setup.board, square);
    paint ??= old && isSameCell(old, cell) ? floorOf(setup.board) : cell;
    return (setup = drawn(setup, square, paint));
  };
}

/**
 * @param {Setup} setup
 * @returns {Stroke}
 */
export function erasing(setup) {
  const floor = floorOf(setup.board);
  return (square) =>
    (setup = withMarks(drawn(setup, square, floor), (squares) => without(squares, [square])));
}

/**
 * As painting(), on the goal of several pieces. There, a promoted piece has its bare letter.
 * @param {Setup} setup
 * @param {string} [label] With none, it erases.
 * @returns {Stroke}
 */
export function paintingGoal(setup, label = '') {
  const bare = label.replace(/^\+(?=.)/, '');
  /** @type {string | undefined} */
  let paint;
  return (square) => {
    const old = setup.into.find((one) => isSameSquare(one.square, square));
    paint ??= old?.label === bare ? '' : bare;
    if (paint) checkCanStand(cellAt(setup.board, square));
    const others = setup.into.filter((one) => one !== old);
    const into = paint ? [...others, { label: paint, square }] : others;
    return (setup = { ...setup, into, board: { ...setup.board, isStock: false } });
  };
}

/**
 * What falls off is dropped.
 * @param {Setup} setup
 * @param {number} rows
 * @param {number} cols
 * @returns {Setup}
 */
export function withSize(setup, rows, cols) {
  const board = resized(setup.board, rows, cols);
  const into = setup.into.filter(({ square }) => cellAt(board, square));
  return withMarks({ ...setup, board, into }, (squares) =>
    squares.filter((at) => cellAt(board, at)),
  );
}
