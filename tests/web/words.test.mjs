// What the page says of an answer, or of a mistake.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KNIGHT, WAZIR, commandOf, visitsInChromium, withMyRule } from './visitor.mjs';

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
  await v.sees('#detail', /attacked by the black horse on b10/);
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

test('a reason names its stop, and a promoted attacker with its side', async () => {
  const v = await visit({
    rule: 'rook',
    board: '8x8',
    block: 'a7 b8',
    from: 'a1',
    to: 'h1',
    collect: 'a8',
  });
  await v.sees('#detail', 'No move can land on a8.');
  const fen = '4k4/9/9/3+p5/9/9/4P4/9/4K4';
  const shogi = await visit({ game: 'shogi', safe: 'yes', fen, from: 'e3', to: 'e9' });
  await shogi.sees('#detail', /attacked by the gote promoted pawn on d6/);
});

test('a tour that no start would allow names its squares, and offers nothing', async () => {
  const v = await visit({ view: 'tour', rule: 'bishop', board: '8x8', from: 'd4' });
  await v.sees('#detail', 'No moves connect b8 with a8.');
  assert.equal(await v.page.locator('#actions button').count(), 0);
});

test('another tour says so if it is the same, and the last seed leads to a link that opens', async () => {
  const v = await visit({ ...WAZIR, view: 'tour', board: '1x4', seed: '999999999' });
  await v.press('Another tour');
  await v.sees('#detail', /same tour again/);
  await (await visit(null, { address: (await v.shared()).link })).sees('#headline', /^A tour of 4/);
});

test('a warning about a notation is shown at its field', async () => {
  const v = await visit({ ...KNIGHT, betza: 'NeF' });
  await v.sees('#betza-mistake', /no en passant/);
});
