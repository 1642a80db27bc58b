// Asks the library about each new set-up, and hands what it says to the views.
import { shellLine } from './options.mjs';
import { loadPiece, wholePiece } from './piece.mjs';
import { missingMark, movesSeveral, questionOf, sketchOf } from './question.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { stepsOfRoute } from './route_steps.mjs';
import { Runner } from './runner.mjs';
import { hasPieces, withSettings } from './setup.mjs';
import { counted, grouped } from './words.mjs';

/** @import { AnswerView } from './answer_view.mjs' */
/** @import { ArrangementView } from './arrangement_view.mjs' */
/** @import { Square } from './board.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { PieceView } from './piece_view.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Stepper } from './stepper.mjs' */

/**
 * @typedef {object} Views
 * @property {AnswerView} answer
 * @property {ArrangementView} arrangement
 * @property {BoardView} board
 * @property {PieceView} piece
 * @property {Stepper} stepper
 */
/** @typedef {{ piece?: Piece, options: Options }} Loaded A game's several pieces are no one piece. */

/** An answer that comes sooner simply replaces the last, with no word of searching between. */
const PATIENCE_MS = 200;

/**
 * JSON, in which a cost too large for a double keeps its digits.
 * @param {string} text
 */
const parsed = (text) => JSON.parse(text.replace(/(?<="(?:cost|farthest)": )[\d.]+/, '"$&"'));

/**
 * @param {{ distances: (number | null)[][], levels?: number[] }} map
 * @returns {(square: Square) => string}
 */
const valuesOf =
  ({ distances, levels }) =>
  ([row, col]) => {
    const distance = distances[row][col] ?? -1;
    if (distance < 0) return 'no route';
    return levels ? counted(distance, 'move') : `cost ${grouped(distance)}`;
  };

export class Answerer {
  #runner = new Runner();
  #stopper = new AbortController();
  #timer = 0;
  #catalogue;
  #views;
  /** @type {Options | undefined} The one that is on show. */
  question;
  /** The command that gives the answer on show, or '' if there is no question. */
  commandLine = '';
  /** The answer as SVG, or else the board. */
  picture = '';

  /**
   * @param {Catalogue} catalogue
   * @param {Views} views
   */
  constructor(catalogue, views) {
    this.#catalogue = catalogue;
    this.#views = views;
  }

  stop() {
    this.#stopper.abort();
    clearTimeout(this.#timer);
    this.#views.answer.setBusy(false);
  }

  /** @param {Setup} setup */
  async ask(setup) {
    const { answer } = this.#views;
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    const run = this.#runner.until(signal);
    let showSketch = () => {};
    [this.question, this.commandLine] = [undefined, ''];
    answer.setBusy(true);
    try {
      const loaded = await this.#showPiece(run, setup);
      showSketch = await this.#sketch(run, setup, loaded?.piece);
      this.#ifSlow(() => (showSketch(), answer.searching()));
      const missing = loaded && missingMark(setup);
      if (missing) answer.prompt(movesSeveral(setup) ? `several ${missing}` : missing);
      if (loaded && !missing) await this.#search(run, setup, loaded);
      else showSketch();
    } catch (error) {
      if (signal.aborted) return;
      showSketch();
      answer.refuse(/** @type {Error} */ (error).message);
    }
    this.stop();
  }

  /**
   * Draws the question. Gives the way to show that, since a quick answer makes it needless.
   * @param {Run} run
   * @param {Setup} setup
   * @param {Piece} [piece]
   * @returns {Promise<() => void>}
   */
  async #sketch(run, setup, piece) {
    const { arrangement, board } = this.#views;
    const sketch = await run('sketch', sketchOf(setup, piece));
    if (!movesSeveral(setup)) {
      arrangement.hide();
      return () => board.show((this.picture = sketch), setup);
    }
    this.picture = sketch;
    await arrangement.show(setup, piece);
    return () => {};
  }

  /** @param {() => void} act Unless the work ends soon, or goes on to its next part. */
  #ifSlow(act) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(act, PATIENCE_MS);
  }

  /**
   * If there is no piece to ask about, says why.
   * @param {Run} run
   * @param {Setup} setup
   * @returns {Promise<Loaded | undefined>}
   */
  async #showPiece(run, setup) {
    const { answer, piece: view } = this.#views;
    const options = wholePiece(setup, this.#catalogue);
    const loaded = options && (await loadPiece(run, options));
    if (!loaded) {
      view.clear();
      if (movesSeveral(setup)) return { options: {} };
      answer.prompt('piece');
    } else if ('field' in loaded) {
      view.showMistake(loaded.field, loaded.message);
      answer.blame(loaded.field, loaded.message);
    } else {
      const { piece, options: used } = loaded;
      view.show(piece, piece.yaml || used.yaml || (this.#catalogue.rules.get(used.rule) ?? ''));
      view.tellDialect(used.xbetza !== options.xbetza);
      return loaded;
    }
    return undefined;
  }

  /**
   * @param {Run} run
   * @param {Setup} setup
   * @param {Loaded} loaded
   */
  async #search(run, setup, { piece, options }) {
    const { answer } = this.#views;
    const question = (this.question = questionOf(setup, options, piece));
    const asked = /^(arrange)?$/.test(question.command) ? { ...question, path: 'yes' } : question;
    this.commandLine = shellLine(asked);
    const { json, svg, advice } = await run('answer', asked);
    const facts = { ...parsed(json), ...advice };
    clearTimeout(this.#timer);
    this.picture = svg;
    this.#show(facts, setup);
    if (question.command) return;
    if (facts.path) return this.#count(run, question);
    if (setup.settings.captures || !hasPieces(setup) || facts.reason === 'needs-capture') return;
    const capturing = questionOf(withSettings(setup, { captures: 'yes' }), options, piece);
    const cost = await run('write', { ...capturing, format: 'text' }).catch(refusalOf);
    if (!(cost instanceof Refusal) && parseFloat(cost) >= 0) answer.offerCaptures();
  }

  /**
   * @param {any} facts The answer's JSON.
   * @param {Setup} setup
   */
  #show(facts, setup) {
    const { answer, arrangement, board, stepper } = this.#views;
    if (movesSeveral(setup)) {
      answer.showSolution(facts, setup);
      return stepper.show(arrangement.stepsOf(facts.path ?? [], setup));
    }
    board.show(this.picture, setup, facts.distances ? { valueAt: valuesOf(facts) } : {});
    if (facts.distances) return answer.showMap(facts, setup);
    if (setup.settings.view === 'tour') answer.showTour(facts, setup);
    else answer.showRoute(facts, setup);
    stepper.show(stepsOfRoute(facts, setup, board));
  }

  /**
   * A count can take far longer than its route, or be refused, so it is asked for afterwards.
   * It goes on from the route's search.
   * @param {Run} run
   * @param {Options} question
   */
  async #count(run, question) {
    const { answer } = this.#views;
    this.#ifSlow(() => answer.counting());
    const result = await run('write', { ...question, count: 'yes', format: 'json' }).catch(
      refusalOf,
    );
    if (result instanceof Refusal) return answer.showNoCount(result.message);
    answer.showCount(parsed(result).count);
    this.commandLine = shellLine({ ...question, path: 'yes', count: 'yes' });
  }
}
