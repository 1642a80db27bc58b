// What the library refuses, in the page's own words.

/** Input that the library or the page refuses. Its message is for the user. */
export class Refusal extends Error {
  /** @type {string | undefined} The library's setting that is likely to help. */
  setting;
}

/** The user knows these files only as fields of the page. */
export const [RULE_FILE, BOARD_FILE] = ['my-piece.yaml', 'board.txt'];

const PLACE = new RegExp(`^(?:${RULE_FILE}|${BOARD_FILE}|/rules/[^:]*):(\\d*)[\\d:]* `);

/** @type {Record<string, string | undefined>} The fields that stand for the library's settings. */
const FIELDS = {
  terrain: 'What cells mean',
  empty: 'Empty squares',
  skip: 'Lines to leave out',
  maxCost: 'Most moves, or cost',
  param: 'Parameters',
  hex: 'Cells',
  into: 'Goal',
  collect: 'Collect',
};

/**
 * Names the page's fields in place of settings, and drops the advice that has no field.
 * @param {string} message
 */
export function inPlainWords(message) {
  /** @param {string} clause */
  const hasFields = (clause) => [...clause.matchAll(/`(\w+)`/g)].every(([, name]) => FIELDS[name]);
  const [cause, ...advice] = message
    .replace(PLACE, (_, line) => line && `line ${line}: `)
    .replace(/^`\w+`: /, '')
    .split(/; |, or (?=add `)/);
  return [cause, ...advice.filter(hasFields)]
    .join('; ')
    .replace(/add (`\w+`) ' '/, 'type a space in $1')
    .replace(/add (`\w+`) (\S+)/g, 'type $2 in $1')
    .replace(/(`skip`) (\d)/g, '$2 in $1')
    .replace(/`(\w+)`/g, (_, name) => (FIELDS[name] ? `“${FIELDS[name]}”` : name));
}

/**
 * The result in a reply of the worker. If that is a refusal, this throws it.
 * @param {{ value?: any, refusal?: string, fix?: { setting: string } | null }} reply
 */
export function valueOf({ value, refusal, fix }) {
  if (refusal === undefined) return value;
  throw Object.assign(new Refusal(inPlainWords(refusal)), { setting: fix?.setting });
}

/**
 * For catch(): a refusal becomes a result, and anything else goes on.
 * @param {unknown} error
 */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}
