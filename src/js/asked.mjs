// The library's side of an answer, which outlasts changes to its board.

import { textOf } from './core.mjs';
import { ANSWER, Native, call, withRequest } from './natives.mjs';

/** @import { Board } from './board.mjs' */
/** @import { Argument } from './core.mjs' */
/** @import { Piece } from './piece.mjs' */

/**
 * All that a question needs, apart from its board.
 * @typedef {object} Question
 * @property {Piece | null} piece
 * @property {string} command
 * @property {Argument[]} items Its files and its settings.
 * @property {boolean} isXy
 */

/**
 * @param {Board} board
 * @param {Piece | null} piece
 * @param {string} command
 */
export const requestOn = (board, piece, command) =>
  withRequest(piece ? [board.native, piece.native] : [board.native], command);

/** It shares the board until that changes, and then asks again on the board as it was. */
export class Asked {
  #board;
  #edits;
  #native;

  /**
   * @param {Question} question
   * @param {Board} board
   * @param {Native[]} request
   */
  constructor(question, board, request) {
    this.question = question;
    this.#board = board;
    this.#edits = board.watch();
    this.#native = new Native(ANSWER, request, ['ask', 'brief', ...question.items]);
    /** The fields, as JSON, but with null for the squares of a path. */
    this.json = textOf(this.#native.open().bytes);
  }

  #reopen() {
    const { piece, command, items } = this.question;
    const route = this.#native.save();
    const board = this.#edits.saved ? this.#board.before(this.#edits) : this.#board;
    const request = requestOn(board, piece, command);
    const native = new Native(ANSWER, request, ['restore-answer', route, ...items]);
    native.open();
    [this.#board, this.#edits, this.#native] = [board, board.watch(), native];
  }

  /**
   * An array of a map or a route, which does not depend on the board.
   * @param {string[]} items
   */
  read(...items) {
    if (!this.#native.exists) this.#reopen();
    return call([...this.#native.needs, this.#native], items).bytes;
  }

  /**
   * @param {string} format
   * @param {string} [title]
   */
  write(format, title) {
    if (this.#edits.saved) this.#reopen();
    return textOf(this.read('write', format, ...(title === undefined ? [] : [title])));
  }
}
