// The list of pieces and games, and what picking one does to the board.
import { sizeOf } from './board.mjs';
import { find } from './dom.mjs';
import { isExample } from './example_list.mjs';
import { withRuleText } from './rule_edits.mjs';
import { positionOptions, setupOf, withSettings } from './setup.mjs';
import { showcaseOf } from './showcase.mjs';

/** @import { Game } from './catalogue.mjs' */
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
  const question = { rule: showcase.settings.rule, ...positionOptions(setup), collect: '' };
  return parseFloat(await run('write', question)) >= 0;
}

/**
 * A board that the user has drawn stays. Any other gives way to the piece's own.
 * @param {Shell} shell
 * @param {Setup} setup
 * @param {string} rule
 * @returns {Promise<Setup>}
 */
async function withRule(shell, setup, rule) {
  const showcase = await showcaseOf(shell.run, rule, shell.catalogue);
  const { view, notation } = setup.settings;
  if (setup.board.isStock && !(await suits(shell, setup, showcase)))
    return withSettings(showcase, { notation, view: isExample(setup) ? '' : view });
  const hex = showcase.settings.hex && (setup.settings.hex || showcase.settings.hex);
  return withSettings(setup, { ...NO_PIECE, rule, hex });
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
function choiceOf({ catalogue, ownPieces }, { settings, board }) {
  const { betza, xbetza, yaml, rule, game } = settings;
  if (betza || xbetza) return 'own';
  if (yaml) return ownPieces.texts.includes(yaml) ? `own ${yaml}` : 'own';
  if (rule) return `rule ${rule}`;
  return JSON.stringify(board.cells) === JSON.stringify(catalogue.games.get(game)?.start.cells)
    ? `game ${game}`
    : 'position';
}

/**
 * @param {'rule' | 'game' | 'own'} sort
 * @param {string[]} values
 */
function setChoices(sort, values, names = values) {
  const group = find(`${sort}-choices`, HTMLOptGroupElement);
  group.replaceChildren(...values.map((value, i) => new Option(names[i], `${sort} ${value}`)));
  group.hidden = !values.length;
}

/** @param {Shell} shell */
export function bindPicker(shell) {
  const { store, catalogue, ownPieces, replace } = shell;
  const list = find('picker', HTMLSelectElement);
  setChoices('game', [...catalogue.games.keys()]);
  setChoices('rule', [...catalogue.rules.keys()]);
  store.watch((setup) => {
    setChoices('own', ownPieces.texts, ownPieces.names);
    find('position', HTMLOptionElement).text = `${setup.settings.game} position`;
    list.value = choiceOf(shell, setup);
  });
  list.onchange = () => {
    const [sort, value] = list.value.split(/ (.*)/s);
    const game = sort === 'game' && catalogue.games.get(value);
    replace(async (setup) => {
      if (sort === 'own') return withRuleText(withSettings(setup, NO_PIECE), value);
      return game ? withGame(setup, value, game) : withRule(shell, setup, value);
    });
  };
}
