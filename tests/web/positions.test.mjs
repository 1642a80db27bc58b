// A new position: pasted, picked or opened from a link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KNIGHT, MY_RULE, WAZIR, valueOf, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

const CHESS = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

test('a pasted FEN drops the notation, the view and the limit', async () => {
  const v = await visit({ ...KNIGHT, betza: 'WF', view: 'map', 'max-cost': '1' });
  await v.sees('#conditions', 'moves as WFat most 1');
  await v.paste(CHESS);
  await v.click('b1');
  await v.click('e4');
  await v.sees('#headline', '2 moves');
  assert.equal(await v.page.locator('#conditions button').count(), 0);
});

test('a goal that was set for one target ends with it', async () => {
  const v = await visit({ game: 'chess', from: 'b1', to: 'd2' });
  await v.press('Go to its square');
  await v.sees('#conditions', 'the target counts as empty');
  await v.place('Start', 'e2');
  await v.place('Target', 'e7');
  await v.sees('#headline', 'No route');
});

test('a setting beside the answer can be removed there', async () => {
  const v = await visit({ ...WAZIR, wrap: 'cols' });
  await v.press('Remove: left and right joined');
  await v.sees('#headline', '3 moves');
});

test('the paste dialog forgets its fields', async () => {
  const v = await visit(WAZIR);
  await v.startPasting('title\nS  E');
  await v.page.locator('#pasted-empty').fill(' ');
  await v.page.locator('#pasted-skip').fill('1');
  await v.usePasted();
  await v.paste('S.\n.E');
  await v.sees('#headline', '2 moves');
});

test('a FEN is taken for the chosen game, and a correction stays', async () => {
  const v = await visit({ game: 'xiangqi' });
  await v.startPasting('3k5/4a4/4b4/9/2p6/9/9/4N4/9/5K3 w');
  await v.sees('#pasted-remark', /10 rows/);
  assert.equal(await valueOf(v, '#pasted-game'), 'xiangqi');
  await v.page.locator('#pasted-game').selectOption('janggi');
  await v.page.locator('#pasted').press('End');
  await v.page.keyboard.type(' -');
  await v.usePasted();
  assert.equal(await v.page.locator('#position').textContent(), 'janggi position');
});

test('after an example, and one after another, every piece has a route to show', async () => {
  const v = await visit();
  for (const name of await v.page.locator('#rule-choices option').allTextContents()) {
    if (name.includes('pawn')) await v.example('Tomatoes');
    await v.pick(name);
    await v.sees('#piece-name', name);
    await v.settled();
    assert.match(await v.page.locator('#headline').textContent(), /[1-9]\d* moves?$/, name);
    assert.equal(await v.page.locator('#diagram > svg').count(), 2, name);
    if (name === 'knight') await v.reload();
  }
});

test('the user’s own squares stay for the next piece, if they suit it', async () => {
  const v = await visit();
  for (const [name, headline] of [['knight'], ['king', '1 move'], ['bishop', '2 moves']]) {
    await v.pick(name);
    await v.sees('#piece-name', name);
    await v.settled();
    if (headline) await v.sees('#headline', headline);
    else await v.place('Start', 'a1').then(() => v.place('Target', 'a2'));
  }
});

test('a parameter ends with the rule that had it', async () => {
  const v = await visit({ ...KNIGHT, rule: 'breaker', param: 'walls=2' });
  await v.unfold('rule-panel');
  await v.page.locator('#yaml').fill(MY_RULE);
  await v.sees('#headline', '1 move');
});
