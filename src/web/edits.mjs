// What the tools do to a set-up.
import { cellAt, floorOf, isSameCell, isSameSquare, resized, withCell } from './board.mjs';
import { fitsFen } from './board_options.mjs';
import { Refusal } from './command.mjs';
import { withMarks } from './setup.mjs';

/** @import { Cell, Square } from './board.mjs' */
/** @import { Mark, Setup } from './setup.mjs' */

/**
 * The set-up after a click, or a drag, as it reaches each square.
 * @typedef {(square: Square) => Setup} Stroke
 */

/**
 * @param {Square[]} squares
 * @param {Square} square
 */
const without = (squares, square) => squares.filter((other) => !isSameSquare(other, square));

/**
 * Adds the square to the others, or takes it from them.
 * @param {Setup} setup
 * @param {Mark} mark
 * @returns {Stroke}
 */
export const toggling = (setup, mark) => (square) => {
  const others = without(setup[mark], square);
  return { ...setup, [mark]: others.length < setup[mark].length ? others : [...others, square] };
};

/**
 * Makes the square the only one. The piece on a single start goes with it to an empty square.
 * @param {Setup} setup
 * @param {Mark} mark
 * @returns {Stroke}
 */
export const moving = (setup, mark) => (square) => {
  const [start, ...others] = setup.from;
  const mover = mark === 'from' && start && !others.length && cellAt(setup.board, start);
  const board =
    mover && mover.kind === 'piece' && cellAt(setup.board, square)?.kind === 'empty'
      ? withCell(withCell(setup.board, start, floorOf(setup.board)), square, mover)
      : setup.board;
  return { ...setup, board, [mark]: [square] };
};

/**
 * @param {Setup} setup
 * @param {Square} square
 * @param {Cell} cell
 * @returns {Setup}
 */
const drawn = (setup, square, cell) => ({
  ...setup,
  board: { ...withCell(setup.board, square, cell), isStock: false },
});

/**
 * Puts the cell on each square, or clears each if the first holds it already.
 * @param {Setup} setup
 * @param {Cell} cell
 * @returns {Stroke}
 */
export function painting(setup, cell) {
  if (setup.board.hasSides && !fitsFen(cell))
    throw new Refusal('a FEN without a game holds only letters, walls and gaps');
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
    (setup = withMarks(drawn(setup, square, floor), (squares) => without(squares, square)));
}

/**
 * Starts, targets and stops that would fall off move to the nearest square that is left.
 * @param {Setup} setup
 * @param {number} rows
 * @param {number} cols
 * @returns {Setup}
 */
export const withSize = (setup, rows, cols) =>
  withMarks({ ...setup, board: resized(setup.board, rows, cols) }, (squares) =>
    squares
      .map(
        ([row, col]) => /** @type {Square} */ ([Math.min(row, rows - 1), Math.min(col, cols - 1)]),
      )
      .filter((square, i, all) => all.findIndex((other) => isSameSquare(other, square)) === i),
  );
