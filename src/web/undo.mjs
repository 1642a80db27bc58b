// The buttons and keys for undo and redo.
import { find, isTextField } from './dom.mjs';

/** @import { Store } from './store.mjs' */

/** @param {Store} store */
export function bindUndo(store) {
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
