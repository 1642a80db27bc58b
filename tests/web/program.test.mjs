// The JavaScript package gives the native program's output, byte for byte.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadPackage, runNative, seeded } from './support.mjs';

const { Board, LeaperError, Piece, Search, pieces } = await loadPackage();
const RULES = [...pieces().keys()];

// Returns whether the question has an answer.
function compare(command, { grid, skip, terrain, layers, ...settings }) {
  const reading = { skip, terrain, layers };
  const native = runNative(command, { ...settings, ...reading, ...(grid && { board: '-' }) }, grid);
  const ask = () => {
    const board = grid ? Board.fromText(grid, reading) : settings.board;
    return new Search(null, { ...settings, board }).ask(command).write(settings.format ?? 'text');
  };
  const label = JSON.stringify([command, grid, settings]);
  if (native.status === 0) assert.equal(ask(), native.out, label);
  else assert.throws(ask, LeaperError, label);
  return native.status === 0;
}

function randomBoard({ below, among }, shape) {
  const cells = [...among(['.', '.....#', '........#~Zx', '....#239', '....F'])];
  const line = () => Array.from({ length: shape.at(-1) }, () => among(cells)).join('');
  const length = shape.slice(0, -1).reduce((a, b) => a * b);
  const grid = `${Array.from({ length }, line).join('\n')}\n`;
  return {
    grid,
    skip: '0',
    layers: shape.length === 3 && shape[0],
    terrain: /\d/.test(grid) ? 'numbers' : /F/.test(grid) && 'F=1.25',
    wrap: !below(6) && among(['cols', 'rows', 'both']),
  };
}

function randomQuestion(random) {
  const { below, among } = random;
  const rule = among(RULES);
  const side = () => 2 + below(among([10, 70]));
  const own = new Piece(rule).board.split('x').map(Number);
  const shape = /gi-|qi-|pawn|3d/.test(rule) ? own : [side(), side()];
  const square = () => shape.map(below).join(',');
  const board = { rule, ...randomBoard(random, shape) };
  const [from, to] = [square(), square()];
  const guard = board.grid.includes('Z') && board.grid.length < 200 && 'Z=knight';
  return among([
    ['solve', { ...board, from, to, path: true, modulo: 1000000007, format: 'json' }],
    ['solve', { ...board, from: `${from} ${square()}`, to: 'edge', format: 'svg' }],
    ['solve', { ...board, from, collect: `${to} ${square()}`, guard, path: true, format: 'json' }],
    ['map', { ...board, from, guard, format: among(['json', 'svg']) }],
    ['map', { ...board, to, format: 'csv' }],
    ['walks', { ...board, from, to, exactly: 9, modulo: 998244353 }],
    ['moves', { ...board, from }],
  ]);
}

test('on random pieces, boards and questions', () => {
  const random = seeded(16509);
  const COUNT = 700;
  let answered = 0;
  for (let i = 0; i < COUNT; i++) answered += compare(...randomQuestion(random));
  assert.ok(answered > COUNT * 0.6, `only ${answered} were questions that have an answer`);
});

test('on every bundled piece', () => {
  for (const rule of RULES)
    for (const format of ['json', 'svg', 'yaml'])
      assert.equal(new Piece(rule).write(format), runNative('show', { rule, format }).out);
});

test('on games, tours and large numbers', () => {
  const far = '999999999999999999,-123456789012345678';
  const attack = { from: 'b1', to: 'k', captures: 'enemy' };
  for (const [command, settings] of [
    ['solve', { game: 'chess', ...attack, safe: true, path: true, count: true }],
    ['solve', { game: 'janggi', ...attack, format: 'svg' }],
    ['solve', { game: 'shogi', ...attack, from: 'b2', format: 'svg' }],
    ['solve', { rule: 'zebra', board: 'infinite', from: '0,0', to: far, format: 'text' }],
    ['solve', { rule: 'wazir', board: '33x33', from: '0,0', to: 'last', count: true }],
    ['map', { rule: 'knight', board: '3000x3000', from: '7,7', summary: true }],
    ['tour', { rule: 'elephant', board: '10x10', closed: true, seed: 5, format: 'svg' }],
    ['tour', { xbetza: 'N', board: '5x5', count: true }],
    ['analyze', { rule: 'camel', format: 'json' }],
  ])
    assert.ok(compare(command, settings));
});
