// Asks the program about each new set-up, and hands what it says to the views.
import { Refusal, refusalOf, shellLine, textOf } from './command.mjs';
import { describePiece, drawPiece, ruleText, wholePiece } from './piece.mjs';
import { missingMark, questionOf, sketchOf } from './question.mjs';
import { Runner } from './runner.mjs';

/** @import { AnswerView } from './answer_view.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options, Run } from './command.mjs' */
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

export class Answerer {
  #runner = new Runner();
  #stopper = new AbortController();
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
  }

  /** @param {Setup} setup */
  async ask(setup) {
    this.stop();
    const { signal } = (this.#stopper = new AbortController());
    /** @type {Run} */
    const run = (command) => this.#runner.run(command, signal);
    let sketch = '';
    this.commandLine = '';
    this.#views.answer.begin();
    try {
      sketch = textOf(await run(sketchOf(setup)));
      const question = await this.#pose(run, setup);
      if (question) await this.#search(run, setup, question, sketch);
      else this.#views.board.show(sketch, setup);
    } catch (error) {
      if (signal.aborted) return;
      if (sketch) this.#views.board.show(sketch, setup);
      this.#views.answer.refuse(/** @type {Error} */ (error).message);
    }
    this.#views.answer.end();
  }

  /**
   * Shows the piece, and says what the question lacks if there is none yet.
   * @param {Run} run
   * @param {Setup} setup
   */
  async #pose(run, setup) {
    const options = wholePiece(setup, this.#catalogue);
    const piece = await this.#showPiece(run, options);
    const missing = piece instanceof Refusal ? 'rule' : piece ? missingMark(setup) : 'piece';
    if (missing) this.#views.answer.prompt(missing);
    if (missing || !options || !piece || piece instanceof Refusal) return undefined;
    return questionOf(setup, options, piece);
  }

  /**
   * @param {Run} run
   * @param {Options | undefined} options
   */
  async #showPiece(run, options) {
    const view = this.#views.piece;
    if (!options) return void view.clear();
    const piece = await describePiece(run, options).catch(refusalOf);
    if (piece instanceof Refusal) view.showMistake(piece.message, options);
    else
      view.show(
        piece,
        await drawPiece(run, options),
        await ruleText(run, options, this.#catalogue),
      );
    return piece;
  }

  /**
   * @param {Run} run
   * @param {Setup} setup
   * @param {Question} question
   * @param {string} sketch
   */
  async #search(run, setup, question, sketch) {
    const { answer, board } = this.#views;
    const isMap = setup.settings.view !== '';
    const path = isMap ? '' : 'yes';
    this.commandLine = shellLine(question({ path }));
    const [facts, picture] = await this.#patiently(
      Promise.all([
        run(question({ path, summary: isMap ? 'yes' : '', format: 'json' })).then(textOf),
        run(question({ format: 'svg' })).then(textOf),
      ]),
      () => {
        board.show(sketch, setup);
        answer.searching();
      },
    );
    board.show(picture, setup);
    if (isMap) return answer.showMap(parsed(facts), setup);
    const route = parsed(facts);
    answer.showRoute(route, setup);
    if (route.path) await this.#count(run, question);
  }

  /**
   * A count can take far longer than its route, or be refused, so it is asked for by itself.
   * @param {Run} run
   * @param {Question} question
   */
  async #count(run, question) {
    const { answer } = this.#views;
    const counting = run(question({ count: 'yes', format: 'json' })).then(textOf);
    const result = await this.#patiently(counting, () => answer.counting()).catch(refusalOf);
    if (result instanceof Refusal) return answer.showNoCount(result.message);
    answer.showCount(parsed(result).count);
    this.commandLine = shellLine(question({ path: 'yes', count: 'yes' }));
  }

  /**
   * @template T
   * @param {Promise<T>} work
   * @param {() => void} whenSlow
   */
  #patiently(work, whenSlow) {
    const { signal } = this.#stopper;
    const timer = setTimeout(() => signal.aborted || whenSlow(), PATIENCE_MS);
    return work.finally(() => clearTimeout(timer));
  }
}
