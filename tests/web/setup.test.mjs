// A set-up survives its link, and its command line survives a shell.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { cellOf, isWritable } from '../../src/web/board.mjs';
import { loadCatalogue } from '../../src/web/catalogue.mjs';
import { fragmentOf, optionsOfLink } from '../../src/web/link.mjs';
import { shellLine } from '../../src/web/options.mjs';
import { loadPiece, wholePiece } from '../../src/web/piece.mjs';
import { questionOf } from '../../src/web/question.mjs';
import { Refusal, refusalOf } from '../../src/web/refusal.mjs';
import { readSetup } from '../../src/web/setup.mjs';
import { runShell, seeded, startWorker } from './support.mjs';

const run = startWorker();
const CATALOGUE = await loadCatalogue(run);
const SYMBOLS = [
  ...Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i)),
  ...'馬♞🐎é１',
];

const opened = async (fragment) => (await readSetup(run, optionsOfLink(fragment, CATALOGUE))).setup;

async function asked(setup) {
  const { piece, options } = await loadPiece(run, wholePiece(setup, CATALOGUE));
  return questionOf(setup, options, piece);
}

function randomCell({ below, among }, game) {
  const label = among(SYMBOLS.filter((one) => isWritable(one) && !'.#~'.includes(one)));
  return among([
    cellOf('wall'),
    cellOf('gap'),
    cellOf('piece', game ? among([...'KkRrNnpP']) : label),
    cellOf('empty', '.', among([0, 2, 3, 9, 10, 1e5, 0.5, 12.0625])),
    game ? cellOf('wall', '*') : cellOf(among(['wall', 'gap', 'empty']), label),
    cellOf('empty', game ? '.' : label, game ? 1 : below(4)),
  ]);
}

async function randomSetup(random) {
  const { below, among } = random;
  const game = among(['', '', 'chess']);
  const { settings } = await opened('board=1x1&v=1');
  const palette = Array.from({ length: 1 + below(5) }, () => randomCell(random, game));
  palette.push(...Array(below(9)).fill(cellOf('empty')));
  const size = [1 + below(among([3, 9])), 1 + below(among([3, 9, 30]))];
  const row = () => Array.from({ length: size[1] }, () => among(palette));
  const board = { cells: Array.from({ length: size[0] }, row), hasSides: false, isStock: false };
  const mark = () => [size.map(below)];
  const hex = game ? '' : among(['', '', 'odd-r', 'axial-q']);
  const rule = (hex && 'hex-') + among(['knight', 'rook', 'king']);
  Object.assign(settings, {
    game,
    rule,
    hex,
    notation: among(['', 'rc']),
    safe: among(['', 'yes']),
  });
  const into = below(3) ? [] : mark().map((square) => ({ label: among([...'N=@馬🐎']), square }));
  return { settings, board, from: mark(), to: mark(), collect: below(3) ? [] : mark(), into };
}

// A label is lost only where two meanings share it, and a piece's never is.
const meanings = ({ board, ...rest }) => ({
  ...rest,
  cells: board.cells.map((row) =>
    row.map(({ kind, label, terrain }) => [kind, terrain, kind === 'piece' ? label : '']),
  ),
});

test('a link restores any set-up', async () => {
  const random = seeded(7);
  for (let i = 0; i < 600; i++) {
    const setup = await randomSetup(random);
    const fragment = fragmentOf(setup);
    const restored = await opened(fragment).catch((error) => assert.fail(`${fragment}: ${error}`));
    assert.deepEqual(meanings(restored), meanings(setup), fragment);
  }
});

test('the copied command gives the route, the count and the picture of the page', async () => {
  const random = seeded(11);
  let routes = 0;
  for (let i = 0; i < 300; i++) {
    const question = await asked(await randomSetup(random));
    const shown = await run('answer', { ...question, path: 'yes' }).catch(refusalOf);
    const line = shellLine({ ...question, path: 'yes', count: 'yes', format: 'json' });
    const counted = await run('write', { ...question, count: 'yes', format: 'json' }).catch(
      refusalOf,
    );
    assert.equal(runShell(line).status !== 0, counted instanceof Refusal, line);
    if (counted instanceof Refusal) continue;
    const wanted = { ...JSON.parse(counted), ...JSON.parse(shown.json) };
    assert.deepEqual(JSON.parse(runShell(line).out), wanted, line);
    assert.equal(runShell(shellLine({ ...question, format: 'svg' })).out, shown.svg, line);
    routes += wanted.path?.length > 1;
  }
  assert.ok(routes > 40, `only ${routes} had a route`);
});

test('what a shell would act on stays text', () => {
  const name = "$(echo a) `echo b` \\n %s '; echo c; ' * ~ !";
  const line = shellLine({ command: 'show', yaml: `name: ${JSON.stringify(name)}\n\nbetza: N\n` });
  assert.ok(runShell(line).out.includes(`\nname: ${name}\n`));
});

test('a bad link is refused with its cause', async () => {
  for (const [fragment, cause] of [
    ['rule=knight&board=8x8&from=a', /cut short/],
    ['board=8x8&v=2', /later leaper/],
    ['board=8x8&output=/etc/passwd&v=1', /‘output’ means nothing/],
    ['board=8x8&__proto__=x&v=1', /means nothing/],
    ['board=8x8&board=9x9&v=1', /board twice/],
    ['board=/rules/king.yaml&v=1', /board cannot be/],
    ['board=8x8&rule=./evil.so&v=1', /no piece ‘.\/evil.so’/],
    ['board=8x8&guard=Z%3Devil.so&v=1', /no piece ‘evil.so’/],
    ['board=8x8&piece=Z%3Devil.so&v=1', /no piece ‘evil.so’/],
    ['board=8x8&into=/etc/passwd&v=1', /into cannot be/],
    ['game=/dev/stdin&v=1', /no game/],
    ['board=8x8&betza=N%1B[201~&v=1', /control character/],
    ['board=8x8&view=3d&v=1', /view cannot be ‘3d’/],
    ['rule=knight&v=1', /no board/],
    ['board=60000x60000&v=1', /up to 64x64/],
    [`fen=${'65536/'.repeat(30000)}65536&v=1`, /up to 64x64/],
    ['board=8x8&from=z99&v=1', /z99/],
    [`board=8x8&collect=${'all+'.repeat(20000)}&v=1`, /4,096 stops/],
    [`grid=${'.'.repeat(300000)}&v=1`, /at most 200,000 characters/],
  ])
    await assert.rejects(
      opened(fragment),
      (e) => e instanceof Refusal && cause.test(e.message),
      fragment.slice(0, 50),
    );
});

test('the links that users have keep their answers', async () => {
  const frozen = readFileSync(new URL('../frozen/links.txt', import.meta.url), 'utf8');
  for (const [fragment, answer] of frozen
    .trim()
    .split('\n')
    .map((line) => line.split('\t'))) {
    const setup = await opened(fragment);
    const form = /map|flow/.test(setup.settings.view) ? { summary: 'yes' } : { count: 'yes' };
    const out = (await run('write', { ...(await asked(setup)), ...form, format: 'text' })).replace(
      /^path:.*\n/m,
      '',
    );
    assert.equal(out.trim().replaceAll('\n', '; '), answer, fragment);
  }
});
