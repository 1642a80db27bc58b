// The library reads each new board. One that it refuses is taken back, since no link could hold it.
import { notify } from './dom.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { positionOptions } from './setup.mjs';
import { sentence } from './words.mjs';

/** @import { Shell } from './shell.mjs' */

/** @param {Shell} shell */
export function bindBoardCheck({ store, run }) {
  let accepted = store.setup;
  store.watch(async (setup) => {
    const options = { ...positionOptions(setup), hex: setup.settings.hex };
    const verdict =
      setup.board !== accepted.board && (await run('check', options).catch(refusalOf));
    if (!(verdict instanceof Refusal)) {
      accepted = setup;
    } else if (setup === store.setup) {
      store.revert(accepted);
      notify(sentence(`that cannot be done: ${verdict.message.replace(/^line \d+: /, '')}`));
    }
  });
}
