// The list of pieces and games, and what picking one does to the board.
import { blankBoard, sizeOf } from './board.mjs';
import { commandOf, textOf } from './command.mjs';
import { find } from './dom.mjs';
import { withSize } from './edits.mjs';
import { describePiece, wholePiece } from './piece.mjs';
import { readSetup, withSettings } from './setup.mjs';

/** @import { Square } from './board.mjs' */
/** @import { Catalogue, Game } from './catalogue.mjs' */
/** @import { Options, Run } from './command.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Setup } from './setup.mjs' */

/** What was set for one piece, and does not hold for the next. */
const NO_PIECE = { rule: '', betza: '', yaml: '', param: '', state: '', 'end-state': '', goal: '' };

/**
 * Throws a Refusal if the page takes no board so large.
 * @param {Run} run
 * @param {Options} piece
 */
async function ownSizeOf(run, piece) {
  const { board } = await describePiece(run, piece);
  return sizeOf((await readSetup(run, { board })).setup.board);
}

/**
 * A question that shows a piece off: from the middle of the first rank, as far as it can go. A
 * hopper goes nowhere on an empty board, and is left to say so.
 * @param {Run} run
 * @param {string} rule
 * @param {[number, number]} size
 * @returns {Promise<Pick<Setup, 'from' | 'to'>>}
 */
async function firstQuestion(run, rule, [rows, cols]) {
  /** @type {Square} */
  const start = [rows - 1, Math.floor(cols / 2)];
  const output = await run(commandOf('map', { rule, from: String(start), format: 'json' }));
  const { distances, farthest } = JSON.parse(textOf(output));
  const index = farthest ? distances.flat().indexOf(farthest) : start[1];
  return { from: [start], to: [[Math.floor(index / cols), index % cols]] };
}

/**
 * A board that the user has made stays, and so does a stock one that suits the piece.
 * @param {Run} run
 * @param {Setup} setup
 * @param {string} rule
 * @returns {Promise<Setup>}
 */
async function withRule(run, setup, rule) {
  const next = withSettings(setup, { ...NO_PIECE, rule });
  const size = await ownSizeOf(run, { rule });
  const suits = !setup.settings.game && String(size) === String(sizeOf(setup.board));
  if (suits || !setup.board.isStock) return next;
  return {
    ...withSettings(next, { game: '', safe: '', captures: '' }),
    board: blankBoard(...size),
    collect: [],
    ...(await firstQuestion(run, rule, size)),
  };
}

/**
 * Picking the game that is on the board, with another piece, only hands the piece back to it.
 * @param {Setup} setup
 * @param {string} name
 * @param {Game} game
 * @returns {Setup}
 */
function withGame(setup, name, game) {
  const next = withSettings(setup, { ...NO_PIECE, game: name });
  const { game: old, rule, betza, yaml } = setup.settings;
  if (name === old && (rule || betza || yaml)) return next;
  const fresh = withSettings(next, { view: '', guard: '', side: '', wrap: '', 'max-cost': '' });
  return { ...fresh, board: game.start, from: [], to: [], collect: [] };
}

/**
 * A game shows as picked only in its opening position, so that picking it always leads there.
 * @param {Setup} setup
 * @param {Catalogue} catalogue
 */
function choiceOf({ settings: { betza, yaml, rule, game }, board }, { games }) {
  if (betza || yaml) return 'own';
  if (rule) return `rule ${rule}`;
  return JSON.stringify(board.cells) === JSON.stringify(games.get(game)?.start.cells)
    ? `game ${game}`
    : 'position';
}

/**
 * @param {'rule' | 'game'} sort
 * @param {Iterable<string>} names
 */
function addChoices(sort, names) {
  const options = [...names].map((name) => new Option(name, `${sort} ${name}`));
  find(`${sort}-choices`, HTMLOptGroupElement).append(...options);
}

/** @param {Shell} shell */
export function bindPicker({ store, catalogue, run, replace }) {
  const list = find('picker', HTMLSelectElement);
  addChoices('game', catalogue.games.keys());
  addChoices('rule', catalogue.rules.keys());
  store.watch((setup) => {
    find('position', HTMLOptionElement).text = `${setup.settings.game} position`;
    list.value = choiceOf(setup, catalogue);
  });
  list.onchange = () => {
    const [sort, name] = list.value.split(/ (.*)/);
    const game = sort === 'game' && catalogue.games.get(name);
    replace(async (setup) => (game ? withGame(setup, name, game) : withRule(run, setup, name)));
  };
  find('own-size', HTMLButtonElement).onclick = () =>
    replace(async (setup) =>
      withSize(setup, ...(await ownSizeOf(run, wholePiece(setup, catalogue) ?? {}))),
    );
}
