"""A program written for the Python package of release 1.2. It must keep running."""

import math

import numpy as np

import leaper

knight = leaper.Search("knight")
route = knight.route((7, 0), "b3")
assert "Mine" in knight.puzzle("a1", "h8", title="Mine").svg()
assert (knight.distance("a1", "h8"), knight.count((7, 0), (0, 7))) == (6, 108)
assert (route.squares, route.moves, route.cost) == ([(7, 0), (5, 1)], 1, 1)
assert (route.states, route.captures, route["moves"]) == ([], [], 1)
assert "<svg" in route.svg() and route.text() == "1\npath: 7,0 5,1\n"
assert knight.distances([[0, 0, 1, 2]]).tolist() == [1]
assert len(knight.routes("a1", "h8", limit=2)) == 2
assert knight.explain("a1", "h8", max_moves=2).reason == "max-moves"
assert (knight.walks("a1", "a1", exactly=2), knight.walks("a1", "b3")) == (2, math.inf)
assert (len(knight.moves("a1").quiet), knight.moves("a1").captures) == (2, [])
assert (knight.analyze(summary=True).components, len(knight.graph().heads)) == (1, 336)
assert knight.graph().to_scipy().nnz == knight.graph().to_networkx().size() == 336
assert knight.stream("a1 h8\n") == "6\n"
assert knight.ask("solve", start="a1", target="a1").write("text") == b"0\n"
assert (knight.piece.name, knight.piece.board) == ("knight", "8x8")
assert len(knight.tour(closed=True).squares) == 65

small = leaper.Search("knight", (3, 4))
assert (small.tour(closed=True), len(small.tours(3))) == (None, 3)
assert small.count_tours() == 16

board = leaper.Board(walls=np.eye(3, k=1, dtype=bool), terrain=np.full((3, 3), 1.5))
unit = leaper.Search(leaper.Piece(betza="W"), board)
field = unit.flow((2, 0))
assert field.distances.tolist() == [[3, -1, -1], [1.5, 3, -1], [0, 1.5, 3]]
assert tuple(field.next[0, 0]) == (1, 0) and len(field.squares) == field.reached == 6
assert (field.shape, field.unreached, field.farthest) == ((3, 3), 1, 3)
board[1, 0] = "Z"
assert unit.distance((0, 0), (2, 0)) is None
assert (board[1, 0], board.find("@Z"), board.labels[1, 0]) == ("Z", [(1, 0)], "Z")
for name in "empty", "walls", "gaps", "pieces", "sides", "terrain":
    assert getattr(board, name).shape == board.shape
assert leaper.Board.from_fen("1k/K1").sides.tolist() == [[0, 2], [1, 0]]
assert leaper.Search(game="chess", captures="enemy").distance("b1", "k") == 4


def hop(at):
    yield leaper.Move(0, int(at.label), state=at.look(0, 1), cost=2)


piece = leaper.Piece.from_function(hop, states=["empty", "edge", "target"], costs=True)
row = leaper.Board.from_text("2131", empty="123")
assert leaper.Search(piece, row).map((0, 0)).distances[0, 2] == 2

assert leaper.Piece.from_yaml(leaper.Piece("zebra").to_yaml()).name in leaper.pieces()
assert leaper.game_pieces("chess")["n"] == "knight" and leaper.__version__
assert leaper.SETTINGS["max_cost"].option == "max-cost"
for kind in "File", "Input", "Limit", "Plugin", "Setting", "Unsupported":
    assert issubclass(getattr(leaper, f"{kind}Error"), leaper.Error)
assert issubclass(leaper.InputWarning, UserWarning)
