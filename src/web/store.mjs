// The current set-up, with undo and redo.

/** @import { Setup } from './setup.mjs' */

const MOST_UNDONE = 500;

export class Store {
  /** @type {Setup[]} */
  #past = [];
  /** @type {Setup[]} */
  #future = [];
  /** @type {unknown} */
  #gesture;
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
   * @param {Setup} setup
   * @param {unknown} [gesture] Changes in a row that name the same one are undone together.
   */
  change(setup, gesture) {
    if (!gesture || gesture !== this.#gesture)
      this.#past = [...this.#past.slice(1 - MOST_UNDONE), this.setup];
    this.#future = [];
    this.#become(setup, gesture);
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
