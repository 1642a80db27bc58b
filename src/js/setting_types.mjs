// scripts/setting_types.py writes this file from the table of options.

/** @import { Grid } from './arrays.mjs' */
/** @import { Board } from './board.mjs' */
/** @import { Squares } from './squares.mjs' */

/**
 * The program's options in camel case, such as { maxMoves: 3 }.
 * @typedef {object} Settings
 * @property {string | null} [rule] The piece: a name, a rule file, a plugin or - for stdin (elephant).
 * @property {string | null} [betza] The piece in Betza notation, such as NB.
 * @property {string | null} [xbetza] The piece in XBetza notation, such as FyafsF.
 * @property {string | readonly string[] | Record<string, string | number> | ReadonlyMap<string | number, string | number> | null} [param] Set a parameter of the piece; may be repeated.
 * @property {'white' | 'black' | 'cho' | 'han' | 'sente' | 'gote' | null} [side] White and cho move up the board, the others down.
 * @property {string | null} [hex] How hexagons lie: odd-r, even-r, axial-r, odd-q, even-q or axial-q.
 * @property {string | readonly number[] | Board | null} [board] A size such as 8x8, a file, - for stdin, or infinite.
 * @property {string | null} [fen] A position in FEN or SFEN.
 * @property {string | null} [game] Use the pieces of chess, janggi, shogi, xiangqi or a game file.
 * @property {string | readonly (string | number)[] | null} [empty] The characters for empty squares in a board file (.0).
 * @property {string | readonly string[] | Record<string, string | number> | ReadonlyMap<string | number, string | number> | null} [terrain] Say what cells are, as in 'F=3 W=wall'; may be repeated.
 * @property {number | string | readonly number[] | null} [skip] Leave out the first lines and columns of a board file.
 * @property {number | bigint | null} [layers] Divide the rows of a board file into N layers.
 * @property {Squares | null} [block] Turn squares into walls; may be repeated.
 * @property {Squares | null} [gap] Turn squares into gaps; may be repeated.
 * @property {string | readonly string[] | Record<string, string | number> | ReadonlyMap<string | number, string | number> | null} [put] Stand pieces on empty squares; may be repeated.
 * @property {'cols' | 'rows' | 'both' | null} [wrap] Join opposite edges, for a cylinder or a torus.
 * @property {Squares | null} [from] Where to start, such as 4,2 or c6 or 'S a1:b2'.
 * @property {Squares | null} [to] Where to end, such as last or 'edge except S'.
 * @property {'capture' | 'reach' | 'attack' | null} [goal] Capture a piece on the target, just reach it, or get in range of it.
 * @property {boolean | null} [closest] If there is no route, go as near to the target as possible.
 * @property {string | readonly string[] | Record<string, number> | ReadonlyMap<Squares, number> | Grid<number | null> | null} [initial] Let these starts or targets begin with N; may be repeated.
 * @property {unknown | null} [state] The piece's state or heading at the start.
 * @property {unknown | null} [endState] The piece's state or heading at the end (any).
 * @property {number | bigint | null} [maxMoves] Consider only routes of at most N moves.
 * @property {number | null} [maxCost] Consider only routes that cost at most N.
 * @property {number | bigint | null} [exactly] Count only routes of exactly N moves.
 * @property {boolean | null} [closed] End the tour with a move back to its start.
 * @property {number | bigint | null} [seed] Find another tour; each N has its own (0).
 * @property {boolean | null} [counted] The input starts with the number of queries.
 * @property {Squares | null} [collect] Visit these squares first, capturing any pieces there.
 * @property {boolean | null} [inOrder] Visit the squares of `collect` in the order written.
 * @property {Squares | null} [captures] Allow these pieces to be captured on the way.
 * @property {string | readonly string[] | Record<string, string | number> | ReadonlyMap<string | number, string | number> | null} [guard] Avoid squares that these pieces attack; may be repeated.
 * @property {boolean | null} [safe] Avoid squares that the other side attacks.
 * @property {string | readonly string[] | Record<string, string | number> | ReadonlyMap<string | number, string | number> | null} [piece] How the pieces with these labels move; may be repeated.
 * @property {string | null} [into] The goal: a FEN, a board file, or entries such as X=2,3.
 * @property {boolean | null} [solitaire] Capture with every move, until one piece is left.
 * @property {boolean | null} [path] Also print a shortest route.
 * @property {boolean | null} [count] Also count the shortest routes, or the tours.
 * @property {number | bigint | null} [modulo] Count modulo M.
 * @property {boolean | number | null} [allPaths] List all shortest routes or tours, or the first N.
 * @property {boolean | null} [summary] Print only the totals of a map, or the figures of analyze that are quick to find.
 * @property {0 | 1 | null} [origin] The number of the first row and column (0).
 * @property {'rc' | 'xy' | 'algebraic' | 'janggi' | 'iccs' | 'usi' | null} [notation] How squares are named.
 * @property {boolean | null} [draw] Draw the board in the terminal.
 * @property {boolean | null} [puzzle] Draw the question without its answer.
 * @property {string | null} [title] The title of an SVG picture or a puzzle.
 * @property {'auto' | 'always' | 'never' | null} [color] When drawings use colour (auto).
 * @property {string | null} [format] The format of the answer (text).
 * @property {number | bigint | null} [threads] Use at most N threads (one for each core).
 */

export {};
