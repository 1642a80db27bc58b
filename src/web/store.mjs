// The current set-up, with undo and redo.

/** @import { Setup } from './setup.mjs' */

const MOST_UNDONE = 500;

/** Typing that goes on after so long a pause is undone apart. */
const PAUSE_MS = 1000;

export class Store {
  /** @type {Setup[]} */
  #past = [];
  /** @type {Setup[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;
  #typedAt = 0;
  /** @type {((setup: Setup) => void)[]} */
  #watchers = [];

  /** @param {Setup} setup */
  constructor(setup) {
    this.setup = setup;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @param {(setup: Setup) => void} watcher Called now, and after each change. */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher(this.setup);
  }

  /**
   * A set-up that differs in nothing leaves undo and redo as they are.
   * @param {Setup} setup
   * @param {unknown} [gesture] Changes in a row that name the same one are undone together.
   */
  change(setup, gesture) {
    if (JSON.stringify(setup) === JSON.stringify(this.setup))
      return this.#become(setup, this.#gesture);
    if (!gesture || gesture !== this.#gesture)
      this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.setup];
    this.#future = [];
    this.#become(setup, gesture);
  }

  /**
   * A change that is made by typing in a field.
   * @param {Setup} setup
   * @param {Element} field
   */
  type(setup, field) {
    if (performance.now() - this.#typedAt > PAUSE_MS) this.#gesture = undefined;
    this.#typedAt = performance.now();
    this.change(setup, field);
  }

  /**
   * Takes back all that came after a set-up, as if it had never been.
   * @param {Setup} setup
   */
  revert(setup) {
    if (this.#past.includes(setup)) this.#past.length = this.#past.lastIndexOf(setup);
    this.#become(setup);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {Setup[]} ahead
   * @param {Setup[]} behind
   */
  #travel(ahead, behind) {
    const setup = ahead.pop();
    if (!setup) return;
    behind.push(this.setup);
    this.#become(setup);
  }

  /**
   * @param {Setup} setup
   * @param {unknown} [gesture]
   */
  #become(setup, gesture) {
    this.setup = setup;
    this.#gesture = gesture;
    for (const watcher of this.#watchers) watcher(setup);
  }
}
