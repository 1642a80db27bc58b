// The piece that moves: where its rule comes from, and what the program says of it.
import { cellAt } from './board.mjs';
import { commandOf, messagesOf, textOf } from './command.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options, Run } from './command.mjs' */
/** @import { Setup } from './setup.mjs' */

/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {string} description
 * @property {string} board Its own, such as 8x8.
 * @property {string} goal
 * @property {string[]} warnings
 */

/**
 * The label of the piece on the first start, or ''.
 * @param {Setup} setup
 */
function moverOf({ board, from }) {
  const cell = from.length ? cellAt(board, from[0]) : undefined;
  return cell?.kind === 'piece' ? cell.label : '';
}

/**
 * The options by which the user has named a piece. None leaves it to the game.
 * @param {Setup} setup
 * @returns {Options}
 */
export function namedPiece({ settings: { betza, yaml, rule, param, side, state } }) {
  if (betza) return { betza, side };
  return { ...(yaml ? { yaml } : { rule }), param, side, state };
}

/**
 * The same for a command that has no start to go by. Undefined while no piece is known.
 * @param {Setup} setup
 * @param {Catalogue} catalogue
 * @returns {Options | undefined}
 */
export function wholePiece(setup, catalogue) {
  const named = namedPiece(setup);
  const mover = moverOf(setup);
  const game = catalogue.games.get(setup.settings.game);
  const isBlack = (game || setup.board.hasSides) && /[a-z]/.test(mover);
  const side = named.side || (isBlack ? 'black' : '');
  if (named.betza || named.yaml || named.rule) return { ...named, side };
  const rule = game?.rules.get(mover.toLowerCase());
  return rule ? { ...named, rule, side } : undefined;
}

/**
 * Throws a Refusal if the rule has a mistake.
 * @param {Run} run
 * @param {Options} options
 * @returns {Promise<Piece>}
 */
export async function describePiece(run, options) {
  const output = await run(commandOf('show', { ...options, state: '', format: 'json' }));
  return { ...JSON.parse(textOf(output)), warnings: messagesOf(output) };
}

/**
 * The diagram of its moves, as SVG; '' if they reach too far to draw.
 * @param {Run} run
 * @param {Options} options
 */
export async function drawPiece(run, options) {
  const drawn = await run(commandOf('show', { ...options, format: 'svg' }));
  // A heading, or several states, is good to start in but names no one diagram.
  return drawn.status && options.state
    ? (await run(commandOf('show', { ...options, state: '', format: 'svg' }))).out
    : drawn.out;
}

/**
 * Its rule file: as it was written, or for Betza as the program would write it.
 * @param {Run} run
 * @param {Options} options
 * @param {Catalogue} catalogue
 */
export async function ruleText(run, { betza, yaml, rule }, catalogue) {
  if (betza) return (await run(commandOf('show', { betza, format: 'yaml' }))).out;
  return yaml || (catalogue.rules.get(rule) ?? '');
}
