// JavaScript values as the settings of a request.
import { requireLoaded, textOf } from './core.mjs';
import { LeaperError, inKeywords, keywordOf } from './errors.mjs';
import { call } from './natives.mjs';

/** @typedef {number[]} Square [row, column], or [layer, row, column]. */
/**
 * A square, several squares, or text such as 'c6' or 'edge'.
 * @typedef {string | readonly number[] | readonly (string | readonly number[])[]} Squares
 */
/**
 * The program's options in camel case, such as { maxMoves: 3 }. A flag takes true.
 * @typedef {Record<string, unknown>} Settings
 */
/**
 * One row of the library's table of settings.
 * @typedef {object} Setting
 * @property {string} option
 * @property {string} value The form of its value, or '' for a flag.
 * @property {string} help
 * @property {string[]} commands
 * @property {boolean} repeats
 * @property {string} makes 'piece' or 'board' for a setting of that object, and otherwise ''.
 */

/** @type {Map<string, Setting>} */
export const SETTINGS = new Map();

/** Reads the table, and gives the library's version. */
export function describeLibrary() {
  const { version, settings } = JSON.parse(textOf(call([], ['describe']).bytes));
  for (const { name, help, ...rest } of settings)
    SETTINGS.set(keywordOf(name), { option: name, help: inKeywords(help), ...rest });
  return String(version);
}

/** @param {string} name */
function settingOf(name) {
  const setting = SETTINGS.get(name);
  if (setting) return setting;
  requireLoaded();
  const message = `unknown setting '${name}'; leaper.SETTINGS lists them`;
  throw new LeaperError({ status: 8, message, hint: '', line: 0, column: 0 });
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
 * As a set of the command line.
 * @param {unknown} squares
 * @returns {string}
 */
export function spellSquares(squares) {
  if (typeof squares === 'string') return squares;
  if (!Array.isArray(squares) && !ArrayBuffer.isView(squares))
    throw new TypeError(`a square is [row, column] or a name, not ${squares}`);
  const items = /** @type {unknown[]} */ (squares);
  if (typeof items[0] === 'number' || typeof items[0] === 'bigint') return items.join(',');
  return items.map(spellSquares).join(' ') || 'all except all';
}

/**
 * @param {Setting} setting
 * @param {unknown} value
 * @returns {unknown[]}
 */
function valuesOf(setting, value) {
  if (setting.value === 'SET') return [spellSquares(value)];
  if (Array.isArray(value))
    return setting.repeats ? value : [value.join(setting.option === 'board' ? 'x' : ',')];
  if (typeof value !== 'object') return [value];
  const entries = value instanceof Map ? [...value] : Object.entries(Object(value));
  return entries.map((entry) => entry.join('='));
}

/** @param {Settings} settings */
export const spell = (settings) =>
  Object.entries(settings).flatMap(([name, value]) => {
    const setting = settingOf(name);
    if (!isGiven(value)) return [];
    if (value === true) return [setting.option];
    return valuesOf(setting, value).map((one) => `${setting.option}=${one}`);
  });
