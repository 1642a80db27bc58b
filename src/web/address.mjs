// The set-up in the browser's address.
import { notify, sentence } from './dom.mjs';
import { readOpening } from './example_list.mjs';
import { fragmentOf, optionsOfLink } from './link.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { readSetup } from './setup.mjs';
import { keep, stored } from './storage.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

/**
 * Throws a Refusal for a bad link.
 * @param {Run} run
 * @param {Catalogue} catalogue
 * @param {string} fragment
 */
async function readLink(run, catalogue, fragment) {
  if (!fragment) return readOpening(run);
  try {
    return (await readSetup(run, optionsOfLink(fragment, catalogue))).setup;
  } catch (error) {
    throw new Refusal(`this link cannot be opened: ${refusalOf(error).message}`);
  }
}

/**
 * The address may lag behind, so a reload goes by what the tab kept as the page was left.
 * @param {Run} run
 * @param {Catalogue} catalogue
 * @returns {Promise<Setup>}
 */
export async function readAddress(run, catalogue) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType('navigation')
  );
  const left = visit?.type === 'reload' && stored('sessionStorage', 'left');
  keep('sessionStorage', 'left', null);
  if (!left) return readLink(run, catalogue, location.hash.slice(1));
  const { fragment, isStock, hasOwnMarks, hasPassingGoal } = left;
  const setup = await readLink(run, catalogue, fragment);
  history.replaceState(null, '', `#${fragment}`);
  return { ...setup, board: { ...setup.board, isStock }, hasOwnMarks, hasPassingGoal };
}

/**
 * Keeps the set-up in the address, so that reloading loses nothing.
 * @param {Shell} shell
 */
export function bindAddress({ store, catalogue, run, replace }) {
  let timer = 0;
  const save = () => {
    if (!location.hash && !store.canUndo && !store.canRedo) return;
    const { board, hasOwnMarks, hasPassingGoal } = store.setup;
    try {
      const fragment = fragmentOf(store.setup);
      keep('sessionStorage', 'left', {
        fragment,
        isStock: board.isStock,
        hasOwnMarks,
        hasPassingGoal,
      });
      history.replaceState(null, '', `#${fragment}`);
    } catch (error) {
      notify(sentence(`a reload would lose this: ${refusalOf(error).message}`));
    }
  };
  store.watch(() => {
    clearTimeout(timer);
    if (store.canUndo || store.canRedo) timer = window.setTimeout(save, ADDRESS_DELAY_MS);
  });
  window.onpagehide = save;
  window.onhashchange = () => {
    clearTimeout(timer);
    replace(() => readLink(run, catalogue, location.hash.slice(1)));
  };
}
