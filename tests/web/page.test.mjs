// The built page, driven through the jobs that people come to it for.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { EXAMPLES } from '../../src/web/examples.mjs';
import { PAGE, runShell } from './support.mjs';
import { KNIGHT, PHONE, SLOW, visitsInChromium } from './visitor.mjs';

const visit = visitsInChromium();

test('it is small, and opens on the elephant, from a file or a host with the wrong charset', async () => {
  assert.ok(statSync(new URL(PAGE)).size <= 1.5 * 2 ** 20);
  assert.ok(readFileSync(new URL(PAGE)).subarray(0, 1024).includes('<meta charset'));
  const server = createServer((_, reply) =>
    reply
      .setHeader('Content-Type', 'text/html; charset=ISO-8859-1')
      .end(readFileSync(new URL(PAGE))),
  );
  await new Promise((done) => server.listen(0, '127.0.0.1', done).unref());
  for (const address of [PAGE, `http://127.0.0.1:${server.address().port}/any/where.html`]) {
    const v = await visit(null, { address });
    await v.sees('#headline', '5 moves');
    await v.sees('#detail', 'One of 8 shortest routes.');
    await v.sees('#piece-name', 'elephant');
  }
  server.close();
});

test('a game asks for a piece and then a target', async () => {
  const v = await visit();
  await v.sees('#story', /Janggi/);
  assert.equal(await v.page.locator('#picker').inputValue(), 'position');
  await v.pick('chess');
  await v.sees('#headline', 'Choose a piece');
  await v.click('g8');
  await v.sees('#headline', 'Place a target');
  await v.sees('#piece-name', 'knight');
  await v.click('e1');
  await v.sees('#headline', '5 moves');
  await v.page.getByLabel('Avoid attacks').check();
  await v.sees(
    '#detail',
    /Every route lands on an attacked square, such as one attacked by the white pawn on/,
  );
  await v.press('Ignore attacks');
  await v.sees('#headline', '5 moves');
});

test('the diagram and the answer follow Betza and YAML, and a mistake shows at its line', async () => {
  const v = await visit(KNIGHT);
  const diagram = () => v.page.locator('#diagram').innerHTML();
  const knight = await diagram();
  await v.page.locator('#betza').pressSequentially('NB');
  await v.sees('#headline', '1 move');
  assert.notEqual(await diagram(), knight);
  await v.page.keyboard.type('(');
  await v.sees('#betza-mistake', /position 3/);
  await v.page.locator('#betza').clear();
  await v.sees('#headline', '6 moves');
  await v.unfold('rule-panel');
  await v.page.locator('#yaml').fill('moves:\n  - offset: [-1, 1]\n    repaet: 4\n');
  await v.sees('#yaml-mistake', /^Line 3: unknown key 'repaet'; did you mean 'repeat'/);
  await v.sees('#lines .bad', /repaet/);
  await v.page.locator('#yaml').fill('moves:\n  - offset: [-1, 1]\n    repeat: 4\n');
  await v.sees('#headline', '2 moves');
  assert.equal(await v.page.locator('#lines .bad').count(), 0);
  await v.page.locator('#yaml').clear();
  await v.sees('#headline', 'The rule has a mistake');
  assert.equal(await v.page.locator('#yaml').inputValue(), '');
});

test('each tool changes the answer, and can be undone', async () => {
  const v = await visit({ rule: 'wazir', board: '3x4', from: 'a1', to: 'd1' });
  const headlines = ['3 moves'];
  const expect = async (headline) => (
    await v.sees('#headline', headline),
    headlines.push(headline)
  );
  await v.place('Wall', 'b1');
  await expect('5 moves');
  await v.place('Collect', 'a3');
  await expect('7 moves');
  await v.place('Terrain', 'a2');
  await expect('Cost 9, in 7 moves');
  await v.place('Piece', 'a2');
  await expect('No route');
  await v.place('Start', 'd3');
  await expect('8 moves');
  await v.place('Erase', 'a3');
  await expect('2 moves');
  await v.page.getByRole('radio', { name: 'Target' }).check();
  await v.page.getByLabel('Several').check();
  await v.click('c3');
  await v.sees('#headline', '1 move');
  for (const headline of headlines.reverse()) {
    await v.press('Undo');
    await v.sees('#headline', headline);
  }
  await v.page.keyboard.press('Control+Shift+Z');
  await v.sees('#headline', '5 moves');
});

test('a drag draws a whole wall, which is one step to undo', async () => {
  const v = await visit({ ...KNIGHT, rule: 'rook' });
  await v.place('Wall');
  await v.page.mouse.move(...(await v.pointOf('d1')));
  await v.page.mouse.down();
  await v.page.mouse.move(...(await v.pointOf('d8')));
  await v.page.mouse.up();
  await v.sees('#detail', /walled off/);
  await v.press('Undo');
  await v.sees('#headline', '2 moves');
});

test('a placed piece can guard', async () => {
  const v = await visit({ rule: 'wazir', board: '3x5', from: 'a2', to: 'e2' });
  await v.place('Piece', 'c3');
  await v.sees('#headline', '4 moves');
  await v.page.getByLabel('attacks as').selectOption('wazir');
  await v.sees('#headline', '6 moves');
});

test('the elephant keeps its goal when the board becomes a grid', async () => {
  const v = await visit({ board: '10x9', from: 'c10', to: 'e9' });
  await v.place('Piece', 'i1');
  await v.sees('#headline', '5 moves');
  assert.match((await v.shared()).command, /--board - .*--goal capture/);
});

test('the board can be resized', async () => {
  const v = await visit({ ...KNIGHT, to: 'b8' });
  await v.unfold('board-panel');
  await v.page.getByLabel('Columns', { exact: true }).fill('2');
  await v.page.keyboard.press('Enter');
  await v.sees('#headline', 'No route');
  assert.match((await v.shared()).command, /--board 8x2 --from a1 --to b8/);
  await v.page.getByLabel('Rows', { exact: true }).fill('65');
  await v.page.keyboard.press('Enter');
  await v.sees('#notice-text', /from 1 to 64 rows/);
  assert.equal(await v.page.locator('#rows').inputValue(), '8');
  assert.match((await v.shared()).command, /--board 8x2/);
});

test('a piece with zones offers its own board', async () => {
  const v = await visit({ rule: 'wazir', board: '5x5', from: 'a2', to: 'a5' });
  await v.pick('janggi-soldier');
  await v.sees('#detail', /only on a board of its own size/);
  await v.page.locator('#actions button').click();
  await v.sees('#headline', '3 moves');
});

test('a piece’s own board may be too large for the page', async () => {
  const v = await visit({ yaml: 'board: 60000x60000\nbetza: N\n', board: '8x8' });
  await v.unfold('board-panel');
  await v.press('Use the piece’s size');
  await v.sees('#notice-text', /up to 64x64/);
});

test('a grid or a FEN can be pasted', async () => {
  const v = await visit({ ...KNIGHT, rule: 'wazir' });
  await v.unfold('board-panel');
  await v.press('Paste a FEN or a grid');
  await v.page.locator('#pasted').fill('S91\n11\n91E');
  await v.sees('#pasted-remark', /^Line 2: this row has 2 squares/);
  await v.page.locator('#pasted').fill('S\t9\t1\r\n1\t12\t1\r\n9\t1\tE\r\n');
  await v.page.locator('#pasted-terrain').fill('numbers');
  await v.sees('#pasted-remark', '3 rows, 3 columns.');
  await v.press('Use this board');
  await v.sees('#headline', 'Cost 12, in 4 moves');
  await v.press('Paste a FEN or a grid');
  await v.page
    .locator('#pasted')
    .fill('rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1');
  await v.sees('#pasted-remark', '10 rows, 9 columns.');
  await v.press('Use this board');
  await v.sees('#headline', 'Choose a piece');
  await v.click('c1');
  await v.sees('#piece-name', 'xiangqi-elephant');
});

test('a route can be followed move by move, and the maps shown', async () => {
  const v = await visit({ rule: 'knight', board: '8x8', from: 'a1', to: 'c5' });
  await v.press('Next move');
  await v.sees('#move', 'Move 1: a1 to b3');
  assert.equal(await v.page.locator('#board .faded').count(), 1);
  await v.page.locator('#betza').fill('fsW');
  await v.page.getByLabel('Distance map').check();
  await v.sees('#headline', '64 squares reached');
  await v.sees('#detail', /up to 14/);
  await v.page.getByLabel('Flow field').check();
  await v.sees('#headline', '40 squares lead there');
});

test('a tour may be open or closed, has others, and says why there is none', async () => {
  const v = await visit({ rule: 'knight', board: '5x5', from: 'b1', to: 'e5' });
  await v.check('Tour');
  await v.sees('#detail', /13 light and 12 dark/);
  await v.press('Try any start');
  await v.sees('#headline', 'A tour of 25 squares');
  const first = await v.page.locator('#path').textContent();
  await v.press('Another tour');
  assert.match((await v.shared()).command, /^leaper tour .*--seed 1/);
  assert.notEqual(await v.page.locator('#path').textContent(), first);
  await v.check('Return to the start');
  await v.sees('#headline', 'No closed tour');
});

test('every tool works on hexagons, in every layout', async () => {
  const v = await visit({ rule: 'wazir', board: '1x3', from: 'a1', to: 'c1' });
  await v.unfold('board-panel');
  await v.page.getByLabel('Rows', { exact: true }).fill('4');
  await v.page.keyboard.press('Enter');
  for (const layout of ['odd-r', 'even-r', 'axial-r', 'odd-q', 'even-q', 'axial-q']) {
    await v.page.locator('#shape').selectOption(layout);
    await v.sees('#piece-name', 'hex-wazir');
    await v.settled();
    await v.place('Start', 'a1');
    await v.place('Target', 'c4');
    await v.place('Collect', 'a4');
    await v.place('Wall', 'b2');
    const { command } = await v.shared();
    assert.match(
      command,
      new RegExp(`--hex ${layout} .*--block b2 --from a1 --to c4 --collect a4`),
    );
    await v.sees('#headline', `${parseInt(runShell(command).out)} moves`);
    await v.place('Erase', 'a4', 'b2');
  }
  await v.place('Terrain', 'b3');
  await v.place('Piece', 'c1');
  await v.page.getByLabel('attacks as').selectOption('hex-wazir');
  await v.sees('#headline', /^Cost/);
  await v.page.locator('#shape').selectOption('');
  await v.sees('#conditions', 'Z attacks as wazir');
});

test('the notation field reads XBetza, by choice or by need', async () => {
  const v = await visit({ ...KNIGHT, to: 'b8' });
  await v.page.locator('#betza').fill('FyafsF');
  await v.sees('#headline', '1 move');
  assert.ok(await v.page.locator('#dialect-note').isVisible());
  assert.match((await v.shared()).command, /--xbetza FyafsF/);
  await v.page.locator('#betza').fill('N');
  await v.page.getByLabel('Dialect').selectOption('XBetza');
  assert.match((await v.shared()).link, /xbetza=N/);
});

test('shogi has promoted pieces, and terrain has decimals', async () => {
  const v = await visit();
  await v.paste('4k4/9/9/9/9/9/9/9/+S3K4 b - 1');
  await v.click('a1');
  await v.sees('#piece-name', 'shogi-gold');
  await v.check('Piece');
  await v.page.getByLabel('Piece to place').selectOption('gote promoted rook');
  await v.click('c3');
  await v.place('Target', 'a3');
  assert.match((await v.shared()).command, /--game shogi --fen '4k4.*2\+r6.*\+S3K4'/);
  const other = await visit({ rule: 'wazir', board: '1x3', from: 'a1', to: 'c1' });
  await other.check('Terrain');
  await other.page.locator('#cost').fill('1234.25');
  await other.click('b1');
  await other.sees('#headline', 'Cost 1,235.25, in 2 moves');
});

test('a count past 64 bits leaves the route standing', async () => {
  const v = await visit({ rule: 'wazir', board: '64x64', from: '0,0', to: '63,63' });
  await v.sees('#headline', '126 moves');
  await v.sees('#detail', /too many shortest routes/);
});

test('each example has a link, a command and a picture that agree with the page', async () => {
  const v = await visit(null, { permissions: ['clipboard-read', 'clipboard-write'] });
  const copied = async (button) => {
    await v.press(button);
    await v.sees('#share-remark', new RegExp(`${button.slice(5)} is copied`));
    return v.page.evaluate(() => navigator.clipboard.readText());
  };
  for (const { title, story } of EXAMPLES) {
    await v.page.getByLabel('Examples').selectOption(title);
    await v.sees('#story', story);
    await v.settled();
    const headline = await v.page.locator('#headline').textContent();
    await v.press('Share');
    const [link, command] = [await copied('Copy link'), await copied('Copy command')];
    const [download] = await Promise.all([
      v.page.waitForEvent('download'),
      v.page.getByText('Download picture').click(),
    ]);
    await v.press('Close');
    assert.match(
      runShell(command).out,
      new RegExp(`^(reached: )?${headline.match(/[\d.]+/)}$`, 'm'),
    );
    const drawn = runShell(`${command.replace(' --count', '')} --format svg`).out;
    assert.equal(readFileSync(await download.path(), 'utf8'), drawn);
    const other = await visit(null, { address: link });
    assert.deepEqual(await other.shared(), { link, command });
  }
});

test('a reload loses nothing, and a new link opens in the same tab', async () => {
  const v = await visit(KNIGHT);
  await v.place('Target', 'b3');
  await v.page.waitForURL(/to=b3/);
  await v.page.reload();
  await v.sees('#headline', '1 move');
  await v.page.goto(`${PAGE}#betza=W&board=8x8&from=a1&to=b3&v=1`);
  await v.sees('#headline', '3 moves');
});

test('a link’s names and labels stay text, and a bad link gets a message', async () => {
  const markup = '</svg><img src=x onerror=alert(1)>';
  const yaml = `name: "${markup}"\ndescription: "${markup}"\nstates: ["<b>"]\nbetza: K\n`;
  const v = await visit({ yaml, grid: '.<&\n>..\n', from: 'a2', to: 'c1' });
  await v.sees('#piece-name', markup);
  await v.sees('#description', markup);
  assert.equal(await v.page.locator('main img, #side b').count(), 0);
  assert.deepEqual(await v.page.locator('#board svg svg text').allTextContents(), [
    '0',
    '<',
    '&',
    '>',
    '1',
    '2',
  ]);
  const other = await visit({ board: '8x8', rule: '<img/src=x>' });
  await other.sees('#notice-text', 'This link cannot be opened: there is no piece ‘<img/src=x>’.');
  await other.sees('#headline', '5 moves');
});

test('a long search can be stopped, and editing goes on meanwhile', async () => {
  const v = await visit(KNIGHT);
  await v.page.goto(SLOW);
  await v.press('Stop searching');
  await v.sees('#headline', 'Stopped');
  await v.press('Search again');
  await v.sees('#headline', 'Searching…');
  await v.press('Undo');
  await v.sees('#headline', '6 moves');
});

test('it works by keyboard alone', async () => {
  const v = await visit(KNIGHT);
  const keys = async (...names) => {
    for (const name of names) await v.page.keyboard.press(name);
  };
  const tabTo = async (id) => {
    for (let i = 0; (await v.page.evaluate(() => document.activeElement.id)) !== id; i++) {
      assert.ok(i < 40, `Tab never comes to #${id}`);
      await keys('Tab');
    }
  };
  await tabTo('board');
  await keys('ArrowUp', 'ArrowUp', 'ArrowRight', 'Enter');
  await v.sees('#headline', '1 move');
  await v.sees('#square', 'b3, empty, target');
  await keys('4', 'Space');
  await v.sees('#square', 'b3, wall, target');
  await keys('Control+Z');
  await v.sees('#headline', '1 move');
  await tabTo('later');
  await keys('Enter');
  await v.sees('#move', 'Move 1: a1 to b3');
  await tabTo('share');
  await keys('Enter');
  await v.sees('#share-title', 'Share');
});

test('it fits a phone, in light and in dark, and takes taps', async () => {
  const grounds = new Set();
  for (const colorScheme of ['light', 'dark']) {
    const v = await visit(null, { ...PHONE, colorScheme });
    await v.page.touchscreen.tap(...(await v.pointOf('e7')));
    await v.sees('#headline', '1 move');
    const { y, height } = await v.page.locator('#headline').boundingBox();
    assert.ok(y + height <= PHONE.viewport.height + 1, 'the answer is in view');
    for (const panel of ['board-panel', 'rule-panel', 'more-panel']) await v.unfold(panel);
    const root = v.page.locator('html');
    assert.equal(await root.evaluate((html) => html.scrollWidth), PHONE.viewport.width);
    grounds.add(await root.evaluate((html) => getComputedStyle(html).backgroundColor));
  }
  assert.equal(grounds.size, 2);
});

test('a route can get in range of its target, or end on the closest square', async () => {
  const v = await visit({ game: 'chess', fen: 'k7/8/8/8/8/8/8/1R6', from: 'b1', to: 'a8' });
  await v.unfold('more-panel');
  await v.page.getByLabel('The target is').selectOption('a piece to get in range of');
  await v.sees('#headline', '1 move');
  await v.sees('#outcome', /^From (a1|b8), the target is in range/);
  const walled = await visit({ rule: 'wazir', grid: '...#..', from: 'a1', to: 'f1' });
  await walled.press('Go to the closest square');
  await walled.sees('#outcome', /closest square is c1/);
  await walled.sees('#detail', 'The only shortest route.');
  assert.match(runShell((await walled.shared()).command).out, /^2\nclosest: c1/);
  await walled.press('Remove: or else the closest square');
  await walled.sees('#headline', 'No route');
});
