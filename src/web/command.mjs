// Command lines: the same one is run in the page and copied for a shell.

/**
 * Options by their names. '' is one that is not given, and 'yes' a flag that is. Two more hold the
 * texts of files: `grid` stands for --board, and `yaml` for --rule.
 * @typedef {Record<string, string>} Options
 */
/** @typedef {{ args: string[], input?: string, files?: Record<string, string> }} Command */
/** @typedef {{ status: number, out: string, errors: string }} Output */
/** @typedef {(command: Command) => Promise<Output>} Run */

const RULE_FILE = 'my-piece.yaml';

const FLAGS = ['in-order', 'safe', 'path', 'count', 'summary'];
const REPEATED = ['param', 'guard'];

/** @param {string} text */
export const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** @param {[string, string]} option */
function argumentsOf([name, value]) {
  if (!value) return [];
  if (name === 'grid') return ['--board', '-'];
  if (name === 'yaml') return ['--rule', RULE_FILE];
  if (FLAGS.includes(name)) return [`--${name}`];
  return (REPEATED.includes(name) ? wordsOf(value) : [value]).flatMap((one) => [`--${name}`, one]);
}

/**
 * @param {string} name Of the command; '' for solve.
 * @param {Options} options
 * @returns {Command}
 */
export function commandOf(name, options) {
  return {
    args: [...wordsOf(name), ...Object.entries(options).flatMap(argumentsOf)],
    input: options.grid,
    files: options.yaml ? { [RULE_FILE]: options.yaml } : {},
  };
}

/** @param {string} word */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {string} word */
const quotedIfNeeded = (word) => (/^[\w-][\w,.=/-]*$/.test(word) ? word : quoted(word));

/** @param {string} text */
const printed = (text) => `printf '%s\\n' ${text.trimEnd().split('\n').map(quoted).join(' ')}`;

/**
 * For a POSIX shell.
 * @param {Command} command
 */
export function shellLine({ args, input, files = {} }) {
  const saves = Object.entries(files).map(([name, text]) => `${printed(text)} >${name} &&\n`);
  const pipe = input ? `${printed(input)} |\n` : '';
  return `${saves.join('')}${pipe}leaper ${args.map(quotedIfNeeded).join(' ')}`;
}

/** Input that the program or the page refuses. Its message is for the user. */
export class Refusal extends Error {}

/** The user knows these files only as fields of the page, so a place in one is just its line. */
const PLACE = new RegExp(`^(?:standard input|${RULE_FILE}):(\\d*)[\\d:]* `);

/**
 * What a run wrote on standard error, a line each.
 * @param {Output} output
 */
export const messagesOf = ({ errors }) =>
  errors
    .split('\n')
    .filter(Boolean)
    .map((message) => message.replace(/^leaper: (warning: )?/, ''))
    .map((message) => message.replace(PLACE, (_, line) => line && `line ${line}: `));

/**
 * What a run wrote on standard output. If it failed, this throws its message.
 * @param {Output} output
 */
export function textOf(output) {
  if (output.status !== 0) throw new Refusal(messagesOf(output).at(-1));
  return output.out;
}

/**
 * For catch(): a refusal becomes a result, and anything else goes on.
 * @param {unknown} error
 */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
