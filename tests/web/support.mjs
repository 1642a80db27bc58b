// Chromium, the built page, the package and the native program.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { chromium } from 'playwright-core';
import { valueOf } from '../../src/web/refusal.mjs';

export const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = resolve(process.env.BUILD ?? '.');
export const PAGE = pathToFileURL(join(BUILD, 'leaper.html')).href;

// The first of these programs that is on the path.
export const located = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);

export const launch = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? located('chromium') });

// Runs a program in a folder of its own, with `leaper` on its path.
function inScratch(program, args, input = '') {
  const cwd = mkdtempSync(join(tmpdir(), 'leaper-'));
  const env = { PATH: BUILD + delimiter + process.env.PATH };
  const run = spawnSync(program, args, { cwd, env, input, encoding: 'utf8', maxBuffer: 1 << 28 });
  rmSync(cwd, { recursive: true });
  return { status: run.status, out: run.stdout, errors: run.stderr };
}

export const runShell = (line) => inScratch('sh', ['-c', line]);

// Takes settings as the package does.
export function runNative(command, settings, input) {
  const option = (name) => `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
  const args = Object.entries(settings)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => option(name) + (value === true ? '' : `=${value}`));
  return inScratch('leaper', [command, ...args], input);
}

export async function loadPackage(onWarning = () => {}) {
  const { load } = await import(pathToFileURL(join(BUILD, '_build/web/leaper.mjs')));
  return load({ onWarning });
}

// The page's own worker, without the page: gives a function that has it do a job.
export function startWorker() {
  const scope = Object.assign(globalThis, { self: globalThis });
  runInThisContext(readFileSync(join(BUILD, '_build/web/generated/worker.txt'), 'utf8'));
  return (job, options = {}) =>
    new Promise((postMessage, reportError) => {
      Object.assign(scope, { postMessage, reportError });
      scope.onmessage({ data: { job, options } });
    }).then(valueOf);
}

// Whole numbers below a bound, the same for each seed.
export function seeded(seed) {
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  return { below, among: (items) => items[below(items.length)] };
}
