// The dialog in which a FEN or a grid is pasted.
import { cellAt, sizeOf, squaresWhere } from './board.mjs';
import { find, isTextField } from './dom.mjs';
import { isExample } from './example_list.mjs';
import { wholePiece } from './piece.mjs';
import { movesSeveral } from './question.mjs';
import { Refusal, refusalOf } from './refusal.mjs';
import { readSetup, setupOf, withoutMarkers } from './setup.mjs';
import { counted, sentence } from './words.mjs';

/** @import { Board, Cell } from './board.mjs' */
/** @import { Catalogue, Game } from './catalogue.mjs' */
/** @import { Options } from './options.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Setup } from './setup.mjs' */

/** The game that the user has on the board is the likeliest, unless another has so many more pieces in place. */
const HEAD_START = 4;

/** @param {string} text */
const isFen = (text) => /\/|startpos/.test(text) && !text.trim().includes('\n');

/**
 * How many pieces stand as at the game's start: Infinity if all do, and -Infinity if the board cannot
 * be of that game.
 * @param {Board} board
 * @param {Game} game
 */
function likeness(board, { start, rules }) {
  const pieces = squaresWhere(board, ({ kind }) => kind === 'piece');
  const fits =
    String(sizeOf(start)) === String(sizeOf(board)) &&
    pieces.every((square) => rules.has(cellAt(board, square)?.label.toLowerCase() ?? ''));
  if (!fits) return -Infinity;
  /** @param {Cell} cell */
  const kindOf = ({ label }) => `${/[a-z]/.test(label)} ${rules.get(label.toLowerCase())}`;
  const inPlace = pieces.filter(
    ([row, col]) => kindOf(board.cells[row][col]) === kindOf(start.cells[row][col]),
  );
  return inPlace.length === squaresWhere(start, ({ kind }) => kind === 'piece').length
    ? Infinity
    : inPlace.length;
}

/**
 * '' if none fits.
 * @param {Shell} shell
 * @param {string} fen
 */
async function likelyGame({ run, catalogue, store }, fen) {
  let best = { name: '', score: -Infinity };
  for (const [name, game] of catalogue.games) {
    const read = await readSetup(run, { fen, game: name }).catch(refusalOf);
    if (read instanceof Refusal) continue;
    const lead = name === store.setup.settings.game && !isExample(store.setup) ? HEAD_START : 0;
    const score = likeness(read.setup.board, game) + lead;
    if (score > best.score) best = { name, score };
  }
  return best.name;
}

/**
 * A new position keeps no settings but the view of several pieces, and its piece, and that only if no game comes with it. A grid's S
 * and E mark its starts and targets, unless they were given another meaning.
 * @param {Setup} old
 * @param {Setup} read
 * @param {Catalogue} catalogue
 * @returns {Setup}
 */
function pastedInto(old, { board, settings: { game } }, catalogue) {
  const { notation, betza, xbetza, yaml, param, hex } = old.settings;
  const view = movesSeveral(old) ? old.settings.view : '';
  if (game) return setupOf({ game, notation, view }, board);
  const rule = old.settings.rule || wholePiece(old, catalogue)?.rule || '';
  const { ruleId, notationId } = old;
  const piece = { rule, betza, xbetza, yaml, param, hex };
  const fresh = { ...setupOf({ notation, view, ...piece }, board), ruleId, notationId };
  /** @param {string} wanted */
  const labelled = (wanted) =>
    squaresWhere(board, ({ label, kind }) => label === wanted && kind === 'piece');
  return board.hasSides || view
    ? fresh
    : withoutMarkers({ ...fresh, from: labelled('S'), to: labelled('E') });
}

/** @param {Board} board */
function sizeInWords(board) {
  const [rows, cols] = sizeOf(board);
  return `${counted(rows, 'row')}, ${counted(cols, 'column')}`;
}

class PasteDialog {
  #dialog = find('paste-dialog', HTMLDialogElement);
  #text = find('pasted', HTMLTextAreaElement);
  #game = find('pasted-game', HTMLSelectElement);
  #legend = ['terrain', 'empty', 'skip'].map((name) => find(`pasted-${name}`, HTMLInputElement));
  #use = find('use-pasted', HTMLButtonElement);
  #shell;
  /** Once the user has chosen a game, it is no longer guessed. */
  #isGameChosen = false;
  /** Only the latest check may show its result. */
  #checks = 0;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#game.append(...[...shell.catalogue.games.keys()].map((name) => new Option(name)));
    this.#dialog.oninput = (event) => {
      this.#isGameChosen ||= event.target === this.#game;
      this.#check();
    };
    this.#use.onclick = () => this.#finish();
  }

  /** @param {string} [text] By default, it is the one that was left there. */
  open(text) {
    this.#text.value = text ?? this.#text.value;
    for (const field of this.#legend) field.value = '';
    this.#isGameChosen = false;
    this.#dialog.showModal();
    this.#text.select();
    this.#check();
  }

  /** @returns {Options} */
  #options() {
    const text = this.#text.value;
    if (isFen(text)) return { fen: text.trim(), game: this.#game.value };
    const [terrain, empty, skip] = this.#legend.map(({ value }) => value);
    return { grid: text || '\n', terrain, empty, skip, hex: this.#shell.store.setup.settings.hex };
  }

  /** Says how the text reads, or why it does not. */
  async #check() {
    const [text, check] = [this.#text.value, ++this.#checks];
    const remark = find('pasted-remark', HTMLElement);
    find('fen-settings', HTMLElement).hidden = !isFen(text);
    find('grid-settings', HTMLElement).hidden = isFen(text) || !text;
    this.#use.disabled = true;
    const guess =
      isFen(text) && !this.#isGameChosen && (await likelyGame(this.#shell, text.trim()));
    if (guess !== false && check === this.#checks) this.#game.value = guess;
    const read = await readSetup(this.#shell.run, this.#options()).catch(refusalOf);
    if (check !== this.#checks) return;
    const isBad = read instanceof Refusal;
    remark.classList.toggle('mistake', isBad);
    const lines = isBad ? [read.message] : [sizeInWords(read.setup.board), ...read.warnings];
    remark.textContent = text && lines.map(sentence).join(' ');
    this.#use.disabled = isBad;
  }

  #finish() {
    const { run, catalogue, replace } = this.#shell;
    const options = this.#options();
    this.#dialog.close();
    replace(async (old) => pastedInto(old, (await readSetup(run, options)).setup, catalogue));
  }
}

/** @param {Shell} shell */
export function bindPaste(shell) {
  const dialog = new PasteDialog(shell);
  find('paste', HTMLButtonElement).onclick = () => dialog.open();
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text');
    if (!text || isTextField(event.target) || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    dialog.open(text);
  });
}
