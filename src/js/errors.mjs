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

/** Input that the library refuses, or warns of. */
export class LeaperError extends Error {
  name = 'LeaperError';

  /** @param {{ status: number, message: string, hint: string, line: number, column: number }} note */
  constructor({ status, message, hint, line, column }) {
    super(inKeywords(message + hint));
    this.kind = KINDS[status];
    /** The setting that would fix it, in words; the message ends with this too. */
    this.hint = inKeywords(hint).replace(/^[;, ]+/, '') || null;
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
