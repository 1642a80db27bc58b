// The controls for the board as a whole: its size, the shape of its cells, and clearing it.
import { blankBoard, cellAt, floorOf, isSameCell, sizeOf, squaresWhere } from './board.mjs';
import { fill, find, notify } from './dom.mjs';
import { withSize } from './edits.mjs';
import { wholePiece } from './piece.mjs';
import { withShape } from './rule_edits.mjs';
import { MARKS, readSetup, withSettings } from './setup.mjs';

/** @import { Setup } from './setup.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * Resizes the board, and says what that has cost.
 * @param {Store} store
 * @param {number[]} size
 */
function resize(store, [rows, cols]) {
  const old = store.setup;
  const floor = floorOf(old.board);
  store.change(withSize(old, rows, cols));
  /** @param {[number, number]} square */
  const isGone = (square) => !cellAt(store.setup.board, square);
  const losses = [
    squaresWhere(old.board, (cell) => !isSameCell(cell, floor)).some(isGone) &&
      'What stood outside the new size is gone.',
    [...MARKS.flatMap((mark) => old[mark]), ...old.into.map(({ square }) => square)].some(isGone) &&
      'The starts, targets or stops that fell off were dropped.',
  ].filter(Boolean);
  if (losses.length) notify(`${losses.join(' ')} Undo restores the board.`);
}

/** @param {Store} store */
function bindSize(store) {
  const fields = ['rows', 'cols'].map((id) => find(id, HTMLInputElement));
  fields.forEach((field, axis) => {
    // Not on input: on the way to 12, a 1 would cut the board.
    field.onchange = () => {
      const size = sizeOf(store.setup.board);
      if (field.checkValidity()) return resize(store, size.with(axis, field.valueAsNumber));
      fill(field, String(size[axis]));
      notify(`A board has from 1 to ${field.max} rows, and as many columns.`);
    };
  });
  store.watch(({ board }) => sizeOf(board).forEach((size, i) => fill(fields[i], String(size))));
}

/**
 * @param {Setup} setup
 * @returns {Setup}
 */
function cleared(setup) {
  const board = { ...blankBoard(...sizeOf(setup.board)), isStock: setup.settings.game !== '' };
  return { ...withSettings(setup, { guard: '', piece: '' }), board, collect: [], into: [] };
}

/** @param {Shell} shell */
export function bindBoardPanel({ store, catalogue, run, attempt }) {
  const shape = find('shape', HTMLSelectElement);
  bindSize(store);
  shape.oninput = () => store.change(withShape(store.setup, shape.value, catalogue));
  store.watch(({ settings }) => fill(shape, settings.hex));
  find('clear', HTMLButtonElement).onclick = () => store.change(cleared(store.setup));
  const resizers = ['own-size', 'rule-size'].map((id) => find(id, HTMLButtonElement));
  resizers[0].onclick = resizers[1].onclick = () =>
    attempt(async () => {
      const { board } = await run('piece', wholePiece(store.setup, catalogue) ?? {});
      resize(store, sizeOf((await readSetup(run, { board })).setup.board));
    });
}
