// The WebAssembly build gives the native program's output, byte for byte.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { after, before, test } from 'node:test';
import { commandOf } from '../../src/web/command.mjs';
import { launch, runNative, seeded, startWorker } from './support.mjs';

const RULES = readdirSync(new URL('../../rules', import.meta.url))
  .filter((name) => name.endsWith('.yaml'))
  .map((name) => name.slice(0, -'.yaml'.length));

let browser, run;
before(async () => (run = await startWorker((browser = await launch()))));
after(() => browser.close());

async function compare(command) {
  const native = runNative(command);
  assert.deepEqual(await run(command), native, JSON.stringify(command));
  return native;
}

function randomBoard({ below, among }, [rows, cols]) {
  const cells = [...among(['.', '.....#', '........#~Zx', '....#239'])];
  const line = () => Array.from({ length: cols }, () => among(cells)).join('');
  const grid = `${Array.from({ length: rows }, line).join('\n')}\n`;
  return {
    grid,
    skip: '0',
    terrain: /\d/.test(grid) ? 'numbers' : '',
    wrap: below(6) ? '' : among(['cols', 'rows', 'both']),
  };
}

function randomCommand(random) {
  const { below, among } = random;
  const rule = among(RULES);
  const zoned = /janggi|xiangqi/.test(rule) ? [10, 9] : /pawn/.test(rule) && [8, 8];
  const size = zoned || [2 + below(among([10, 70])), 2 + below(among([10, 70]))];
  const square = () => size.map(below).join(',');
  const board = { rule, ...randomBoard(random, size) };
  const [from, to] = [square(), square()];
  const guard = board.grid.includes('Z') && size[0] * size[1] < 200 ? 'Z=knight' : '';
  return commandOf(
    ...among([
      ['', { ...board, from, to, path: 'yes', modulo: '1000000007', format: 'json' }],
      ['', { ...board, from: `${from} ${square()}`, to: 'edge', format: 'svg' }],
      ['', { ...board, from, collect: `${to} ${square()}`, guard, path: 'yes', format: 'json' }],
      ['map', { ...board, from, guard, format: among(['json', 'svg']) }],
      ['map', { ...board, to, format: 'csv' }],
      ['walks', { ...board, from, to, exactly: '9', modulo: '998244353' }],
      ['moves', { ...board, from }],
    ]),
  );
}

test('on random pieces, boards and questions', async () => {
  const random = seeded(16509);
  const COUNT = 700;
  let answered = 0;
  for (let i = 0; i < COUNT; i++) answered += (await compare(randomCommand(random))).status === 0;
  assert.ok(answered > COUNT * 0.7, `only ${answered} were questions that have an answer`);
});

test('on every bundled piece', async () => {
  for (const rule of RULES)
    for (const format of ['json', 'svg', 'yaml'])
      assert.equal((await compare(commandOf('show', { rule, format }))).status, 0);
});

test('on games, large numbers and mistakes', async () => {
  for (const line of [
    '--game chess --from b1 --to k --captures enemy --safe --path --count',
    '--game janggi --from b1 --to k --captures enemy --format svg',
    '--game xiangqi --from b3 --to k --safe --format json',
    '--rule zebra --board infinite --from 0,0 --to 999999999999999999,-123456789012345678',
    '--rule wazir --board 33x33 --from 0,0 --to 32,32 --count',
    'map --rule knight --board 3000x3000 --from 7,7 --summary',
    'analyze --rule camel --format json',
    '--betza NB( --from a1 --to b2',
    '--rule knight --from a1 --to z9',
  ])
    await compare({ args: line.split(' ') });
});

test('what outgrows 32 bits gets a message, and the next run is sound', async () => {
  for (const line of [
    'map --rule wazir --board 65536x65536 --from 0,0 --max-moves 1',
    '--rule rook --board 65536x65536 --wrap both --from 0,0 --to 9,9 --count',
    'analyze --rule knight --board 65536x65536',
  ]) {
    const { status, out, errors } = await run({ args: line.split(' ') });
    assert.deepEqual([status, out], [1, ''], line);
    assert.match(errors, /not enough memory|at most/);
  }
  assert.equal((await run({ args: ['baekjoon'], input: '0 2 1 4\n' })).out, '5\n');
});
