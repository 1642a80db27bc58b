// The fields in which the user writes a piece. Whatever is written there is one of the user's pieces.
import { find } from './dom.mjs';
import { newId } from './own_pieces.mjs';
import { EMPTY_RULE, withRuleText } from './rule_edits.mjs';
import { typeable, withSettings } from './setup.mjs';

/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Store } from './store.mjs' */

const NEW_RULE = 'name: new\nmoves:\n  - offset: [-1, 0]\n    symmetry: rotate\n';

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
const isAllSelected = ({ selectionStart, selectionEnd, value }) =>
  selectionStart === 0 && (selectionEnd ?? 0) >= value.trimEnd().length;

/**
 * A piece whose text is deleted to the last character is removed.
 * @param {Setup} setup It has the new text.
 * @param {'ruleId' | 'notationId'} key
 * @param {string} text
 * @param {string | undefined} id Undefined for a new piece.
 * @returns {Setup}
 */
const identified = (setup, key, text, id) =>
  text.trim()
    ? { ...setup, [key]: id ?? newId(), removedId: undefined }
    : { ...setup, removedId: id };

/**
 * Typing over the whole text begins another piece.
 * @param {Store} store
 */
function bindNotation(store) {
  const field = find('betza', HTMLInputElement);
  const dialect = find('dialect', HTMLSelectElement);
  let isAnother = false;
  field.onbeforeinput = () => void (isAnother = isAllSelected(field));
  field.oninput = dialect.oninput = () => {
    const text = typeable(field.value);
    const setup = withSettings(store.setup, { betza: '', xbetza: '', [dialect.value]: text });
    const id = isAnother ? undefined : store.setup.notationId;
    isAnother = false;
    store.type(identified(setup, 'notationId', text, id), field);
  };
}

/**
 * The same holds for the rule. One that is not the user's yet is first copied, so that Undo leads
 * back to its text.
 * @param {Store} store
 */
function bindRule(store) {
  const field = find('yaml', HTMLTextAreaElement);
  let isAnother = false;
  /** @type {(text: string, id?: string) => Setup} */
  const written = (text, id) =>
    identified(withRuleText(store.setup, text || EMPTY_RULE), 'ruleId', text, id);
  field.onbeforeinput = () => {
    const { ruleId, settings } = store.setup;
    isAnother = isAllSelected(field);
    if (!isAnother && (!ruleId || settings.betza || settings.xbetza))
      store.change(written(field.value));
  };
  field.oninput = () => {
    const id = isAnother ? undefined : store.setup.ruleId;
    isAnother = false;
    store.type(written(typeable(field.value), id), field);
  };
  find('new-piece', HTMLButtonElement).onclick = () => {
    store.change(written(NEW_RULE));
    field.focus();
  };
}

/**
 * @param {Setup} setup
 * @returns {string | undefined}
 */
export const idInUse = ({ ruleId, notationId, settings }) =>
  settings.betza || settings.xbetza ? notationId : ruleId;

/** @param {Shell} shell */
export function bindPieceEditor({ store, ownPieces }) {
  const remove = find('forget', HTMLButtonElement);
  bindNotation(store);
  bindRule(store);
  remove.onclick = () => {
    const { setup } = store;
    const emptied = setup.notationId ? { betza: '', xbetza: '' } : { yaml: '' };
    store.change({ ...withSettings(setup, emptied), removedId: idInUse(setup) });
  };
  store.watch((setup) => {
    remove.hidden = !idInUse(setup);
    find('unstored', HTMLElement).hidden = ownPieces.areStored;
  });
}
