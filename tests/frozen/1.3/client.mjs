// A program written for the JavaScript package of release 1.3. It must keep running, unchanged.
import assert from 'node:assert/strict';
import { load } from 'leaper';

const { Board, Search } = await load({ onWarning: () => {} });
const same = assert.deepEqual;

const board = new Board([1, 5]);
const unit = new Search('wazir', { board });
board.put([0, 4], 'P');
same(unit.distance([0, 0], 'P', { goal: 'attack' }), 3);
board.move([0, 4], [0, 2]);
const route = unit.route([0, 0], [0, 4], { closest: true });
same([route.closest, route.squares.at(-1)], [true, [0, 1]]);
board.take([0, 2]);
assert.match(route.copy().write('svg', { title: 'Mine' }), /Mine/);
same([...unit.flow({ initial: [0, NaN, NaN, NaN, 1] }).distances], [0, 1, 2, 2, 1]);
same(unit.graph({ goal: 'capture' }).heads.length, 8);

const swap = new Search(null, { game: 'chess', fen: 'n1n/3/N1N' }).arrange('N1N/3/n1n');
same([swap.moves, swap.cost, swap.path.length], [16, 16, 16]);
const tiles = new Search('wazir', { board: '1x3', put: { A: 'a1' } });
same(tiles.arrange('A=c1', { piece: { A: 'rook' } }).moves, 1);
console.log('ok');
