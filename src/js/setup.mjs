// From the arguments of a search to its piece and its board.
import { Board } from './board.mjs';
import { settingError } from './errors.mjs';
import { Piece } from './piece.mjs';
import { keepFiles, those } from './settings.mjs';

/** @import { Settings } from './setting_types.mjs' */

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
 * @param {string} [layout] The board's, if it has hexagons.
 */
function makePiece(piece, settings, layout) {
  const own = those(settings, ({ makes }) => makes === 'piece');
  if (piece instanceof Piece) {
    refuse(own, 'Piece');
    return layout && layout !== piece.hex ? piece.inLayout(layout) : piece;
  }
  if (layout && String((own.hex ??= layout)).toLowerCase() !== layout)
    throw settingError(`\`hex\` is ${own.hex}, but the board's layout is ${layout}`);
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
  const all = { board: source, ...own, game, origin, notation, hex };
  if (!piece || typeof board !== 'string') return new Board(null, all);
  return Board.forPiece(piece.native, { ...all, guard: settings.guard });
}

/**
 * @param {Piece | string | null | undefined} given
 * @param {Settings} all
 */
export function setUp(given, all) {
  const look = all.board instanceof Board ? all.board.look : {};
  const layout = look.hex ? String(look.hex).toLowerCase() : undefined;
  const piece = makePiece(given, { ...all, game: all.game ?? look.game }, layout);
  const settings = { ...all, game: all.game ?? look.game, hex: all.hex ?? layout };
  const board = makeBoard(piece, settings);
  const rest = those(settings, ({ makes }) => !makes || (makes === 'piece' && !piece));
  const files = keepFiles({ game: all.game, guard: all.guard }, board.files);
  return { piece, board, settings: rest, files };
}
