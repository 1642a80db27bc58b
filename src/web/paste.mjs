// The dialog in which a FEN or a grid is pasted.
import { cellAt, isSameCell, sizeOf, squaresWhere } from './board.mjs';
import { refusalOf } from './command.mjs';
import { find, isTextField, sentence } from './dom.mjs';
import { wholePiece } from './piece.mjs';
import { DEFAULT_RULE, readSetup, withSettings } from './setup.mjs';

/** @import { Board } from './board.mjs' */
/** @import { Catalogue } from './catalogue.mjs' */
/** @import { Options } from './command.mjs' */
/** @import { Shell } from './shell.mjs' */
/** @import { Setup } from './setup.mjs' */

/** @param {string} text */
const isFen = (text) => /\/|startpos/.test(text) && !text.trim().includes('\n');

/**
 * The game of this size whose start is the most like the board, or ''.
 * @param {Board} board
 * @param {Catalogue} catalogue
 */
function likelyGame(board, { games }) {
  const pieces = squaresWhere(board, ({ kind }) => kind === 'piece');
  /** @param {Board} start */
  const likeness = (start) =>
    pieces.filter(([row, col]) => isSameCell(board.cells[row][col], start.cells[row][col])).length;
  const fitting = [...games].filter(
    ([, { start, rules }]) =>
      String(sizeOf(start)) === String(sizeOf(board)) &&
      pieces.every((square) => rules.has(cellAt(board, square)?.label.toLowerCase() ?? '')),
  );
  return fitting.sort(([, a], [, b]) => likeness(b.start) - likeness(a.start))[0]?.[0] ?? '';
}

/**
 * A grid's S and E are taken for its starts and targets. The piece stays, unless a game has its own.
 * @param {Setup} old
 * @param {Setup} read
 * @param {Catalogue} catalogue
 * @returns {Setup}
 */
function pastedInto(old, { board, settings: { game } }, catalogue) {
  /** @param {string} wanted */
  const labelled = (wanted) =>
    game || board.hasSides ? [] : squaresWhere(board, ({ label }) => label === wanted);
  const rule = game ? '' : old.settings.rule || wholePiece(old, catalogue)?.rule || DEFAULT_RULE;
  return {
    ...withSettings(old, { game, rule, guard: '', goal: '', safe: game && old.settings.safe }),
    board,
    from: labelled('S'),
    to: labelled('E'),
    collect: [],
  };
}

class PasteDialog {
  #dialog = find('paste-dialog', HTMLDialogElement);
  #text = find('pasted', HTMLTextAreaElement);
  #game = find('pasted-game', HTMLSelectElement);
  #shell;

  /** @param {Shell} shell */
  constructor(shell) {
    this.#shell = shell;
    this.#game.append(...[...shell.catalogue.games.keys()].map((name) => new Option(name)));
    this.#dialog.oninput = (event) => this.#check(event.target === this.#text);
    find('use-pasted', HTMLButtonElement).onclick = () => this.#use();
  }

  /** @param {string} [text] */
  open(text) {
    this.#text.value = text ?? this.#text.value;
    this.#dialog.showModal();
    this.#text.select();
    this.#check(true);
  }

  /** @returns {Options} */
  #options() {
    const text = this.#text.value;
    if (isFen(text)) return { fen: text.trim(), game: this.#game.value };
    const legend = ['terrain', 'empty', 'skip'].map((name) => [
      name,
      find(`pasted-${name}`, HTMLInputElement).value,
    ]);
    return { grid: text || '\n', ...Object.fromEntries(legend) };
  }

  /**
   * Says how the text reads, or why it does not.
   * @param {boolean} isNew
   */
  async #check(isNew) {
    const text = this.#text.value;
    const remark = find('pasted-remark', HTMLElement);
    find('fen-settings', HTMLElement).hidden = !isFen(text);
    find('grid-settings', HTMLElement).hidden = isFen(text) || !text;
    const read = await readSetup(this.#shell.run, this.#options()).catch(refusalOf);
    const isBad = read instanceof Error;
    remark.classList.toggle('mistake', isBad);
    const lines = isBad
      ? [read.message]
      : [`${sizeOf(read.setup.board).join(' rows, ')} columns`, ...read.warnings];
    remark.textContent = text && lines.map(sentence).join(' ');
    if (!isBad && isNew) this.#game.value = likelyGame(read.setup.board, this.#shell.catalogue);
    find('use-pasted', HTMLButtonElement).disabled = isBad;
  }

  #use() {
    const { run, catalogue, replace } = this.#shell;
    this.#dialog.close();
    replace(async (old) =>
      pastedInto(old, (await readSetup(run, this.#options())).setup, catalogue),
    );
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
