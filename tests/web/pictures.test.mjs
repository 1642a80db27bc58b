// What the board and the diagram show.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { KNIGHT, WAZIR, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

test('terrain shows in a map and a flow field', async () => {
  const v = await visit({ rule: 'wazir', grid: '.F..', terrain: 'F=77', from: 'a1', to: 'd1' });
  for (const view of ['Distance map', 'Flow field']) {
    await v.check(view);
    await v.settled();
    await v.sees('#legend', /terrain, 1 to 77/);
    assert.ok(await v.page.locator('#board rect[fill="#a9825a"]').isVisible());
  }
});

test('a diagram shows slides, walls, turns and the heading', async () => {
  const textOf = async (fields) =>
    (await visit({ ...KNIGHT, ...fields })).page.locator('#diagram').innerHTML();
  assert.match(await textOf({ rule: 'ball' }), /slides until an obstacle/);
  assert.match(await textOf({ rule: 'breaker' }), /land on a wall/);
  assert.match(await textOf({ rule: 'robot', state: 'right' }), /rotate\(90 .*turns left/s);
  assert.doesNotMatch(await textOf({ rule: 'rook' }), /until/);
});

test('numbers on a square that is visited again can be read, and 64x64 has a grid', async () => {
  const v = await visit({ ...WAZIR, collect: 'b1 a1 b1 a1 b1 a1', 'in-order': 'yes' });
  const sizes = await v.page
    .locator('#board svg svg text')
    .evaluateAll((all) => all.map((text) => text.getAttribute('font-size')));
  assert.ok(sizes.length > 8 && Math.min(...sizes) >= 10, String(sizes));
  const large = await visit({ ...KNIGHT, board: '64x64' });
  assert.equal(await large.page.locator('#board path[d^="M0 0h2560M0 40"]').count(), 1);
});

test('in a flow field the moving piece does not block itself', async () => {
  const v = await visit();
  await v.check('Flow field');
  await v.settled();
  await v.page.mouse.move(...(await v.pointOf('c10')));
  await v.sees('#square', /^c10, .*: 5 moves$/);
});

test('a square of a large map can be read out', async () => {
  const v = await visit({ ...WAZIR, view: 'map', board: '64x64' });
  await v.page.mouse.move(...(await v.pointOf('z60')));
  await v.sees('#square', 'z60, empty: 84 moves');
});
