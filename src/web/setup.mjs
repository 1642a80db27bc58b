// All that the user has set up, and its way to the program's options and back.
import { sizeOf } from './board.mjs';
import { boardOptions } from './board_options.mjs';
import { commandOf, messagesOf, textOf } from './command.mjs';

/** @import { Board, Square } from './board.mjs' */
/** @import { Options, Run } from './command.mjs' */

/**
 * The values that each setting takes, besides ''. All but `view` are named after their options.
 * Of `betza`, `yaml` and `rule`, the first that is set gives the piece, and with none the game does.
 */
export const SETTINGS = {
  view: /^(map|flow)$/,
  game: /^\S+$/,
  rule: /^\S+$/,
  betza: /^.+$/,
  yaml: /^.+$/s,
  param: /^.+$/,
  side: /^(white|black)$/,
  state: /^.+$/,
  'end-state': /^.+$/,
  goal: /^(capture|reach)$/,
  wrap: /^(cols|rows|both)$/,
  'max-cost': /^.+$/,
  'in-order': /^yes$/,
  captures: /^yes$/,
  safe: /^yes$/,
  guard: /^\S=\S+( \S=\S+)*$/u,
  notation: /^rc$/,
};

/** @typedef {Record<keyof typeof SETTINGS, string>} Settings */
/** @typedef {'from' | 'to' | 'collect'} Mark */
/** @typedef {{ settings: Settings, board: Board } & Record<Mark, Square[]>} Setup */

/** @type {Mark[]} */
export const MARKS = ['from', 'to', 'collect'];

export const DEFAULT_RULE = 'elephant';

/** The options that give a board. */
export const BOARD_OPTIONS = ['board', 'fen', 'grid', 'terrain', 'empty', 'skip', 'block', 'gap'];

/**
 * @param {Options} options
 * @param {string[]} names
 * @returns {Options}
 */
const picked = (options, names) =>
  Object.fromEntries(names.map((name) => [name, options[name] ?? '']));

/**
 * @param {Setup} setup
 * @param {Partial<Settings>} changes
 * @returns {Setup}
 */
export const withSettings = (setup, changes) => ({
  ...setup,
  settings: { ...setup.settings, ...changes },
});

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
 * Has the program read a position. Throws a Refusal if it will not.
 * @param {Run} run
 * @param {Options} options Those of a position, and any settings.
 * @returns {Promise<{ setup: Setup, rules: Map<string, string>, warnings: string[] }>} `rules` has
 *   the game's rule for each lower-case letter.
 */
export async function readSetup(run, options) {
  const position = picked(options, ['game', ...BOARD_OPTIONS, ...MARKS]);
  const output = await run(commandOf('setup', { ...position, format: 'json' }));
  const { cells, rules, from = [], to = [], collect } = JSON.parse(textOf(output));
  const settings = /** @type {Settings} */ (picked(options, Object.keys(SETTINGS)));
  settings.rule ||= settings.game ? '' : DEFAULT_RULE;
  const board = { cells, hasSides: Boolean(options.fen && !options.game), isStock: false };
  return {
    setup: { settings, board, from, to, collect },
    rules: new Map(rules),
    warnings: messagesOf(output),
  };
}
