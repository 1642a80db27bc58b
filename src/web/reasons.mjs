// Why there is no route, and the change of settings that would give one.
import { pieceInWords } from './catalogue.mjs';
import { sentence } from './words.mjs';

/** @import { Route } from './answer_view.mjs' */
/** @import { Game } from './catalogue.mjs' */
/** @import { Settings } from './setup.mjs' */

/** @typedef {[label: string, changes: Partial<Settings>]} Fix */

/** @type {Fix} */
export const ALLOW_CAPTURES = ['Allow captures', { captures: 'yes' }];

/**
 * The library's hints name options, and these the page's own controls.
 * @type {Record<string, [words: string, fix?: Fix] | undefined>}
 */
const REASONS = {
  'no-move': ['The piece has no move from its start.'],
  'no-landing': ['No move can land on the target.'],
  'wrong-direction': ['The piece never moves in that direction.'],
  'colour-bound': ['The piece is colour-bound: no sum of its moves leads there.'],
  'walled-off': ['The board is in the way: the target is cut off from the start.'],
  'max-cost': ['No route is within the limit.', ['Lift the limit', { 'max-cost': '' }]],
  'own-piece': [
    'The piece to capture is on the same side.',
    ['Go to its square', { goal: 'reach' }],
  ],
  'needs-capture': ['Every route needs a capture.', ALLOW_CAPTURES],
  unknown: ['Finding the reason would take too long.'],
  attacked: ['Every route lands on an attacked square.', ['Ignore attacks', { safe: '' }]],
};

/**
 * @param {Route} route
 * @param {Settings} settings
 * @param {Game | undefined} game
 * @returns {[words: string, fix?: Fix]}
 */
export function reasonOf(
  { reason = '', attacker, hint = '', fix: { setting, value: goal } = {} },
  { yaml },
  game,
) {
  const [words, fix] = REASONS[reason] ?? [reason];
  if (setting === 'goal' && !fix)
    return [
      `${words} The piece captures differently from how it moves.`,
      [goal === 'reach' ? 'Go to the square instead' : 'Capture there instead', { goal }],
    ];
  if (attacker) {
    const who = attacker.replace(/^\S+/, (label) =>
      game ? `the ${pieceInWords(game, label)}` : label,
    );
    return [`${words} The first attacker is ${who}.`, fix];
  }
  const isAboutRule = yaml && !fix && hint && !setting;
  return [isAboutRule ? `${words} ${sentence(hint)}` : words, fix];
}
