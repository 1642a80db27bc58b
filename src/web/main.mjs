// Puts the page together. Each part shows the store's set-up, and changes it.
import { bindAddress, readAddress } from './address.mjs';
import { AnswerView } from './answer_view.mjs';
import { Answerer } from './answerer.mjs';
import { ArrangementView } from './arrangement_view.mjs';
import { bindBoardCheck } from './board_check.mjs';
import { listenToBoard } from './board_input.mjs';
import { bindBoardPanel } from './board_panel.mjs';
import { BoardView } from './board_view.mjs';
import { loadCatalogue } from './catalogue.mjs';
import { bindConditions } from './conditions.mjs';
import { complain, find, notify } from './dom.mjs';
import { bindExamples, readOpening } from './example_list.mjs';
import { OwnPieces } from './own_pieces.mjs';
import { bindPaste } from './paste.mjs';
import { bindPicker } from './picker.mjs';
import { bindPieceEditor } from './piece_editor.mjs';
import { PieceView } from './piece_view.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { Runner } from './runner.mjs';
import { bindSettings } from './settings_view.mjs';
import { bindShare } from './share.mjs';
import { bindSheet } from './sheet.mjs';
import { shellOf } from './shell.mjs';
import { Stepper } from './stepper.mjs';
import { Store } from './store.mjs';
import { Tools } from './tools.mjs';
import { bindUndo } from './undo.mjs';

/** @import { Shell } from './shell.mjs' */

/**
 * @param {Shell} shell
 * @param {Tools} tools
 */
function bindAnswers(shell, tools) {
  const { store, catalogue } = shell;
  const [board, stepper] = [new BoardView(), new Stepper()];
  const arrangement = new ArrangementView(shell.run, { board, tools, stepper });
  const answer = new AnswerView(shell, stepper, {
    stop: () => answerer.stop(),
    again: () => answerer.ask(store.setup),
  });
  const piece = new PieceView(shell);
  const answerer = new Answerer(catalogue, { answer, arrangement, board, piece, stepper });
  store.watch((setup) => answerer.ask(setup));
  listenToBoard(board, store, tools);
  bindShare(() => ({
    setup: store.setup,
    commandLine: answerer.commandLine,
    picture: answerer.picture,
  }));
  bindSheet(() => answerer.question);
}

async function start() {
  const run = new Runner().until();
  const catalogue = await loadCatalogue(run);
  const linked = await readAddress(run, catalogue).catch(refusalOf);
  const store = new Store(linked instanceof Refusal ? await readOpening(run) : linked);
  const tools = new Tools(store, catalogue);
  const shell = shellOf({ store, catalogue, run, ownPieces: new OwnPieces(store) }, tools);
  const parts = [bindAddress, bindExamples, bindPicker, bindPaste, bindSettings, bindBoardPanel];
  for (const bind of parts) bind(shell);
  bindPieceEditor(shell);
  bindBoardCheck(shell);
  bindConditions(store);
  bindUndo(store);
  bindAnswers(shell, tools);
  tools.chooseMissing();
  store.watch(() => notify(''));
  if (linked instanceof Refusal) complain(linked);
}

find('dismiss', HTMLButtonElement).onclick = () => notify('');
start().catch(complain);
