// The bundled pieces and games.
import { readSetup } from './setup.mjs';

/** @import { Board } from './board.mjs' */
/** @import { Run } from './runner.mjs' */

/** @typedef {{ name: string, start: Board, rules: Map<string, string> }} Game Its rules are by lower-case label. */
/**
 * @typedef {object} Catalogue
 * @property {Map<string, string>} rules Their texts, by name.
 * @property {Set<string>} hexRules The names of those that move on hexagons.
 * @property {Map<string, Game>} games
 */

/**
 * @param {Run} run
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(run) {
  const bundled = await run('catalogue', {});
  /** @type {Catalogue['games']} */
  const games = new Map();
  for (const [game, rules] of bundled.games) {
    const { setup } = await readSetup(run, { game });
    games.set(game, { name: game, start: { ...setup.board, isStock: true }, rules });
  }
  return { ...bundled, games };
}

/**
 * A game's piece in words, such as 'black horse'.
 * @param {Game} game
 * @param {string} label
 * @returns {string}
 */
export function pieceInWords({ name, rules }, label) {
  const rule = rules.get(label.slice(-1).toLowerCase()) ?? label;
  const sides = name === 'shogi' ? ['sente', 'gote'] : ['white', 'black'];
  const side = sides[Number(/[a-z]/.test(label))];
  return `${side} ${label.length > 1 ? 'promoted ' : ''}${rule.replace(/^\w+-/, '')}`;
}
