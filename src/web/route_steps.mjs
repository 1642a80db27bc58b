// The steps of one piece's route.
import { nameOf } from './setup.mjs';

/** @import { Route } from './answer_view.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Steps } from './stepper.mjs' */

/**
 * @param {Route} route
 * @param {Setup} setup
 * @param {BoardView} board
 * @returns {Steps}
 */
export function stepsOfRoute({ path, states, goal, captures }, setup, board) {
  const squares = path ?? [];
  const names = squares.map((square) => nameOf(setup, square));
  const taking = new Set(captures ?? (goal === 'capture' ? [names.length - 1] : []));
  return {
    names: names.map((name, move) => (taking.has(move) ? `×${name}` : name)),
    captions: names.map((name, move) => {
      const state = states && states[move] !== states[move - 1] ? `, now ${states[move]}` : '';
      return `${names[move - 1]} ${taking.has(move) ? 'captures on' : 'to'} ${name}${state}`;
    }),
    show: (move) => board.spotlight(squares, move),
  };
}
