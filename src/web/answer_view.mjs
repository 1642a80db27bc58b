// The answer in words, and what can be done about it.
import { find, sentence } from './dom.mjs';
import { withSettings } from './setup.mjs';

/** @import { Square } from './board.mjs' */
/** @import { Settings, Setup } from './setup.mjs' */
/** @import { Stepper } from './stepper.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * As solve writes it in JSON.
 * @typedef {object} Route
 * @property {Square[] | null} path
 * @property {string} [cost]
 * @property {string} [goal]
 * @property {string[]} [states]
 * @property {number[]} [captures]
 * @property {string} [reason]
 * @property {string} [attacker]
 * @property {string} [hint]
 */
/** @typedef {{ reached: number, farthest: string, levels?: number[] }} Summary Of a map. */
/** @typedef {[label: string, act: () => void]} Action */
/** @typedef {[label: string, changes: Partial<Settings>]} Fix */

/**
 * The program's hints name options, and these the page's own controls.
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
  'needs-capture': ['Every route needs a capture.', ['Allow captures', { captures: 'yes' }]],
  unknown: ['Finding the reason would take too long.'],
  attacked: ['Every route lands on an attacked square.', ['Ignore attacks', { safe: '' }]],
};

const PROMPTS = {
  from: ['Place a start', 'Click or tap the square where the piece begins.'],
  to: ['Place a target', 'Click or tap the square that it is to reach.'],
  piece: ['Choose a piece', 'With Start, click or tap the piece that is to move.'],
  rule: ['The rule has a mistake', 'It is shown below, under “The piece”.'],
};

/** @param {number | string} number */
const grouped = (number) => BigInt(number).toLocaleString('en');

/**
 * @param {number | string} number
 * @param {string} noun
 */
const counted = (number, noun) => `${grouped(number)} ${noun}${String(number) === '1' ? '' : 's'}`;

/**
 * @param {Route} route
 * @returns {[words: string, fix?: Fix]}
 */
function reasonOf({ reason = '', attacker, hint = '' }) {
  const [words, fix] = REASONS[reason] ?? [reason];
  const [, goal] = /try --goal (\w+)/.exec(hint) ?? [];
  if (goal)
    return [
      `${words} The piece captures differently from how it moves.`,
      [goal === 'reach' ? 'Go to the square instead' : 'Capture there instead', { goal }],
    ];
  if (attacker) return [`${words} The first attacker is ${attacker}.`, fix];
  return [fix || !hint || hint.includes('--') ? words : `${words} ${sentence(hint)}`, fix];
}

export class AnswerView {
  #section = find('answer', HTMLElement);
  #headline = find('headline', HTMLElement);
  #detail = find('detail', HTMLElement);
  #button = find('action', HTMLButtonElement);
  #store;
  #stepper;
  #search;
  /** What the count is of. */
  #routes = '';

  /**
   * @param {Store} store
   * @param {Stepper} stepper
   * @param {{ stop: () => void, again: () => void }} search
   */
  constructor(store, stepper, search) {
    this.#store = store;
    this.#stepper = stepper;
    this.#search = search;
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    this.#section.ariaBusy = String(isBusy);
  }

  /** @param {keyof typeof PROMPTS} missing */
  prompt(missing) {
    const [headline, detail] = PROMPTS[missing];
    this.#say(headline, detail);
  }

  /** @param {string} message */
  refuse(message) {
    const button = find('own-size', HTMLButtonElement);
    /** @type {Action} */
    const resize = [button.textContent ?? '', () => button.click()];
    const cause = message.replace(/^--[\w-]+: /, ''); // the option is not the user's doing
    this.#say('No answer', sentence(cause), message.includes('its own size') ? resize : undefined);
  }

  searching() {
    const stopped = () => this.#say('Stopped', '', ['Search again', this.#search.again]);
    this.#say('Searching…', 'You can go on editing.', this.#stopping('Stop searching', stopped));
  }

  counting() {
    const stopped = () => this.#explain('The routes were not counted.');
    this.#explain('Counting the routes…', this.#stopping('Stop counting', stopped));
  }

  /**
   * @param {Route} route
   * @param {Setup} setup
   */
  showRoute(route, setup) {
    if (!route.path) {
      const [words, fix] = reasonOf(route);
      const fixed = () => this.#store.change(withSettings(this.#store.setup, fix?.[1] ?? {}));
      return this.#say('No route', words, fix && [fix[0], fixed]);
    }
    const moves = counted(route.path.length - 1, 'move');
    const cost = route.cost && grouped(route.cost);
    this.#routes = cost ? 'cheapest route' : 'shortest route';
    this.#headline.textContent = cost ? `Cost ${cost}, in ${moves}` : moves;
    this.#explain('');
    this.#stepper.show(route, setup);
  }

  /** @param {string} count */
  showCount(count) {
    this.#explain(
      count === '1' ? `The only ${this.#routes}.` : `One of ${counted(count, this.#routes)}.`,
    );
  }

  /** @param {string} message Why the program refused. */
  showNoCount(message) {
    this.#explain(
      message.includes('GMP')
        ? `There are too many ${this.#routes}s to count here: over 18 quintillion.`
        : sentence(message),
    );
  }

  /**
   * @param {Summary} map
   * @param {Setup} setup
   */
  showMap({ reached, farthest, levels }, { settings }) {
    const isFlow = settings.view === 'flow';
    const verb = isFlow ? `lead${reached === 1 ? 's' : ''} there` : 'reached';
    const numbers = `${levels ? 'moves' : 'costs'} ${isFlow ? 'to the target' : 'from the start'}`;
    const detail = `The numbers are ${numbers}, up to ${grouped(farthest)}.`;
    this.#say(`${counted(reached, 'square')} ${verb}`, reached ? detail : '');
  }

  /**
   * @param {string} label
   * @param {() => void} after
   * @returns {Action}
   */
  #stopping(label, after) {
    const stop = () => {
      this.#search.stop();
      after();
    };
    return [label, stop];
  }

  /**
   * An answer with no route to it.
   * @param {string} headline
   * @param {string} detail
   * @param {Action} [action]
   */
  #say(headline, detail, action) {
    this.#headline.textContent = headline;
    this.#explain(detail, action);
    this.#stepper.hide();
  }

  /**
   * @param {string} detail
   * @param {Action} [action]
   */
  #explain(detail, action) {
    if (!action && document.activeElement === this.#button) this.#headline.focus();
    this.#detail.textContent = detail;
    this.#button.hidden = !action;
    this.#button.textContent = action?.[0] ?? '';
    this.#button.onclick = action?.[1] ?? null;
  }
}
