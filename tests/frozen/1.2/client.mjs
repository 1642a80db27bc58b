// A program written for the JavaScript package of release 1.2. It must keep running, unchanged.
import assert from 'node:assert/strict';
import { LeaperError, load } from 'leaper';

const leaper = await load({ onWarning: () => {} });
const { Board, Piece, Search } = leaper;
const same = assert.deepEqual;

const knight = new Search('knight', { board: '8x8' });
const route = knight.route([7, 0], 'b3');
same([knight.distance('a1', 'h8'), knight.count('a1', 'h8')], [6, 108n]);
same(
  [route.squares[1], route.moves, route.cost, route.states, route.captures],
  [[5, 1], 1, 1, [], []],
);
same(
  [route.fields.moves, route.text(), route.svg().includes('<svg')],
  [1, '1\npath: 7,0 5,1\n', true],
);
same([...knight.distances([[0, 0, 1, 2]])], [1]);
same(knight.routes('a1', 'h8', { limit: 2 }).length, 2);
same(knight.explain('a1', 'h8', { maxMoves: 2 }).reason, 'max-moves');
same([knight.walks('a1', 'a1', { exactly: 2 }), knight.walks('a1', 'b3')], [2n, Infinity]);
same([knight.moves('a1').quiet.length, knight.moves('a1').captures], [2, []]);
same([knight.analyze({ summary: true }).fields.components, knight.graph().heads.length], [1, 336]);
same(
  [knight.stream('a1 h8\n'), knight.ask('solve', { from: 'a1', to: 'a1' }).write('text')],
  ['6\n', '0\n'],
);
same(
  [knight.piece.name, knight.piece.board, knight.piece.hex, knight.board.shape],
  ['knight', '8x8', null, [8, 8]],
);

assert.match(knight.puzzle('a1', 'h8', { title: 'Mine' }).svg(), /Mine/);

const small = new Search('knight', { board: [3, 4] });
same(
  [small.tour({ closed: true }), small.tours({ limit: 3 }).length, small.countTours()],
  [null, 3, 16n],
);

const board = Board.fromArrays([1, 3], { terrain: [1, 1.5, 1], walls: [0, 0, 0] });
const field = new Search(new Piece(null, { betza: 'W' }), { board }).flow([0, 0]);
same(
  [[...field.distances], [...field.next], field.shape],
  [
    [0, 1, 2.5],
    [-1, -1, 0, 0, 0, 1],
    [1, 3],
  ],
);
same([field.distanceAt([0, 2]), field.nextFrom([0, 2])], [2.5, [0, 1]]);
same([field.reached, field.unreached, field.farthest], [3, 0, 2.5]);
board.set([0, 2], 'Z');
same([board.get([0, 2]), board.find('@Z'), board.labels[2]], ['Z', [[0, 2]], 'Z']);
for (const name of ['empty', 'walls', 'gaps', 'pieces', 'sides', 'promoted', 'terrain'])
  same(board[name].length, 3);
same(Board.fromFen('1k/K1').sides.join(''), '0210');

const hop = (at) => [{ rows: 0, columns: Number(at.label), state: at.look(0, 1), cost: 2 }];
const piece = Piece.fromFunction(hop, { states: ['empty', 'edge', 'target'], costs: true });
const row = Board.fromText('2131', { empty: '123' });
same(new Search(piece, { board: row }).map([0, 0]).distances[2], 2);

leaper.files.write('mine.yaml', Piece.fromYaml('betza: NB').toYaml());
same(new Search('mine.yaml', { board: '8x8' }).distance('a1', 'h8'), 1);
assert.ok(leaper.files.list('/rules').includes('king.yaml') && leaper.files.read('mine.yaml'));
assert.ok(leaper.pieces().has('zebra') && leaper.version);
same(
  [leaper.gamePieces('chess').get('n'), leaper.SETTINGS.get('maxCost').option],
  ['knight', 'max-cost'],
);
assert.throws(() => Piece.fromYaml('a: 1'), LeaperError);
console.log('ok');
