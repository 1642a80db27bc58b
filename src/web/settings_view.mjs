// The controls that stand for one setting each, by name, and those for the board as a whole.
import { blankBoard, sizeOf } from './board.mjs';
import { fill, find } from './dom.mjs';
import { withSize } from './edits.mjs';
import { SETTINGS, withSettings } from './setup.mjs';

/** @import { Settings, Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * @param {Store} store
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function bindSetting(store, control) {
  const name = /** @type {keyof Settings} */ (control.name);
  const box = control instanceof HTMLInputElement && control.type !== 'text' ? control : undefined;
  control.oninput = () => {
    const value = box && !box.checked ? '' : control.value;
    store.change(withSettings(store.setup, { [name]: value }), control.type === 'text' && control);
  };
  store.watch(({ settings }) => {
    if (box) box.checked = box.value === settings[name];
    else fill(control, settings[name]);
  });
}

/** @param {Store} store */
function bindSize(store) {
  const fields = ['rows', 'cols'].map((id) => find(id, HTMLInputElement));
  // Not on input: on the way to 12, a 1 would cut the board.
  for (const field of fields)
    field.onchange = () => {
      const [rows, cols] = fields.map((one) => one.valueAsNumber);
      if (fields.every((one) => one.reportValidity()))
        store.change(withSize(store.setup, rows, cols));
    };
  store.watch(({ board }) => sizeOf(board).forEach((size, i) => fill(fields[i], String(size))));
}

/**
 * Captures and attacks are offered only where there is somebody to capture, or to attack.
 * @param {Setup} setup
 */
function offerTasks({ settings, board }) {
  const hasPieces = board.cells.some((row) => row.some(({ kind }) => kind === 'piece'));
  find('safe', HTMLElement).hidden = !settings.game && !settings.guard;
  find('captures', HTMLElement).hidden = !hasPieces || settings.view !== '';
}

/**
 * A closed panel must not hide what is set in it.
 * @param {Setup} setup
 */
function summarise({ settings }) {
  for (const note of document.querySelectorAll('summary [data-idle]')) {
    const panel = note.closest('details');
    const set = Object.entries(settings).filter(
      ([name, value]) => value && panel?.querySelector(`[name='${name}']`),
    );
    note.textContent =
      set.map((pair) => pair.join(' ')).join(', ') || note.getAttribute('data-idle');
    note.classList.toggle('set', set.length > 0);
  }
}

/** @param {Store} store */
export function bindSettings(store) {
  for (const name of Object.keys(SETTINGS))
    for (const control of document.getElementsByName(name))
      if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement)
        bindSetting(store, control);
  bindSize(store);
  store.watch(offerTasks);
  store.watch(summarise);
  find('clear', HTMLButtonElement).onclick = () => {
    const board = {
      ...blankBoard(...sizeOf(store.setup.board)),
      isStock: store.setup.settings.game !== '',
    };
    store.change({ ...withSettings(store.setup, { guard: '' }), board, collect: [] });
  };
}
