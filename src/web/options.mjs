// The program's options, as the page holds them: for the library, and for a shell.
import { BOARD_FILE, RULE_FILE } from './refusal.mjs';

/**
 * Options by their names. '' is one that is not given, and 'yes' a flag that is. There are three
 * more: `command` ('' for solve), and the texts `grid` for --board and `yaml` for --rule.
 * @typedef {Record<string, string>} Options
 */

const FLAGS = ['in-order', 'safe', 'closed', 'closest', 'path', 'count', 'summary', 'puzzle'];
const REPEATED = ['param', 'guard', 'piece', 'put'];

/** @param {string} text */
export const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/**
 * The options that are given, each with its values. A flag has none.
 * @param {Options} options
 * @param {string} boardFile
 * @returns {[name: string, values: string[]][]}
 */
const listOf = (options, boardFile) =>
  Object.entries(options).flatMap(([name, value]) => {
    if (!value || name === 'command') return [];
    if (name === 'grid') return [['board', [boardFile]]];
    if (name === 'yaml') return [['rule', [RULE_FILE]]];
    return [[name, FLAGS.includes(name) ? [] : REPEATED.includes(name) ? wordsOf(value) : [value]]];
  });

/**
 * As the JavaScript package takes them.
 * @param {Options} options
 * @returns {Record<string, string | string[] | boolean>}
 */
export const settingsOf = (options) =>
  Object.fromEntries(
    listOf(options, BOARD_FILE).map(([name, values]) => [
      name.replace(/-(.)/g, (_, first) => first.toUpperCase()),
      REPEATED.includes(name) ? values : (values[0] ?? true),
    ]),
  );

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {string} word */
const quotedIfNeeded = (word) => (/^[\w-][\w,.=/-]*$/.test(word) ? word : quoted(word));

/** @param {string} text */
const printed = (text) => `printf '%s\\n' ${text.trimEnd().split('\n').map(quoted).join(' ')}`;

/**
 * The command for a POSIX shell.
 * @param {Options} options
 */
export function shellLine(options) {
  const { command = '', grid, yaml } = options;
  const words = listOf(options, '-').flatMap(([name, values]) =>
    FLAGS.includes(name) ? [`--${name}`] : values.flatMap((value) => [`--${name}`, value]),
  );
  const save = yaml ? `${printed(yaml)} >${RULE_FILE} &&\n` : '';
  const pipe = grid ? `${printed(grid)} |\n` : '';
  return `${save}${pipe}leaper ${[...wordsOf(command), ...words].map(quotedIfNeeded).join(' ')}`;
}
