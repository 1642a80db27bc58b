// JavaScript values as the settings of a request.
import { requireLoaded, textOf } from './core.mjs';
import { inKeywords, keywordOf, settingError } from './errors.mjs';
import { spellInitial } from './initial.mjs';
import { call } from './natives.mjs';
import { spellSquares } from './squares.mjs';

/** @import { Argument } from './core.mjs' */
/** @import { Settings } from './setting_types.mjs' */
/** @import { Naming } from './squares.mjs' */

/**
 * One row of the library's table of settings.
 * @typedef {object} Setting
 * @property {string} option
 * @property {string} value The form of its value, or '' for a flag.
 * @property {string} help
 * @property {string[]} commands
 * @property {string[]} questions Those that use it, under names of the library.
 * @property {boolean} repeats
 * @property {string} makes 'piece' or 'board' for a setting of that object, and otherwise ''.
 */

/** @type {Map<string, Setting>} */
export const SETTINGS = new Map();

/** @type {Map<string, string>} */
const COMMANDS = new Map();

/** @param {string} question */
export const commandOf = (question) => COMMANDS.get(question) ?? question;

/** Reads the table, and gives the library's version. */
export function describeLibrary() {
  const { version, settings, questions } = JSON.parse(textOf(call([], ['describe']).bytes));
  for (const { name, help, ...rest } of settings)
    SETTINGS.set(keywordOf(name), { option: name, help: inKeywords(help), ...rest });
  for (const [question, command] of questions) COMMANDS.set(question, command);
  return String(version);
}

/** @param {string} name */
function settingOf(name) {
  const setting = SETTINGS.get(name);
  if (setting) return setting;
  requireLoaded();
  throw settingError(`unknown setting '${name}'; leaper.SETTINGS lists them`);
}

/** @param {unknown} value */
const isGiven = (value) => value !== undefined && value !== null && value !== false;

/**
 * @param {Settings} settings
 * @param {(setting: Setting) => boolean} holds
 * @returns {Settings}
 */
export const those = (settings, holds) =>
  Object.fromEntries(
    Object.entries(settings).filter(([name, value]) => holds(settingOf(name)) && isGiven(value)),
  );

/**
 * The library itself refuses a setting that the whole command does not take.
 * @param {string} question
 * @param {Settings} settings
 */
export function refuseUnused(question, settings) {
  const command = commandOf(question);
  /** @param {Setting} one */
  const isUnused = (one) => one.commands.includes(command) && !one.questions.includes(question);
  for (const name of Object.keys(those(settings, isUnused)))
    throw settingError(`\`${name}\` would have no effect here`);
}

/**
 * @param {Setting} setting
 * @param {unknown} value
 * @param {Naming} naming
 * @returns {unknown[]}
 */
function valuesOf({ option, value: form, repeats }, value, naming) {
  if (form === 'SET') return [spellSquares(value, naming)];
  if (Array.isArray(value))
    return repeats ? value : [value.join({ board: 'x', empty: '' }[option] ?? ',')];
  if (typeof value !== 'object') return [value];
  if (!repeats || value instanceof Set)
    throw new TypeError(`\`${keywordOf(option)}\` takes no such object`);
  const entries = value instanceof Map ? [...value] : Object.entries(Object(value));
  return entries.map((entry) => entry.join('='));
}

/**
 * @param {Settings} settings
 * @param {readonly number[]} [shape] The board's.
 * @param {string} [omitted] 'from' or 'to', if the initial values must name those squares.
 * @returns {Argument[]}
 */
export function spell(settings, shape, omitted) {
  const naming = { shape, origin: settings.origin, notation: settings.notation };
  return Object.entries(settings).flatMap(([name, value]) => {
    const setting = settingOf(name);
    if (!isGiven(value)) return [];
    if (value === true) return [setting.option];
    if (name === 'initial') return spellInitial(value, naming, omitted);
    return valuesOf(setting, value, naming).map((one) => `${setting.option}=${one}`);
  });
}

/**
 * Copies of the rule files and game files that the settings name, before some that are kept already.
 * @param {Settings} settings
 * @param {Uint8Array} [kept]
 */
export function keepFiles({ rule, game, guard, piece }, kept = new Uint8Array()) {
  if (!rule && !game && !guard && !piece) return kept;
  const { bytes } = call([], ['keep-files', ...spell({ rule, game, guard, piece })]);
  const both = new Uint8Array(bytes.length + kept.length);
  both.set(bytes);
  both.set(kept, bytes.length);
  return both;
}
