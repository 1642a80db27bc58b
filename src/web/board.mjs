// A board as the page holds it. No function changes one; each makes another, which undo relies on.

/** @typedef {[row: number, col: number]} Square */
/** @typedef {'empty' | 'wall' | 'gap' | 'piece'} Kind */
/**
 * @typedef {object} Cell
 * @property {Kind} kind
 * @property {string} label That of a promoted piece has a + first.
 * @property {number} terrain
 * @property {Cell} [under] The floor under a piece, if it was moved here.
 * @property {boolean} [isPrey] This piece is there only to be captured, so it goes with the target.
 */
/**
 * @typedef {object} Board
 * @property {Cell[][]} cells
 * @property {boolean} hasSides Letter case gives sides even without a game, as in a FEN.
 * @property {boolean} isStock The user has not drawn on it, so it gives way to the next piece's.
 */

/** @type {Record<Kind, string>} */
export const PLAIN_LABELS = { empty: '.', wall: '#', gap: '~', piece: 'x' };

/**
 * @param {Kind} kind
 * @returns {Cell}
 */
export const cellOf = (kind, label = PLAIN_LABELS[kind], terrain = 1) => ({ kind, label, terrain });

/**
 * @param {Cell} a
 * @param {Cell} b
 */
export const isSameCell = (a, b) =>
  a.kind === b.kind && a.label === b.label && a.terrain === b.terrain;

/**
 * Whether a file can hold this label as a cell: one character that shows, and is no punctuation of
 * the file's own.
 * @param {string} label
 */
export const isWritable = (label) => /^[^\s\p{C}\p{M},;"'[\]]$/u.test(label);

/**
 * @param {Square} a
 * @param {Square} b
 */
export const isSameSquare = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * @param {Board} board
 * @returns {[rows: number, cols: number]}
 */
export const sizeOf = ({ cells }) => [cells.length, cells[0].length];

/**
 * @param {Board} board
 * @param {Square} square
 * @returns {Cell | undefined}
 */
export const cellAt = ({ cells }, [row, col]) => cells[row]?.[col];

/**
 * In reading order.
 * @param {Board} board
 * @param {(cell: Cell) => boolean} holds
 * @returns {Square[]}
 */
export const squaresWhere = ({ cells }, holds) =>
  cells.flatMap((line, row) =>
    line.flatMap((cell, col) => (holds(cell) ? [/** @type {Square} */ ([row, col])] : [])),
  );

/**
 * What an erased square becomes: a pasted maze may have 0 or 1 for its floor.
 * @param {Board} board
 */
export function floorOf({ cells }) {
  const floors = cells.flat().filter(({ kind, terrain }) => kind === 'empty' && terrain === 1);
  return floors.length && floors.every((cell) => isSameCell(cell, floors[0]))
    ? floors[0]
    : cellOf('empty');
}

/**
 * The board without the piece on a square.
 * @param {Board} board
 * @param {Square} square
 */
export function lifted(board, square) {
  const cell = cellAt(board, square);
  return cell?.kind === 'piece' ? withCell(board, square, cell.under ?? floorOf(board)) : board;
}

/**
 * Stands a piece on a square, in place of any that is there.
 * @param {Board} board
 * @param {Square} square
 * @param {Cell} piece
 */
export const withPieceOn = (board, square, piece) =>
  withCell(board, square, { ...piece, under: cellAt(lifted(board, square), square) });

/**
 * @param {Board} board
 * @param {Square} square
 * @param {Cell} cell
 * @returns {Board}
 */
export const withCell = (board, [row, col], cell) => ({
  ...board,
  cells: board.cells.with(row, board.cells[row].with(col, cell)),
});

/**
 * Grows or shrinks at the bottom and on the right.
 * @param {Board} board
 * @param {number} rows
 * @param {number} cols
 * @returns {Board}
 */
export function resized(board, rows, cols) {
  const floor = floorOf(board);
  const cells = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => cellAt(board, [row, col]) ?? floor),
  );
  return { ...board, cells, isStock: false };
}

/**
 * @param {number} rows
 * @param {number} cols
 * @returns {Board}
 */
export const blankBoard = (rows, cols) => ({
  cells: Array.from({ length: rows }, () => Array(cols).fill(cellOf('empty'))),
  hasSides: false,
  isStock: true,
});
