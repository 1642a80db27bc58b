// The library's own objects, which nobody has to free.
//
// A finalizer would not do: it never runs during a loop, and so a loop could fill the memory.
// Instead only the most recently used objects exist. Any other is kept as bytes, which the garbage
// collector can see, and is restored from them when it is needed.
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
 * @param {{ moverId?: number, savesBoard?: boolean }} [how]
 * @returns {Result}
 */
function runWith(natives, items, { moverId = 0, savesBoard = false } = {}) {
  if (running.length >= MOST_NESTED) throw new RangeError('searches are nested too deeply');
  const objects = [0, 0, 0, 0, moverId];
  running.push(natives);
  try {
    for (const native of natives) objects[native.kind] = native.use();
    return run(objects, items, savesBoard);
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
    for (const native of natives) if (natives.size > MOST[kind] && !isInUse(native)) native.evict();
  });
  result.warnings.forEach((warning) => warn(warning));
  return result;
}

/**
 * @param {Native[]} natives At most one of each kind, with all that they need.
 * @param {Argument[]} items The operation, and then its arguments.
 * @param {(saved: Uint8Array) => void} [onSaved] For an edit. It gets what that changed, as it was.
 */
export function call(natives, items, onSaved) {
  const result = runWith(natives, items, { savesBoard: Boolean(onSaved) });
  onSaved?.(result.bytes);
  return finish(result);
}

/** By kind, the operation that saves an object. The others never change, and need none. */
const SAVES = new Map([
  [BOARD, 'save-board'],
  [ANSWER, 'save-answer'],
]);

export class Native {
  #address = 0;
  #id = ++lastId;
  #mover;
  /** @type {Uint8Array | undefined} What a board or an answer was, while it does not exist. */
  #saved;

  /**
   * @param {number} kind
   * @param {Native[]} needs
   * @param {Argument[]} items The call that makes it. That of a piece or a request is made again, so
   *   it must name no file, and its arrays must never change.
   * @param {Mover} [mover]
   */
  constructor(kind, needs, items, mover) {
    this.kind = kind;
    this.needs = needs;
    this.items = items;
    this.#mover = mover;
  }

  get exists() {
    return this.#address !== 0;
  }

  /** Makes it for the first time, and gives what that call wrote. */
  open() {
    const result = this.#make(this.items);
    if (this.kind === BOARD) [this.needs, this.items] = [[], []];
    return finish(result);
  }

  /** Gives its address. An answer must exist. */
  use() {
    if (!this.exists) this.#make(this.#saved ? ['restore-board', this.#saved] : this.items);
    this.#saved = undefined;
    existing[this.kind].delete(this);
    existing[this.kind].add(this);
    return this.#address;
  }

  /** A board or an answer, as bytes. */
  save() {
    const objects = [0, 0, 0, 0, 0].with(this.kind, this.#address);
    return this.#saved ?? run(objects, [SAVES.get(this.kind) ?? '']).bytes;
  }

  /** Frees it, with all that needs it. If it cannot be saved first, it stays. */
  evict() {
    for (const natives of existing)
      for (const other of natives) if (other.needs.includes(this) && !other.evict()) return false;
    try {
      if (SAVES.has(this.kind)) this.#saved = this.save();
    } catch {
      return false;
    }
    wasm._lb_free(this.kind, this.#address);
    this.#address = 0;
    existing[this.kind].delete(this);
    movers.delete(this.#id);
    return true;
  }

  /** @param {Argument[]} items */
  #make(items) {
    const result = runWith(this.needs, items, { moverId: this.#mover && this.#id });
    this.#address = result.made;
    existing[this.kind].add(this);
    if (this.#mover) movers.set(this.#id, this.#mover);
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
 * @param {Argument[]} settings After the copies of their files.
 */
export function askOnce(needs, command, format, settings) {
  const natives = withRequest(needs, command);
  try {
    return askAndDrop(natives, format, settings);
  } finally {
    if (natives[needs.length].exists) natives[needs.length].evict();
  }
}

/**
 * Asks a request, and keeps only what its answer writes.
 * @param {Native[]} natives
 * @param {string} format
 * @param {Argument[]} settings After the copies of their files.
 */
export function askAndDrop(natives, format, settings) {
  const result = runWith(natives, ['ask', format, ...settings]);
  wasm._lb_free(ANSWER, result.made);
  return finish(result).bytes;
}
