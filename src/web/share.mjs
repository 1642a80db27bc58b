// The dialog with the link, the command line and the picture.
import { find } from './dom.mjs';
import { fragmentOf } from './link.mjs';
import { refusalOf } from './refusal.mjs';
import { sentence } from './words.mjs';

/** @import { Setup } from './setup.mjs' */

/** @param {string} text */
const report = (text) => void (find('share-remark', HTMLElement).textContent = text);

/**
 * Fills a field, and lets its button copy it.
 * @param {'link' | 'command'} id
 * @param {string} text
 */
function offer(id, text) {
  const field = find(id, HTMLTextAreaElement);
  const button = find(`copy-${id}`, HTMLButtonElement);
  field.value = text;
  button.disabled = !text;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      report(`The ${id} is copied.`);
    } catch {
      field.select(); // a page that is served without HTTPS has no clipboard
      report(`The browser would not copy it. The ${id} is selected for you to copy.`);
    }
  };
}

/** @param {Setup} setup */
function linkTo(setup) {
  try {
    return new URL(`#${fragmentOf(setup)}`, location.href).href;
  } catch (error) {
    report(sentence(`this is too large to share: ${refusalOf(error).message}`));
    return '';
  }
}

/** @param {() => { setup: Setup, commandLine: string, picture: string }} current */
export function bindShare(current) {
  const download = find('download', HTMLAnchorElement);
  find('share', HTMLButtonElement).onclick = () => {
    const { setup, commandLine, picture } = current();
    report('');
    offer('link', linkTo(setup));
    offer('command', commandLine);
    URL.revokeObjectURL(download.href);
    download.href = URL.createObjectURL(new Blob([picture], { type: 'image/svg+xml' }));
    find('share-dialog', HTMLDialogElement).showModal();
  };
}
