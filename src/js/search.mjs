// The questions.
import { Answer, DistanceMap, Moves, Route, Solution } from './answers.mjs';
import { Asked, requestOn } from './asked.mjs';
import { textOf } from './core.mjs';
import { inKeywords } from './errors.mjs';
import { askAndDrop, call, isInUse } from './natives.mjs';
import { commandOf, keepFiles, refuseUnused, spell, those } from './settings.mjs';
import { setUp } from './setup.mjs';

/** @import { Native } from './natives.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Settings } from './setting_types.mjs' */
/** @import { Square, Squares } from './squares.mjs' */

/**
 * Why there is no route.
 * @typedef {object} Explanation
 * @property {string} reason Such as 'walled-off' or 'colour-bound'.
 * @property {string | null} hint
 * @property {Square | null} stop The square to collect that the reason is about.
 * @property {string | null} attacker
 */

/** @typedef {{ first: Int32Array, heads: Int32Array, costs: Float64Array }} Graph */

/** @type {Map<string, 'from' | 'to'>} The squares that initial values can name, by question. */
const SOURCES = new Map([
  ['map-from', 'from'],
  ['flow', 'to'],
]);

/**
 * Null is for squares that the initial values name. Settings in their place mean the same.
 * @param {Squares | Settings | null} squares
 * @param {Settings} settings
 * @returns {[Squares | null, Settings]}
 */
const sourcesOf = (squares, settings) =>
  squares && typeof squares === 'object' && 'initial' in squares
    ? [null, squares]
    : [/** @type {Squares | null} */ (squares), settings];

/**
 * A piece on a board, and the questions that you can ask about them. Reuse a search: it keeps its
 * memory between questions.
 */
export class Search {
  #piece;
  #board;
  #settings;
  #files;
  #isDefault;
  /** @type {Map<string, Native[]>} By command. */
  #requests = new Map();

  /**
   * @param {Piece | string | null} [piece] With `game`, the default is whichever piece stands on
   *   the start.
   * @param {Settings} [settings] `board` is a size or a Board, and by default the piece's own. Each
   *   setting holds for all the questions that take it, unless a question gives it again.
   */
  constructor(piece, settings = {}) {
    this.#isDefault = !(piece || settings.rule || settings.betza || settings.xbetza);
    const made = setUp(piece, settings);
    ({
      piece: this.#piece,
      board: this.#board,
      settings: this.#settings,
      files: this.#files,
    } = made);
  }

  /** Null if a game's start decides. */
  get piece() {
    return this.#piece;
  }

  /** You may change it between questions. */
  get board() {
    return this.#board;
  }

  /**
   * The question's request, and the search's settings that it uses, with these over them.
   * @param {string} question
   * @param {Settings} settings
   */
  #request(question, settings) {
    const command = commandOf(question);
    const piece =
      this.#isDefault && (settings.piece ?? this.#settings.piece) && command === 'arrange'
        ? null
        : this.#piece;
    const key = piece ? command : `${command} alone`;
    const natives = this.#requests.get(key) ?? requestOn(this.#board, piece, command);
    if (isInUse(natives[natives.length - 1])) throw new Error('a piece cannot ask its own search');
    this.#requests.set(key, natives);
    refuseUnused(question, settings);
    const all = {
      ...those(this.#settings, (one) => one.questions.includes(question)),
      ...settings,
    };
    const sources = SOURCES.get(question);
    const omitted = sources && (all[sources] ?? null) === null ? sources : undefined;
    const spelled = spell(this.#piece?.named(all) ?? all, this.#board.shape, omitted);
    const items = [keepFiles(settings, this.#files), ...spelled];
    return { natives, piece, command, items, isXy: all.notation === 'xy' };
  }

  /**
   * @param {string} question
   * @param {Settings} settings
   * @param {string[]} more Further settings, as the library takes them.
   */
  #asked(question, settings, ...more) {
    const { natives, items, ...rest } = this.#request(question, settings);
    return new Asked({ items: [...items, ...more], ...rest }, this.#board, natives);
  }

  /**
   * An answer that is only read, and never drawn.
   * @param {string} question
   * @param {Settings} settings
   */
  #answer(question, settings) {
    return new Answer(this.#asked(question, settings, 'format=json'));
  }

  /**
   * Runs a command with any settings. Unlike the other questions, this gives an answer even if
   * there is no route.
   * @param {'solve' | 'map' | 'walks' | 'tour' | 'arrange' | 'moves' | 'analyze'} command
   * @param {Settings} [settings]
   */
  ask(command, settings = {}) {
    return new Answer(this.#asked(command, settings));
  }

  /**
   * The fewest moves or the least cost, or null if there is no route.
   * @param {Squares} from
   * @param {Squares | null} to Only a route that has squares to `collect` can do without it.
   * @param {Settings} [settings]
   */
  distance(from, to, settings) {
    const { natives, items } = this.#request('distance', { ...settings, from, to });
    const distance = parseFloat(textOf(askAndDrop(natives, 'text', [...items, 'format=text'])));
    return distance < 0 ? null : distance;
  }

  /**
   * The distance of many pairs of squares, with -1 where there is no route.
   * @param {ArrayLike<number> | readonly Squares[]} queries r1, c1, r2, c2 for each, flat or nested.
   * @param {Settings} [settings]
   * @returns {Float64Array}
   */
  distances(queries, settings = {}) {
    const flat = /** @type {number[]} */ (Array.isArray(queries) ? queries.flat(2) : queries);
    const each = 2 * this.#board.shape.length;
    if (flat.length % each) throw new RangeError(`each query must have ${each} numbers`);
    const { natives, items } = this.#request('distances', settings);
    const { bytes } = call(natives, ['distances', BigInt64Array.from(flat, BigInt), ...items]);
    return new Float64Array(bytes.buffer);
  }

  /**
   * What the program prints for this text of queries, such as a scenario file.
   * @param {string} queries
   * @param {Settings} [settings]
   */
  stream(queries, settings = {}) {
    const { natives, items } = this.#request('solve', settings);
    return textOf(call(natives, ['answer-stream', queries, ...items]).bytes);
  }

  /**
   * One shortest route, or null if there is none.
   * @param {Squares} from
   * @param {Squares | null} to
   * @param {Settings} [settings]
   */
  route(from, to, settings) {
    const route = new Route(this.#asked('solve', { ...settings, from, to, path: true }));
    return route.moves < 0 ? null : route;
  }

  /**
   * The fewest moves of several pieces to a goal, or null if there is no way.
   * @param {string | null} [into] A FEN, a file, or entries such as 'X=2,3'.
   * @param {Settings} [settings] `piece` maps labels to rules, and the search's own piece is the
   *   rule of the rest.
   */
  arrange(into, settings = {}) {
    const path = !settings.puzzle;
    const solution = new Solution(this.#asked('arrange', { ...settings, into, path }));
    return solution.moves < 0 ? null : solution;
  }

  /**
   * @param {'routes' | 'tours'} question
   * @param {Settings & { limit?: number | true }} settings
   * @returns {Square[][]}
   */
  #list(question, { limit = true, ...settings }) {
    const answer = this.#answer(question, { ...settings, allPaths: limit });
    return answer.fields.paths.map((/** @type {Square[]} */ path) => answer.inOrder(path));
  }

  /**
   * The squares of every shortest route.
   * @param {Squares} from
   * @param {Squares | null} to
   * @param {Settings & { limit?: number }} [settings] `limit` lists only the first so many.
   */
  routes(from, to, settings) {
    return this.#list('routes', { ...settings, from, to });
  }

  /**
   * The number of shortest routes. One past 64 bits needs `modulo`.
   * @param {Squares} from
   * @param {Squares | null} to
   * @param {Settings} [settings]
   */
  count(from, to, settings) {
    const answer = this.#answer('count', { ...settings, from, to, count: true });
    return BigInt(answer.fields.count);
  }

  /**
   * Why there is no route, or null if there is one.
   * @param {Squares} from
   * @param {Squares | null} to
   * @param {Settings} [settings]
   * @returns {Explanation | null}
   */
  explain(from, to, settings) {
    const answer = this.#answer('explain', { ...settings, from, to });
    const { reason, hint, stop, attacker = null } = answer.fields;
    if (!reason) return null;
    const square = stop ? answer.inOrder([stop])[0] : null;
    return { reason, hint: hint ? inKeywords(hint) : null, stop: square, attacker };
  }

  /**
   * The question as a sheet with no answer, to draw.
   * @param {Squares} from
   * @param {Squares | null} to
   * @param {Settings} [settings] Such as a `title`.
   */
  puzzle(from, to, settings) {
    return new Answer(this.#asked('puzzle', { ...settings, from, to, puzzle: true }));
  }

  /**
   * The number of all routes, or of those of `exactly` so many moves.
   * @param {Squares} from
   * @param {Squares} to
   * @param {Settings} [settings]
   * @returns {bigint | number} The only number is Infinity.
   */
  walks(from, to, settings) {
    const { count } = this.#answer('count-walks', { ...settings, from, to }).fields;
    return count === 'infinite' ? Infinity : BigInt(count);
  }

  /**
   * Each square's distance from the nearest start. `initial` gives starts values other than 0: as a
   * Map, or as an array with NaN on all other squares. The starts can then be left out.
   * @param {Squares | Settings | null} [starts]
   * @param {Settings} [settings] With `summary`, it has only the totals.
   */
  map(starts = null, settings = {}) {
    const [from, rest] = sourcesOf(starts, settings);
    return new DistanceMap(this.#asked('map-from', { ...rest, from }));
  }

  /**
   * The flow field: each square's distance to the nearest target, and its next square on the way.
   * @param {Squares | Settings | null} [targets]
   * @param {Settings} [settings] `initial` is as for map().
   */
  flow(targets = null, settings = {}) {
    const [to, rest] = sourcesOf(targets, settings);
    return new DistanceMap(this.#asked('flow', { ...rest, to }));
  }

  /**
   * The moves that the piece can make from a square.
   * @param {string | readonly number[]} from
   * @param {Settings} [settings]
   */
  moves(from, settings) {
    return new Moves(this.#asked('moves', { ...settings, from }));
  }

  /**
   * A route that visits every empty square once, or null if none exists.
   * @param {Settings} [settings] Such as `from`, `closed` and `seed`.
   */
  tour(settings = {}) {
    const tour = new Route(this.#asked('tour', settings));
    return tour.moves < 0 ? null : tour;
  }

  /**
   * The squares of every tour.
   * @param {Settings & { limit?: number }} [settings] `limit` lists only the first so many.
   */
  tours(settings = {}) {
    return this.#list('tours', settings);
  }

  /**
   * A closed tour counts once for each direction.
   * @param {Settings} [settings]
   */
  countTours(settings) {
    return BigInt(this.#answer('count-tours', { ...settings, count: true }).fields.count);
  }

  /**
   * How the piece connects the squares, in the answer's `fields`.
   * @param {Settings} [settings] A `summary` omits the slow figures.
   */
  analyze(settings) {
    return this.ask('analyze', settings);
  }

  /**
   * Every move between empty squares, in compressed sparse row form. The moves from the square
   * with index n are those from first[n] up to first[n + 1].
   * @param {Settings} [settings] With { goal: 'capture' }, the edges are where it could capture.
   * @returns {Graph}
   */
  graph({ goal, ...settings } = {}) {
    const { natives, items } = this.#request('graph', settings);
    const { bytes } = call(natives, ['graph', ...items, ...spell({ goal })]);
    const numbers = new Float64Array(bytes.buffer);
    const [places, squares] = numbers;
    const [edges, moves] = [numbers.subarray(3 + squares), numbers[2 + squares]];
    return {
      first: new Int32Array(numbers.subarray(2, 3 + squares)),
      heads: new Int32Array(edges.subarray(0, moves)),
      costs: edges.subarray(moves).map((units) => units / 10 ** places),
    };
  }
}
