// A board as options: a size, a FEN or a grid, whichever is the plainest that says all of it.
import {
  PLAIN_LABELS,
  cellAt,
  cellOf,
  floorOf,
  isSameCell,
  isWritable,
  lifted,
  sizeOf,
  squaresWhere,
} from './board.mjs';

/** @import { Board, Cell, Square } from './board.mjs' */
/** @import { Options } from './options.mjs' */

/** More walls and gaps than this read better as a grid. */
const MOST_LISTED = 12;

/** @param {Cell} cell */
const isPlain = (cell) => cell.kind !== 'piece' && isSameCell(cell, cellOf(cell.kind));

/** @param {Cell} cell */
const isInFen = ({ kind, label }) =>
  kind === 'piece' ? /^\+?[a-z]$/i.test(label) : kind === 'wall' && label === '*';

/** @param {Cell} cell */
export const fitsFen = (cell) => isPlain(cell) || isInFen(cell);

/** @param {Board} board */
const fenOf = ({ cells }) =>
  cells
    .map((row) => row.map((cell) => (isInFen(cell) ? cell.label : '.')).join(''))
    .join('/')
    .replace(/\.+/g, (run) => String(run.length));

/**
 * As --terrain has it.
 * @param {Cell} cell
 */
const meaningOf = ({ kind, terrain }) => (terrain === 1 ? kind : String(terrain));

/**
 * The text for a cell: its label, unless that cannot be written or already means something else.
 * @param {Cell} cell
 * @param {Map<string, string>} legend The meanings of the texts so far. It gains this one.
 */
function claimText(cell, legend) {
  const meaning = meaningOf(cell);
  const texts = [cell.label, cell.terrain === 1 ? PLAIN_LABELS[cell.kind] : meaning];
  const text =
    texts
      .slice(isWritable(cell.label) ? 0 : 1)
      .find((one) => (legend.get(one) ?? meaning) === meaning) ?? `_${meaning}`;
  legend.set(text, meaning);
  return text;
}

/**
 * Only the entries that a reader would not take for granted.
 * @param {[string, string][]} entries
 */
function terrainOf(entries) {
  const needed = entries.filter(
    ([text, meaning]) => !(meaning === 'piece' && /^\p{L}$/u.test(text)),
  );
  const named = needed.filter(([text, meaning]) => text !== (meaning === 'empty' ? '1' : meaning));
  const isNumbers = needed.length - named.length > 2;
  const words = (isNumbers ? named : needed).map((entry) => entry.join('='));
  return (isNumbers ? ['numbers', ...words] : words).join(' ');
}

/**
 * @param {Board} board
 * @returns {Options}
 */
function gridOptions({ cells }) {
  const plain = Object.entries(PLAIN_LABELS).filter(([kind]) => kind !== 'piece');
  const legend = new Map(plain.map(([kind, label]) => [label, kind]));
  // A piece's label matters the most, since guards and games go by it.
  for (const cell of cells.flat()) if (cell.kind === 'piece') claimText(cell, legend);
  const rows = cells.map((row) => row.map((cell) => claimText(cell, legend)));
  const isPacked = [...legend.keys()].every(isWritable);
  const lines = rows.map((row) => row.join(isPacked ? '' : ','));
  return {
    grid: [...(isPacked ? [] : ['sep=,']), ...lines, ''].join('\n'),
    terrain: terrainOf([...legend].slice(plain.length)),
    skip: /[.#]/.test(lines[0]) ? '' : '0', // or the first row might be taken for the sizes
  };
}

/**
 * @param {Board} board
 * @param {boolean} hasGame
 * @param {(squares: Square[]) => string} setOf
 * @returns {Options}
 */
function groundOptions(board, hasGame, setOf) {
  const cells = board.cells.flat();
  const walls = squaresWhere(board, (cell) => isPlain(cell) && cell.kind === 'wall');
  const gaps = squaresWhere(board, (cell) => isPlain(cell) && cell.kind === 'gap');
  const listed = { block: setOf(walls), gap: setOf(gaps) };
  if ((hasGame || board.hasSides) && cells.every(fitsFen)) return { fen: fenOf(board), ...listed };
  if (cells.every(isPlain) && walls.length + gaps.length <= MOST_LISTED)
    return { board: sizeOf(board).join('x'), ...listed };
  return gridOptions(board);
}

/**
 * A file has one thing on each square, so a piece that stands on terrain is put there afterwards.
 * @param {Board} board
 * @param {boolean} hasGame
 * @param {(squares: Square[]) => string} setOf
 * @returns {Options}
 */
export function boardOptions(board, hasGame, setOf) {
  const floor = floorOf(board);
  const covered = squaresWhere(board, ({ under }) => !isSameCell(under ?? floor, floor));
  const put = covered.map((square) => `${cellAt(board, square)?.label}=${setOf([square])}`);
  return { ...groundOptions(covered.reduce(lifted, board), hasGame, setOf), put: put.join(' ') };
}
