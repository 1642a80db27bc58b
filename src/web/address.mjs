// The set-up in the browser's address.
import { notify } from './dom.mjs';
import { readOpening } from './example_list.mjs';
import { fragmentOf, optionsOfLink } from './link.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { readSetup } from './setup.mjs';
import { keep, stored } from './storage.mjs';
import { sentence } from './words.mjs';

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
  if (!left) {
    keep('sessionStorage', 'left', null);
    return readLink(run, catalogue, location.hash.slice(1));
  }
  const { fragment, isStock, ...unlinked } = left;
  const setup = await readLink(run, catalogue, fragment);
  history.replaceState(null, '', `#${fragment}`);
  return { ...setup, ...unlinked, board: { ...setup.board, isStock } };
}

/** @param {Setup} setup */
function writeAddress(setup) {
  const { board, hasOwnMarks, hasPassingGoal, ruleId, notationId } = setup;
  try {
    const fragment = fragmentOf(setup);
    const unlinked = { hasOwnMarks, hasPassingGoal, ruleId, notationId };
    keep('sessionStorage', 'left', { fragment, isStock: board.isStock, ...unlinked });
    history.replaceState(null, '', `#${fragment}`);
  } catch (error) {
    notify(sentence(`a reload would lose this: ${refusalOf(error).message}`));
  }
}

/**
 * Keeps the set-up in the address, so that reloading loses nothing. An address that the user has
 * entered stays until the set-up changes, even if it cannot be opened.
 * @param {Shell} shell
 */
export function bindAddress({ store, catalogue, run, replace }) {
  let timer = 0;
  let saved = store.setup;
  const save = () => {
    if (store.setup !== saved) writeAddress((saved = store.setup));
  };
  store.watch(() => {
    clearTimeout(timer);
    timer = window.setTimeout(save, ADDRESS_DELAY_MS);
  });
  window.onpagehide = save;
  window.onhashchange = () => {
    saved = store.setup;
    keep('sessionStorage', 'left', null);
    replace(() => readLink(run, catalogue, location.hash.slice(1)));
  };
}
