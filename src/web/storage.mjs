// The browser's storage, which a user may have turned off.

/** @typedef {'localStorage' | 'sessionStorage'} Place */

/**
 * Null if there is nothing.
 * @param {Place} place
 * @param {string} key
 * @returns {any}
 */
export function stored(place, key) {
  try {
    return JSON.parse(window[place].getItem(`leaper.${key}`) ?? 'null');
  } catch {
    return null;
  }
}

/**
 * Returns whether it worked.
 * @param {Place} place
 * @param {string} key
 * @param {unknown} value
 */
export function keep(place, key, value) {
  try {
    window[place].setItem(`leaper.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
