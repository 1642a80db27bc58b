// Fails unless the page's worker starts and answers: try-worker.mjs SCRIPT
import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';

/** @type {Record<string, any>} */
const scope = globalThis;
const reply = new Promise((resolve, reject) => {
  Object.assign(scope, { self: scope, postMessage: resolve, reportError: reject });
});
runInThisContext(readFileSync(process.argv[2], 'utf8'));
scope.onmessage({ data: { job: 'catalogue', options: {} } });
if (!(await reply).value.rules.has('elephant')) throw new Error('the page has no pieces');
