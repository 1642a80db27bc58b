// What the page says of an answer, or of a mistake.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KNIGHT, commandOf, visitsInChromium, withMyRule } from './visitor.mjs';

const visit = visitsInChromium();

test('a slip in a field is shown beside it, and names no option', async () => {
  const v = await visit({ ...KNIGHT, rule: 'breaker' });
  await v.unfold('more-panel');
  const field = v.page.getByLabel('Parameters');
  await field.fill('walls = 2');
  assert.match(await commandOf(v), /--param walls=2/);
  await field.fill('walls');
  await v.sees('#headline', 'The parameters have a mistake');
  await v.sees('#more-mistake', /^“Parameters” takes KEY=VALUE/);
  assert.ok(!(await v.page.locator('#yaml').isVisible()));
  await v.pick('robot');
  await v.sees('#piece-name', 'robot');
  await v.page.getByLabel('State at the start').fill('north');
  await v.sees('#more-mistake', /^Unknown heading 'north'/);
  await v.startPasting('#####\n#S E#\n#  ##\n#####');
  await v.sees('#pasted-remark', /type a space in “Empty squares”/);
  assert.doesNotMatch(await v.page.locator('body').innerText(), /--[a-z]|`/);
});

test('a missing colon marks its own line', async () => {
  const v = await withMyRule(visit);
  await v.page.locator('#yaml').fill('name: mine\nboard 8x8\nbetza: N\n');
  await v.sees('#lines .bad', /board 8x8/);
});

test('one click collects all the pawns', async () => {
  const v = await visit({ game: 'chess', fen: '8/8/2p5/p7/3p4/1p6/8/N7', from: 'a1' });
  await v.check('Collect');
  await v.check('All of a kind');
  await v.click('b3');
  assert.match(await commandOf(v), /--collect 'c6 a5 d4 b3'/);
});

test('captures are offered when they would help, and an attacker has its name', async () => {
  const v = await visit({
    game: 'janggi',
    fen: '1n7/9/9/9/9/9/9/9/9/R8',
    from: 'a1',
    to: 'c8',
    safe: 'yes',
  });
  await v.sees('#detail', /attacker is the black horse on b10/);
  await v.press('Allow captures');
  await v.sees('#headline', /moves/);
});

test('the chess maze needs its safety, and no story names what is not drawn', async () => {
  const v = await visit();
  await v.example('A chess maze');
  await v.sees('#headline', '6 moves');
  await v.page.getByLabel('Avoid attacks').uncheck();
  await v.sees('#headline', '2 moves');
  await v.example('The crazy king');
  const story = await v.page.locator('#story').textContent();
  for (const [letter] of story.matchAll(/\b[A-Z]\b/g)) await v.sees('#board', new RegExp(letter));
});
