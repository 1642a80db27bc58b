// A phone shows all that is needed at once.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KNIGHT, PHONE, SLOW, boxOf, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

const isInView = async (v, selector) => {
  const { y, height } = await boxOf(v, selector);
  return y >= 0 && y + height <= PHONE.viewport.height;
};

test('the board and Next, with nothing over the tick boxes', async () => {
  const v = await visit(null, PHONE);
  assert.ok((await isInView(v, '#board')) && (await isInView(v, '#later')));
  const bar = await boxOf(v, '#bar');
  assert.ok((await boxOf(v, '#safe')).y >= bar.y + bar.height);
});

test('Stop searching', async () => {
  const v = await visit(null, PHONE);
  await v.page.goto(SLOW);
  await v.page.locator('#stop').waitFor();
  assert.ok(await isInView(v, '#stop'));
});

test('a sign that a list goes on, and tools that clear Undo at 320 pixels', async () => {
  const v = await visit(
    { ...KNIGHT, rule: 'wazir', board: '20x20', to: 't20' },
    { ...PHONE, viewport: { width: 320, height: 568 } },
  );
  await v.press('Show all 38 moves');
  assert.equal(await v.page.locator('#path li:visible').count(), 39);
  for (const tool of ['Start', 'Target', 'Collect', 'Wall', 'Terrain', 'Piece', 'Erase']) {
    await v.check(tool);
    const rights = await v.page
      .locator('#tool-settings :visible')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().right));
    assert.ok(Math.max(...rights) <= (await boxOf(v, '#undo')).x + 1, tool);
  }
  assert.equal(await v.page.locator('html').evaluate((html) => html.scrollWidth), 320);
});

test('the whole board, on a phone that lies on its side', async () => {
  const viewport = { width: 640, height: 360 };
  const v = await visit(null, { ...PHONE, viewport });
  for (const part of ['#tools', '#board', '#headline']) {
    const { y, height } = await boxOf(v, part);
    assert.ok(y >= 0 && y + height <= viewport.height, part);
  }
  assert.equal(await v.page.locator('html').evaluate((html) => html.scrollWidth), viewport.width);
});

test('a legend at its full size, however large the board', async () => {
  const v = await visit({ ...KNIGHT, rule: 'elephant', board: '40x40', collect: 'c4' }, PHONE);
  const heights = await v.page
    .locator('#legend text')
    .evaluateAll((all) => all.map((text) => text.getBoundingClientRect().height));
  assert.ok(heights.length > 2 && Math.min(...heights) >= 12, String(heights));
});
