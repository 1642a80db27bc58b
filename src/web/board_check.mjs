// The library reads each new board. One that it refuses is taken back, since no link could hold it.
import { notify } from './dom.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { positionOptions } from './setup.mjs';
import { sentence } from './words.mjs';

/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/** @param {Shell} shell */
export function bindBoardCheck({ store, run }) {
  let accepted = store.setup;
  /** @param {Setup} setup */
  const check = (setup) =>
    run('check', { ...positionOptions(setup), hex: setup.settings.hex }).catch(refusalOf);
  store.watch(async (setup) => {
    const verdict = setup.board !== accepted.board && (await check(setup));
    if (!(verdict instanceof Refusal)) {
      accepted = setup;
    } else if (setup === store.setup) {
      store.revert(accepted);
      notify(sentence(`that cannot be done: ${verdict.message.replace(/^line \d+: /, '')}`));
    }
  });
}
