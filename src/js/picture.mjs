// What can be drawn.

/** It can be written in the program's formats. */
export class Picture {
  /**
   * What the program would print in a format such as 'json', 'csv' or 'svg'.
   * @abstract
   * @param {string} format
   * @returns {string}
   */
  write(format) {
    throw new TypeError(`this cannot be written as ${format}`);
  }

  /** What the program would print by default. */
  text() {
    return this.write('text');
  }

  svg() {
    return this.write('svg');
  }
}
