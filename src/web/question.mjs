// The question that a set-up stands for.
import { lifted } from './board.mjs';
import { hasPieces, intoOf, positionOptions } from './setup.mjs';

/** @import { Options } from './options.mjs' */
/** @import { Piece } from './piece.mjs' */
/** @import { Mark, Settings, Setup } from './setup.mjs' */

/**
 * The marks that each view has a use for, and its command.
 * @type {Record<string, { marks: Mark[], command: string }>}
 */
const VIEWS = {
  '': { marks: ['from', 'to', 'collect'], command: '' },
  map: { marks: ['from'], command: 'map' },
  flow: { marks: ['to'], command: 'map' },
  tour: { marks: ['from'], command: 'tour' },
  arrange: { marks: ['collect'], command: 'arrange' },
};

/** @param {Setup} setup */
export const movesSeveral = ({ settings }) => settings.view === 'arrange';

/**
 * @param {Setup} setup
 * @param {Mark} mark
 */
const heeds = ({ settings }, mark) => VIEWS[settings.view].marks.includes(mark);

/**
 * Whether the mark can be placed. Even in a flow field, a game's piece is chosen by its start.
 * @param {Setup} setup
 * @param {Mark} mark
 */
export const takes = (setup, mark) =>
  heeds(setup, mark) || (mark === 'from' && setup.settings.game !== '');

/**
 * What has yet to be placed before there is a question. For several pieces, 'from' stands for the
 * pieces, and 'to' for their goal.
 * @param {Setup} setup
 * @returns {'from' | 'to' | undefined}
 */
export function missingMark(setup) {
  if (setup.settings.view === 'tour') return undefined;
  if (movesSeveral(setup) && !hasPieces(setup)) return 'from';
  if (movesSeveral(setup)) return setup.into.length || setup.collect.length ? undefined : 'to';
  if (heeds(setup, 'from') && !setup.from.length) return 'from';
  const hasStops = heeds(setup, 'collect') && setup.collect.length > 0;
  return heeds(setup, 'to') && !setup.to.length && !hasStops ? 'to' : undefined;
}

/**
 * The settings, less those that the view or the piece has no use for.
 * @param {Setup} setup
 * @returns {Settings}
 */
export function inForce({ settings, collect }) {
  const { view, game, betza, xbetza, safe, captures } = settings;
  const unused = [
    ...(view ? ['captures'] : []),
    ...(view || !collect.length ? ['in-order'] : []),
    ...(view || collect.length || captures ? ['closest'] : []),
    ...(view === 'map' ? ['goal'] : []),
    ...(view === 'tour' ? ['goal', 'max-cost', 'state', 'end-state'] : ['closed', 'seed']),
    ...(view === 'arrange' ? ['goal', 'side', 'state', 'end-state', 'guard'] : ['piece']),
    ...(game ? ['piece'] : []),
    ...(betza || xbetza ? ['param', 'state', 'end-state'] : []),
    ...(safe ? [] : ['guard']),
  ];
  return { ...settings, ...Object.fromEntries(unused.map((name) => [name, ''])) };
}

/**
 * The position as the chosen view has it. A flow field has no start, and so no moving piece there.
 * @param {Setup} setup
 * @returns {Options}
 */
function shownPosition(setup) {
  const { board, from, settings } = setup;
  // Of several real pieces, those that do not move stay in the way.
  const areReal = from.length > 1 && (settings.game || board.hasSides);
  const movers = settings.view === 'flow' && !areReal ? from : [];
  /** @param {Mark} mark */
  const shown = (mark) => (heeds(setup, mark) ? setup[mark] : []);
  return positionOptions({
    ...setup,
    board: movers.reduce(lifted, board),
    from: shown('from'),
    to: shown('to'),
    collect: shown('collect'),
  });
}

/**
 * What draws the board and its marks, for while there is no answer.
 * @param {Setup} setup
 * @param {Piece} [piece]
 */
export const sketchOf = (setup, piece) => ({
  ...shownPosition(setup),
  hex: setup.settings.hex || (piece?.hex ?? ''),
  notation: setup.settings.notation || 'algebraic',
});

/**
 * The piece's options. Where the start names a game's piece and its side, those are left to it.
 * @param {Setup} setup
 * @param {Options} whole
 * @returns {Options}
 */
function pieceOptions(setup, whole) {
  const { rule, side, state } = inForce(setup);
  const hasStart = heeds(setup, 'from') && setup.from.length > 0;
  if (!hasStart && !movesSeveral(setup)) return { ...whole, state };
  return { ...whole, rule: whole.rule && rule, side, state };
}

/**
 * @param {Setup} setup
 * @param {Options} whole The piece's options, with nothing left to the start.
 * @param {Pick<Piece, 'goal'>} [piece]
 * @returns {Options}
 */
export function questionOf(setup, whole, piece) {
  const settings = inForce(setup);
  const { view, game, goal, wrap, guard, closed, seed } = settings;
  const position = shownPosition(setup);
  // A piece's own goal holds only on a board that is given by size, but a wall more must not end it.
  const keepsGoal = position.grid && !game && piece?.goal === 'capture' && heeds(setup, 'to');
  return {
    command: VIEWS[view].command,
    ...pieceOptions(setup, whole),
    ...position,
    notation: position.from || position.to ? '' : settings.notation || 'algebraic',
    wrap,
    goal: goal || (keepsGoal ? 'capture' : ''),
    closest: settings.closest,
    'end-state': settings['end-state'],
    'max-cost': settings['max-cost'].trim(),
    'in-order': settings['in-order'],
    captures: settings.captures && (game || setup.board.hasSides ? 'enemy' : 'all'),
    safe: game || (movesSeveral(setup) && setup.board.hasSides) ? settings.safe : '',
    piece: settings.piece,
    into: movesSeveral(setup) ? intoOf(setup) : '',
    guard,
    closed,
    seed,
  };
}
