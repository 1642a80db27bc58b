// The bundled pieces and games.
import { readSetup } from './setup.mjs';

/** @import { Board } from './board.mjs' */
/** @import { Runner } from './runner.mjs' */

/** @typedef {{ start: Board, rules: Map<string, string> }} Game Its rules are by letter. */
/** @typedef {{ rules: Map<string, string>, games: Map<string, Game> }} Catalogue Both by name. */

/**
 * @param {Runner} runner
 * @returns {Promise<Catalogue>}
 */
export async function loadCatalogue(runner) {
  const files = await runner.files();
  /** @type {Catalogue['games']} */
  const games = new Map();
  for (const game of files.games.keys()) {
    const { setup, rules } = await readSetup((command) => runner.run(command), { game });
    games.set(game, { start: { ...setup.board, isStock: true }, rules });
  }
  // The page has no board for hexagons or layers.
  const isFlat = (/** @type {string} */ rule) => !/^(hex:|board: \d+x\d+x)/m.test(rule);
  return { rules: new Map([...files.rules].filter(([, rule]) => isFlat(rule))), games };
}
