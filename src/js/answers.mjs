// What the questions return.
import { textOf } from './core.mjs';
import { call } from './natives.mjs';
import { Picture } from './picture.mjs';

/** @import { Board } from './board.mjs' */
/** @import { Native } from './natives.mjs' */
/** @import { Square } from './settings.mjs' */

/**
 * What an answer is made from.
 * @typedef {object} Asked
 * @property {Native} native
 * @property {Board} board
 * @property {boolean} isXy
 * @property {Map<string, unknown>} states
 */

/** An answer to any command. */
export class Answer extends Picture {
  #asked;
  #version;

  /**
   * @internal
   * @param {Asked} asked
   */
  constructor(asked) {
    super();
    this.#asked = asked;
    this.#version = asked.board.version;
    /** @type {Record<string, any>} What the program's JSON has. */
    this.fields = JSON.parse(textOf(asked.native.open().bytes));
  }

  /**
   * @internal
   * @param {string[]} items
   */
  read(...items) {
    const { native, board } = this.#asked;
    if (board.version !== this.#version)
      throw new Error('the board has changed since this answer, so ask again to draw it');
    return call([...native.needs, native], items).bytes;
  }

  /**
   * What the program would print. The board must not have changed since the question.
   * @param {string} format
   */
  write(format) {
    return textOf(this.read('write', format));
  }

  /**
   * @internal
   * @param {Square[]} squares As the fields have them.
   */
  inOrder(squares) {
    return this.#asked.isXy ? squares.map((square) => square.toReversed()) : squares;
  }
}

/** A shortest route, or a tour. */
export class Route extends Answer {
  /**
   * @internal
   * @param {Asked} asked
   */
  constructor(asked) {
    super(asked);
    const { path, moves, cost, states = [], captures, goal } = this.fields;
    /** @type {Square[]} The start, and then the square after each move. */
    this.squares = this.inOrder(path ?? []);
    /** @type {number} */
    this.moves = moves;
    /** @type {number} In a search without costs, it is the number of moves. */
    this.cost = cost ?? moves;
    /** @type {unknown[]} The piece's state on each square, or [] if it has none. */
    this.states = states.map((/** @type {string} */ name) => asked.states.get(name) ?? name);
    /** @type {number[]} The numbers of the moves that capture, counted from 1. */
    this.captures = captures ?? (goal === 'capture' && moves > 0 ? [moves] : []);
  }
}

/**
 * Distances from the starts, or to the targets. Its squares count from 0 as [row, column], whatever
 * `origin` and `notation` say. On the infinite board, [0, 0] stands for `fields.corner`.
 */
export class DistanceMap extends Answer {
  /**
   * @internal
   * @param {Asked} asked
   * @param {{ hasGrid: boolean, hasNext: boolean }} parts
   */
  constructor(asked, { hasGrid, hasNext }) {
    super(asked);
    const { layers = 0, rows, cols, reached, unreached, farthest } = this.fields;
    /** @param {string[]} items */
    const numbers = (...items) => new Float64Array(this.read(...items).buffer);
    /** @type {number[]} */
    this.shape = layers ? [layers, rows, cols] : [rows, cols];
    /** @type {Float64Array} Row after row, with -1 where there is no route. */
    this.distances = hasGrid ? numbers('map-grid') : new Float64Array();
    /** @type {Int32Array} In a flow field, the coordinates of each square's next square, or -1s. */
    this.next = new Int32Array(hasGrid && hasNext ? numbers('map-next', String(layers)) : []);
    /** @type {number} How many squares have a distance. */
    this.reached = reached;
    /** @type {number} How many empty squares have none. */
    this.unreached = unreached;
    /** @type {number} The greatest distance. */
    this.farthest = farthest;
  }

  /** @param {readonly number[]} square */
  #indexOf(square) {
    const { shape } = this;
    if (square.length !== shape.length || !square.every((at, i) => at >= 0 && at < shape[i]))
      throw new RangeError(`${square} is not on the map`);
    return square.reduce((index, at, i) => index * shape[i] + at);
  }

  /**
   * Null if there is no route.
   * @param {readonly number[]} square
   */
  distanceAt(square) {
    const distance = this.distances[this.#indexOf(square)];
    return distance >= 0 ? distance : null;
  }

  /**
   * In a flow field, the square to go to. Null on a target, and if there is no route.
   * @param {readonly number[]} square
   * @returns {Square | null}
   */
  nextFrom(square) {
    const first = this.#indexOf(square) * square.length;
    return this.next[first] >= 0 ? [...this.next.subarray(first, first + square.length)] : null;
  }
}

/** What the piece can do from one square. */
export class Moves extends Answer {
  /** @type {Square[]} The empty squares that it can go to. */
  quiet = this.inOrder(this.fields.quiet);
  /** @type {Square[]} The squares on which it can capture. */
  captures = this.inOrder(this.fields.captures);
}
