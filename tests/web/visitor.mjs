// The page as a user has it.
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { PAGE, launch } from './support.mjs';

export const KNIGHT = { rule: 'knight', board: '8x8', from: 'a1', to: 'h8' };
// This search goes on until it is out of memory.
export const SLOW = `${PAGE}#${new URLSearchParams({
  yaml: 'moves: [{betza: W}, {betza: F, uses: 60}, {betza: N, uses: 60}]',
  board: '64x64',
  from: '1,1',
  collect: Array.from({ length: 20 }, (_, i) => [(i * 37) % 64, (i * i * 11 + 5) % 64]).join(' '),
  v: 1,
})}`;
export const WAZIR = { rule: 'wazir', board: '3x4', from: 'a1', to: 'd1' };
export const MY_RULE = 'name: mine\nbetza: NB\n';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

// Gives a function that opens the page on a link's fields. A test fails if the page had a fault.
export function visitsInChromium() {
  let browser;
  const visitors = [];
  before(async () => (browser = await launch()));
  after(() => browser.close());
  afterEach(async () => {
    for (const visitor of visitors.splice(0)) {
      await visitor.page.context().close();
      assert.deepEqual(visitor.faults, []);
    }
  });
  return async (fields, device) => {
    const fragment = fields ? `#${new URLSearchParams({ ...fields, v: 1 })}` : '';
    visitors.push(await Visitor.open(browser, { address: PAGE + fragment, ...device }));
    return visitors.at(-1);
  };
}

export class Visitor {
  faults = [];

  static async open(browser, { address = PAGE, ...device } = {}) {
    const visitor = new Visitor();
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...device });
    const page = (visitor.page = await context.newPage());
    page.setDefaultTimeout(15000);
    page.on('pageerror', (error) => visitor.faults.push(error.message));
    page.on('console', (line) => line.type() === 'error' && visitor.faults.push(line.text()));
    page.on('request', (request) => {
      const isOwn = /^(blob|data):/.test(request.url()) || request.isNavigationRequest();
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
      const [rows, cols] = ['rows', 'cols'].map((id) => Number(document.getElementById(id).value));
      const hexagon = squares.querySelectorAll('g:first-child > path')[(rows - rank) * cols + file];
      const { x, y, width, height } = hexagon?.getBBox() ?? {
        x: file * 40,
        y: (rows - rank) * 40,
        width: 40,
        height: 40,
      };
      const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(
        squares.parentElement.getScreenCTM(),
      );
      return [middle.x, middle.y];
    };
    const square = [name.charCodeAt(0) - 97, Number(name.slice(1))];
    return this.page.locator('#board').evaluate(place, square);
  }

  async click(square) {
    await this.page.mouse.click(...(await this.pointOf(square)));
    await this.settled();
  }

  async place(tool, ...squares) {
    await this.check(tool);
    for (const square of squares) await this.click(square);
  }

  async check(name) {
    await this.page.getByLabel(name, { exact: true }).check();
  }

  async drag(...squares) {
    const points = [];
    for (const square of squares)
      points.push(Array.isArray(square) ? square : await this.pointOf(square));
    await this.page.mouse.move(...points[0]);
    await this.page.mouse.down();
    for (const point of points.slice(1)) await this.page.mouse.move(...point);
    await this.page.mouse.up();
    await this.settled();
  }

  // Opens the dialog as Ctrl+V does.
  async startPasting(text) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }, text);
  }

  async paste(text) {
    await this.startPasting(text);
    await this.usePasted();
  }

  async usePasted() {
    const before = await this.page.locator('#board > svg').elementHandle();
    await this.press('Use this board');
    await before.waitForElementState('hidden');
    await this.settled();
  }

  async example(title) {
    await this.page.getByLabel('Examples').selectOption(title);
    await this.sees('#story', /./);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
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

export const commandOf = async (v) => (await v.shared()).command;
export const valueOf = (v, selector) => v.page.locator(selector).inputValue();
export const boxOf = (v, selector) => v.page.locator(selector).boundingBox();

export async function withMyRule(visit) {
  const v = await visit(KNIGHT);
  await v.unfold('rule-panel');
  await v.page.locator('#yaml').fill(MY_RULE);
  await v.sees('#piece-name', 'mine');
  return v;
}
