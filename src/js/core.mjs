// Calling the library. src/binding/operations.h lists the operations, and host.c has the frame.
import instantiate from 'generated/core.js';
import wasmBinary from 'generated/core.wasm';
import { LeaperError, noMemory } from './errors.mjs';

/** @typedef {string | ArrayBufferView} Argument */
/** @typedef {{ made: number, bytes: Uint8Array, warnings: LeaperError[] }} Result */

/** The frame's words, after its objects. */
const [MADE, OUTPUT, NOTES, SAVES_BOARD, COUNT, ARGUMENTS] = [5, 6, 8, 10, 11, 12];

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @typedef {object} Instance
 * @property {Uint8Array} HEAPU8
 * @property {object} FS
 * @property {(path: string) => string[]} FS.readdir
 * @property {(path: string, how: { encoding: 'utf8' }) => string} FS.readFile
 * @property {(path: string, content: string | Uint8Array) => void} FS.writeFile
 * @property {(id: number, probe: number, ...place: number[]) => boolean} onMoves
 * @property {(size: number) => number} _js_alloc
 * @property {(frame: number) => number} _js_run
 * @property {(probe: number, rows: number, columns: number) => number} _js_look
 * @property {(probe: number, rows: number, columns: number) => number} _js_label
 * @property {(probe: number, ...move: number[]) => number} _js_offer
 * @property {(kind: number, object: number) => void} _lb_free
 * @property {(block: number) => void} _lp_free
 */

/** @type {Instance} */
export let wasm;

export async function start() {
  wasm = await instantiate({ wasmBinary });
}

export function requireLoaded() {
  if (!wasm) throw new Error('leaper is not loaded yet; call `await load()` first');
}

/** @param {Uint8Array} bytes */
export const textOf = (bytes) => decoder.decode(bytes);

/** @param {Argument} argument */
const bytesOf = (argument) =>
  typeof argument === 'string'
    ? encoder.encode(argument)
    : new Uint8Array(argument.buffer, argument.byteOffset, argument.byteLength);

/**
 * Room for so many bytes and a zero, after which an array of doubles may start.
 * @param {number} size
 */
const roomFor = (size) => 8 * Math.floor(size / 8) + 8;

/**
 * Memory can grow during any call, so a view of it is made anew each time.
 * @param {number} frame
 */
const wordsAt = (frame) => new Uint32Array(wasm.HEAPU8.buffer, frame);

/**
 * @param {number[]} objects
 * @param {Uint8Array[]} items
 */
function makeFrame(objects, items) {
  let offset = roomFor(4 * (ARGUMENTS + 2 * items.length));
  const size = items.reduce((sum, item) => sum + roomFor(item.length), offset);
  const frame = size < 2 ** 30 ? wasm._js_alloc(size) : 0;
  if (!frame) throw noMemory();
  const words = wordsAt(frame);
  words.set(objects);
  words[COUNT] = items.length;
  items.forEach((item, i) => {
    words.set([frame + offset, item.length], ARGUMENTS + 2 * i);
    wasm.HEAPU8.set(item, frame + offset);
    offset += roomFor(item.length);
  });
  return frame;
}

/**
 * Copies a block that the library has written, and frees it.
 * @param {Uint32Array} words
 * @param {number} index Of its address, which its size follows.
 */
function take(words, index) {
  const bytes = wasm.HEAPU8.slice(words[index], words[index] + words[index + 1]);
  wasm._lp_free(words[index]);
  return bytes;
}

/**
 * Throws the library's error.
 * @param {number[]} objects The address of each kind, or 0.
 * @param {Argument[]} items The operation, and then its arguments.
 * @param {boolean} [savesBoard] An edit then gives what it changes, as it was.
 * @returns {Result}
 */
export function run(objects, items, savesBoard = false) {
  requireLoaded();
  const frame = makeFrame(objects, items.map(bytesOf));
  wordsAt(frame)[SAVES_BOARD] = Number(savesBoard);
  const succeeded = wasm._js_run(frame);
  const words = wordsAt(frame);
  const made = words[MADE];
  const [bytes, lines] = [take(words, OUTPUT), textOf(take(words, NOTES)).split('\n')];
  wasm._lp_free(frame);
  const warnings = lines.filter(Boolean).map((line) => new LeaperError(JSON.parse(line)));
  if (!succeeded) throw warnings.pop() ?? noMemory();
  return { made, bytes, warnings };
}
