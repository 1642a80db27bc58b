// The JavaScript package's objects are values, and its arrays are read as they were meant.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadPackage } from './support.mjs';

const { Board, Piece, Search, files } = await loadPackage(() => {});

const across = (board, rule = 'wazir') => new Search(rule, { board }).distance([0, 0], [0, 2]);

/** Pushes every other object out of the library's memory. */
function crowd() {
  for (let i = 0; i < 70; i++) new Search('wazir', { board: '2x2' }).route([0, 0], [1, 1]);
}

test('nothing changes with a file that it was made from', () => {
  files.write('maze.txt', '...\n.Z.');
  files.write('step.yaml', 'moves: [{betza: W}]');
  files.write('guard.yaml', 'moves: [{betza: F}]');
  const search = new Search('step.yaml', { board: 'maze.txt', guard: { Z: 'guard.yaml' } });
  for (const name of ['maze.txt', 'step.yaml', 'guard.yaml']) files.write(name, 'broken');
  const map = search.map([0, 1]);
  crowd();
  assert.deepEqual(map.squares, [[0, 1]]);
  assert.equal(search.distance([0, 1], [0, 2], { guard: null }), 1);
});

test('a board outlasts any history of edits', () => {
  const board = Board.fromArrays([1, 3], { terrain: [1e9, 1, 1] });
  board.set([0, 0], 1);
  board.set([0, 1], 0.5);
  assert.throws(() => board.set([0, 0], 1e9), { kind: 'limit' });
  crowd();
  assert.equal(across(board), 1.5);
});

test('answers never change, and copies are apart', () => {
  const search = new Search('octile', { board: '12x12' });
  const seen = [];
  for (let turn = 0; turn < 2500; turn++) {
    const value = ['.', '#', '.', 'q', 3, '.', turn > 1200 ? 2.5 : 300][turn % 7];
    search.board.set([1 + (turn % 11), (turn * 5) % 12], value);
    if (turn % 100) continue;
    for (const answer of [search.ask('solve', { from: '0,0', to: '3,11' }), search.flow('0,0')])
      seen.push([answer, answer.svg()]);
  }
  for (const [answer, picture] of seen) assert.equal(answer.copy().svg(), picture);
  const [before, copy] = [search.board.svg(), search.board.copy()];
  assert.equal(copy.svg(), before);
  copy.set('all', '#');
  assert.equal(search.board.svg(), before);
  assert.equal(across('1x3', search.piece.copy()), 2);
});

test('masks, missing terrain and labels close squares', () => {
  const mask = [
    [false, true, false],
    [false, false, false],
  ];
  for (const board of [
    new Board('2x3', { block: mask, origin: 1, notation: 'xy' }),
    Board.fromArrays([2, 3], { walls: mask }),
    Board.fromArrays([2, 3], { terrain: [1, null, 1, 1, 1, 1] }),
    Board.fromArrays([2, 3], { terrain: Float32Array.of(1, NaN, 1, 1, 1, 1) }),
    Board.fromArrays([2, 3], { labels: '.#....' }),
  ])
    assert.equal(across(board), 4);
  assert.equal(new Search('wazir', { board: '2x3' }).distance(mask.flat(), [1, 0]), 2);
});

test('what would be misread is refused', () => {
  for (const [wrong, message] of [
    [() => Board.fromArrays([1, 2], { wall: [0, 1] }), /unknown array/],
    [() => Board.fromArrays([1, 2], { gaps: ['0', '1'] }), /Booleans or numbers/],
    [() => Board.fromArrays([1, 2], { terrain: [true, false] }), /walls/],
    [() => Board.fromArrays([1, 2], { labels: ['ab', 'c'] }), /single characters/],
    [() => new Search('wazir', { board: '3x2' }).map([[true, false, true]]), /shape/],
    [() => new Search('wazir').distance('a1', 'a2', { count: true }), /no effect/],
    [() => new Search('wazir', { board: new Board('2x2', { hex: 'odd-r' }) }), /hexagons/],
  ])
    assert.throws(wrong, message);
});

test('a board has its layout, and reads a character as its file did', () => {
  const board = new Board('2x2', { hex: 'even-r' });
  for (const piece of ['hex-wazir', new Piece('hex-wazir')])
    assert.equal(new Search(piece, { board }).distance([0, 0], [1, 1]), 1);
  const stairs = Board.fromText('.>.', { empty: '.>' });
  stairs.set([0, 1], 'u');
  stairs.set([0, 1], '>');
  assert.equal(across(stairs), 2);
});

test('a solution of several pieces keeps its picture', () => {
  const board = Board.fromText('A.B\n#.C');
  const search = new Search(null, { board });
  const found = search.arrange('A=0,2 B=0,0', { piece: { A: 'wazir', B: 'king' } });
  assert.deepEqual([found.moves, found.cost, found.path[0].flat()], [4, 4, [0, 2, 1, 1]]);
  const picture = found.svg();
  crowd();
  assert.equal(found.svg(), picture);
  assert.equal(search.arrange('A=0,2', { piece: { A: 'wazir' } }), null);
});
