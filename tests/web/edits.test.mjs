// Drawing on the board, and changing its size.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runShell } from './support.mjs';
import { KNIGHT, WAZIR, commandOf, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

test('a pasted S does not block a flow field', async () => {
  const v = await visit({ ...KNIGHT, rule: 'rook' });
  await v.paste('S..#....\n.#.#.##.\n.#...#..\n.####.#.\n......#E');
  await v.check('Flow field');
  await v.sees('#headline', '27 squares lead there');
});

test('a pasted E does not block a map or a route', async () => {
  const v = await visit(WAZIR);
  await v.paste('..S..E..');
  await v.place('Target', 'h1');
  await v.sees('#headline', '5 moves');
  await v.check('Distance map');
  await v.sees('#headline', '8 squares reached');
});

test('terrain survives a start that passes over it, even a piece', async () => {
  const [marker, piece] = [
    await visit(WAZIR),
    await visit({ rule: 'wazir', grid: 'Z.....', from: 'a1', to: 'f1' }),
  ];
  await marker.paste('S....E');
  for (const v of [marker, piece]) {
    await v.place('Terrain', 'c1');
    await v.place('Start', 'c1', 'a1');
    await v.sees('#headline', 'Cost 7, in 5 moves');
  }
});

test('the king goes with the target, but the pieces of a real position stay', async () => {
  const v = await visit();
  await v.click('e7');
  assert.match(await commandOf(v), /--fen 2B6\/9\/9\/4k4\/9/);
  const chess = await visit({ game: 'chess', from: 'b1', to: 'e8' });
  await chess.click('e4');
  assert.match(await commandOf(chess), /--fen rnbqkbnr\/pppppppp\/8\/8\/8/);
  await chess.click('e8');
  await chess.drag('e8', 'e5');
  assert.match(await commandOf(chess), /--fen rnbq1bnr\/pppppppp\/8\/4k3\/8/);
});

test('a size that is typed counts before a click on the board', async () => {
  const v = await visit(KNIGHT);
  await v.unfold('board-panel');
  await v.page.locator('#rows').fill('12');
  await v.page.keyboard.press('Tab');
  await v.page.keyboard.type('12');
  await v.settled();
  await v.click('c3');
  assert.match(await commandOf(v), /--board 12x12/);
});

test('shrinking says what it did, and Ctrl+Z in the field undoes all of it', async () => {
  const v = await visit({ ...WAZIR, block: 'b1 d3' });
  await v.unfold('board-panel');
  await v.page.locator('#cols').fill('2');
  await v.page.keyboard.press('Enter');
  await v.sees('#notice-text', /is gone.*were dropped/);
  await v.sees('#headline', 'Place a target');
  await v.page.keyboard.press('Control+Z');
  assert.match(await commandOf(v), /--board 3x4 --block 'd3 b1' --from a1 --to d1/);
});

test('erasing nothing keeps Redo', async () => {
  const v = await visit(WAZIR);
  await v.place('Wall', 'b1');
  await v.press('Undo');
  await v.place('Erase', 'c3');
  await v.press('Redo');
  await v.sees('#headline', '5 moves');
});

test('a drag that leaves the board and comes back draws only where it was', async () => {
  const v = await visit(KNIGHT);
  await v.check('Wall');
  const [x] = await v.pointOf('a4');
  await v.drag('a4', [x - 80, (await v.pointOf('a4'))[1]], [x - 80, 5], [900, 5], 'h5');
  assert.match(await commandOf(v), /--block 'h5 a4'/);
});

test('terrain that the board cannot hold is refused, and the board is kept', async () => {
  const v = await visit(WAZIR);
  await v.check('Terrain');
  for (const [cost, square] of [
    ['1000000', 'b2'],
    ['1.4142', 'b1'],
  ]) {
    await v.page.locator('#cost').fill(cost);
    await v.click(square);
  }
  await v.sees('#notice-text', /^That cannot be done/);
  await v.reload();
  await v.sees('#headline', 'Cost 3, in 3 moves');
  assert.match(await commandOf(v), /1000000/);
});

test('a piece that is moved onto terrain costs that, after a reload too', async () => {
  const v = await visit();
  await v.check('Terrain');
  await v.page.locator('#cost').fill('9');
  await v.click('e7');
  await v.place('Target', 'e7');
  await v.sees('#headline', 'Cost 9, in 1 move');
  await v.reload();
  await v.sees('#headline', 'Cost 9, in 1 move');
  assert.match(runShell(await commandOf(v)).out, /^9\n/);
  await v.place('Target', 'a7');
  assert.match(await commandOf(v), /'k\.\.\.9\.\.\.\.'/);
});

test('a wall does not part the target from its piece', async () => {
  const v = await visit();
  await v.place('Wall', 'b4');
  await v.place('Target', 'b4');
  await v.sees('#notice-text', 'The piece cannot stand on a wall.');
  await v.click('h4');
  assert.match(await commandOf(v), /--fen 2B6\/9\/9\/9\/9\/9\/7k1\/9/);
});

test('another view takes the tool that its prompt asks for', async () => {
  const v = await visit();
  await v.example('Tomatoes');
  await v.check('Route');
  await v.sees('#headline', 'Place a target');
  await v.click('d6');
  await v.sees('#headline', '3 moves');
});
