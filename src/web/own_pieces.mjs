// The rules that the user has written. They stay in the browser until the user removes them.
import { keep, stored } from './storage.mjs';

const KEY = 'rules.1';

export class OwnPieces {
  /** @type {string[] | undefined} Their texts, if the browser would not store them. */
  #unstored;

  /** @returns {string[]} It is read anew each time, since another tab may have changed it. */
  get texts() {
    return this.#unstored ?? stored('localStorage', KEY) ?? [];
  }

  get areStored() {
    return !this.#unstored;
  }

  /** Their names for a list, each different from the others. */
  get names() {
    const names = this.texts.map(
      (text) => /^name: *["']?([^"'#\n]*\w)/m.exec(text)?.[1] ?? 'piece',
    );
    return names.map((name, i) => {
      const earlier = names.slice(0, i).filter((other) => other === name).length;
      return `my ${name}${earlier ? ` ${earlier + 1}` : ''}`;
    });
  }

  /**
   * Keeps a rule, in place of the one that it was edited from if that is kept.
   * @param {string} text
   * @param {string} [earlier]
   */
  save(text, earlier) {
    const { texts } = this;
    if (!text.trim()) return;
    const all = texts.some((one) => one === earlier) ? texts : [...texts, text];
    this.#write([...new Set(all.map((one) => (one === earlier ? text : one)))]);
  }

  /** @param {string} text */
  remove(text) {
    this.#write(this.texts.filter((one) => one !== text));
  }

  /** @param {string[]} texts */
  #write(texts) {
    this.#unstored = keep('localStorage', KEY, texts) ? undefined : texts;
  }
}
