// The view in which several pieces move.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runShell } from './support.mjs';
import { visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

const labelsOf = async (v, selector) =>
  (await v.page.locator(`${selector} svg svg text`).allTextContents()).join('');

test('the examples have their published lengths', async () => {
  const v = await visit();
  for (const [title, headline] of [
    ['Guarini’s knights', '16 moves'],
    ['Dudeney’s bishops', '36 moves'],
    ['The 8-puzzle', '31 moves'],
  ]) {
    await v.example(title);
    await v.sees('#headline', headline);
  }
});

test('stepping shows each position, and the last is the goal', async () => {
  const v = await visit();
  await v.example('The 8-puzzle');
  await v.sees('#square', 'The start');
  assert.equal(await labelsOf(v, '#board'), '86725431');
  assert.equal(await labelsOf(v, '#other'), '12345678');
  await v.press('Next move');
  await v.sees('#square', 'After move 1');
  await v.sees('#move', /^Move 1: \w\d to b1$/);
  for (let i = 0; i < 2; i++) await v.press('Previous move');
  await v.sees('#square', 'After move 31');
  assert.equal(await labelsOf(v, '#board'), '12345678');
  await v.page.locator('#other').click();
  await v.sees('#square', 'The goal');
  assert.equal(await labelsOf(v, '#other'), '86725431');
});

test('the user sets up a start and a goal, with a rule for each label', async () => {
  const v = await visit({ rule: 'wazir', board: '1x4' });
  await v.check('Arrange');
  await v.sees('#headline', 'Place the pieces');
  await v.click('a1');
  await v.page.locator('#label').fill('Y');
  await v.click('b1');
  await v.sees('#headline', 'Set up the goal');
  await v.place('Goal', 'd1');
  await v.sees('#headline', '2 moves');
  await v.page.getByLabel('moves as', { exact: false }).first().selectOption('rook');
  await v.sees('#headline', '1 move');
  await v.page.locator('#label').fill('Z');
  await v.click('c1');
  await v.sees('#headline', '3 moves');
  const { link, command } = await v.shared();
  assert.match(runShell(command).out, /^3\npath: /);
  await (await visit(null, { address: link })).sees('#headline', '3 moves');
  await v.click('a1');
  await v.sees('#detail', "“Goal” has more pieces 'Z' than the board has.");
});

test('a puzzle with no solution says why, and has a sheet that warns of it', async () => {
  const tiles = { view: 'arrange', rule: 'wazir', grid: 'AB\nC.', into: 'B=a2 A=b2 C=a1' };
  const v = await visit(tiles);
  await v.sees('#headline', 'No solution');
  await v.sees('#detail', /differ in parity/);
  await v.press('Share');
  await v.press('Make a puzzle sheet');
  await v.sees('#sheet-remark', /no solution/);
  await v.page.locator('#sheet[src*="Goal"]').waitFor();
});
