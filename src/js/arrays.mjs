// The arrays that a board is made from.

import { flatten } from './squares.mjs';

/**
 * @template T
 * @typedef {ArrayLike<T> | readonly ArrayLike<T>[] | readonly (readonly ArrayLike<T>[])[]} Grid
 */

/**
 * Each array has an item for each square: row after row, or as a list of rows.
 * @typedef {object} Arrays
 * @property {Grid<number | boolean>} [walls] True or not 0 on those squares.
 * @property {Grid<number | boolean>} [gaps]
 * @property {Grid<number | boolean>} [pieces]
 * @property {Grid<number | null>} [terrain] A cost that is negative, infinite, NaN or null is a wall.
 * @property {Grid<string>} [labels] One character each, or '' for the usual one. '#' is a wall, and
 *   '~' a gap.
 * @property {Grid<number>} [sides] 1 for a white piece, 2 for a black one, and otherwise 0.
 * @property {string} [hex] The layout of its hexagons.
 */

/** As leaper_kind has them. */
export const KINDS = /** @type {const} */ (['empty', 'walls', 'gaps', 'pieces']);

/** @param {unknown} item */
const isNumber = (item) => typeof item === 'number';

/** @typedef {[wanted: string, fits: (item: unknown) => boolean]} Check */

/** @type {Check} */
const MARKS = ['Booleans or numbers', (item) => typeof item === 'boolean' || isNumber(item)];

/** @type {Record<string, Check>} */
const CHECKS = {
  walls: MARKS,
  gaps: MARKS,
  pieces: MARKS,
  terrain: ['numbers; Booleans go in `walls`', (item) => isNumber(item ?? NaN)],
  labels: ['single characters', (item) => typeof item === 'string' && [...item].length <= 1],
  sides: ['only 0, 1 and 2', (item) => item === 0 || item === 1 || item === 2],
};

/**
 * @param {string} name
 * @param {ArrayLike<unknown>} array
 * @param {readonly number[]} shape
 * @returns {ArrayLike<any>}
 */
function read(name, array, shape) {
  if (!Object.hasOwn(CHECKS, name))
    throw new TypeError(`unknown array \`${name}\`; there are ${Object.keys(CHECKS).join(', ')}`);
  const [wanted, fits] = CHECKS[name];
  const items = flatten(`\`${name}\``, array, shape);
  const count = ArrayBuffer.isView(items) && name !== 'sides' ? 1 : items.length;
  for (let i = 0; i < count; i++)
    if (!fits(items[i])) throw new TypeError(`\`${name}\` takes ${wanted}`);
  return items;
}

/**
 * The arguments of the library's call.
 * @param {readonly number[]} shape
 * @param {Omit<Arrays, 'hex'>} given
 */
export function spellArrays(shape, given) {
  const entries = Object.entries(given).filter(
    ([, array]) => array !== undefined && array !== null,
  );
  const arrays = Object.fromEntries(
    entries.map(([name, array]) => [name, read(name, array, shape)]),
  );
  const { labels = [], sides = [], terrain = [] } = arrays;
  const kinds = new Uint8Array((arrays.walls ?? arrays.gaps ?? arrays.pieces ?? []).length);
  KINDS.forEach((name, kind) => {
    const marks = arrays[name] ?? [];
    for (let i = 0; i < marks.length; i++) if (marks[i]) kinds[i] = kind;
  });
  const codes = Uint32Array.from(labels, (label) => label.codePointAt(0) ?? 0);
  const costs = ArrayBuffer.isView(terrain) ? terrain : Array.from(terrain, (cost) => cost ?? NaN);
  return [shape.join('x'), kinds, codes, new Uint8Array(sides), new Float64Array(costs)];
}
