// finish-package.mjs FOLDER: tidies the README and the declarations of the JavaScript package.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @param {string} path
 * @param {RegExp} pattern
 * @param {string} replacement
 */
const replaceIn = (path, pattern, replacement) =>
  writeFileSync(path, readFileSync(path, 'utf8').replace(pattern, replacement));

const folder = process.argv[2];

// The manual's other pages are not in the package, so links to them become text.
replaceIn(join(folder, 'README.md'), /\[([^\][]+)\]\(([\w-]+\.md)[^)]*\)/g, '$1 (`docs/$2`)');

// TypeScript's own stripInternal leaves declarations that come from JavaScript as they are.
const INTERNAL_MEMBER =
  /^ {4}\/\*\*\n(?: {5}\* .*\n)* {5}\* @internal\n(?: {5}\*.*\n)* {4}\S.*\n(?: {5,}.*\n| {4}\}.*\n)*/gm;
for (const name of readdirSync(join(folder, 'types')))
  replaceIn(join(folder, 'types', name), INTERNAL_MEMBER, '');
