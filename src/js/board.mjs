// Boards.
import { KINDS, spellArrays } from './arrays.mjs';
import { textOf } from './core.mjs';
import { BOARD, Native, askOnce, call, isInUse } from './natives.mjs';
import { Picture } from './picture.mjs';
import { keepFiles, refuseUnused, spell } from './settings.mjs';
import { spellSquares } from './squares.mjs';

/** @import { Arrays } from './arrays.mjs' */
/** @import { Argument } from './core.mjs' */
/** @import { Settings } from './setting_types.mjs' */
/** @import { Square, Squares } from './squares.mjs' */

/**
 * It is empty for as long as a board stays as it is. The next edit adds what it saved of the board,
 * and the next such object unless that was the whole board.
 * @typedef {{ saved?: Uint8Array, next?: Edits }} Edits
 */

const WHOLE_BOARD = 'B'.charCodeAt(0);

/** What a board is made from. */
class Source {
  /**
   * @param {Argument[]} items The library's call.
   * @param {Settings} settings
   * @param {Uint8Array} files
   * @param {Native[]} [needs]
   */
  constructor(items, { game, hex }, files, needs = []) {
    this.native = new Native(BOARD, needs, items);
    this.look = { game, hex };
    this.files = files;
  }
}

/**
 * @param {string | Uint8Array} text
 * @param {Settings} settings
 * @param {Native} [piece] It lets the file be read as that piece needs it.
 */
function sourceOf(text, settings, piece) {
  const files = keepFiles(settings);
  const items = [
    'load-board',
    text,
    files,
    ...spell(piece ? { ...settings, hex: null } : settings),
  ];
  return new Source(items, settings, files, piece && [piece]);
}

/**
 * The constructor takes a source too, though its declaration does not say so.
 * @param {Source} source
 * @param {Settings} [settings]
 * @returns {Board}
 */
const boardOf = (source, settings) => Reflect.construct(Board, [source, settings]);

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
   * Copies of the files of its game.
   * @internal
   * @type {Uint8Array}
   */
  files;
  /** @type {Edits | undefined} It is there only while an answer may need it. */
  #edits;

  /**
   * @param {string | readonly number[] | null} [source] A size such as '8x8' or [8, 8],
   *   'infinite', or the name of a file in `leaper.files`.
   * @param {Settings} [settings] Those of the program, such as `terrain`, `fen` and `game`.
   */
  constructor(source, settings = {}) {
    super();
    refuseUnused('board-of', settings);
    const given = /** @type {unknown} */ (source); // see boardOf()
    const made = given instanceof Source ? given : sourceOf('', { board: source, ...settings });
    ({ native: this.native, look: this.look, files: this.files } = made);
    /** @type {readonly number[]} [0, 0] for the infinite board. */
    this.shape = Object.freeze(JSON.parse(textOf(this.native.open().bytes)).shape);
    spell({ block: settings.block, gap: settings.gap }, this.shape); // it checks a mask's shape
  }

  /**
   * @internal
   * @param {Native} piece
   * @param {Settings} settings With the piece's guards.
   */
  static forPiece(piece, settings) {
    return boardOf(sourceOf('', settings, piece), { ...settings, guard: null });
  }

  /**
   * The board that the text of a board file describes.
   * @param {string | Uint8Array} text
   * @param {Settings} [settings]
   */
  static fromText(text, settings = {}) {
    return boardOf(sourceOf(text, { ...settings, board: '-' }), settings);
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
  static fromArrays(shape, { hex, ...arrays }) {
    const items = ['board-from-arrays', ...spellArrays(shape, arrays)];
    return boardOf(new Source(items, { hex }, new Uint8Array()));
  }

  /** A board of its own with the same squares. */
  copy() {
    return this.before({});
  }

  /**
   * The edits from now on.
   * @internal
   */
  watch() {
    return (this.#edits ??= {});
  }

  /**
   * A copy without the edits that an answer has seen since.
   * @internal
   * @param {Edits} edits
   */
  before(edits) {
    const saved = [];
    for (let at = edits; at.saved; at = at.next ?? {}) saved.push(at.saved);
    if (saved.at(-1)?.[0] !== WHOLE_BOARD) saved.push(this.native.save());
    return boardOf(new Source(['restore-board', ...saved.reverse()], this.look, this.files));
  }

  /**
   * The label of one square.
   * @param {string | readonly number[]} square
   */
  get(square) {
    return textOf(call([this.native], ['read-label', spellSquares(square, this)]).bytes);
  }

  /**
   * A number sets the terrain. '.' is empty, '#' a wall and '~' a gap. Any other character is what
   * it would be in the board's file, or else a piece.
   * @param {Squares} squares
   * @param {string | number} value
   */
  set(squares, value) {
    const operation = typeof value === 'string' ? 'put-label' : 'put-terrain';
    this.#edit([operation, spellSquares(squares, this), String(value)]);
  }

  /**
   * Stands a piece on an empty square, whose floor is there again when it leaves.
   * @param {string | readonly number[]} square
   * @param {string} label
   * @param {Settings['side'] | Pick<Settings, 'side'>} [side] Such as 'black' or { side: 'black' }.
   */
  put(square, label, side) {
    const word = typeof side === 'object' ? side?.side : side;
    this.#edit(['put-piece', spellSquares(square, this), label, String(word ?? '')]);
  }

  /**
   * Removes a piece.
   * @param {string | readonly number[]} square
   */
  take(square) {
    this.#edit(['take-piece', spellSquares(square, this)]);
  }

  /**
   * Takes a piece and puts it on an empty square, however far away that is.
   * @param {string | readonly number[]} from
   * @param {string | readonly number[]} to
   */
  move(from, to) {
    this.#edit(['move-piece', spellSquares(from, this), spellSquares(to, this)]);
  }

  /** @param {Argument[]} items */
  #edit(items) {
    if (isInUse(this.native)) throw new Error('a board cannot be changed during a search of it');
    const edits = this.#edits;
    /** @param {Uint8Array} saved */
    const onSaved = (saved) => {
      this.#edits = saved[0] === WHOLE_BOARD ? undefined : {};
      Object.assign(edits ?? {}, { saved, next: this.#edits });
    };
    call([this.native], items, edits && onSaved);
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
    const items = [this.files, ...spell({ ...this.look, ...settings }, this.shape)];
    return textOf(askOnce([this.native], 'board', format, items));
  }
}
