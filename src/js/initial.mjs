// The initial values of a map, as settings.
import { NO_SQUARES, flatten, isList, spellSquares } from './squares.mjs';

/** @import { Argument } from './core.mjs' */
/** @import { Naming } from './squares.mjs' */

/**
 * Text is taken as the program takes it.
 * @param {unknown} initial
 * @param {Naming} naming
 * @returns {string[]}
 */
function entriesOf(initial, naming) {
  if (typeof initial === 'string' || Array.isArray(initial)) return [initial].flat();
  const entries = initial instanceof Map ? [...initial] : Object.entries(Object(initial));
  return entries.map(([squares, value]) => `${spellSquares(squares, naming)}=${value}`);
}

/**
 * @param {string} name
 * @param {ArrayLike<unknown>} initial
 * @param {readonly number[]} shape
 */
function spellArray(name, initial, shape) {
  const numbers = Float64Array.from(flatten('`initial`', initial, shape), (value) => {
    if (typeof (value ?? NaN) !== 'number') throw new TypeError('`initial` takes numbers');
    return Number(value ?? NaN);
  });
  const bytes = new Uint8Array(name.length + numbers.byteLength);
  bytes.set(new TextEncoder().encode(name));
  bytes.set(new Uint8Array(numbers.buffer), name.length);
  return bytes;
}

/**
 * @param {unknown} initial
 * @param {Naming} naming
 * @param {string} [omitted] 'from' or 'to', if the values must name those squares.
 * @returns {Argument[]}
 */
export function spellInitial(initial, naming, omitted) {
  if (isList(initial) && typeof initial[0] !== 'string') {
    const shape = naming.shape ?? [];
    if (!omitted) return [spellArray('initial-array=', initial, shape)];
    return [`${omitted}=${NO_SQUARES}`, spellArray('initial-array+=', initial, shape)];
  }
  const given = entriesOf(initial, naming);
  const entries = given.length ? given : [`${NO_SQUARES}=0`];
  const squares = entries.map((entry) => entry.slice(0, entry.lastIndexOf('=')));
  const values = entries.map((entry) => `initial=${entry}`);
  return omitted ? [`${omitted}=${squares.join(' ')}`, ...values] : values;
}
