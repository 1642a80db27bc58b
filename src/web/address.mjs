// The set-up in the browser's address.
import { Refusal, refusalOf } from './command.mjs';
import { notify, sentence } from './dom.mjs';
import { readOpening } from './example_list.mjs';
import { fragmentOf, optionsOfLink } from './link.mjs';
import { readSetup } from './setup.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Run } from './command.mjs' */
/** @import { Shell } from './shell.mjs' */

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

/**
 * Throws a Refusal for a bad link.
 * @param {Run} run
 * @param {Catalogue} catalogue
 */
export async function readAddress(run, catalogue) {
  if (location.hash.length <= 1) return readOpening(run);
  try {
    return (await readSetup(run, optionsOfLink(location.hash.slice(1), catalogue))).setup;
  } catch (error) {
    throw new Refusal(`this link cannot be opened: ${refusalOf(error).message}`);
  }
}

/**
 * Keeps the set-up in the address, so that reloading loses nothing.
 * @param {Shell} shell
 */
export function bindAddress({ store, catalogue, run, replace }) {
  let timer = 0;
  const save = () => {
    try {
      history.replaceState(null, '', `#${fragmentOf(store.setup)}`);
    } catch (error) {
      notify(sentence(`a reload would lose this: ${refusalOf(error).message}`));
    }
  };
  store.watch(() => {
    clearTimeout(timer);
    if (store.canUndo || store.canRedo) timer = window.setTimeout(save, ADDRESS_DELAY_MS);
  });
  window.onhashchange = () => {
    clearTimeout(timer);
    replace(() => readAddress(run, catalogue));
  };
}
