// All that the user has set up, and its way to options and back.
import { cellAt, lifted, sizeOf, squaresWhere, withCell } from './board.mjs';
import { boardOptions } from './board_options.mjs';

/** @import { Board, Square } from './board.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Run } from './runner.mjs' */

/** Such as 'Z=knight Y=rook'. */
export const ENTRIES = /^\S=\S+( \S=\S+)*$/u;

/**
 * The values that each setting takes, besides ''. All but `view` are named after their options.
 * Of `betza`, `xbetza`, `yaml` and `rule`, the first that is set gives the piece, and with none the
 * game does.
 */
export const SETTINGS = {
  view: /^(map|flow|tour|arrange)$/,
  game: /^\S+$/,
  rule: /^\S+$/,
  betza: /^.+$/,
  xbetza: /^.+$/,
  yaml: /^.+$/s,
  hex: /^(odd|even|axial)-[rq]$/,
  param: /^.+$/,
  side: /^(white|black)$/,
  state: /^.+$/,
  'end-state': /^.+$/,
  goal: /^(capture|reach|attack)$/,
  closest: /^yes$/,
  wrap: /^(cols|rows|both)$/,
  'max-cost': /^.+$/,
  'in-order': /^yes$/,
  captures: /^yes$/,
  safe: /^yes$/,
  guard: ENTRIES,
  piece: ENTRIES,
  closed: /^yes$/,
  seed: /^\d{1,9}$/,
  notation: /^rc$/,
};

/** @typedef {Record<keyof typeof SETTINGS, string>} Settings */
/** @typedef {'from' | 'to' | 'collect'} Mark */
/** @typedef {{ label: string, square: Square }} Placement */
/**
 * @typedef {object} Setup
 * @property {Settings} settings
 * @property {Board} board
 * @property {Square[]} from
 * @property {Square[]} to
 * @property {Square[]} collect
 * @property {Placement[]} into The goal of several pieces.
 * @property {string} [ruleId] Of the user's piece that `yaml` is the text of.
 * @property {string} [notationId] The same for `betza` or `xbetza`.
 * @property {string} [removedId] Of the piece that the user has removed last.
 * @property {boolean} [hasOwnMarks] The user has placed some of them.
 * @property {boolean} [hasPassingGoal] The goal was set for these marks, and ends when one moves.
 */

/** @type {Mark[]} */
export const MARKS = ['from', 'to', 'collect'];

const DEFAULT_RULE = 'elephant';

/** The options that give a board. */
export const BOARD_OPTIONS = [
  'board',
  'fen',
  'grid',
  'terrain',
  'empty',
  'skip',
  'block',
  'gap',
  'put',
];

/**
 * @param {Options} options
 * @param {string[]} names
 * @returns {Options}
 */
const picked = (options, names) =>
  Object.fromEntries(names.map((name) => [name, options[name] ?? '']));

/**
 * A text that is replaced is no longer that of the user's piece.
 * @param {Setup} setup
 * @param {Partial<Settings>} changes
 * @returns {Setup}
 */
export const withSettings = (setup, changes) => ({
  ...setup,
  settings: { ...setup.settings, ...changes },
  ruleId: 'yaml' in changes ? undefined : setup.ruleId,
  notationId: 'betza' in changes || 'xbetza' in changes ? undefined : setup.notationId,
  hasPassingGoal: 'goal' in changes ? undefined : setup.hasPassingGoal,
});

/**
 * A set-up with no marks, and with no settings but these.
 * @param {Options} options
 * @param {Board} board
 * @returns {Setup}
 */
export function setupOf(options, board) {
  const settings = /** @type {Settings} */ (picked(options, Object.keys(SETTINGS)));
  settings.rule ||= settings.game ? '' : settings.hex ? 'hex-wazir' : DEFAULT_RULE;
  return { settings, board, from: [], to: [], collect: [], into: [] };
}

/**
 * Typed text, less the control characters that no link may hold.
 * @param {string} text
 */
export const typeable = (text) => text.replace(/[^\P{Cc}\n\t]|[\u2028\u2029]/gu, ' ');

/** @param {Setup} setup */
export const hasPieces = ({ board }) => board.cells.flat().some(({ kind }) => kind === 'piece');

/**
 * In a grid, a letter may only show where a start or a target is. This takes those off the board.
 * @param {Setup} setup
 * @returns {Setup}
 */
export function withoutMarkers(setup) {
  return { ...setup, board: [...setup.from, ...setup.to].reduce(lifted, setup.board) };
}

/**
 * @param {Setup} setup
 * @param {(squares: Square[]) => Square[]} change Applied to the starts, targets and stops.
 * @returns {Setup}
 */
export const withMarks = (setup, change) => ({
  ...setup,
  from: change(setup.from),
  to: change(setup.to),
  collect: change(setup.collect),
});

/**
 * @param {number} col
 * @returns {string}
 */
const fileOf = (col) =>
  (col < 26 ? '' : fileOf(Math.floor(col / 26) - 1)) + String.fromCharCode(97 + (col % 26));

/**
 * @param {Setup} setup
 * @param {Square} square
 */
export const nameOf = ({ settings, board }, [row, col]) =>
  settings.notation ? `${row},${col}` : `${fileOf(col)}${sizeOf(board)[0] - row}`;

/**
 * The game, the board, and the starts, targets and stops.
 * @param {Setup} setup
 * @returns {Options}
 */
export function positionOptions(setup) {
  const { game } = setup.settings;
  /** @param {Square[]} squares */
  const setOf = (squares) => squares.map((square) => nameOf(setup, square)).join(' ');
  return {
    game,
    ...boardOptions(setup.board, game !== '', setOf),
    ...Object.fromEntries(MARKS.map((mark) => [mark, setOf(setup[mark])])),
  };
}

/**
 * The goal of several pieces, as its option has it.
 * @param {Setup} setup
 */
export const intoOf = (setup) =>
  setup.into.map(({ label, square }) => `${label}=${nameOf(setup, square)}`).join(' ');

/**
 * If the only piece besides the mover stands on the target, it is there to be captured.
 * @param {Setup} setup
 * @returns {Setup}
 */
function withPrey(setup) {
  const { board, from, to } = setup;
  const others = squaresWhere(board, ({ kind }) => kind === 'piece').filter(
    (square) => String(square) !== String(from),
  );
  const prey = others.length === 1 && String(others) === String(to) && cellAt(board, to[0]);
  return prey ? { ...setup, board: withCell(board, to[0], { ...prey, isPrey: true }) } : setup;
}

/**
 * Has the library read a position. Throws a Refusal if it will not.
 * @param {Run} run
 * @param {Options} options Those of a position, and any settings.
 * @returns {Promise<{ setup: Setup, warnings: string[] }>}
 */
export async function readSetup(run, options) {
  const position = picked(options, ['game', 'hex', 'into', ...BOARD_OPTIONS, ...MARKS]);
  const { cells, warnings, ...marks } = await run('read', position);
  const board = { cells, hasSides: Boolean(options.fen && !options.game), isStock: false };
  return { setup: withPrey({ ...setupOf(options, board), ...marks }), warnings };
}
