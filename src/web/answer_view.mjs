// The answer in words, and what can be done about it.
import { button, find } from './dom.mjs';
import { inForce } from './question.mjs';
import { ALLOW_CAPTURES, GO_CLOSEST, changing, reasonOf } from './reasons.mjs';
import { nameOf } from './setup.mjs';
import { counted, grouped, sentence } from './words.mjs';

/** @import { Square } from './board.mjs' */
/** @import { Failure, Fix } from './reasons.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Stepper } from './stepper.mjs' */

/**
 * As solve and tour write it in JSON.
 * @typedef {object} Route
 * @property {Square[] | null} path
 * @property {string} [cost]
 * @property {string} [goal]
 * @property {boolean} [closest]
 * @property {string[]} [states]
 * @property {number[]} [captures]
 * @property {number} [squares]
 */
/** @typedef {{ reached: number, farthest: string, levels?: number[] }} Summary Of a map. */
/** @typedef {[label: string, act: () => void]} Action */

const PROMPTS = {
  from: ['Place a start', 'Click or tap the square where the piece begins.'],
  to: ['Place a target', 'Click or tap the square that it is to reach.'],
  'several from': [
    'Place the pieces',
    'Choose a piece above the board, and click or tap its squares.',
  ],
  'several to': ['Set up the goal', 'With Goal, place each piece where it must end.'],
  piece: ['Choose a piece', 'With Start, click or tap the piece that is to move.'],
};

/**
 * @param {number} moves
 * @param {string} [cost]
 */
const lengthOf = (moves, cost) =>
  cost ? `Cost ${grouped(cost)}, in ${counted(moves, 'move')}` : counted(moves, 'move');

/** A link holds a seed of up to nine digits. */
const SEEDS = 1e9;

export class AnswerView {
  #section = find('answer', HTMLElement);
  #headline = find('headline', HTMLElement);
  #detail = find('detail', HTMLElement);
  /** Where a route ends, if that is not on its target. */
  #outcome = find('outcome', HTMLElement);
  #actions = find('actions', HTMLElement);
  #stop = find('stop', HTMLButtonElement);
  /** The answer may be far above the field that it is about, so this repeats a mistake there. */
  #echo = find('more-mistake', HTMLElement);
  #shell;
  #stepper;
  #search;
  /** What the count is of. */
  #routes = '';
  /** The tour that was on show when the user asked for another. */
  #unwanted = '';

  /**
   * @param {Shell} shell
   * @param {Stepper} stepper
   * @param {{ stop: () => void, again: () => void }} search
   */
  constructor(shell, stepper, search) {
    this.#shell = shell;
    this.#stepper = stepper;
    this.#search = search;
    this.#stop.onclick = () => {
      search.stop();
      this.#say('Stopped', '', [['Search again', search.again]]);
    };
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

  /**
   * @param {string} field The one that has a mistake in the piece.
   * @param {string} message
   */
  blame(field, message) {
    if (field !== 'param')
      return this.#say('The rule has a mistake', 'It is shown under “The piece”.');
    this.#say('The parameters have a mistake', sentence(message));
    this.#echo.textContent = sentence(message);
  }

  /** @param {string} message */
  refuse(message) {
    const resize = find('own-size', HTMLButtonElement);
    /** @type {Action[]} */
    const actions = [[resize.textContent ?? '', () => resize.click()]];
    this.#say('No answer', sentence(message), message.includes('its own size') ? actions : []);
    if (document.activeElement?.closest('#more-panel')) this.#echo.textContent = sentence(message);
  }

  searching() {
    this.#say('Searching…', 'You can go on editing.');
    this.#stop.hidden = false;
  }

  counting() {
    const stop = () => {
      this.#search.stop();
      this.#explain('The routes were not counted.');
    };
    this.#explain('Counting the routes…', [['Stop counting', stop]]);
  }

  /**
   * @param {Route & Failure} route
   * @param {Setup} setup
   */
  showRoute(route, setup) {
    const mayGoClosest = !setup.settings.closest && inForce(GO_CLOSEST[1](setup)).closest;
    if (!route.path) return this.#fail('No route', route, setup, mayGoClosest ? [GO_CLOSEST] : []);
    this.#routes = route.cost ? 'cheapest route' : 'shortest route';
    this.#say(lengthOf(route.path.length - 1, route.cost), '');
    const end = nameOf(setup, route.path[route.path.length - 1]);
    if (route.closest)
      this.#outcome.textContent = `No route leads there. The closest square is ${end}.`;
    else if (route.goal === 'attack')
      this.#outcome.textContent = `From ${end}, the target is in range.`;
  }

  /**
   * @param {{ path: unknown[] | null, cost?: string } & Failure} solution
   * @param {Setup} setup
   */
  showSolution(solution, setup) {
    if (!solution.path) return this.#fail('No solution', solution, setup);
    const detail = `The ${solution.cost ? 'cheapest' : 'shortest'} way, with the pieces moving in any order.`;
    this.#say(lengthOf(solution.path.length, solution.cost), detail);
  }

  offerCaptures() {
    this.#actions.append(button(...this.#applying(ALLOW_CAPTURES)));
  }

  /** @param {string} count */
  showCount(count) {
    this.#explain(
      count === '1' ? `The only ${this.#routes}.` : `One of ${counted(count, this.#routes)}.`,
    );
  }

  /** @param {string} message Why the library refused. */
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
   * @param {Route & Failure} tour
   * @param {Setup} setup
   */
  showTour(tour, setup) {
    const { closed, seed } = setup.settings;
    const kind = closed ? 'closed tour' : 'tour';
    if (!tour.path) return this.#fail(`No ${kind}`, tour, setup);
    const isRepeated = this.#unwanted === String(tour.path);
    const detail = isRepeated
      ? 'That is the same tour again. There may be no other.'
      : `It visits each empty square once${closed ? ', and returns to its start' : ''}.`;
    const [label, act] = this.#applying(
      changing('Another tour', { seed: String((Number(seed) + 1) % SEEDS) }),
    );
    const another = () => (act(), (this.#unwanted = String(tour.path)));
    this.#unwanted = '';
    this.#say(`A ${kind} of ${counted(tour.squares ?? 0, 'square')}`, detail, [[label, another]]);
  }

  /**
   * @param {string} headline
   * @param {Failure} failure
   * @param {Setup} setup
   * @param {Fix[]} [others] To offer after the library's.
   */
  #fail(headline, failure, { settings }, others = []) {
    const { words, fixes } = reasonOf(failure, settings);
    this.#say(
      headline,
      words,
      [...fixes, ...others].map((fix) => this.#applying(fix)),
    );
  }

  /**
   * @param {Fix} fix
   * @returns {Action}
   */
  #applying([label, apply]) {
    const { store } = this.#shell;
    return [label, () => store.change(apply(store.setup))];
  }

  /**
   * @param {string} headline
   * @param {string} detail
   * @param {Action[]} [actions]
   */
  #say(headline, detail, actions) {
    if (document.activeElement === this.#stop) this.#headline.focus();
    this.#headline.textContent = headline;
    this.#echo.textContent = this.#outcome.textContent = '';
    this.#stop.hidden = true;
    this.#explain(detail, actions);
    this.#stepper.hide();
  }

  /**
   * @param {string} detail
   * @param {Action[]} [actions]
   */
  #explain(detail, actions = []) {
    const hadFocus = this.#actions.contains(document.activeElement);
    const buttons = actions.map((action) => button(...action));
    this.#detail.textContent = detail;
    this.#actions.replaceChildren(...buttons);
    if (hadFocus) (buttons[0] ?? this.#headline).focus({ preventScroll: true });
  }
}
