// The library's reason for having no answer, and a button for the fix that it suggests.
import { withSettings } from './setup.mjs';
import { sentence } from './words.mjs';

/** @import { Settings, Setup } from './setup.mjs' */

/** @typedef {[label: string, apply: (setup: Setup) => Setup]} Fix */
/**
 * @typedef {object} Failure
 * @property {string} [explanation]
 * @property {string} [hint]
 * @property {string} [fix_setting]
 * @property {string} [fix_value]
 */

/**
 * @param {string} label
 * @param {Partial<Settings>} changes
 * @returns {Fix}
 */
export const changing = (label, changes) => [label, (setup) => withSettings(setup, changes)];

/**
 * The goal is for these marks only.
 * @param {string} label
 * @param {string} goal
 * @returns {Fix}
 */
const aiming = (label, goal) => [
  label,
  (setup) => ({ ...withSettings(setup, { goal }), hasPassingGoal: true }),
];

export const ALLOW_CAPTURES = changing('Allow captures', { captures: 'yes' });

export const GO_CLOSEST = changing('Go to the closest square', { closest: 'yes' });

/**
 * By the library's setting, with its value where that matters.
 * @type {Record<string, Fix | undefined>}
 */
const FIXES = {
  'goal reach': aiming('Go to its square', 'reach'),
  'goal capture': aiming('Capture there instead', 'capture'),
  captures: ALLOW_CAPTURES,
  'max-cost': changing('Lift the limit', { 'max-cost': '' }),
  safe: changing('Ignore attacks', { safe: '' }),
  guard: changing('Ignore attacks', { safe: '' }),
  closed: changing('Try an open tour', { closed: '' }),
  from: ['Try any start', (setup) => ({ ...setup, from: [] })],
};

/**
 * Of a hint, the button stands for the part that names an option. One about the rule is only for
 * those who wrote it.
 * @param {Failure} failure
 * @param {Settings} settings
 * @returns {{ words: string, fixes: Fix[] }}
 */
export function reasonOf({ explanation = '', hint = '', fix_setting, fix_value }, { yaml, game }) {
  const fix = FIXES[`${fix_setting} ${fix_value}`] ?? FIXES[fix_setting ?? ''];
  const advice = fix_setting
    ? /^(.*): try --/.exec(hint)?.[1]
    : yaml && !hint.includes('--') && hint;
  const words = [explanation, advice].flatMap((text) => (text ? [sentence(text)] : [])).join(' ');
  // In a game, the start is what chooses the piece.
  return { words, fixes: fix && !(game && fix_setting === 'from') ? [fix] : [] };
}
