// Writes the page with its style and script inside: inline.mjs HTML CSS SCRIPT NOTICES
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const [html, style, script, notices] = process.argv
  .slice(2)
  .map((path) => readFileSync(path, 'utf8'));

/**
 * The name under which a content security policy allows an inline element.
 * @param {string} text
 */
const hashOf = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

// The browser then sees to it that no other script runs, and that nothing is loaded from outside.
const policy = [
  "default-src 'none'",
  `script-src ${hashOf(script)} 'wasm-unsafe-eval'`,
  `style-src ${hashOf(style)}`,
  'worker-src blob:',
  'img-src data:',
].join('; ');

/** @type {Record<string, string>} */
const parts = {
  notices: `<!--\n${notices}-->`,
  policy: `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  style: `<style>${style}</style>`,
  script: `<script>${script}</script>`,
};
// The byte-order mark overrides a host that names another charset, which would spoil the hashes.
process.stdout.write(`\uFEFF${html.replace(/<!-- inline (\w+) -->/g, (_, name) => parts[name])}`);
