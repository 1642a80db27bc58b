// The JavaScript package, installed as a user would install it.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, before, test } from 'node:test';
import { BUILD, SOURCE, launch, loadPackage, runNative } from './support.mjs';

const STEPS = [0, 1, 2, 3].map((i) => [[0, 1, 0, -1][i], [1, 0, -1, 0][i]]);

const warnings = [];
const leaper = await loadPackage((warning) => warnings.push(warning));
const { Board, Piece, Search } = leaper;

const project = mkdtempSync(join(tmpdir(), 'leaper-'));
const inProject = (...[program, ...args]) =>
  execFileSync(program, args, { cwd: project, encoding: 'utf8' });
before(() => {
  writeFileSync(join(project, 'package.json'), '{}');
  inProject('npm', 'install', '--offline', join(BUILD, `leaper-${leaper.version}.tgz`));
});
after(() => rmSync(project, { recursive: true }));

test('the manual’s examples print what their comments say, and their types check', () => {
  for (const page of ['README.md', 'docs/javascript.md']) {
    const blocks = readFileSync(join(SOURCE, page), 'utf8').matchAll(/^```js\n(.*?)^```/gms);
    const code = [...blocks].map((block) => block[1]).join('');
    const wanted = [...code.matchAll(/; \/\/ (.*\n)/g)].map((comment) => comment[1]).join('');
    writeFileSync(join(project, 'example.mjs'), code);
    assert.ok(wanted);
    assert.equal(inProject('node', 'example.mjs'), wanted);
  }
  const tsc = join(SOURCE, 'tests/web/node_modules/.bin/tsc');
  const check = (code) => {
    writeFileSync(join(project, 'typed.mts'), `import { load } from 'leaper';\n${code}`);
    inProject(
      tsc,
      '--strict',
      '--noEmit',
      '--module',
      'nodenext',
      '--target',
      'es2022',
      'typed.mts',
    );
  };
  check(`const far: number | null = new (await load()).Search('rook').distance([0, 0], 'h1');`);
  assert.throws(() => check(`const far: string = new (await load()).Search().count('a1', 'b2');`));
  const search = 'new (await load()).Search';
  check(`import type { Arrays, Explanation, Graph, Leaper, Settings } from 'leaper';
    ${search}('rook', { board: [8, 8], wrap: 'both' }).routes('a1', 'h8', { maxCost: 3, limit: 2 });`);
  for (const wrong of [
    `('rook', { bord: '8x8' })`,
    `('rook', { maxCost: 'three' })`,
    '().board.native',
  ])
    assert.throws(() => check(search + wrong), wrong);
  assert.doesNotMatch(readFileSync(join(project, 'node_modules/leaper/README.md'), 'utf8'), /\]\(/);
});

test('programs that were written for a release still run', () => {
  for (const release of ['1.2', '1.3']) {
    const client = readFileSync(join(SOURCE, 'tests/frozen', release, 'client.mjs'));
    writeFileSync(join(project, 'old.mjs'), client);
    assert.equal(inProject('node', 'old.mjs'), 'ok\n');
  }
});

test('it runs in a browser', async () => {
  const browser = await launch();
  const ask = async (text) => {
    const module = await import(URL.createObjectURL(new Blob([text], { type: 'text/javascript' })));
    return new (await module.load()).Search('knight').distance('a1', 'h8');
  };
  const text = readFileSync(join(project, 'node_modules/leaper/leaper.mjs'), 'utf8');
  const distance = await (
    await browser.newPage()
  )
    .evaluate(ask, text)
    .finally(() => browser.close());
  assert.equal(distance, 6);
});

test('a loop can make any number of objects, and the old ones still work', () => {
  const board = Board.fromText('S.E\n...\n');
  const search = new Search(
    Piece.fromFunction(() => STEPS),
    { board },
  );
  board.set('@E', '.');
  for (const value of [2.5, '#', '.', 3]) board.set([0, 1], value);
  const route = search.route('S', [0, 2]);
  const picture = route.svg();
  for (let i = 0; i < 1200; i++) {
    const other = new Search('knight', { board: '4000x4000' });
    other.board.set([1999, 1999], '#');
    assert.equal(other.route([0, 0], [1, 2]).moves, 1);
  }
  assert.equal(route.svg(), picture);
  assert.deepEqual([search.distance('S', [0, 2]), board.labels.join('')], [4, 'S.....']);
  board.set([1, 1], '#');
  assert.equal(route.svg(), picture);
  assert.equal(route.cost, 4);
});

test('units leave the floor as it was, and maps take initial values', () => {
  const board = Board.fromText('a.#.a\n.###.\n.....', { empty: '.a' });
  const orc = new Search(Piece.fromYaml('moves: [{betza: W}, {teleport: a}]'), { board });
  board.put([0, 0], 'o');
  board.put([0, 3], 'P', 'black');
  const route = orc.route('o', 'P', { goal: 'attack' });
  const picture = route.svg();
  board.move([0, 0], [1, 0]);
  assert.deepEqual([orc.distance('o', 'P', { goal: 'attack' }), board.get([0, 0])], [2, 'a']);
  assert.deepEqual([route.moves, route.svg(), board.copy().get([1, 0])], [1, picture, 'o']);
  board.take('o');
  assert.equal(orc.route([2, 0], [1, 2], { closest: true }).closest, true);
  const row = new Search('wazir', { board: '1x5' });
  const initial = new Map([
    [[0, 0], 0],
    [[0, 4], 1],
  ]);
  assert.deepEqual([...row.flow({ initial }).distances], [0, 1, 2, 2, 1]);
  assert.deepEqual(
    [...row.map(null, { initial: [[NaN, 7, null, 0, Infinity]] }).distances],
    [3, 2, 1, 0, 1],
  );
  assert.deepEqual(row.flow({ initial: Float32Array.of(0, 9, 9, 9, 9) }).nextFrom([0, 2]), [0, 1]);
  assert.throws(() => row.map('a1', { initial: { b1: 1 } }), /not one of the squares/);
  const pawn = new Search(null, { betza: 'fmWfcF', board: '2x2', goal: 'capture' });
  assert.deepEqual([pawn.graph().heads[0], pawn.graph({ goal: 'capture' }).heads[0]], [0, 1]);
});

test('a board gives back its arrays', () => {
  const arrays = { walls: [0, 1, 0], pieces: [0, 0, 1], sides: [0, 0, 2], terrain: [2.5, 1, 1] };
  const board = Board.fromArrays([1, 3], { ...arrays, labels: ['', '', '🐎'] });
  for (const [name, array] of Object.entries(arrays)) assert.deepEqual([...board[name]], array);
  assert.deepEqual([board.get([0, 2]), board.find('@🐎')], ['🐎', [[0, 2]]]);
  assert.throws(() => Board.fromArrays([2, 2], { walls: [[0, 1]] }), /shape of the board/);
});

test('many queries, the graph and a flow field agree', () => {
  const board = Board.fromArrays([2, 3], { terrain: [1, 2.5, 1, 1, -1, 1] });
  const search = new Search('wazir', { board });
  assert.deepEqual([...search.distances(Int32Array.of(1, 0, 1, 2, 0, 0, 1, 1))], [5.5, -1]);
  const { first, heads, costs } = search.graph();
  assert.deepEqual([first[1], heads.length, Math.max(...costs)], [2, 8, 2.5]);
  const field = search.flow([1, 2]);
  assert.deepEqual([field.distanceAt([1, 0]), field.nextFrom([1, 0])], [5.5, [0, 0]]);
  assert.deepEqual([field.distanceAt([1, 1]), field.nextFrom([1, 2])], [null, null]);
  assert.equal(search.stream('1 0 1 2\n'), '5.5\n');
});

test('a function may have states, throw, and search, but not disturb its own search', () => {
  const other = new Search('knight');
  let act = () => other.distance('a1', 'b3');
  const walk = function* (at) {
    act(at);
    yield* STEPS;
    if (at.state) yield { rows: 0, columns: 5, state: at.state - 1, cost: 2 };
  };
  const search = new Search(Piece.fromFunction(walk, { states: [1, 0], costs: true }));
  assert.deepEqual(search.route('a1', 'f1').states, [1, 0]);
  assert.equal(search.distance('a1', 'b1', { endState: 0 }), 6);
  for (const [wrong, message] of [
    [() => assert.fail('its own'), /its own/],
    [() => search.distance('a1', 'h8'), /own search/],
    [() => search.board.set('c3', '#'), /during a search/],
    [() => new Search(search.piece).distance('a1', 'h8'), /too deeply/],
  ]) {
    act = wrong;
    assert.throws(() => search.distance('a1', 'h7'), message);
  }
  let kept;
  act = (at) => (kept = at);
  assert.equal(search.distance('a1', 'h1'), 4);
  assert.throws(() => kept.look(0, 1), /only while/);
});

test('errors have their place, and warnings reach the handler', () => {
  assert.throws(() => Piece.fromYaml('moves:\n  - ofset: 1'), { kind: 'input', line: 2 });
  assert.throws(() => new Search('knight', { maxMove: 1 }), { kind: 'setting' });
  assert.throws(() => new Search('wazir', { board: '50x50' }).count([0, 0], 'last'), {
    hint: /`modulo`/,
  });
  Board.fromArrays([1, 1], { terrain: [Math.PI] });
  assert.match(warnings.at(-1).message, /rounded/);
});

test('what outgrows 32 bits gets a message, and the next question is sound', () => {
  for (const question of [
    (board) => new Search('rook', { board, wrap: 'both' }).count([0, 0], [9, 9]),
    (board) => new Search('knight', { board }).analyze(),
    (board) => new Search('wazir', { board }).map([0, 0], { maxMoves: 1 }).distances,
  ])
    assert.throws(() => question('65536x65536'), /not enough memory|at most/);
  assert.equal(
    `${new Search().distance([0, 2], [1, 4])}\n`,
    runNative('baekjoon', {}, '0 2 1 4').out,
  );
});
