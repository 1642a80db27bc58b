// The piece that moves: where its rule comes from, and what the library says of it.
import { cellAt } from './board.mjs';
import { Refusal, refusalOf } from './refusal.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */

/**
 * @typedef {Partial<Record<'onto' | 'from' | 'within' | 'to', string>> & { parts: Part[] }} Move
 * @typedef {{ hop?: string, repeat: number | string }} Part
 */
/**
 * @typedef {object} Piece
 * @property {string} name
 * @property {string} description
 * @property {string} board Its own, such as 8x8.
 * @property {string} goal
 * @property {string} [hex]
 * @property {Move[]} table
 * @property {string} diagram As SVG; '' if its moves reach too far to draw.
 * @property {string} yaml Its rule file, if it was given in a notation.
 * @property {string[]} warnings
 */

/**
 * The label of the piece on the first start, or ''.
 * @param {Setup} setup
 */
function moverOf({ board, from, settings }) {
  const cell = from.length && settings.view !== 'arrange' ? cellAt(board, from[0]) : undefined;
  return cell?.kind === 'piece' ? cell.label : '';
}

/**
 * The options by which the user has named a piece. None leaves it to the game.
 * @param {Setup} setup
 * @returns {Options}
 */
export function namedPiece({ settings: { betza, xbetza, yaml, rule, hex, param, side, state } }) {
  if (betza || xbetza) return { betza, xbetza, hex, side };
  const params = param.trim().replace(/\s*=\s*/g, '=');
  return { ...(yaml ? { yaml } : { rule }), hex, param: params, side, state };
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
  if (named.betza || named.xbetza || named.yaml || named.rule) return { ...named, side };
  const rule = game?.rules.get(mover.toLowerCase());
  return rule ? { ...named, rule, side } : undefined;
}

/**
 * Has the library load a piece. A string that is valid only as XBetza is read as that.
 * @param {Run} run
 * @param {Options} options
 * @returns {Promise<{ piece: Piece, options: Options } | { field: string, message: string }>} The
 *   piece and the options that gave it, or else the mistake and the field that has it.
 */
export async function loadPiece(run, options) {
  const piece = await run('piece', options).catch(refusalOf);
  if (!(piece instanceof Refusal)) return { piece, options };
  if (options.betza && !options.hex && piece.setting === 'xbetza')
    return loadPiece(run, { ...options, betza: '', xbetza: options.betza });
  if (options.betza || options.xbetza) return { field: 'betza', message: piece.message };
  const isParam = options.param && 'piece' in (await loadPiece(run, { ...options, param: '' }));
  return { field: isParam ? 'param' : 'yaml', message: piece.message };
}
