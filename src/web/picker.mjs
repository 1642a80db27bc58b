// The list of pieces and games, and what picking one does to the board.
import { sizeOf } from './board.mjs';
import { find } from './dom.mjs';
import { isExample } from './example_list.mjs';
import { bindList } from './list.mjs';
import { namedPiece } from './piece.mjs';
import { idInUse } from './piece_editor.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { withRuleText } from './rule_edits.mjs';
import { positionOptions, setupOf, withSettings } from './setup.mjs';
import { showcaseOf } from './showcase.mjs';

/** @import { Game } from './catalogue.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/** What was set for one piece, and does not hold for the next. */
const NO_PIECE = {
  betza: '',
  xbetza: '',
  yaml: '',
  param: '',
  state: '',
  'end-state': '',
  goal: '',
};

/**
 * Whether a question that the user has put on a stock board suits another piece too.
 * @param {Shell} shell
 * @param {Setup} setup
 * @param {Setup} showcase
 */
async function suits({ run }, setup, showcase) {
  /** @param {Setup} one */
  const shapeOf = ({ board, settings }) => [sizeOf(board), settings.game, settings.hex].join();
  if (!setup.hasOwnMarks || shapeOf(setup) !== shapeOf(showcase)) return false;
  if (setup.settings.view || !setup.from.length || !setup.to.length) return true;
  const question = { ...namedPiece(showcase), ...positionOptions(setup), collect: '' };
  return parseFloat(await run('write', question)) >= 0;
}

/**
 * A board that the user has drawn stays. Any other gives way to the piece's own, if that can be made.
 * @param {Shell} shell
 * @param {Setup} setup
 * @param {Options} piece
 * @returns {Promise<Setup>}
 */
async function withPiece(shell, setup, piece) {
  const showcase = await showcaseOf(shell.run, piece, shell.catalogue).catch(refusalOf);
  const { view, notation } = setup.settings;
  const named = withSettings(setup, { ...NO_PIECE, ...piece });
  if (showcase instanceof Refusal) return piece.yaml ? withRuleText(named, piece.yaml) : named;
  if (setup.board.isStock && !(await suits(shell, setup, showcase)))
    return withSettings(showcase, {
      notation,
      view: isExample(setup) || view === 'arrange' ? '' : view,
    });
  const hex = showcase.settings.hex && (setup.settings.hex || showcase.settings.hex);
  return withSettings(named, { hex });
}

/**
 * @param {Shell} shell
 * @param {Setup} setup
 * @param {string} wanted The id of one of the user's pieces.
 * @returns {Promise<Setup>}
 */
async function withOwnPiece(shell, setup, wanted) {
  const { id, ...piece } = shell.ownPieces.all.find(({ id }) => id === wanted) ?? {};
  if (!id) throw new Refusal('that piece has been removed');
  const key = 'yaml' in piece ? 'ruleId' : 'notationId';
  return { ...(await withPiece(shell, setup, /** @type {Options} */ (piece))), [key]: id };
}

/**
 * Picking the game that is on the board, with another piece, only hands the piece back to it.
 * @param {Setup} setup
 * @param {string} name
 * @param {Game} game
 * @returns {Setup}
 */
function withGame(setup, name, game) {
  const { game: old, rule, betza, xbetza, yaml, notation } = setup.settings;
  if (name === old && (rule || betza || xbetza || yaml))
    return withSettings(setup, { ...NO_PIECE, rule: '', hex: '' });
  return setupOf({ game: name, notation }, game.start);
}

/**
 * A game shows as picked only in its opening position, so that picking it always leads there.
 * @param {Shell} shell
 * @param {Setup} setup
 */
function choiceOf({ catalogue, ownPieces }, setup) {
  const { settings, board } = setup;
  const { betza, xbetza, yaml, rule, game } = settings;
  if (ownPieces.all.some(({ id }) => id === idInUse(setup))) return `own ${idInUse(setup)}`;
  if (betza || xbetza || yaml) return 'own';
  if (rule) return `rule ${rule}`;
  return JSON.stringify(board.cells) === JSON.stringify(catalogue.games.get(game)?.start.cells)
    ? `game ${game}`
    : 'position';
}

/**
 * @param {'rule' | 'game' | 'own'} sort
 * @param {[value: string, name: string][]} choices
 */
function setChoices(sort, choices) {
  const list = find('picker', HTMLSelectElement);
  const group = find(`${sort}-choices`, HTMLOptGroupElement);
  const { value } = list;
  group.replaceChildren(...choices.map(([key, name]) => new Option(name, `${sort} ${key}`)));
  group.hidden = !choices.length;
  list.value = value;
}

/**
 * @param {Shell} shell
 * @param {string} choice
 * @param {Setup} setup
 */
async function picked(shell, choice, setup) {
  const [sort, value] = choice.split(' ');
  const game = sort === 'game' && shell.catalogue.games.get(value);
  if (sort === 'own') return withOwnPiece(shell, setup, value);
  return game ? withGame(setup, value, game) : withPiece(shell, setup, { rule: value });
}

/** @param {Shell} shell */
export function bindPicker(shell) {
  const { store, catalogue, ownPieces } = shell;
  const listOwn = () => setChoices('own', ownPieces.names);
  setChoices(
    'game',
    [...catalogue.games.keys()].map((name) => [name, name]),
  );
  setChoices(
    'rule',
    [...catalogue.rules.keys()].map((name) => [name, name]),
  );
  window.onstorage = listOwn;
  store.watch(({ settings }) => {
    listOwn();
    find('position', HTMLOptionElement).text = `${settings.game} position`;
  });
  bindList(
    find('picker', HTMLSelectElement),
    shell,
    (choice, setup) => picked(shell, choice, setup),
    (setup) => choiceOf(shell, setup),
  );
}
