// Puts the page together. Each part shows the store's set-up, and changes it.
import { bindAddress, readAddress } from './address.mjs';
import { AnswerView } from './answer_view.mjs';
import { Answerer } from './answerer.mjs';
import { listenToBoard } from './board_input.mjs';
import { BoardView } from './board_view.mjs';
import { loadCatalogue } from './catalogue.mjs';
import { Refusal, refusalOf } from './command.mjs';
import { complain, find, notify } from './dom.mjs';
import { bindExamples, readOpening } from './example_list.mjs';
import { bindPaste } from './paste.mjs';
import { bindPicker } from './picker.mjs';
import { PieceView } from './piece_view.mjs';
import { Runner } from './runner.mjs';
import { bindSettings } from './settings_view.mjs';
import { bindShare } from './share.mjs';
import { shellOf } from './shell.mjs';
import { Stepper } from './stepper.mjs';
import { Store } from './store.mjs';
import { Tools } from './tools.mjs';
import { bindUndo } from './undo.mjs';

/** @import { Run } from './command.mjs' */
/** @import { Shell } from './shell.mjs' */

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

async function start() {
  const reader = new Runner();
  /** @type {Run} */
  const run = (command) => reader.run(command);
  const catalogue = await loadCatalogue(reader);
  const linked = await readAddress(run, catalogue).catch(refusalOf);
  const store = new Store(linked instanceof Refusal ? await readOpening(run) : linked);
  const tools = new Tools(store, catalogue);
  const shell = shellOf({ store, catalogue, run }, tools);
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
