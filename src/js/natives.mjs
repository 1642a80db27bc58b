// The library's own objects, which nobody has to free.
//
// A finalizer would not do: it never runs during a loop, and so a loop could fill the memory.
// Instead only the most recently used objects exist, and any other is made again when it is needed.
import { run, wasm } from './core.mjs';

/** @import { Argument, Result } from './core.mjs' */
/** @import { LeaperError } from './errors.mjs' */

/** @typedef {(probe: number, ...place: number[]) => void} Mover A piece's function, for the library. */

/** As lb_kind has them. */
export const [PIECE, BOARD, REQUEST, ANSWER] = [0, 1, 2, 3];

/** How many of each kind may exist between calls. */
const MOST = [64, 32, 32, 4];

/** Calls nest when a piece's function searches. */
const MOST_NESTED = 32;

/** @type {Set<Native>[]} By kind, with the least recently used first. */
const existing = MOST.map(() => new Set());
/** @type {Native[][]} What each running call uses. */
const running = [];
/** @type {Map<number, Mover>} Those of the pieces that exist. */
const movers = new Map();
/** @type {{ error: unknown } | undefined} What a piece's function threw. */
let thrown;
let lastId = 0;
/** @type {(warning: LeaperError) => void} */
let warn = () => {};

/** @param {(warning: LeaperError) => void} onWarning */
export function listen(onWarning) {
  warn = onWarning;
  wasm.onMoves = (id, probe, ...place) => {
    try {
      if (!thrown) movers.get(id)?.(probe, ...place);
    } catch (error) {
      thrown = { error }; // it must not unwind through the library
    }
    return !thrown;
  };
}

/**
 * @param {Native[]} natives
 * @param {Argument[]} items
 * @param {number} [moverId]
 * @returns {Result}
 */
function runWith(natives, items, moverId = 0) {
  if (running.length >= MOST_NESTED) throw new RangeError('searches are nested too deeply');
  const objects = [0, 0, 0, 0, moverId];
  running.push(natives);
  try {
    for (const native of natives) objects[native.kind] = native.use();
    return run(objects, items);
  } catch (error) {
    throw thrown ? thrown.error : error;
  } finally {
    thrown = undefined;
    running.pop();
  }
}

/** @param {Native} native */
export const isInUse = (native) => running.some((natives) => natives.includes(native));

/** @param {Result} result */
function finish(result) {
  existing.forEach((natives, kind) => {
    for (const native of natives) if (natives.size > MOST[kind] && !isInUse(native)) native.free();
  });
  result.warnings.forEach((warning) => warn(warning));
  return result;
}

/**
 * @param {Native[]} natives At most one of each kind, with all that they need.
 * @param {Argument[]} items The operation, and then its arguments.
 */
export const call = (natives, items) => finish(runWith(natives, items));

export class Native {
  #address = 0;
  #id = ++lastId;
  #items;
  #mover;
  /** @type {Map<string, Argument[]>} The calls that have changed it, to be made again with it. */
  changes = new Map();

  /**
   * @param {number} kind
   * @param {Native[]} needs
   * @param {Argument[]} items The call that makes it. Its arrays must never change.
   * @param {Mover} [mover]
   */
  constructor(kind, needs, items, mover) {
    this.kind = kind;
    this.needs = needs;
    this.#items = items;
    this.#mover = mover;
  }

  /** Makes it for the first time, and gives what that call wrote. */
  open() {
    return finish(this.#make());
  }

  /** Gives its address. */
  use() {
    if (!this.#address) this.#make();
    existing[this.kind].delete(this);
    existing[this.kind].add(this);
    return this.#address;
  }

  free() {
    for (const natives of existing)
      for (const other of natives) if (other.needs.includes(this)) other.free();
    wasm._lb_free(this.kind, this.#address);
    this.#address = 0;
    existing[this.kind].delete(this);
    movers.delete(this.#id);
  }

  #make() {
    const result = runWith(this.needs, this.#items, this.#mover && this.#id);
    this.#address = result.made;
    existing[this.kind].add(this);
    if (this.#mover) movers.set(this.#id, this.#mover);
    try {
      for (const items of this.changes.values()) runWith([this], items);
    } catch (error) {
      this.free();
      throw error;
    }
    return result;
  }
}

/**
 * What a request for this command works on, itself included.
 * @param {Native[]} needs
 * @param {string} command
 */
export const withRequest = (needs, command) => [
  ...needs,
  new Native(REQUEST, needs, ['new-request', command]),
];

/**
 * Asks a command once, and gives its answer in a format.
 * @param {Native[]} needs
 * @param {string} command
 * @param {string} format
 * @param {Argument[]} settings
 */
export function askOnce(needs, command, format, settings) {
  const natives = withRequest(needs, command);
  try {
    return askAndDrop(natives, format, settings);
  } finally {
    natives[needs.length].free();
  }
}

/**
 * Asks a request, and keeps only what its answer writes.
 * @param {Native[]} natives
 * @param {string} format
 * @param {Argument[]} settings
 */
export function askAndDrop(natives, format, settings) {
  const result = runWith(natives, ['ask', format, '', ...settings]);
  wasm._lb_free(ANSWER, result.made);
  return finish(result).bytes;
}
