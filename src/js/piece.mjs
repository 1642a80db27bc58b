// Pieces.
import { textOf } from './core.mjs';
import { settingError } from './errors.mjs';
import { moverOf } from './function.mjs';
import { Native, PIECE, askOnce, call } from './natives.mjs';
import { Picture } from './picture.mjs';
import { keepFiles, refuseUnused, spell } from './settings.mjs';

/** @import { MoveFunction } from './function.mjs' */
/** @import { Settings } from './setting_types.mjs' */

/**
 * @typedef {object} FunctionSettings
 * @property {Iterable<unknown>} [states] The values that the piece can carry; it starts in the first.
 * @property {boolean} [costs] A move may cost any positive integer.
 * @property {boolean} [freeMoves] A move may also cost 0.
 * @property {string} [board] The size of its own board.
 * @property {string} [name]
 */

/**
 * @param {string} text
 * @param {Settings} settings
 */
function load(text, settings) {
  refuseUnused('piece', settings);
  return new Native(PIECE, [], ['load-piece', text, keepFiles(settings), ...spell(settings)]);
}

/**
 * The constructor takes the library's piece too, though its declaration does not say so.
 * @param {Native} native
 * @returns {Piece}
 */
const pieceOf = (native) => Reflect.construct(Piece, [native]);

/** How a piece moves. Searches can share one. */
export class Piece extends Picture {
  /**
   * @internal
   * @type {Native}
   */
  native;
  /**
   * A function's own states, by the library's names for them.
   * @internal
   * @type {Map<string, unknown>}
   */
  states = new Map();

  /**
   * @param {string | null} [rule] The name of a bundled piece, or of a file in
   *   `leaper.files`. The default is the Janggi elephant.
   * @param {Settings} [settings] `betza`, `xbetza`, `param` and `hex`.
   */
  constructor(rule, settings = {}) {
    super();
    const given = /** @type {unknown} */ (rule); // see pieceOf()
    this.native = given instanceof Native ? given : load('', { rule, ...settings });
    const about = JSON.parse(textOf(this.native.open().bytes));
    /** @type {string} */
    this.name = about.name;
    /** @type {string} */
    this.description = about.description;
    /** @type {string} The size of its own board, such as '8x8'. */
    this.board = about.board;
    /** @type {string | null} The layout, for a piece that moves on hexagons. */
    this.hex = about.hex ?? null;
  }

  /**
   * The piece that the text of a rule file describes.
   * @param {string} text
   * @param {Settings} [settings]
   */
  static fromYaml(text, settings = {}) {
    return pieceOf(load(text, { ...settings, rule: '-' }));
  }

  /**
   * A piece whose moves a function yields. Each is a Move, or just [rows, columns], and is dropped
   * if the piece cannot land there. The function must give the same moves each time.
   * @param {MoveFunction} moves
   * @param {FunctionSettings} [settings]
   */
  static fromFunction(moves, { states = [], costs, freeMoves, board = '8x8', name } = {}) {
    if (states instanceof Map) throw new TypeError('`states` is a list of values, not a Map');
    const values = [...new Set(states)];
    const areNames = values.every((value) => typeof value === 'string');
    const names = values.map((value, i) => (areNames ? String(value) : `s${i}`));
    const costing = freeMoves ? 'free' : costs ? 'costs' : '';
    const items = ['function-piece', name || moves.name || 'function', board, costing, ...names];
    const piece = pieceOf(new Native(PIECE, [], items, moverOf(moves, values, costing !== '')));
    piece.states = new Map(names.map((one, i) => [one, values[i]]));
    return piece;
  }

  /**
   * Another object for the same piece.
   * @returns {Piece}
   */
  copy() {
    return Object.assign(Object.create(Piece.prototype), this);
  }

  /**
   * The same piece on hexagons that lie so.
   * @internal
   * @param {string} hex
   */
  inLayout(hex) {
    const { items } = this.native;
    if (items[0] !== 'load-piece')
      throw settingError(`the board has hexagons, and ${this.name} has squares`);
    return pieceOf(new Native(PIECE, [], [...items, `hex=${hex}`]));
  }

  /**
   * Replaces a function's own states by the library's names for them.
   * @internal
   * @param {Settings} settings
   */
  named(settings) {
    const named = { ...settings };
    for (const key of /** @type {const} */ (['state', 'endState']))
      for (const [name, value] of key in settings ? this.states : [])
        if (value === settings[key]) named[key] = name;
    return named;
  }

  /**
   * The piece's diagram or table.
   * @param {string} format
   * @param {Settings} [settings] They may give a `state` or a `side`.
   */
  write(format, settings = {}) {
    return textOf(askOnce([this.native], 'show', format, ['', ...spell(this.named(settings))]));
  }

  /** A rule file that loads as the same piece. */
  toYaml() {
    return this.write('yaml');
  }
}

/**
 * The names of the bundled pieces, each with its description.
 * @returns {Map<string, string>}
 */
export function pieces() {
  const lines = textOf(askOnce([], 'list', 'json', ['']));
  const rows = JSON.parse(`[${lines.trim().replaceAll('\n', ',')}]`);
  return new Map(rows.map((/** @type {any} */ row) => [row.name, row.description ?? '']));
}

/**
 * The rule of each of a game's pieces, by its lower-case label.
 * @param {string} game
 * @returns {Map<string, string>}
 */
export const gamePieces = (game) =>
  new Map(JSON.parse(textOf(call([], ['read-game', game]).bytes)).rules);
