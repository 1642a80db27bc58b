// Text reaches the page only through textContent and the like, so it stays text.
import { sentence } from './words.mjs';

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`the page has no ${type.name} #${id}`);
  return element;
}

/**
 * Shows a line above the board until the next change; '' hides it.
 * @param {string} text
 */
export function notify(text) {
  find('notice-text', HTMLElement).textContent = text;
  find('notice', HTMLElement).hidden = !text;
}

/** @param {Error} error */
export const complain = (error) => notify(sentence(error.message));

/**
 * In a field that is being edited, the caret goes to the end of what has changed.
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function fill(field, value) {
  const old = field.value;
  if (old === value) return;
  field.value = value;
  if (field !== document.activeElement || !('selectionEnd' in field) || field.selectionEnd === null)
    return;
  let kept = 0;
  while (kept < value.length && value.at(-1 - kept) === old.at(-1 - kept)) kept++;
  field.setSelectionRange(value.length - kept, value.length - kept);
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act) {
  return Object.assign(document.createElement('button'), { textContent: label, onclick: act });
}

/**
 * Whether keys that are pressed there are for editing text.
 * @param {EventTarget | null} target
 */
export const isTextField = (target) =>
  target instanceof Element && target.matches('textarea, input[type=text], input[type=number]');
