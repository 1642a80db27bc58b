// A set-up as the part of a link after its #. A link is somebody else's input, and what it holds may
// end up in a command line, so nothing passes that the page could not have written.
import { wordsOf } from './options.mjs';
import { Refusal } from './refusal.mjs';
import { BOARD_OPTIONS, ENTRIES, MARKS, SETTINGS, intoOf, positionOptions } from './setup.mjs';

/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Setup } from './setup.mjs' */

const LONGEST = 200_000;

/** It comes last, so a link without it was cut short. */
const FORMAT = 'v=1';

/** @type {Map<string, RegExp>} */
const FIELDS = new Map([
  ...Object.entries(SETTINGS),
  ...[...BOARD_OPTIONS, ...MARKS].map((name) => /** @type {const} */ ([name, /^.+$/s])),
  ['board', /^\d+x\d+$/],
  ['put', ENTRIES],
  ['into', ENTRIES],
]);

/** @param {string} fragment */
function checkLength(fragment) {
  if (fragment.length > LONGEST)
    throw new Refusal(`a link holds at most ${LONGEST.toLocaleString('en')} characters`);
}

/**
 * Throws a Refusal if it would be too long to open.
 * @param {Setup} setup
 */
export function fragmentOf(setup) {
  const fields = Object.entries({
    ...setup.settings,
    ...positionOptions(setup),
    into: intoOf(setup),
  });
  const query = new URLSearchParams(fields.filter(([, value]) => value));
  const fragment = `${query}&${FORMAT}`.replace(/%2[CF]/g, decodeURIComponent);
  checkLength(fragment);
  return fragment;
}

/** @param {string} text */
const cited = (text) => `‘${text.length > 40 ? `${text.slice(0, 40)}…` : text}’`;

/**
 * @param {Options} options
 * @param {Catalogue} catalogue
 */
function checkNames({ game, rule, guard = '', piece = '' }, catalogue) {
  if (game && !catalogue.games.has(game)) throw new Refusal(`there is no game ${cited(game)}`);
  for (const name of [
    rule,
    ...wordsOf(`${guard} ${piece}`).map((entry) => entry.replace(/^.=/u, '')),
  ])
    if (name && !catalogue.rules.has(name)) throw new Refusal(`there is no piece ${cited(name)}`);
}

/**
 * Throws a Refusal for a bad link. Its board and squares are left for the library to check.
 * @param {string} fragment
 * @param {Catalogue} catalogue
 * @returns {Options}
 */
export function optionsOfLink(fragment, catalogue) {
  checkLength(fragment);
  if (!fragment.endsWith(`&${FORMAT}`))
    throw new Refusal(
      /&v=\d+$/.test(fragment) ? 'it is for a later leaper' : 'it is cut short, or not one of ours',
    );
  /** @type {Options} */
  const options = {};
  for (const [name, value] of new URLSearchParams(fragment.slice(0, -FORMAT.length))) {
    const form = FIELDS.get(name);
    if (!form) throw new Refusal(`${cited(name)} means nothing here`);
    if (name in options) throw new Refusal(`it gives ${name} twice`);
    if (/[^\P{Cc}\n\t]/u.test(value)) throw new Refusal(`its ${name} has a control character`);
    if (!form.test(value)) throw new Refusal(`its ${name} cannot be ${cited(value)}`);
    options[name] = value;
  }
  checkNames(options, catalogue);
  return options;
}
