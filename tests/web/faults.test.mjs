// What the page must never do to a user, by cause.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runShell } from './support.mjs';
import { KNIGHT, PHONE, SLOW, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

const WAZIR = { rule: 'wazir', board: '3x4', from: 'a1', to: 'd1' };
const MY_RULE = 'name: mine\nbetza: NB\n';
const CHESS = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';

const commandOf = async (v) => (await v.shared()).command;
const valueOf = (v, selector) => v.page.locator(selector).inputValue();
const boxOf = (v, selector) => v.page.locator(selector).boundingBox();

async function withMyRule() {
  const v = await visit(KNIGHT);
  await v.unfold('rule-panel');
  await v.page.locator('#yaml').fill(MY_RULE);
  await v.sees('#piece-name', 'mine');
  return v;
}

// ---- A marker is not a piece ----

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

// ---- A new position starts from its own settings ----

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

// ---- A guess gives way to the user ----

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

// ---- No rule is lost ----

test('it stays in the list across reloads, until it is removed', async () => {
  const v = await withMyRule();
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
  const v = await withMyRule();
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
  const v = await withMyRule();
  await v.page.locator('#betza').fill('W');
  await v.sees('#piece-name', 'W');
  await v.page.locator('#yaml').press('Enter');
  await v.pick('my mine');
  await v.sees('#piece-name', 'mine');
});

test('a rule with a form feed gives an address that opens', async () => {
  const v = await withMyRule();
  await v.page.locator('#yaml').fill(`${MY_RULE}\f\n`);
  await (await visit(null, { address: (await v.shared()).link })).sees('#piece-name', 'mine');
});

// ---- No board is lost ----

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
  await v.sees('#notice-text', /is gone.*has moved/);
  await v.sees('#headline', '2 moves');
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

// ---- Pictures show what is so ----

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

test('the puzzle sheet has the task and a title, but no answer and no attacks', async () => {
  const v = await visit();
  await v.example('A chess maze');
  const command = await commandOf(v);
  await v.press('Share');
  await v.press('Make a puzzle sheet');
  await v.page.locator('#sheet-name').fill('<Week 3>');
  await v.page.locator('#sheet[src*="Week"]').waitFor();
  const [download] = await Promise.all([
    v.page.waitForEvent('download'),
    v.page.getByText('Download sheet').click(),
  ]);
  const sheet = readFileSync(await download.path(), 'utf8');
  assert.match(sheet, /&#60;Week 3&#62;.*Move the rook from a1 to capture/s);
  assert.doesNotMatch(sheet, /leaper-route\)|attacked at first|6 moves/);
  assert.equal(
    sheet,
    runShell(command.replace('--path --count', "--puzzle --title '<Week 3>' --format svg")).out,
  );
  await v.page.emulateMedia({ media: 'print' });
  const shown = (selector) => v.page.locator(selector).isVisible();
  assert.deepEqual(
    [await shown('#sheet'), await shown('#board'), await shown('#print')],
    [true, false, false],
  );
});

// ---- Words say what is so ----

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
  const v = await withMyRule();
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

// ---- A phone shows all that is needed at once ----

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
