// A piece that is a JavaScript function.
import { wasm } from './core.mjs';

/** @import { Mover } from './natives.mjs' */

/**
 * One move, as an offset. Up is negative, and [0, 0] changes the state without moving.
 * @typedef {object} Move
 * @property {number} rows
 * @property {number} columns
 * @property {unknown} [state] After the move; by default it stays.
 * @property {number} [cost] A whole number, which the terrain that the piece lands on multiplies.
 * @property {'move' | 'capture'} [only]
 */
/**
 * Where the piece stands. For black, the board is turned half way round. It can look around only
 * while the function runs.
 * @typedef {object} Probe
 * @property {[rows: number, columns: number]} shape
 * @property {number} row
 * @property {number} column
 * @property {any} state
 * @property {string} label
 * @property {(rows: number, columns: number) => Sight} look What is at an offset.
 * @property {(rows: number, columns: number) => string} labelAt '' off the board.
 */
/** @typedef {'edge' | 'empty' | 'gap' | 'wall' | 'piece' | 'target'} Sight */
/** @typedef {(at: Probe) => Iterable<Move | readonly number[]> | undefined} MoveFunction */

/** @type {Sight[]} */
const SIGHTS = ['edge', 'empty', 'gap', 'wall', 'piece', 'target'];
const MAY = new Map([
  ['move', 1],
  ['capture', 2],
  [undefined, 3],
]);

/** @param {number[]} numbers */
function checkIntegers(...numbers) {
  for (const number of numbers)
    if (number !== (number | 0)) throw new TypeError(`${number} is not a 32-bit integer`);
  return numbers;
}

/**
 * @param {() => number} address Of the library's probe. It throws once that is gone.
 * @param {number[]} place
 * @param {unknown} state
 * @returns {Probe}
 */
function probeOf(address, [rows, columns, row, column], state) {
  /** @type {Probe['labelAt']} */
  const labelAt = (down, across) => {
    checkIntegers(down, across);
    const code = wasm._js_label(address(), down, across);
    return code ? String.fromCodePoint(code) : '';
  };
  /** @type {Probe['look']} */
  const look = (down, across) => {
    checkIntegers(down, across);
    return SIGHTS[wasm._js_look(address(), down, across)];
  };
  return { shape: [rows, columns], row, column, state, label: labelAt(0, 0), look, labelAt };
}

/**
 * @param {MoveFunction} moves
 * @param {unknown[]} states
 * @param {boolean} hasCosts
 * @returns {Mover}
 */
export function moverOf(moves, states, hasCosts) {
  const numbers = new Map(states.map((state, number) => [state, number]));
  /**
   * @param {any} move
   * @param {number} now
   */
  const offerOf = (move, now) => {
    const { rows = move[0], columns = move[1], state, cost = 1, only } = move;
    const [next, may] = [state === undefined ? now : numbers.get(state), MAY.get(only)];
    if (next === undefined) throw new RangeError(`${state} is not one of the piece's states`);
    if (cost !== 1 && !hasCosts) throw new RangeError('a move has a cost, so give `costs: true`');
    if (!may) throw new RangeError(`\`only\` is 'move' or 'capture', not ${only}`);
    return checkIntegers(rows, columns, next, may, cost);
  };
  return (probe, ...place) => {
    const address = () => {
      if (!probe) throw new Error('a probe can look only while its function runs');
      return probe;
    };
    try {
      for (const move of moves(probeOf(address, place, states[place[4]])) ?? [])
        if (!wasm._js_offer(probe, ...offerOf(move, place[4]))) return;
    } finally {
      probe = 0;
    }
  };
}
