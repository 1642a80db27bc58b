// Puts the page together. Each part shows the store's set-up, and changes it.
import { Answerer } from './answerer.mjs';
import { AnswerView } from './answer_view.mjs';
import { listenToBoard } from './board_input.mjs';
import { BoardView } from './board_view.mjs';
import { loadCatalogue } from './catalogue.mjs';
import { Refusal, refusalOf } from './command.mjs';
import { find, isTextField, notify, sentence } from './dom.mjs';
import { EXAMPLES } from './examples.mjs';
import { fragmentOf, optionsOfLink } from './link.mjs';
import { bindPaste } from './paste.mjs';
import { bindPicker } from './picker.mjs';
import { PieceView } from './piece_view.mjs';
import { Runner } from './runner.mjs';
import { bindSettings } from './settings_view.mjs';
import { readSetup } from './setup.mjs';
import { bindShare } from './share.mjs';
import { Stepper } from './stepper.mjs';
import { Store } from './store.mjs';
import { Tools } from './tools.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Run } from './command.mjs' */
/** @import { Example } from './examples.mjs' */
/** @import { Setup } from './setup.mjs' */

/**
 * What a part needs that brings in a whole new set-up.
 * @typedef {object} Shell
 * @property {Store} store
 * @property {Catalogue} catalogue
 * @property {Run} run For reading; it never waits for a search.
 * @property {(make: (old: Setup) => Promise<Setup>) => void} replace It shows a Refusal.
 */

/** Browsers limit how often a page may change its address. */
const ADDRESS_DELAY_MS = 400;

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

/**
 * @param {Run} run
 * @param {Catalogue} catalogue
 */
async function readAddress(run, catalogue) {
  if (location.hash.length <= 1) return readExample(run, EXAMPLES[0]);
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
function bindAddress({ store, catalogue, run, replace }) {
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

/** @param {Shell} shell */
function bindExamples({ store, run, replace }) {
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

/** @param {Store} store */
function bindUndo(store) {
  const [undo, redo] = ['undo', 'redo'].map((id) => find(id, HTMLButtonElement));
  undo.onclick = () => store.undo();
  redo.onclick = () => store.redo();
  store.watch(() => {
    undo.ariaDisabled = String(!store.canUndo);
    redo.ariaDisabled = String(!store.canRedo);
  });
  document.addEventListener('keydown', (event) => {
    const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
    if ((key !== 'z' && key !== 'y') || isTextField(event.target)) return;
    event.preventDefault();
    (key === 'y' || event.shiftKey ? redo : undo).click();
  });
}

/**
 * @param {Shell} shell
 * @param {Tools} tools
 */
function bindAnswers({ store, catalogue }, tools) {
  const board = new BoardView();
  const answer = new AnswerView(store, new Stepper(board), {
    stop: () => answerer.stop(),
    again: () => answerer.ask(store.setup),
  });
  const answerer = new Answerer(catalogue, { answer, board, piece: new PieceView(store) });
  store.watch((setup) => answerer.ask(setup));
  listenToBoard(board, store, tools);
  bindShare(() => ({ setup: store.setup, commandLine: answerer.commandLine, picture: board.text }));
}

/** @param {Error} error */
const complain = (error) => notify(sentence(error.message));

async function start() {
  const reader = new Runner();
  /** @type {Run} */
  const run = (command) => reader.run(command);
  const catalogue = await loadCatalogue(reader);
  const linked = await readAddress(run, catalogue).catch(refusalOf);
  const store = new Store(linked instanceof Refusal ? await readExample(run, EXAMPLES[0]) : linked);
  const tools = new Tools(store, catalogue);
  let replacing = Promise.resolve();
  /** @type {Shell['replace']} */
  const replace = (make) => {
    replacing = replacing
      .then(async () => store.change(await make(store.setup)))
      .then(() => tools.chooseMissing(), complain);
  };
  const shell = { store, catalogue, run, replace };
  for (const bind of [bindAddress, bindExamples, bindPicker, bindPaste]) bind(shell);
  bindSettings(store);
  bindUndo(store);
  bindAnswers(shell, tools);
  tools.chooseMissing();
  store.watch(() => notify(''));
  if (linked instanceof Refusal) complain(linked);
}

find('dismiss', HTMLButtonElement).onclick = () => notify('');
start().catch(complain);
