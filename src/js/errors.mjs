// The library's errors and warnings.

/** By leaper_status. */
const KINDS = /** @type {const} */ ([
  'warning',
  'input',
  'limit',
  'unsupported',
  'memory',
  'file',
  'plugin',
  'stopped',
  'setting',
]);

/**
 * JavaScript's name for an option: max-cost becomes maxCost.
 * @param {string} option
 */
export const keywordOf = (option) => option.replace(/-(.)/g, (_, first) => first.toUpperCase());

/** @param {string} text */
export const inKeywords = (text) =>
  text.replace(/(?<![\w'-])--([a-z]+(?:-[a-z]+)*)/g, (_, option) => `\`${keywordOf(option)}\``);

/**
 * A setting that is likely to help. Its value is null if that is up to the user.
 * @typedef {{ setting: string, value: string | null }} Fix
 * @typedef {{ fix_setting?: string, fix_value?: string }} FixFields
 */

/**
 * @param {FixFields} fields
 * @returns {Fix | null}
 */
export const fixOf = ({ fix_setting: option, fix_value: value }) =>
  option ? { setting: keywordOf(option), value: value ?? null } : null;

/** Input that the library refuses, or warns of. */
export class LeaperError extends Error {
  name = 'LeaperError';

  /** @param {{ status: number, message: string, hint: string, line: number, column: number } & FixFields} note */
  constructor({ status, message, hint, line, column, ...fix }) {
    super(inKeywords(message + hint));
    this.kind = KINDS[status];
    /** The setting that would fix it, in words; the message ends with this too. */
    this.hint = inKeywords(hint).replace(/^[;, ]+/, '') || null;
    /** The same as a setting and its value. */
    this.fix = fixOf(fix);
    /** From 1. */
    this.line = line || null;
    /** From 1. */
    this.column = column || null;
  }
}

/** @param {string} message */
export const settingError = (message) =>
  new LeaperError({ status: 8, message, hint: '', line: 0, column: 0 });

export const noMemory = () =>
  new LeaperError({ status: 4, message: 'not enough memory', hint: '', line: 0, column: 0 });
