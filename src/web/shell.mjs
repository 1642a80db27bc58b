// What a part of the page needs that brings in a whole new set-up.
import { complain } from './dom.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Run } from './command.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */
/** @import { Tools } from './tools.mjs' */

/**
 * @typedef {object} Shell
 * @property {Store} store
 * @property {Catalogue} catalogue
 * @property {Run} run For reading; it never waits for a search.
 * @property {(make: (old: Setup) => Promise<Setup>) => void} replace Calls take effect in their
 *   order, and one that fails shows its message.
 */

/**
 * @param {Omit<Shell, 'replace'>} parts
 * @param {Tools} tools
 * @returns {Shell}
 */
export function shellOf(parts, tools) {
  const { store } = parts;
  let queue = Promise.resolve();
  /** @type {Shell['replace']} */
  const replace = (make) => {
    queue = queue
      .then(async () => store.change(await make(store.setup)))
      .then(() => tools.chooseMissing(), complain);
  };
  return { ...parts, replace };
}
