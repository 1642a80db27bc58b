// From the arguments of a search to its piece and its board.
import { Board } from './board.mjs';
import { Piece } from './piece.mjs';
import { those } from './settings.mjs';

/** @import { Settings } from './settings.mjs' */

/**
 * @param {Settings} own
 * @param {string} kind
 */
function refuse(own, kind) {
  for (const name of Object.keys(own))
    throw new TypeError(`\`${name}\` cannot go with a ${kind}; give it to the ${kind} itself`);
}

/**
 * Null leaves it to the game.
 * @param {Piece | string | null | undefined} piece
 * @param {Settings} settings
 */
function makePiece(piece, settings) {
  const own = those(settings, ({ makes }) => makes === 'piece');
  if (piece instanceof Piece) return (refuse(own, 'Piece'), piece);
  const isNamed = piece || own.rule || own.betza || own.xbetza;
  return isNamed || !settings.game ? new Piece(piece, own) : null;
}

/**
 * @param {Piece | null} piece
 * @param {Settings} settings
 */
function makeBoard(piece, settings) {
  const { board, ...own } = those(settings, ({ makes }) => makes === 'board');
  if (board instanceof Board) return (refuse(own, 'Board'), board);
  const { game, origin, notation, hex = piece?.hex } = settings;
  const source = board ?? (own.fen || game ? null : piece?.board);
  return new Board(null, { board: source, ...own, game, origin, notation, hex });
}

/**
 * @param {Piece | string | null | undefined} given
 * @param {Settings} all
 */
export function setUp(given, all) {
  const settings = {
    ...all,
    game: all.game ?? (all.board instanceof Board && all.board.look.game),
  };
  const piece = makePiece(given, settings);
  const rest = those(settings, ({ makes }) => !makes || (makes === 'piece' && !piece));
  return { piece, board: makeBoard(piece, settings), settings: rest };
}
