// What the questions return.
import { Picture } from './picture.mjs';

/** @import { Asked } from './asked.mjs' */
/** @import { Square } from './squares.mjs' */

/**
 * @param {Float64Array} numbers
 * @param {number} axes
 * @returns {Square[]}
 */
function squaresOf(numbers, axes) {
  const squares = [];
  for (let i = 0; i < numbers.length; i += axes)
    squares.push(
      axes === 2 ? [numbers[i], numbers[i + 1]] : [numbers[i], numbers[i + 1], numbers[i + 2]],
    );
  return squares;
}

/** An answer to any command. It never changes, whatever happens to its board. */
export class Answer extends Picture {
  /**
   * @internal
   * @type {Asked}
   */
  asked;

  /**
   * @internal
   * @param {Asked} asked
   */
  constructor(asked) {
    super();
    this.asked = asked;
    Object.defineProperty(this, 'asked', { enumerable: false });
    /** @type {Record<string, any>} What the program's JSON has. */
    this.fields = JSON.parse(asked.json);
    const { path, moves } = this.fields;
    if (path !== null || !(moves >= 0)) return;
    const numbers = new Float64Array(asked.read('route-squares').buffer);
    this.fields.path = squaresOf(numbers, numbers.length / (moves + 1));
  }

  /**
   * Another object for the same answer.
   * @returns {this}
   */
  copy() {
    return Reflect.construct(this.constructor, [this.asked]);
  }

  /**
   * What the program would print, for the board as it was when the question was asked.
   * @param {string} format
   * @param {{ title?: string }} [settings] A picture's title can change without a new search.
   */
  write(format, { title } = {}) {
    return this.asked.write(format, title);
  }

  /**
   * @internal
   * @param {Square[]} squares As the fields have them.
   */
  inOrder(squares) {
    return this.asked.question.isXy ? squares.map((square) => square.toReversed()) : squares;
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
    /** Whether it ends on the closest square, because the target has no route. */
    this.closest = Boolean(this.fields.closest);
    /** @type {unknown[]} The piece's state on each square, or [] if it has none. */
    this.states = states.map(
      (/** @type {string} */ name) => asked.question.piece?.states.get(name) ?? name,
    );
    /** @type {number[]} The numbers of the moves that capture, counted from 1. */
    this.captures = captures ?? (goal === 'capture' && moves > 0 ? [moves] : []);
  }
}

/**
 * Distances from the starts, or to the targets. Its squares count from 0 as [row, column], whatever
 * `origin` and `notation` say. On the infinite board, [0, 0] stands for `fields.corner`.
 */
export class DistanceMap extends Answer {
  /** @type {Float64Array | undefined} */
  #distances;
  /** @type {Int32Array | undefined} */
  #next;
  /** @type {Square[] | undefined} */
  #squares;

  /**
   * @internal
   * @param {Asked} asked
   */
  constructor(asked) {
    super(asked);
    const { layers = 0, rows, cols, reached, unreached, farthest } = this.fields;
    /** @type {number[]} */
    this.shape = layers ? [layers, rows, cols] : [rows, cols];
    /** @type {number} How many squares have a distance. */
    this.reached = reached;
    /** @type {number} How many empty squares have none. */
    this.unreached = unreached;
    /** @type {number} The greatest distance. */
    this.farthest = farthest;
  }

  /**
   * A summary has no arrays.
   * @param {string} operation
   */
  #read(operation) {
    if (this.asked.question.items.includes('summary')) return new Float64Array();
    return new Float64Array(this.asked.read(operation, String(this.fields.layers ?? 0)).buffer);
  }

  /** Row after row, with -1 where there is no route. Like the others, it is made when first read. */
  get distances() {
    return (this.#distances ??= this.#read('map-grid'));
  }

  /** In a flow field, the coordinates of each square's next square, or -1s. */
  get next() {
    const isFlow = this.asked.question.items.some(
      (item) => typeof item === 'string' && item.startsWith('to='),
    );
    return (this.#next ??= new Int32Array(isFlow ? this.#read('map-next') : []));
  }

  /** The squares that have a distance, in reading order. */
  get squares() {
    return (this.#squares ??= squaresOf(this.#read('map-squares'), this.shape.length));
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

/** The fewest moves of several pieces. In SVG its picture is an animation. */
export class Solution extends Answer {
  /** @type {number} */
  moves = this.fields.moves;
  /** @type {number} In a puzzle without costs, it is the number of moves. */
  cost = this.fields.cost ?? this.fields.moves;
  /** @type {Square[][]} The two ends of each move. */
  path = (this.fields.path ?? []).map((/** @type {Square[]} */ move) => this.inOrder(move));
}

/** What the piece can do from one square. */
export class Moves extends Answer {
  /** @type {Square[]} The empty squares that it can go to. */
  quiet = this.inOrder(this.fields.quiet);
  /** @type {Square[]} The squares on which it can capture. */
  captures = this.inOrder(this.fields.captures);
}
