// Asks the program about each new set-up, and hands what it says to the views.
import { Refusal, refusalOf, shellLine, textOf } from './command.mjs';
import { describePiece, drawPiece, ruleText, wholePiece } from './piece.mjs';
import { missingMark, questionOf, sketchOf } from './question.mjs';
import { Runner } from './runner.mjs';

/** @import { AnswerView } from './answer_view.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Command, Run } from './command.mjs' */
/** @import { PieceView } from './piece_view.mjs' */
/** @import { Question } from './question.mjs' */
/** @import { Setup } from './setup.mjs' */

/** @typedef {{ answer: AnswerView, board: BoardView, piece: PieceView }} Views */

/** An answer that comes sooner simply replaces the last, with no word of searching between. */
const PATIENCE_MS = 200;

/**
 * JSON, in which a cost too large for a double keeps its digits.
 * @param {string} text
 */
const parsed = (text) => JSON.parse(text.replace(/(?<="(?:cost|farthest)": )\d+/, '"$&"'));

/**
 * A command that begins with one of the words that main.c adds.
 * @param {string} word
 * @param {Command} command
 */
const withWord = (word, command) => ({ ...command, args: [word, ...command.args] });

export class Answerer {
  #runner = new Runner();
  #stopper = new AbortController();
  #timer = 0;
  #catalogue;
  #views;
  /** The command that gives the answer on show, or '' if there is no question. */
  commandLine = '';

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
    const { answer, board } = this.#views;
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    /** @type {Run} */
    const run = (command) => this.#runner.run(command, signal);
    let showSketch = () => {};
    this.commandLine = '';
    answer.setBusy(true);
    try {
      const sketch = textOf(await run(sketchOf(setup)));
      showSketch = () => board.show(sketch, setup);
      this.#ifSlow(() => (showSketch(), answer.searching()));
      const question = await this.#setUp(run, setup);
      if (question) await this.#search(run, setup, question);
      else showSketch();
    } catch (error) {
      if (signal.aborted) return;
      showSketch();
      answer.refuse(/** @type {Error} */ (error).message);
    }
    this.stop();
  }

  /** @param {() => void} act Unless the work ends soon, or goes on to its next part. */
  #ifSlow(act) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(act, PATIENCE_MS);
  }

  /**
   * Shows the piece. If there is no question yet, says what it lacks.
   * @param {Run} run
   * @param {Setup} setup
   * @returns {Promise<Question | void>}
   */
  async #setUp(run, setup) {
    const { answer, piece: view } = this.#views;
    const options = wholePiece(setup, this.#catalogue);
    if (!options) {
      view.clear();
      return answer.prompt('piece');
    }
    const piece = await describePiece(run, options).catch(refusalOf);
    if (piece instanceof Refusal) {
      view.showMistake(piece.message, options);
      return answer.prompt('rule');
    }
    view.show(piece, await drawPiece(run, options), await ruleText(run, options, this.#catalogue));
    const missing = missingMark(setup);
    return missing ? answer.prompt(missing) : questionOf(setup, options, piece);
  }

  /**
   * @param {Run} run
   * @param {Setup} setup
   * @param {Question} question
   */
  async #search(run, setup, question) {
    const { answer, board } = this.#views;
    const isMap = setup.settings.view !== '';
    this.commandLine = shellLine(question(isMap ? {} : { path: 'yes' }));
    const both = textOf(await run(withWord('answer', question(isMap ? {} : { path: 'yes' }))));
    const facts = parsed(both.slice(0, both.indexOf('\n')));
    board.show(both.slice(both.indexOf('\n') + 1), setup);
    if (isMap) answer.showMap(facts, setup);
    else answer.showRoute(facts, setup);
    if (facts.path) await this.#count(run, question);
  }

  /**
   * A count can take far longer than its route, or be refused, so it is asked for afterwards.
   * It goes on from the route's search.
   * @param {Run} run
   * @param {Question} question
   */
  async #count(run, question) {
    const { answer } = this.#views;
    this.#ifSlow(() => answer.counting());
    const counting = run(withWord('count', question({})));
    const result = await counting.then(textOf).catch(refusalOf);
    if (result instanceof Refusal) return answer.showNoCount(result.message);
    answer.showCount(parsed(result).count);
    this.commandLine = shellLine(question({ path: 'yes', count: 'yes' }));
  }
}
