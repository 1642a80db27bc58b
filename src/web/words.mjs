// Numbers and messages, as they are shown.

/**
 * One of the library's messages, as a sentence.
 * @param {string} message
 */
export const sentence = (message) =>
  message.replace(/^\p{Ll}(?=\p{Ll}* )/u, (first) => first.toUpperCase()) +
  (/[.?]$/.test(message) ? '' : '.');

/** @param {number | string} number */
export const grouped = (number) =>
  String(number).replace(/^\d+/, (whole) => BigInt(whole).toLocaleString('en'));

/**
 * @param {number | string} number
 * @param {string} noun
 */
export const counted = (number, noun) =>
  `${grouped(number)} ${noun}${String(number) === '1' ? '' : 's'}`;
