// The positions of several pieces. The board shows the one that is being edited or stepped to, and a
// small picture beside the answer shows the goal, or else the start.
import { cellAt, cellOf, isSameSquare, lifted, squaresWhere, withPieceOn } from './board.mjs';
import { complain, find } from './dom.mjs';
import { parsePicture } from './picture.mjs';
import { sketchOf } from './question.mjs';
import { nameOf } from './setup.mjs';

/** @import { Square } from './board.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Stepper, Steps } from './stepper.mjs' */
/** @import { Tools } from './tools.mjs' */

/** @typedef {[from: Square, to: Square]} Move */

/**
 * @param {Setup} setup
 * @returns {Setup}
 */
function goalOf(setup) {
  const ground = squaresWhere(setup.board, ({ kind }) => kind === 'piece').reduce(
    lifted,
    setup.board,
  );
  const board = setup.into
    .filter(({ square }) => cellAt(ground, square)?.kind === 'empty')
    .reduce((all, { label, square }) => withPieceOn(all, square, cellOf('piece', label)), ground);
  return { ...setup, board, collect: [] };
}

/**
 * @param {Setup} setup
 * @param {Move} move
 * @returns {Setup}
 */
function played(setup, [from, to]) {
  const piece = cellAt(setup.board, from) ?? cellOf('piece');
  const collect = setup.collect.filter((stop) => !isSameSquare(stop, to));
  return { ...setup, board: withPieceOn(lifted(setup.board, from), to, piece), collect };
}

export class ArrangementView {
  #other = find('other', HTMLButtonElement);
  #run;
  #board;
  #tools;
  /** @type {{ setup: Setup, piece?: Piece } | undefined} */
  #puzzle;
  /** Only the latest drawing may show. */
  #drawings = 0;

  /**
   * @param {Run} run
   * @param {{ board: BoardView, tools: Tools, stepper: Stepper }} parts
   */
  constructor(run, { board, tools, stepper }) {
    this.#run = run;
    this.#board = board;
    this.#tools = tools;
    tools.onChoice = () => {
      if (this.#puzzle) stepper.rewind();
      this.#draw([]).catch(complain);
    };
    this.#other.onclick = () => tools.chooseNth(tools.editsGoal ? 0 : 1);
  }

  hide() {
    this.#puzzle = undefined;
    this.#drawings++;
    this.#other.hidden = true;
  }

  /**
   * @param {Setup} setup
   * @param {Piece} [piece]
   */
  show(setup, piece) {
    this.#puzzle = { setup, piece };
    return this.#draw([]);
  }

  /**
   * @param {Move[]} moves
   * @param {Setup} setup
   * @returns {Steps}
   */
  stepsOf(moves, setup) {
    const ends = moves.map((move) => move.map((square) => nameOf(setup, square)));
    return {
      names: ['start', ...ends.map((names) => names.join('-'))],
      captions: ['', ...ends.map((names) => names.join(' to '))],
      show: (count) => {
        if (this.#tools.editsGoal) this.#tools.choose('from');
        this.#draw(moves.slice(0, count)).catch(complain);
      },
    };
  }

  /** @param {Move[]} moves Those that have been made. */
  async #draw(moves) {
    if (!this.#puzzle) return;
    const { setup, piece } = this.#puzzle;
    const drawing = ++this.#drawings;
    const title = moves.length ? `After move ${moves.length}` : 'The start';
    const sides = [
      { title, position: moves.reduce(played, setup) },
      { title: 'The goal', position: goalOf(setup) },
    ];
    const [main, other] = this.#tools.editsGoal ? sides.toReversed() : sides;
    const [large, small] = await Promise.all(
      [main, other].map(({ position }) => this.#run('sketch', sketchOf(position, piece))),
    );
    if (drawing !== this.#drawings) return;
    this.#board.show(large, main.position, { title: main.title });
    if (moves.length) this.#board.trace(moves[moves.length - 1]);
    find('other-picture', HTMLElement).replaceChildren(parsePicture(small)?.board ?? '');
    find('other-name', HTMLElement).textContent = other.title;
    this.#other.hidden = false;
  }
}
