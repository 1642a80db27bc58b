// Beside the answer: each setting that changes it and is not in plain sight, with a way to drop it.
import { button, find } from './dom.mjs';
import { inForce } from './question.mjs';
import { withSettings } from './setup.mjs';

/** @import { Settings } from './setup.mjs' */
/** @import { Store } from './store.mjs' */

/** @type {Record<string, string>} */
const EDGES = { cols: 'left and right', rows: 'top and bottom', both: 'opposite edges' };

/** @type {Record<string, string>} */
const GOALS = {
  reach: 'the target counts as empty',
  capture: 'captures the target',
  attack: 'gets in range of the target',
};

/** @type {Partial<Record<keyof Settings, (value: string) => string>>} */
const WORDS = {
  betza: (value) => `moves as ${value}`,
  xbetza: (value) => `moves as ${value}`,
  yaml: () => 'moves by your own rule',
  param: (value) => value,
  side: (value) => `plays ${value}`,
  state: (value) => `starts as ${value}`,
  'end-state': (value) => `ends as ${value}`,
  goal: (value) => GOALS[value],
  closest: () => 'or else the closest square',
  wrap: (value) => `${EDGES[value]} joined`,
  'max-cost': (value) => `at most ${value}`,
  'in-order': () => 'collects in order',
  guard: (value) => value.replaceAll(' ', ', ').replaceAll('=', ' attacks as '),
  piece: (value) => value.replaceAll(' ', ', ').replaceAll('=', ' moves as '),
};

/**
 * @param {Store} store
 * @param {string} name
 * @param {string} words
 */
function chipOf(store, name, words) {
  const chip = button(words, () => {
    find('headline', HTMLElement).focus({ preventScroll: true });
    store.change(withSettings(store.setup, { [name]: '' }));
  });
  chip.title = 'Remove this';
  chip.ariaLabel = `Remove: ${words}`;
  return chip;
}

/** @param {Store} store */
export function bindConditions(store) {
  store.watch((setup) => {
    /** @type {Record<string, string>} */
    const settings = inForce(setup);
    if (settings.betza || settings.xbetza) settings.yaml = '';
    const given = Object.entries(WORDS).filter(([name]) => settings[name].trim());
    const chips = given.map(([name, say]) => chipOf(store, name, say(settings[name])));
    find('conditions', HTMLElement).replaceChildren(...chips);
  });
}
