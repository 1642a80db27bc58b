// leaper: shortest routes, distance maps and tours for any board-game piece.
import { Answer, DistanceMap, Moves, Route, Solution } from './answers.mjs';
import { Board } from './board.mjs';
import { start } from './core.mjs';
import { LeaperError } from './errors.mjs';
import { files } from './files.mjs';
import { listen } from './natives.mjs';
import { Piece, gamePieces, pieces } from './piece.mjs';
import { Search } from './search.mjs';
import { SETTINGS, describeLibrary } from './settings.mjs';

/** @typedef {import('./arrays.mjs').Arrays} Arrays */
/** @typedef {import('./errors.mjs').Fix} Fix */
/** @typedef {import('./function.mjs').Move} Move */
/** @typedef {import('./function.mjs').MoveFunction} MoveFunction */
/** @typedef {import('./function.mjs').Probe} Probe */
/** @typedef {import('./piece.mjs').FunctionSettings} FunctionSettings */
/** @typedef {import('./search.mjs').Explanation} Explanation */
/** @typedef {import('./search.mjs').Graph} Graph */
/** @typedef {import('./setting_types.mjs').Settings} Settings */
/** @typedef {import('./settings.mjs').Setting} Setting */
/** @typedef {import('./squares.mjs').Mask} Mask */
/** @typedef {import('./squares.mjs').Square} Square */
/** @typedef {import('./squares.mjs').Squares} Squares */
/** @typedef {Awaited<ReturnType<typeof load>>} Leaper */

export { Answer, Board, DistanceMap, LeaperError, Moves, Piece, Route, Search, Solution };

/** @type {Promise<void> | undefined} */
let started;

/**
 * Compiles the library, the first time. Nothing else works until this has finished.
 * @param {{ onWarning?: (warning: LeaperError) => void }} [options] The handler hears of input that
 *   was accepted but may have been misread. It replaces that of an earlier call.
 */
export async function load({ onWarning = (warning) => console.warn(warning.message) } = {}) {
  await (started ??= start());
  listen(onWarning);
  const version = describeLibrary();
  return { Search, Piece, Board, LeaperError, SETTINGS, files, gamePieces, pieces, version };
}
