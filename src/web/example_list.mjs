// The list of examples, and the story of the one on the board.
import { find } from './dom.mjs';
import { EXAMPLES } from './examples.mjs';
import { readSetup } from './setup.mjs';

/** @import { Run } from './command.mjs' */
/** @import { Example } from './examples.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/** @type {WeakMap<Setup, string>} An example's story holds until something is changed. */
const stories = new WeakMap();

/**
 * @param {Run} run
 * @param {Example} example
 */
async function readExample(run, example) {
  const { setup } = await readSetup(run, example.options);
  setup.board.isStock = example === EXAMPLES[0];
  stories.set(setup, example.story);
  return setup;
}

/** @param {Run} run */
export const readOpening = (run) => readExample(run, EXAMPLES[0]);

/** @param {Shell} shell */
export function bindExamples({ store, run, replace }) {
  const list = find('examples', HTMLSelectElement);
  list.append(...EXAMPLES.map(({ title }) => new Option(title)));
  list.onchange = () => {
    const example = EXAMPLES[list.selectedIndex - 1];
    replace(() => readExample(run, example));
  };
  store.watch((setup) => {
    const story = stories.get(setup) ?? '';
    list.selectedIndex = store.canUndo ? EXAMPLES.findIndex((one) => one.story === story) + 1 : 0;
    find('story', HTMLElement).textContent = story;
  });
}
