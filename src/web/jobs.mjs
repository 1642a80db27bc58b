// All that the page asks of the JavaScript package. This runs in the worker.
import { LeaperError } from 'leaper';
import { settingsOf, wordsOf } from './options.mjs';
import { BOARD_FILE, RULE_FILE, Refusal, inPlainWords } from './refusal.mjs';

/** @import { Answer, Board, Search, Settings, load } from 'leaper' */
/** @import { Cell, Kind } from './board.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Mark, Setup } from './setup.mjs' */

/** The largest side that a picture shows whole. */
const MOST_SIDE = 64;

/**
 * @param {Board} board
 * @returns {Cell[][]}
 */
function cellsOf({ shape, walls, gaps, pieces, labels, promoted, terrain }) {
  /** @type {(i: number) => Kind} */
  const kindAt = (i) => (walls[i] ? 'wall' : gaps[i] ? 'gap' : pieces[i] ? 'piece' : 'empty');
  const cells = labels.map((label, i) => ({
    kind: kindAt(i),
    label: promoted[i] ? `+${label}` : label,
    terrain: terrain[i],
  }));
  return Array.from({ length: shape[0] }, () => cells.splice(0, shape[1]));
}

/**
 * Tells each piece that was put on the ground what it stands on.
 * @param {Cell[][]} cells
 * @param {Cell[][]} ground
 */
const overlaid = (cells, ground) =>
  cells.map((line, row) =>
    line.map((cell, col) => {
      const under = ground[row][col];
      return cell.kind === under.kind ? cell : { ...cell, terrain: 1, under };
    }),
  );

/**
 * @param {Board} board
 * @param {string} entry Such as 'N=a3'.
 */
function placementOf(board, entry) {
  const [label] = entry;
  const [[row, col] = [], ...others] = board.find(entry.slice(label.length + 1));
  if (row === undefined || others.length) throw new Refusal('each piece of a goal has one square');
  return { label, square: /** @type {[number, number]} */ ([row, col]) };
}

/**
 * '' if the library refuses.
 * @param {() => string} write
 */
function orNothing(write) {
  try {
    return write();
  } catch (error) {
    if (error instanceof LeaperError) return '';
    throw error;
  }
}

export class Jobs {
  #leaper;
  #warnings;
  /** @type {{ key: string, search: Search } | undefined} A count goes on from its route's search. */
  #last;
  /** @type {{ key: string, answer: Answer } | undefined} A new title needs no new search. */
  #puzzle;

  /**
   * @param {Awaited<ReturnType<typeof load>>} leaper
   * @param {string[]} warnings Those of the job in hand, as they come.
   */
  constructor(leaper, warnings) {
    this.#leaper = leaper;
    this.#warnings = warnings;
  }

  /** The bundled pieces that have no layers, and the rules of each game's pieces. */
  catalogue() {
    const { Piece, files, gamePieces, pieces } = this.#leaper;
    const flat = [...pieces().keys()]
      .map((name) => ({ name, piece: new Piece(name) }))
      .filter(({ piece }) => piece.board.split('x').length === 2);
    const games = files.list('/rules/games').map((file) => file.replace(/\.\w+$/, ''));
    const ruleFiles = files.list('/rules');
    /** @param {string} name */
    const fileOf = (name) => ruleFiles.find((file) => file.startsWith(`${name}.`));
    return {
      rules: new Map(flat.map(({ name }) => [name, files.read(`/rules/${fileOf(name)}`)])),
      hexRules: new Set(flat.filter(({ piece }) => piece.hex).map(({ name }) => name)),
      games: new Map(games.map((name) => [name, gamePieces(name)])),
    };
  }

  /**
   * The cells and the marked squares of a position.
   * @param {Options} options
   * @returns {{ cells: Cell[][], warnings: string[] } & Pick<Setup, Mark | 'into'>}
   */
  read({ into: goal = '', ...options }) {
    const [board, marks] = this.#board(options);
    const { from = [], to = [], collect = [] } = JSON.parse(board.write('json', marks));
    if (collect.length > MOST_SIDE ** 2) throw new Refusal('this page takes up to 4,096 stops');
    const into = wordsOf(goal).map((entry) => placementOf(board, entry));
    const bare = { ...options, put: '', from: '', to: '', collect: '' };
    const cells = options.put
      ? overlaid(cellsOf(board), cellsOf(this.#board(bare)[0]))
      : cellsOf(board);
    return { cells, from, to, collect, into, warnings: this.#takeWarnings() };
  }

  /**
   * Only refuses a board that cannot be read.
   * @param {Options} options
   */
  check(options) {
    this.#board(options);
  }

  /**
   * A position as SVG, with no search.
   * @param {Options} options
   */
  sketch(options) {
    const [board, marks] = this.#board(options);
    return board.write('svg', marks);
  }

  /**
   * @param {Options} options
   * @returns {Piece}
   */
  piece(options) {
    const { side, state, ...own } = this.#settings(options);
    const piece = new this.#leaper.Piece(null, own);
    return {
      ...JSON.parse(piece.write('json')),
      // A state that the piece lacks is the question's mistake, and the diagram does without it.
      diagram:
        orNothing(() => piece.write('svg', { side, state })) ||
        orNothing(() => piece.write('svg', { side })),
      yaml: own.rule ? '' : orNothing(() => piece.toYaml()),
      warnings: this.#takeWarnings(),
    };
  }

  /**
   * One search, written both ways.
   * @param {Options} options
   */
  answer(options) {
    const answer = this.#ask(options);
    const { explanation, fix_setting, fix_value } = answer.fields;
    const advice = { explanation, fix_setting, fix_value };
    return { json: answer.write('json'), svg: answer.svg(), advice };
  }

  /**
   * A question as a puzzle sheet.
   * @param {Options} options
   */
  sheet({ title, ...question }) {
    const key = JSON.stringify(question);
    if (this.#puzzle?.key !== key)
      this.#puzzle = { key, answer: this.#ask({ ...question, puzzle: 'yes' }) };
    this.#warnings.length = 0; // those of the question are on the page already
    return { svg: this.#puzzle.answer.write('svg', { title }), warnings: this.#takeWarnings() };
  }

  /**
   * An answer in its `format`.
   * @param {Options} options
   */
  write(options) {
    return this.#ask(options).write(options.format ?? 'text');
  }

  #takeWarnings() {
    return [...new Set(this.#warnings.map(inPlainWords))];
  }

  /**
   * @param {Options} options
   * @returns {Settings}
   */
  #settings(options) {
    if (options.yaml) this.#leaper.files.write(RULE_FILE, options.yaml);
    if (options.grid) this.#leaper.files.write(BOARD_FILE, options.grid);
    return settingsOf(options);
  }

  /**
   * @param {Options} options
   * @returns {[Board, marks: Settings]}
   */
  #board(options) {
    const { from, to, collect, ...own } = this.#settings(options);
    if (!own.board && !own.fen && !own.game) throw new Refusal('no board is given');
    const board = new this.#leaper.Board(null, own);
    if (board.shape.length > 2 || !board.shape.every((side) => side > 0 && side <= MOST_SIDE))
      throw new Refusal('this page takes flat boards of up to 64x64');
    return [board, { from, to, collect, notation: own.notation }];
  }

  /**
   * @param {Options} options
   * @returns {Answer}
   */
  #ask(options) {
    const entries = Object.entries(this.#settings(options));
    /** @param {[string, unknown]} entry */
    const lasts = ([name]) => name === 'game' || this.#leaper.SETTINGS.get(name)?.makes;
    const lasting = Object.fromEntries(entries.filter(lasts));
    const key = JSON.stringify([lasting, options.yaml, options.grid]);
    if (this.#last?.key !== key)
      this.#last = { key, search: new this.#leaper.Search(null, lasting) };
    const command = /** @type {'solve' | 'map' | 'tour' | 'arrange'} */ (
      options.command || 'solve'
    );
    return this.#last.search.ask(command, Object.fromEntries(entries.filter((one) => !lasts(one))));
  }
}
