// The command that a set-up stands for.
import { commandOf } from './command.mjs';
import { namedPiece } from './piece.mjs';
import { positionOptions } from './setup.mjs';

/** @import { Command, Options } from './command.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Mark, Setup } from './setup.mjs' */

/** @typedef {(more: Options) => Command} Question It takes the options for the form of the answer. */

/**
 * Whether the chosen view has a use for these squares.
 * @param {Setup} setup
 * @param {Mark} mark
 */
const heeds = ({ settings: { view } }, mark) => !view || mark === (view === 'map' ? 'from' : 'to');

/**
 * Whether they can be placed. Even in a flow field, a game's piece is chosen by its start.
 * @param {Setup} setup
 * @param {Mark} mark
 */
export const takes = (setup, mark) =>
  heeds(setup, mark) || (mark === 'from' && setup.settings.game !== '');

/**
 * What has yet to be placed before there is a question.
 * @param {Setup} setup
 * @returns {'from' | 'to' | undefined}
 */
export function missingMark(setup) {
  if (heeds(setup, 'from') && !setup.from.length) return 'from';
  const hasStops = heeds(setup, 'collect') && setup.collect.length > 0;
  return heeds(setup, 'to') && !setup.to.length && !hasStops ? 'to' : undefined;
}

/**
 * The position as the chosen view has it.
 * @param {Setup} setup
 * @returns {Options}
 */
function shownPosition(setup) {
  /** @param {Mark} mark */
  const shown = (mark) => (heeds(setup, mark) ? setup[mark] : []);
  return positionOptions({
    ...setup,
    from: shown('from'),
    to: shown('to'),
    collect: shown('collect'),
  });
}

/**
 * Draws the board and its marks with no search, for while there is no answer.
 * @param {Setup} setup
 */
export const sketchOf = (setup) =>
  commandOf('setup', {
    ...shownPosition(setup),
    notation: setup.settings.notation || 'algebraic',
    format: 'svg',
  });

/**
 * @param {Setup} setup
 * @returns {Options}
 */
function taskOptions({ settings, board, collect }) {
  const guards = { safe: settings.game && settings.safe, guard: settings.safe && settings.guard };
  if (settings.view) return guards;
  return {
    'in-order': collect.length ? settings['in-order'] : '',
    captures: settings.captures && (settings.game || board.hasSides ? 'enemy' : 'all'),
    ...guards,
  };
}

/**
 * @param {Setup} setup
 * @param {Options} whole The piece's options, with nothing left to the start.
 * @param {Piece} piece
 * @returns {Question}
 */
export function questionOf(setup, whole, piece) {
  const { view, game, goal, wrap, 'max-cost': limit, 'end-state': end, betza } = setup.settings;
  const position = shownPosition(setup);
  // A piece's own goal holds only on a board that is given by size, but a wall more must not end it.
  const ownGoal = position.grid && !game && piece.goal === 'capture' ? 'capture' : '';
  const options = {
    ...(view === 'flow' ? whole : namedPiece(setup)),
    ...position,
    wrap,
    goal: view === 'map' ? '' : goal || ownGoal,
    'end-state': betza ? '' : end,
    'max-cost': limit.trim(),
    ...taskOptions(setup),
  };
  return (more) => commandOf(view ? 'map' : '', { ...options, ...more });
}
