// A new position: pasted, picked or opened from a link.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PAGE } from './support.mjs';
import { KNIGHT, MY_RULE, WAZIR, commandOf, valueOf, visitsInChromium } from './visitor.mjs';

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
    assert.equal(await v.page.locator('#diagram > svg').count(), 1, name);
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

test('a game’s opening is taken for that game, whichever is on the board', async () => {
  for (const fields of [null, { game: 'janggi' }]) {
    const v = await visit(fields);
    await v.startPasting('rheakaehr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RHEAKAEHR w');
    await v.sees('#pasted-remark', /10 rows/);
    assert.equal(await valueOf(v, '#pasted-game'), 'xiangqi');
  }
});

test('an S that is terrain is no start', async () => {
  const v = await visit(WAZIR);
  await v.startPasting('.SSE');
  await v.page.locator('#pasted-terrain').fill('S=3');
  await v.sees('#pasted-remark', '1 row, 4 columns.');
  await v.usePasted();
  await v.sees('#headline', 'Place a start');
  await v.click('a1');
  await v.sees('#headline', 'Cost 7, in 3 moves');
});

test('a damaged link stays in the address, whether it was opened or typed', async () => {
  const damaged = `${PAGE}#rule=knight&board=8x8&from=a1&to=h`;
  const [opened, typed] = [await visit(null, { address: damaged }), await visit(KNIGHT)];
  await typed.place('Target', 'b3');
  await typed.page.goto(damaged);
  for (const v of [opened, typed]) {
    await v.sees('#notice-text', /cut short/);
    await v.reload();
    await v.sees('#notice-text', /cut short/);
    assert.equal(v.page.url(), damaged);
  }
});

test('the arrow keys go through both lists one entry at a time', async () => {
  const v = await visit();
  for (const [list, presses, entry] of [
    ['#examples', 3, 'The crazy king'],
    ['#picker', 3, 'knight'],
  ]) {
    await v.page.locator(list).focus();
    if (list === '#picker') await v.pick('janggi-horse');
    for (let i = 0; i < presses; i++) await v.page.keyboard.press('ArrowDown');
    await (list === '#picker' ? v.sees('#piece-name', entry) : v.sees('#story', /crosses/));
    assert.equal(await v.page.locator(`${list} option:checked`).textContent(), entry);
  }
});

test('a pawn starts on its own rank', async () => {
  const v = await visit();
  await v.pick('pawn');
  await v.sees('#piece-name', 'pawn');
  assert.match(await commandOf(v), /--from d2/);
});
