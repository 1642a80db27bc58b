// The pieces that the user has written. They stay in the browser until the user removes them.
import { keep, stored } from './storage.mjs';

/** @import { Setup } from './setup.mjs' */
/** @import { Store } from './store.mjs' */

/**
 * A piece is known by its id, whatever its text becomes. It has a rule, or else a notation.
 * @typedef {{ id: string, yaml?: string, betza?: string, xbetza?: string, hex?: string }} OwnPiece
 */

/** A list of pieces, and the list of rules' texts that version 1.2 stored. */
const [KEY, TEXTS_KEY] = ['pieces.2', 'rules.1'];

const NAME = /(?:^|[{,]\s*)["']?name["']? *: *(?:"([^"]*)"|'([^']*)'|([^#,}\n]*))/im;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** @param {OwnPiece} piece */
const nameOf = ({ yaml = '', betza, xbetza }) =>
  betza || xbetza || NAME.exec(yaml)?.slice(1).join('').trim() || 'piece';

/**
 * The user's pieces as a set-up has them.
 * @param {Setup} setup
 * @returns {OwnPiece[]}
 */
const piecesIn = ({ ruleId, notationId, settings: { yaml, betza, xbetza, hex } }) => [
  ...(ruleId ? [{ id: ruleId, yaml }] : []),
  ...(notationId ? [{ id: notationId, betza, xbetza, hex }] : []),
];

export class OwnPieces {
  /** @type {OwnPiece[] | undefined} All of them, if the browser would not store them. */
  #unstored;

  /**
   * Each change of a piece in the store is saved, and so is its undoing.
   * @param {Store} store
   */
  constructor(store) {
    let last = store.setup;
    store.watch((setup) => {
      const known = piecesIn(last).map((piece) => JSON.stringify(piece));
      for (const piece of piecesIn(setup))
        if (!known.includes(JSON.stringify(piece))) this.#save(piece);
      if (setup.removedId && setup.removedId !== last.removedId)
        this.#write(this.all.filter(({ id }) => id !== setup.removedId));
      last = setup;
    });
  }

  /** @returns {OwnPiece[]} They are read anew each time, since another tab may have changed them. */
  get all() {
    if (this.#unstored) return this.#unstored;
    /** @type {string[]} */
    const texts = stored('localStorage', TEXTS_KEY) ?? [];
    const pieces = [
      ...(stored('localStorage', KEY) ?? []),
      ...texts.map((yaml) => ({ id: newId(), yaml })),
    ];
    if (texts.length) this.#write(pieces);
    return pieces;
  }

  get areStored() {
    return !this.#unstored;
  }

  /** @returns {[id: string, name: string][]} Each name differs from the others. */
  get names() {
    const { all } = this;
    const names = all.map(nameOf);
    return names.map((name, i) => {
      const earlier = names.slice(0, i).filter((other) => other === name).length;
      return [all[i].id, `my ${name}${earlier ? ` ${earlier + 1}` : ''}`];
    });
  }

  /** @param {OwnPiece} piece */
  #save(piece) {
    const { all } = this;
    const place = all.findIndex(({ id }) => id === piece.id);
    this.#write(place < 0 ? [...all, piece] : all.with(place, piece));
  }

  /** @param {OwnPiece[]} pieces */
  #write(pieces) {
    this.#unstored = keep('localStorage', KEY, pieces) ? undefined : pieces;
    if (!this.#unstored) keep('localStorage', TEXTS_KEY, []);
  }
}
