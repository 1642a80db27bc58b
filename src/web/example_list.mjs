// The list of examples, and the story of the one on the board.
import { find } from './dom.mjs';
import { EXAMPLES } from './examples.mjs';
import { bindList } from './list.mjs';
import { readSetup, withoutMarkers } from './setup.mjs';

/** @import { Example } from './examples.mjs' */
/** @import { Run } from './runner.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */

/** @type {WeakMap<Setup, string>} An example's story holds until something is changed. */
const stories = new WeakMap();

/** @param {Setup} setup */
export const isExample = (setup) => stories.has(setup);

/**
 * @param {Run} run
 * @param {Example} example
 */
async function readExample(run, { options, story }) {
  const read = (await readSetup(run, options)).setup;
  const setup = options.game ? read : withoutMarkers(read);
  setup.board.isStock = true;
  stories.set(setup, story);
  return setup;
}

/** @param {Run} run */
export const readOpening = (run) => readExample(run, EXAMPLES[0]);

/** @param {Shell} shell */
export function bindExamples(shell) {
  const { store, run } = shell;
  const list = find('examples', HTMLSelectElement);
  list.append(...EXAMPLES.map(({ title }) => new Option(title)));
  bindList(
    list,
    shell,
    (value) => readExample(run, EXAMPLES.find(({ title }) => title === value) ?? EXAMPLES[0]),
    (setup) =>
      (store.canUndo && EXAMPLES.find(({ story }) => story === stories.get(setup))?.title) || '',
  );
  store.watch((setup) => (find('story', HTMLElement).textContent = stories.get(setup) ?? ''));
}
