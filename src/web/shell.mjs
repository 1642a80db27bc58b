// What the parts of the page share.
import { complain } from './dom.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { OwnPieces } from './own_pieces.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */
/** @import { Tools } from './tools.mjs' */

/**
 * @typedef {object} Shell
 * @property {Store} store
 * @property {Catalogue} catalogue
 * @property {OwnPieces} ownPieces
 * @property {Run} run For reading; it never waits for the answer's search.
 * @property {(act: () => Promise<void>) => void} attempt Calls take effect in their order, and one
 *   that fails shows its message.
 * @property {(make: (old: Setup) => Promise<Setup>) => void} replace Attempts a whole new set-up.
 */

/**
 * @param {Omit<Shell, 'attempt' | 'replace'>} parts
 * @param {Tools} tools
 * @returns {Shell}
 */
export function shellOf(parts, tools) {
  const { store } = parts;
  let queue = Promise.resolve();
  /** @type {Shell['attempt']} */
  const attempt = (act) => void (queue = queue.then(act).catch(complain));
  /** @type {Shell['replace']} */
  const replace = (make) =>
    attempt(async () => {
      store.change(await make(store.setup));
      tools.chooseMissing();
    });
  return { ...parts, attempt, replace };
}
