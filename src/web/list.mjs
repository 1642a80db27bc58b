// A list from which the user picks a whole new set-up.

/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/**
 * The list shows what the set-up is. But it stays on the user's last pick until something else
 * changes, so that the arrow keys go on from there.
 * @param {HTMLSelectElement} list
 * @param {Shell} shell
 * @param {(value: string, old: Setup) => Promise<Setup>} make
 * @param {(setup: Setup) => string} valueOf
 */
export function bindList(list, { store, replace, attempt }, make, valueOf) {
  let pending = 0;
  const show = () => void (pending || (list.value = valueOf(store.setup)));
  list.onchange = () => {
    const { value } = list;
    pending++;
    replace((old) => make(value, old));
    attempt(async () => void pending--);
  };
  list.onblur = show;
  store.watch(show);
}
