// The controls that stand for one setting each, by name.
import { fill, find } from './dom.mjs';
import { SETTINGS, hasPieces, typeable, withSettings } from './setup.mjs';

/** @import { Settings, Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * @param {Store} store
 * @param {HTMLInputElement | HTMLSelectElement} control
 */
function bindSetting(store, control) {
  const name = /** @type {keyof Settings} */ (control.name);
  const box = control instanceof HTMLInputElement && control.type !== 'text' ? control : undefined;
  control.oninput = () => {
    const value = box && !box.checked ? '' : typeable(control.value);
    const setup = withSettings(store.setup, { [name]: value });
    if (control.type === 'text') store.type(setup, control);
    else store.change(setup);
  };
  store.watch(({ settings }) => {
    if (box) box.checked = box.value === settings[name];
    else fill(control, settings[name]);
  });
}

/**
 * Each tick box is offered only where it can change the answer.
 * @param {Setup} setup
 */
function offerTasks(setup) {
  const { game, guard, view } = setup.settings;
  find('safe', HTMLElement).hidden = !game && !(view === 'arrange' ? setup.board.hasSides : guard);
  find('captures', HTMLElement).hidden = !hasPieces(setup) || view !== '';
  find('closed', HTMLElement).hidden = view !== 'tour';
}

/** @param {Shell} shell */
export function bindSettings({ store }) {
  for (const name of Object.keys(SETTINGS))
    for (const control of document.getElementsByName(name))
      if (control instanceof HTMLInputElement || control instanceof HTMLSelectElement)
        bindSetting(store, control);
  store.watch(offerTasks);
}
