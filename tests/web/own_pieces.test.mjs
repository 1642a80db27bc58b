// The pieces that the user writes. None may be lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KNIGHT, MY_RULE, valueOf, visitsInChromium, withMyRule } from './visitor.mjs';

const visit = visitsInChromium();

test('it stays in the list across reloads, until it is removed', async () => {
  const v = await withMyRule(visit);
  await v.page.keyboard.type('# more');
  await v.pick('knight');
  await v.sees('#piece-name', 'knight');
  await v.reload();
  assert.deepEqual(await v.page.locator('#own-choices option').allTextContents(), ['my mine']);
  await v.pick('my mine');
  await v.sees('#piece-name', 'mine');
  assert.equal(await valueOf(v, '#yaml'), `${MY_RULE}# more`);
  await v.press('Remove it from your pieces');
  assert.equal(await v.page.locator('#own-choices option').count(), 0);
});

test('Ctrl+Z in the editor undoes a wrong pick', async () => {
  const v = await withMyRule(visit);
  await v.pick('rook');
  await v.sees('#piece-name', 'rook');
  await v.page.locator('#yaml').press('Control+Z');
  await v.sees('#piece-name', 'mine');
  assert.equal(await valueOf(v, '#yaml'), MY_RULE);
});

test('a reload straight after typing, or after Undo, keeps that', async () => {
  const v = await visit(KNIGHT);
  await v.page.locator('#betza').fill('W');
  await v.reload();
  await v.sees('#headline', '14 moves');
  await v.page.locator('#betza').fill('K');
  await v.page.waitForURL(/betza=K/);
  await v.press('Undo');
  await v.reload();
  await v.sees('#headline', '14 moves');
});

test('a key in the editor, while Betza is filled in, begins another rule', async () => {
  const v = await withMyRule(visit);
  await v.page.locator('#betza').fill('W');
  await v.sees('#piece-name', 'W');
  await v.page.locator('#yaml').press('Enter');
  await v.pick('my mine');
  await v.sees('#piece-name', 'mine');
});

test('a rule with a form feed gives an address that opens', async () => {
  const v = await withMyRule(visit);
  await v.page.locator('#yaml').fill(`${MY_RULE}\f\n`);
  await (await visit(null, { address: (await v.shared()).link })).sees('#piece-name', 'mine');
});
