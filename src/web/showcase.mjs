// A board and a question that show a bundled piece off.
import { blankBoard, cellOf, sizeOf, squaresWhere, withCell } from './board.mjs';
import { positionOptions, setupOf } from './setup.mjs';

/** @import { Board, Square } from './board.mjs' */
/** @import { Catalogue } from './catalogue.mjs' */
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
 * Where a game of this size has the piece, or else the middle of the first rank.
 * @param {string} rule
 * @param {[number, number]} size
 * @param {Catalogue} catalogue
 * @returns {Square}
 */
function startOf(rule, size, { games }) {
  const homes = [...games.values()]
    .filter(({ start }) => String(sizeOf(start)) === String(size))
    .flatMap(({ start, rules }) =>
      squaresWhere(
        start,
        ({ label }) => /[A-Z]/.test(label) && rules.get(label.toLowerCase()) === rule,
      ),
    );
  return homes[Math.floor((homes.length - 1) / 2)] ?? [size[0] - 1, Math.floor(size[1] / 2)];
}

/**
 * Gives the set-up the empty square that takes the most moves as its target.
 * @param {Run} run
 * @param {Setup} setup
 */
async function aimedFar(run, setup) {
  const { rule } = setup.settings;
  const map = await run('write', {
    command: 'map',
    rule,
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
 * @param {Run} run
 * @param {string} rule
 * @param {Catalogue} catalogue
 * @returns {Promise<Setup>}
 */
export async function showcaseOf(run, rule, catalogue) {
  const piece = await run('piece', { rule });
  const size = /** @type {[number, number]} */ (piece.board.split('x').map(Number));
  const [blank, start] = [blankBoard(...size), startOf(rule, size, catalogue)];
  const boards = needsWalls(piece)
    ? Array.from({ length: TRIES }, (_, i) =>
        withCell(scattered(blank, i + 1), start, cellOf('empty')),
      )
    : [blank];
  const bare = boards.map((board) => ({
    ...setupOf({ rule, hex: piece.hex ?? '' }, board),
    from: [start],
  }));
  const aimed = await Promise.all(bare.map((setup) => aimedFar(run, setup)));
  return aimed.reduce((best, one) => (one.moves > best.moves ? one : best)).setup;
}
