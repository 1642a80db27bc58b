"""A program written for the Python package of release 1.3. It must keep running."""

import copy
import pickle

import leaper

board = leaper.Board((1, 5))
unit = leaper.Search("wazir", board)
board.put((0, 4), "P")
assert unit.distance((0, 0), "P", goal="attack") == 3
board.move((0, 4), (0, 2))
route = unit.route((0, 0), (0, 4), closest=True)
assert (route.closest, route.squares[-1]) == (True, (0, 1))
board.take((0, 2))
assert pickle.loads(pickle.dumps(route)).moves == copy.copy(route).moves == 1
field = unit.flow(initial={(0, 0): 0, (0, 4): 1})
assert field.distances.tolist() == [[0, 1, 2, 2, 1]]
assert len(unit.graph(goal="capture").heads) == 8
board[0, 1:3] = 2
assert unit.distance((0, 0), (0, 4)) == 6

swap = leaper.Search(game="chess", fen="n1n/3/N1N").arrange("N1N/3/n1n")
assert (swap.moves, swap.cost, len(swap.path)) == (16, 16, 16) and "<svg" in swap.svg()
tiles = leaper.Search("wazir", "1x3", put={"A": "a1"})
assert tiles.arrange("A=c1", piece={"A": "rook"}).moves == 1
