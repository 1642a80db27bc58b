// JavaScript values as the sets of squares of a request.

/** @typedef {number[]} Square [row, column], or [layer, row, column]. */

/** @typedef {readonly boolean[] | readonly (readonly boolean[])[] | readonly (readonly (readonly boolean[])[])[]} Mask */

/**
 * A square, several squares, a mask of the board's shape, or text such as 'c6' or 'edge'.
 * @typedef {string | readonly number[] | readonly (string | readonly number[])[] | Mask} Squares
 */

/**
 * How a request counts squares. A board that is not made yet has no shape.
 * @typedef {{ shape?: readonly number[], origin?: unknown, notation?: unknown }} Naming
 */

export const NO_SQUARES = 'all except all';

/**
 * @param {unknown} value
 * @returns {value is ArrayLike<unknown>}
 */
export const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);

/**
 * The items of an array that is flat or nested, row after row.
 * @param {string} name
 * @param {ArrayLike<unknown>} array
 * @param {readonly number[]} shape
 * @returns {ArrayLike<unknown>}
 */
export function flatten(name, array, shape) {
  const isNested = shape.length > 1 && isList(array[0]);
  const count = isNested ? shape[0] : shape.reduce((product, side) => product * side, 1);
  if (array.length !== count) throw new RangeError(`${name} does not have the shape of the board`);
  if (!isNested) return array;
  const rows = /** @type {ArrayLike<ArrayLike<unknown>>} */ (array);
  return Array.from(rows).flatMap((row) => Array.from(flatten(name, row, shape.slice(1))));
}

/**
 * @param {unknown} value
 * @returns {number[]}
 */
const shapeOf = (value) => (isList(value) ? [value.length, ...shapeOf(value[0])] : []);

/**
 * @param {unknown} value
 * @returns {boolean}
 */
const isMask = (value) => (Array.isArray(value) ? isMask(value[0]) : typeof value === 'boolean');

/**
 * @param {ArrayLike<unknown>} mask
 * @param {Naming} naming
 */
function squaresOf(mask, { shape = shapeOf(mask), origin, notation }) {
  if (shape.length < 2) throw new RangeError('the mask of a new board must be a list of rows');
  return Array.from(flatten('the mask', mask, shape)).flatMap((isSet, index) => {
    if (!isSet) return [];
    const backwards = shape.toReversed().map((side) => {
      const position = index % side;
      index = (index - position) / side;
      return position + Number(origin ?? 0);
    });
    return [notation === 'xy' ? backwards : backwards.reverse()];
  });
}

/**
 * As a set of the command line.
 * @param {unknown} squares
 * @param {Naming} naming
 * @returns {string}
 */
export function spellSquares(squares, naming) {
  if (typeof squares === 'string') return squares;
  if (!isList(squares)) throw new TypeError(`a square is [row, column] or a name, not ${squares}`);
  const items = isMask(squares) ? squaresOf(squares, naming) : Array.from(squares);
  if (typeof items[0] === 'number' || typeof items[0] === 'bigint') return items.join(',');
  return items.map((item) => spellSquares(item, naming)).join(' ') || NO_SQUARES;
}
