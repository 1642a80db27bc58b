// Chromium, the built page, the package and the native program.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runInThisContext } from 'node:vm';
import { chromium } from 'playwright-core';

export const SOURCE = fileURLToPath(new URL('../..', import.meta.url));
export const BUILD = resolve(process.env.BUILD ?? '.');
export const PAGE = pathToFileURL(join(BUILD, 'leaper.html')).href;

export function launch() {
  const folders = process.env.PATH.split(delimiter);
  const executablePath =
    process.env.CHROMIUM ?? folders.map((folder) => join(folder, 'chromium')).find(existsSync);
  return chromium.launch({ executablePath });
}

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
  let settle;
  Object.assign(globalThis, { self: globalThis, postMessage: (reply) => settle(reply) });
  runInThisContext(readFileSync(join(BUILD, '_build/web/generated/worker.txt'), 'utf8'));
  return (job, options = {}) =>
    new Promise((resolve) => {
      settle = resolve;
      globalThis.onmessage({ data: { job, options } });
    }).then(valueOf);
}

// Whole numbers below a bound, the same for each seed.
export function seeded(seed) {
  const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
  return { below, among: (items) => items[below(items.length)] };
}

// The page as a user has it.
export class Visitor {
  faults = [];

  static async open(browser, { address = PAGE, ...device } = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...device });
    const page = (visitor.page = await context.newPage());
    page.on('pageerror', (error) => visitor.faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && visitor.faults.push(line.text()));
    page.on('request', (request) => {
      const isOwn = request.url().startsWith('blob:') || request.isNavigationRequest();
      if (!isOwn) visitor.faults.push(`it loads ${request.url()}`);
    });
    await page.goto(address);
    await visitor.settled();
    return visitor;
  }

  settled() {
    return this.page.locator('#answer[aria-busy=false]').waitFor({ state: 'attached' });
  }

  // Waits until an element's text is this string, or matches this pattern.
  async sees(selector, wanted) {
    const element = this.page.locator(selector);
    const exact = (text) => new RegExp(`^${text.replace(/[^\w ]/g, '\\$&')}$`);
    const hasText = typeof wanted === 'string' ? exact(wanted) : wanted;
    await element
      .filter({ hasText })
      .waitFor()
      .catch(async () => {
        throw new Error(`${selector} has '${await element.textContent()}', not '${wanted}'`);
      });
  }

  // The middle of a square such as 'c6', on the screen.
  async pointOf(name) {
    await this.page.locator('#board').scrollIntoViewIfNeeded();
    const place = (board, [file, rank]) => {
      const squares = board.querySelector('svg svg');
      const middle = new DOMPoint(file * 40 + 20, squares.height.baseVal.value - rank * 40 + 20);
      const { x, y } = middle.matrixTransform(squares.parentElement.getScreenCTM());
      return [x, y];
    };
    const square = [name.charCodeAt(0) - 97, Number(name.slice(1))];
    return this.page.locator('#board').evaluate(place, square);
  }

  async click(square) {
    await this.page.mouse.click(...(await this.pointOf(square)));
    await this.settled();
  }

  async place(tool, ...squares) {
    await this.page.getByRole('radio', { name: tool }).check();
    for (const square of squares) await this.click(square);
  }

  async pick(name) {
    await this.page.getByLabel('Piece or game').selectOption({ label: name });
  }

  async press(name) {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  async unfold(id) {
    await this.page.locator(`#${id} > summary`).click();
  }

  async shared() {
    await this.settled();
    await this.press('Share');
    const link = await this.page.locator('#link').inputValue();
    const command = await this.page.locator('#command').inputValue();
    await this.press('Close');
    return { link, command };
  }
}
