// Clicks, drags, taps and keys on the board.
import { cellAt, isSameSquare } from './board.mjs';
import { complain, find, isTextField } from './dom.mjs';
import { Refusal, refusalOf } from './refusal.mjs';

/** @import { Square } from './board.mjs' */
/** @import { BoardView } from './board_view.mjs' */
/** @import { Stroke } from './edits.mjs' */
/** @import { Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */
/** @import { Tools } from './tools.mjs' */

/** @type {Record<string, [rows: number, cols: number] | undefined>} */
const CURSOR_KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

/**
 * @param {Store} store
 * @param {Stroke | undefined} stroke
 * @param {Square[]} squares
 */
function apply(store, stroke, squares) {
  /** @type {Setup | Refusal | undefined} */
  let result;
  // The picture may still be that of a larger board.
  for (const square of stroke ? squares.filter((at) => cellAt(store.setup.board, at)) : [])
    try {
      result = stroke?.(square);
    } catch (error) {
      result ??= refusalOf(error);
    }
  if (result instanceof Refusal) complain(result);
  else if (result) store.change(result, stroke);
}

/**
 * A mouse or a pen draws as it drags. A finger must be free to scroll, so only its tap counts.
 * @param {BoardView} view
 * @param {Store} store
 * @param {Tools} tools
 */
function listenToPointers(view, store, tools) {
  const { element } = view;
  /** @type {Stroke | undefined} */
  let stroke;
  /** @type {PointerEvent | undefined} The last event, if the pointer was over the board then. */
  let last;
  /** @param {PointerEvent} event */
  const begin = (event) => {
    const square = event.button === 0 && view.squareAt(event);
    if (!square) return;
    if (isTextField(document.activeElement))
      find('headline', HTMLElement).focus({ preventScroll: true }); // what is typed comes first
    view.moveCursor(square);
    [stroke, last] = [tools.begin(event.shiftKey), event];
    apply(store, stroke, [square]);
  };
  element.onpointerdown = (event) => {
    if (event.pointerType === 'touch') return view.point(view.squareAt(event));
    element.setPointerCapture(event.pointerId);
    begin(event);
  };
  element.onpointermove = (event) => {
    const square = view.squareAt(event);
    if (square && !isSameSquare(square, view.cursor))
      apply(store, stroke, view.squaresAlong((stroke && last) || event, event));
    view.point(square);
    last = square && event;
  };
  element.onpointerup = element.onpointercancel = (event) => {
    if (event.pointerType === 'touch' && event.type === 'pointerup') begin(event);
    if (stroke) tools.finish();
    stroke = undefined;
  };
  element.onpointerleave = (event) => event.pointerType === 'touch' || view.point(undefined);
}

/**
 * @param {BoardView} view
 * @param {Store} store
 * @param {Tools} tools
 */
function listenToKeys(view, store, tools) {
  view.element.onfocus = view.element.onblur = () => view.moveCursor(view.cursor);
  view.element.onkeydown = (event) => {
    const { key } = event;
    const step = CURSOR_KEYS[key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      view.moveCursor([view.cursor[0] + step[0], view.cursor[1] + step[1]]);
    } else if (key === 'Enter' || key === ' ') {
      apply(store, tools.begin(event.shiftKey), [view.cursor]);
      tools.finish();
    } else if (key === 'Delete' || key === 'Backspace') {
      apply(store, tools.beginErasing(), [view.cursor]);
    } else if (/^[1-9]$/.test(key)) {
      tools.chooseNth(Number(key) - 1);
    } else {
      return;
    }
    event.preventDefault();
  };
}

/**
 * @param {BoardView} view
 * @param {Store} store
 * @param {Tools} tools
 */
export function listenToBoard(view, store, tools) {
  listenToPointers(view, store, tools);
  listenToKeys(view, store, tools);
}
