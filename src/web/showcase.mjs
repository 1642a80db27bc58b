// A board and a question that show a piece off.
import { cellAt, cellOf, sizeOf, squaresWhere, withCell } from './board.mjs';
import { namedPiece } from './piece.mjs';
import { positionOptions, readSetup, setupOf } from './setup.mjs';

/** @import { Board, Cell, Square } from './board.mjs' */
/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */

/** How many scatterings of walls are tried, and the share of the squares that they cover. */
const [TRIES, WALLED] = [8, 0.25];

/**
 * Whether it would be dull on an empty board: it hops, slides up to things, or lands on them.
 * @param {Piece} piece
 */
const needsWalls = ({ table }) =>
  table.some(
    ({ onto, parts }) => onto || parts.some(({ hop, repeat }) => hop || repeat === 'until-blocked'),
  );

/**
 * @param {Board} board
 * @param {number} seed
 * @returns {Board}
 */
function scattered(board, seed) {
  const random = () => (seed = (seed * 48271) % 2147483647) % 1000;
  const cells = board.cells.map((row) =>
    row.map((cell) => (random() < 1000 * WALLED ? cellOf('wall') : cell)),
  );
  return { ...board, cells };
}

/**
 * Where a game of this size has the piece or its like, or else the middle of the first rank. A piece
 * that has zones is shown in that game, which draws its palace or its river.
 * @param {Piece} piece
 * @param {[number, number]} size
 * @param {Catalogue} catalogue
 * @returns {{ game: string, start: Square, cell: Cell }}
 */
function homeOf({ name, table, hex }, size, { games }) {
  const hasZones = !hex && table.some((move) => move.from || move.within || move.to);
  for (const [game, { start: board, rules }] of games) {
    if (String(sizeOf(board)) !== String(size)) continue;
    /** @param {string} rule */
    const isLike = (rule) =>
      rule === name ||
      (name.startsWith(`${game}-`) && rule.split('-').at(-1) === name.split('-').at(-1)) ||
      (!rule.startsWith(game) && rule.endsWith(`-${name}`));
    const homes = squaresWhere(
      board,
      ({ label }) => /[A-Z]/.test(label) && isLike(rules.get(label.toLowerCase()) ?? ''),
    );
    const start = homes[Math.floor((homes.length - 1) / 2)];
    const cell = start && cellAt(board, start);
    if (cell) return hasZones ? { game, start, cell } : { game: '', start, cell: cellOf('empty') };
  }
  return { game: '', start: [size[0] - 1, Math.floor(size[1] / 2)], cell: cellOf('empty') };
}

/**
 * Gives the set-up the empty square that takes the most moves as its target.
 * @param {Run} run
 * @param {Setup} setup
 */
async function aimedFar(run, setup) {
  const map = await run('write', {
    command: 'map',
    ...namedPiece(setup),
    ...positionOptions(setup),
    format: 'json',
  });
  const { distances } = JSON.parse(map);
  const empty = squaresWhere(setup.board, ({ kind }) => kind === 'empty');
  const all = empty.map(([row, col]) => distances[row][col] ?? -1);
  const moves = Math.max(...all);
  return { moves, setup: { ...setup, to: [empty[all.indexOf(moves)]] } };
}

/**
 * Throws a Refusal if the piece has a mistake, or a board that the page does not take.
 * @param {Run} run
 * @param {Options} options Those that name the piece.
 * @param {Catalogue} catalogue
 * @returns {Promise<Setup>}
 */
export async function showcaseOf(run, options, catalogue) {
  const piece = await run('piece', options);
  const blank = { ...(await readSetup(run, { board: piece.board })).setup.board, isStock: true };
  const { game, start, cell } = homeOf(piece, sizeOf(blank), catalogue);
  const boards = needsWalls(piece)
    ? Array.from({ length: TRIES }, (_, i) => scattered(blank, i + 1))
    : [blank];
  const bare = boards.map((board) => ({
    ...setupOf({ ...options, game, hex: piece.hex ?? '' }, withCell(board, start, cell)),
    from: [start],
  }));
  const aimed = await Promise.all(bare.map((setup) => aimedFar(run, setup)));
  return aimed.reduce((best, one) => (one.moves > best.moves ? one : best)).setup;
}
