// What the page opens on, and problems from the cookbook on boards large enough to play with.

/** @import { Options } from './options.mjs' */

/** @typedef {{ title: string, story: string, options: Options }} Example */

/** @param {string[]} rows */
const grid = (...rows) => `${rows.join('\n')}\n`;

/** @type {Example[]} */
export const EXAMPLES = [
  {
    title: 'The elephant and the king',
    story: 'The Janggi elephant is to capture the king, who blocks the legs of the short way.',
    options: { game: 'janggi', fen: '2B6/4k4/9/9/9/9/9/9/9/9', from: 'B', to: 'k' },
  },
  {
    title: 'A chess maze',
    story: 'The rook is to capture the king, and never to stand where it could be taken.',
    options: { game: 'chess', fen: '5b1k/4p3/8/8/p3n3/5bp1/8/R7', from: 'R', to: 'k', safe: 'yes' },
  },
  {
    title: 'The crazy king',
    story: 'The king crosses the board, and keeps off the squares that the knights, Z, attack.',
    options: {
      rule: 'king',
      grid: grid(
        'A.......',
        '........',
        '....Z...',
        '.Z......',
        '........',
        '.....Z..',
        '........',
        '.......B',
      ),
      from: 'A',
      to: 'B',
      guard: 'Z=knight',
      safe: 'yes',
    },
  },
  {
    title: 'The nearest exit',
    story: 'Every open square on the edge is a target, and the nearest one counts.',
    options: {
      rule: 'wazir',
      grid: grid(
        '#.#######',
        '#...#...#',
        '###.#.#.#',
        '#...#.#..',
        '#.###.###',
        '#....S..#',
        '#########',
      ),
      from: 'S',
      to: 'edge',
    },
  },
  {
    title: 'The least risk',
    story: 'Landing on a square costs its number, and the cheapest way is not the straightest.',
    options: {
      rule: 'wazir',
      grid: grid('1192417', '3183121', '2119591', '7915191', '4811193', '2697741'),
      terrain: 'numbers',
      from: '0,0',
      to: '5,6',
    },
  },
  {
    title: 'A unit’s range over terrain',
    story: 'Forest costs 2 and hills 3, water stops the unit, and it has 7 points to spend.',
    options: {
      view: 'map',
      rule: 'wazir',
      grid: grid(
        '..FF..H..',
        '.FF...HH.',
        '..F.WW...',
        '...UW..F.',
        '.H..W.FF.',
        'HH.......',
        '.H..F..W.',
      ),
      terrain: 'F=2 H=3 W=wall',
      from: 'U',
      'max-cost': '7',
    },
  },
  {
    title: 'The monkey that would be a horse',
    story: 'It walks, and may leap as a knight only twice. Try another number in its rule.',
    options: {
      yaml: 'name: monkey\nmoves:\n  - {betza: W}\n  - {betza: N, uses: 2}\n',
      grid: grid(
        '...#...#..',
        '.#.#.#.#..',
        '.#.#.#.##.',
        '.#...#.#..',
        '.#####.#.#',
        '.......#..',
      ),
      from: '0,0',
      to: '5,9',
    },
  },
  {
    title: 'Tomatoes',
    story: 'Ripe tomatoes ripen their neighbours each day. The farthest is the last to ripen.',
    options: {
      view: 'map',
      rule: 'wazir',
      grid: grid('........', '.###..#.', '...#..#.', '.#.####.', '.#......', '.#..#...'),
      from: '0,0 5,7',
    },
  },
  {
    title: 'A hex map',
    story: 'A unit walks on hexagons. Forest costs 1.5 and hills 2.5, and water stops it.',
    options: {
      rule: 'hex-wazir',
      hex: 'odd-r',
      grid: grid('..FF.W...', '.FFF.WH..', '..F.WWHH.', '.H..W..F.', '.HH...FF.', '..H.W.F..'),
      terrain: 'F=1.5 H=2.5 W=wall',
      from: '0,0',
      to: '0,8',
    },
  },
  {
    title: 'The knight’s tour',
    story: 'The knight is to stand on every square of the chessboard.',
    options: { view: 'tour', rule: 'knight', board: '8x8', closed: 'yes' },
  },
  {
    title: 'Guarini’s knights',
    story: 'The white knights and the black ones are to change places. The puzzle is from 1512.',
    options: { view: 'arrange', game: 'chess', fen: 'n1n/3/N1N', into: 'N=a3 N=c3 n=a1 n=c1' },
  },
  {
    title: 'Dudeney’s bishops',
    story: 'The bishops are to change places, and none may ever attack one of the other colour.',
    options: {
      view: 'arrange',
      game: 'chess',
      fen: 'bbbb/4/4/4/BBBB',
      into: 'B=a5 B=b5 B=c5 B=d5 b=a1 b=b1 b=c1 b=d1',
      safe: 'yes',
    },
  },
  {
    title: 'The 8-puzzle',
    story: 'Slide the tiles into order. No position of this puzzle takes more moves than this one.',
    options: {
      view: 'arrange',
      rule: 'wazir',
      grid: grid('867', '254', '3.1'),
      terrain: '1-8=piece',
      skip: '0',
      into: '1=a3 2=b3 3=c3 4=a2 5=b2 6=c2 7=a1 8=b1',
    },
  },
];
