// Boards.
import { textOf } from './core.mjs';
import { BOARD, Native, askOnce, call, isInUse } from './natives.mjs';
import { Picture } from './picture.mjs';
import { spell, spellSquares } from './settings.mjs';

/** @import { Settings, Square, Squares } from './settings.mjs' */

/**
 * Each array has an item for each square, row after row.
 * @typedef {object} Arrays
 * @property {ArrayLike<number | boolean>} [walls] True or not 0 on those squares.
 * @property {ArrayLike<number | boolean>} [gaps]
 * @property {ArrayLike<number | boolean>} [pieces]
 * @property {ArrayLike<number>} [terrain] A negative or infinite cost is a wall.
 * @property {ArrayLike<string>} [labels] One character each, or '' for the usual one.
 * @property {ArrayLike<number>} [sides] 1 for a white piece, 2 for a black one, and otherwise 0.
 * @property {string} [hex] The layout in which it is drawn.
 */

/** As leaper_kind has them. */
const KINDS = /** @type {const} */ (['empty', 'walls', 'gaps', 'pieces']);

/**
 * @param {readonly number[]} shape
 * @param {Arrays} arrays
 */
function spellArrays(shape, { hex, ...arrays }) {
  const count = shape.reduce((product, side) => product * side, 1);
  for (const [name, array] of Object.entries(arrays))
    if (array && array.length !== count)
      throw new RangeError(`\`${name}\` must be one flat array of ${count} items`);
  const { labels = [], sides = [], terrain = [] } = arrays;
  const kinds = new Uint8Array(arrays.walls || arrays.gaps || arrays.pieces ? count : 0);
  KINDS.forEach((name, kind) => {
    const marks = (name !== 'empty' && arrays[name]) || [];
    for (let i = 0; i < marks.length; i++) if (marks[i]) kinds[i] = kind;
  });
  const codes = Uint32Array.from(labels, (label) => label.codePointAt(0) ?? 0);
  const items = [shape.join('x'), kinds, codes, new Uint8Array(sides), new Float64Array(terrain)];
  return { items, look: { hex } };
}

/** A board. Its searches follow any change that you make to it. */
export class Board extends Picture {
  /**
   * @internal
   * @type {Native}
   */
  native;
  /**
   * The settings that decide how it is drawn.
   * @internal
   * @type {Settings}
   */
  look;
  /**
   * It counts the changes.
   * @internal
   */
  version = 0;
  /** A change replaces its like, unless one to a set such as '@E' has come in between. */
  #era = 0;

  /**
   * @param {string | readonly number[] | null | Native} [source] A size such as '8x8' or [8, 8],
   *   'infinite', or the name of a file in `leaper.files`.
   * @param {Settings} [settings] Those of the program, such as `terrain`, `fen` and `game`.
   */
  constructor(source, settings = {}) {
    super();
    this.native =
      source instanceof Native
        ? source
        : new Native(BOARD, [], ['load-board', '', ...spell({ board: source, ...settings })]);
    this.look = { game: settings.game, hex: settings.hex };
    /** @type {readonly number[]} [0, 0] for the infinite board. */
    this.shape = Object.freeze(JSON.parse(textOf(this.native.open().bytes)).shape);
  }

  /**
   * The board that the text of a board file describes.
   * @param {string | Uint8Array} text
   * @param {Settings} [settings]
   */
  static fromText(text, settings = {}) {
    const copy = typeof text === 'string' ? text : new Uint8Array(text);
    const items = ['load-board', copy, ...spell({ ...settings, board: '-' })];
    return new Board(new Native(BOARD, [], items), settings);
  }

  /**
   * A position in FEN or SFEN.
   * @param {string} fen
   * @param {Settings} [settings]
   */
  static fromFen(fen, settings = {}) {
    return new Board(null, { ...settings, fen });
  }

  /**
   * @param {readonly number[]} shape [rows, columns], or [layers, rows, columns].
   * @param {Arrays} arrays They are copied.
   */
  static fromArrays(shape, arrays) {
    const { items, look } = spellArrays(shape, arrays);
    return new Board(new Native(BOARD, [], ['board-from-arrays', ...items]), look);
  }

  /**
   * The label of one square.
   * @param {string | readonly number[]} square
   */
  get(square) {
    return textOf(call([this.native], ['read-label', spellSquares(square)]).bytes);
  }

  /**
   * A number sets the terrain. '.' is empty, '#' a wall, '~' a gap, and any other character a piece.
   * @param {Squares} squares
   * @param {string | number} value
   */
  set(squares, value) {
    if (isInUse(this.native)) throw new Error('a board cannot be changed during a search of it');
    const operation = typeof value === 'string' ? 'put-label' : 'put-terrain';
    const set = spellSquares(squares);
    const isFixed = set.split(/[ :]/).every((word) => /^-?\d+,[\d,-]+$/.test(word));
    const key = `${isFixed ? this.#era : `set ${++this.#era}`} ${operation} ${set}`;
    const items = [operation, set, String(value)];
    call([this.native], items);
    this.native.changes.delete(key);
    this.native.changes.set(key, items);
    this.version++;
  }

  /**
   * The squares of a set such as '@E' or 'edge', in reading order.
   * @param {Squares} squares
   * @returns {Square[]}
   */
  find(squares) {
    return JSON.parse(this.write('json', { to: squares })).to;
  }

  /** @param {string} name */
  #read(name) {
    return call([this.native], ['read-board', name]).bytes;
  }

  /** @param {(typeof KINDS)[number]} name */
  #where(name) {
    return this.#read('kinds').map((kind) => Number(KINDS[kind] === name));
  }

  /** 1 on the empty squares. Like the other arrays, it is a copy, row after row. */
  get empty() {
    return this.#where('empty');
  }

  get walls() {
    return this.#where('walls');
  }

  get gaps() {
    return this.#where('gaps');
  }

  get pieces() {
    return this.#where('pieces');
  }

  /** 1 for a white piece, 2 for a black one, and otherwise 0. */
  get sides() {
    return this.#read('sides');
  }

  /** 1 for a piece that the position marks with +. */
  get promoted() {
    return this.#read('promoted');
  }

  get labels() {
    const codes = new Uint32Array(this.#read('labels').buffer);
    return Array.from(codes, (code) => String.fromCodePoint(code));
  }

  /** @returns {Float64Array} */
  get terrain() {
    return new Float64Array(this.#read('terrain').buffer);
  }

  /**
   * @param {string} format
   * @param {Settings} [settings] They may mark squares as `from` or `to`.
   */
  write(format, settings = {}) {
    return textOf(askOnce([this.native], 'board', format, spell({ ...this.look, ...settings })));
  }
}
