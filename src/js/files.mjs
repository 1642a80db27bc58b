// The library's files, which live in memory. The bundled rules are in /rules.
import { wasm } from './core.mjs';

export const files = {
  /**
   * Lets a setting such as `game` or `guard` name this file. What was made from an earlier
   * file of that name stays as it is.
   * @param {string} name
   * @param {string | Uint8Array} content
   */
  write: (name, content) => wasm.FS.writeFile(name, content),

  /** @param {string} name */
  read: (name) => wasm.FS.readFile(name, { encoding: 'utf8' }),

  /** @param {string} folder */
  list: (folder) =>
    wasm.FS.readdir(folder)
      .filter((name) => !name.startsWith('.'))
      .sort(),
};
