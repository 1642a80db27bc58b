// The buttons and keys for undo and redo.
import { find, isTextField } from './dom.mjs';

/** @import { Store } from './store.mjs' */

/**
 * The fields beside the board show the set-up, so there the keys undo whatever changed it last.
 * @param {Store} store
 */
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
    const target = /** @type {HTMLElement} */ (event.target);
    if (key !== 'z' && key !== 'y') return;
    if (target.closest('dialog') || (isTextField(target) && !target.closest('#side'))) return;
    event.preventDefault();
    if (target.matches('[type=number]')) target.dispatchEvent(new Event('change')); // it may be pending
    (key === 'y' || event.shiftKey ? redo : undo).click();
  });
}
