// The pieces that the user writes. None may be lost.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PAGE } from './support.mjs';
import { KNIGHT, MY_RULE, commandOf, valueOf, visitsInChromium, withMyRule } from './visitor.mjs';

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

const listed = (v) => v.page.locator('#own-choices option').allTextContents();

async function leaveAndReload(v) {
  await v.pick('rook');
  await v.sees('#piece-name', 'rook');
  await v.reload();
}

async function editing(fields) {
  const v = await visit(fields);
  await v.unfold('rule-panel');
  await v.page.locator('#yaml').press('Control+End');
  return v;
}

test('the rule that is saved is the one on screen after Undo', async () => {
  const v = await editing(KNIGHT);
  const whole = await valueOf(v, '#yaml');
  for (let i = 0; i < 9; i++) await v.page.keyboard.press('Backspace');
  await v.page.keyboard.press('Control+Z');
  assert.equal(await valueOf(v, '#yaml'), whole);
  await leaveAndReload(v);
  await v.pick('my knight');
  await v.sees('#piece-name', 'knight');
  assert.equal(await valueOf(v, '#yaml'), whole);
});

test('a rule that is pasted over another, and a new piece, are pieces of their own', async () => {
  const v = await withMyRule(visit);
  await v.page.locator('#yaml').press('Control+A');
  await v.page.keyboard.insertText('name: other\nbetza: W\n');
  await v.press('New piece');
  await v.sees('#piece-name', 'new');
  assert.deepEqual(await listed(v), ['my mine', 'my other', 'my new']);
});

test('a piece in Betza is kept, once, unless it is deleted letter by letter', async () => {
  const v = await visit(KNIGHT);
  await v.page.locator('#betza').pressSequentially('WF');
  for (let i = 0; i < 2; i++) await v.page.keyboard.press('Backspace');
  await v.page.keyboard.type('mRcpRfN');
  await leaveAndReload(v);
  assert.deepEqual(await listed(v), ['my mRcpRfN']);
  await v.pick('my mRcpRfN');
  await v.sees('#piece-name', 'mRcpRfN');
});

test('Undo brings a removed piece back, and Redo removes it again', async () => {
  const v = await withMyRule(visit);
  for (const name of ['Remove it from your pieces', 'Undo', 'Redo']) await v.press(name);
  assert.deepEqual(await listed(v), []);
  await v.press('Undo');
  await leaveAndReload(v);
  assert.deepEqual(await listed(v), ['my mine']);
});

test('two pieces stay two while their texts are the same, and across a reload', async () => {
  const v = await editing({ ...KNIGHT, rule: 'breaker' });
  await v.page.keyboard.type('#2');
  await v.pick('breaker');
  await v.page.locator('#forget').waitFor({ state: 'hidden' });
  await v.settled();
  await v.page.locator('#yaml').press('Control+End');
  await v.page.keyboard.type('#2');
  await v.reload();
  await v.page.locator('#yaml').press('Control+End');
  await v.page.keyboard.type('0');
  assert.deepEqual(await listed(v), ['my breaker', 'my breaker 2']);
});

test('a piece has its name in any script', async () => {
  const v = await editing(KNIGHT);
  for (const text of ['name: 상\nbetza: N', 'name: "Конь" # x', '{name: café, betza: W}'])
    await v.page.locator('#yaml').fill(text);
  assert.deepEqual(await listed(v), ['my 상', 'my Конь', 'my café']);
});

test('a browser that will not store gets a lasting warning', async () => {
  const v = await editing(KNIGHT);
  await v.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('refused');
    };
  });
  await v.page.keyboard.type('# more');
  await v.pick('rook');
  await v.sees('#piece-name', 'rook');
  await v.sees('#unstored', /will not store/);
  assert.deepEqual(await listed(v), ['my knight']);
});

test('a piece that another tab saves joins the list', async () => {
  const v = await visit(KNIGHT);
  const tab = await v.page.context().newPage();
  await tab.goto(PAGE);
  await tab.locator('#answer[aria-busy=false]').waitFor();
  await tab.locator('#betza').fill('NB');
  await v.page.locator('#own-choices option').waitFor({ state: 'attached' });
  assert.deepEqual(await listed(v), ['my NB']);
});

test('the user’s own general gets a board of its size, with a palace', async () => {
  const v = await visit();
  await v.pick('janggi-general');
  await v.sees('#piece-name', 'janggi-general');
  await v.unfold('rule-panel');
  await v.page.locator('#yaml').press('Control+End');
  await v.page.keyboard.type('# mine');
  await v.pick('knight');
  await v.sees('#piece-name', 'knight');
  await v.pick('my janggi-general');
  await v.sees('#headline', '1 move');
  assert.match(await commandOf(v), /--game janggi/);
});

test('a rule’s hex changes the cells, and its board is offered', async () => {
  const v = await visit({ ...KNIGHT, yaml: 'betza: W\nhex: odd-r', hex: 'odd-r' });
  await v.page.locator('#yaml').press('Control+End');
  await v.page.keyboard.press('Backspace');
  await v.page.keyboard.type('q\nboard: 9x9');
  await v.press('Make it 9x9');
  await v.page.locator('#size-note').waitFor({ state: 'hidden' });
  assert.match(await commandOf(v), /--hex odd-q .*--board 9x9/);
});

test('what released pages stored is still there', async () => {
  const frozen = readFileSync(new URL('../frozen/stored.txt', import.meta.url), 'utf8');
  for (const line of frozen.trim().split('\n')) {
    const [key, value, names] = line.split('\t');
    const v = await visit(KNIGHT);
    await v.page.evaluate(([key, value]) => localStorage.setItem(key, value), [key, value]);
    await v.reload();
    await v.reload();
    assert.deepEqual(await listed(v), JSON.parse(names));
    await v.pick('my mine');
    await v.sees('#piece-name', 'mine');
    assert.equal(await valueOf(v, '#yaml'), MY_RULE);
  }
});
