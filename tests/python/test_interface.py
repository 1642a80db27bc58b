"""What is particular to Python: its values, its errors and its functions."""

import math

import numpy as np
import pytest

import leaper

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def test_counts_are_integers_of_any_size():
    wazir = leaper.Search("wazir", "200x200")
    assert wazir.count((0, 0), "last") == math.comb(398, 199)
    assert wazir.walks((0, 0), (0, 1)) == math.inf
    assert wazir.walks((0, 0), (0, 1), exactly=3) == 5


def test_squares_in_every_form():
    knight = leaper.Search("knight")
    mask = np.zeros((8, 8), bool)
    mask[7, 0] = True
    for start in "a1", (7, 0), [7, 0], np.array([7, 0]), [(7, 0)], ["a1"], mask:
        assert knight.distance(start, "h8") == 6
    assert knight.distance(mask, "h8", origin=1, notation="xy") == 6
    assert knight.distance(np.zeros((8, 8), bool), "h8") is None
    for start in 7, (7.5, 0), None:
        with pytest.raises(TypeError):
            knight.distance(start, "h8")
    with pytest.raises(leaper.InputError, match="8x8"):
        knight.distance((8, 0), "h8")
    with pytest.raises(leaper.InputError, match="index 1"):
        knight.distances([[0, 0, 1, 1], [0, 0, 9, 9]])
    assert knight.distances([]).tolist() == []


def test_a_board_gives_back_its_arrays():
    terrain = np.array([[1, 2.5, 1], [1, 1, 1]])
    pieces = np.array([[0, 0, 1], [0, 0, 0]], bool)
    walls = np.array([[0, 0, 0], [1, 0, 0]], bool)
    labels = [["", "", "馬"], ["", "", ""]]
    board = leaper.Board(
        walls=walls, pieces=pieces, labels=labels, sides=pieces * 2, terrain=terrain
    )
    assert np.array_equal(board.walls, walls) and np.array_equal(board.pieces, pieces)
    assert board.terrain[0, 1] == 2.5 and board.sides[0, 2] == 2
    assert board[0, 2] == "馬" and board.find("@馬") == [(0, 2)]
    with pytest.raises(ValueError):
        board.walls[0, 0] = True


def test_arrays_need_not_be_contiguous():
    walls = np.random.default_rng(1).random((9, 14)) < 0.3
    for view in walls.T, walls[::-1, ::2], np.asfortranarray(walls).astype(">i4"):
        assert np.array_equal(leaper.Board(walls=view).walls, view)


@pytest.mark.parametrize(
    "arrays",
    [
        dict(walls=[0, 1]),
        dict(walls=np.zeros((0, 3))),
        dict(walls=np.zeros((2, 2, 2, 2))),
        dict(walls=[[0]], gaps=[[0, 0]]),
        dict(terrain=[[1e300]]),
        dict(pieces=[[1]], sides=[[7]]),
    ],
)
def test_bad_arrays_are_refused(arrays):
    with pytest.raises(ValueError):
        leaper.Board(**arrays)


def test_layers():
    search = leaper.Search("wazir-3d", leaper.Board(walls=np.zeros((2, 3, 4))))
    field = search.flow((1, 2, 3))
    assert field.distances[0, 0, 0] == 6 and tuple(field.next[0, 2, 3]) == (1, 2, 3)
    assert search.distances([[0, 0, 0, 1, 0, 1]]).tolist() == [2]


def test_a_search_follows_its_board_and_an_answer_does_not():
    search = leaper.Search("wazir", "1x3")
    before = search.map((0, 0))
    search.board[0, 1] = 2.5
    assert search.distance((0, 0), (0, 2)) == 3.5
    search.board[0, 1] = "#"
    assert search.distance((0, 0), (0, 2)) is None
    assert before.distances.tolist() == [[0, 1, 2]]


def test_errors_and_warnings():
    with pytest.raises(leaper.InputError) as caught:
        leaper.Board.from_text("...\n..\n...\n")
    assert caught.value.line == 2
    with pytest.raises(leaper.SettingError, match="did you mean 'max_moves'"):
        leaper.Search("knight", max_move=3)
    with pytest.raises(leaper.SettingError, match="`max_moves`"):
        leaper.Search("knight").distance("a1", "h8", max_moves="many")
    with pytest.raises(OSError):
        leaper.Board("no-such-file.txt")
    with pytest.raises(leaper.LimitError):
        leaper.Board("70000x70000")
    with pytest.warns(leaper.InputWarning, match="rounded") as issued:
        leaper.Board(terrain=[[math.pi]])
    assert issued[0].filename == __file__


def test_pictures():
    knight = leaper.Search("knight")
    assert leaper.Search("knight", puzzle=True).distance("a1", "h8") == 6
    shown = knight.route("a1", "h8"), knight.map("a1"), knight.tour(), knight.piece
    for thing in (*shown, knight.board):
        assert "<svg" in thing._repr_svg_()
    shown[1].save("map.png")
    assert open("map.png", "rb").read(4) == b"\x89PNG"
    assert leaper.Piece.from_yaml(knight.piece.to_yaml()).name == "knight"


def test_a_function_with_states_and_costs_is_like_its_rule():
    def monkey(at):
        yield from STEPS
        if at.state:
            for row, col in (1, 2), (2, 1):
                for a, b in (1, 1), (1, -1), (-1, 1), (-1, -1):
                    yield leaper.Move(a * row, b * col, at.state - 1, cost=2)

    function = leaper.Piece.from_function(monkey, states=[2, 1, 0], costs=True)
    rule = leaper.Piece.from_yaml("moves: [{betza: W}, {betza: N, uses: 2, cost: 2}]")
    pick = np.random.default_rng(2)
    for _ in range(20):
        board = leaper.Board(terrain=pick.choice([1, 1, 3, -1], (6, 6)))
        board[(0, 0), (5, 5)] = "."
        one, other = leaper.Search(function, board), leaper.Search(rule, board)
        assert np.array_equal(one.map((0, 0)).distances, other.map((0, 0)).distances)
        assert np.array_equal(one.flow((5, 5)).distances, other.flow((5, 5)).distances)
        assert one.count((0, 0), (5, 5)) == other.count((0, 0), (5, 5))
    assert leaper.Search(function).route((0, 0), (2, 4)).states == [2, 1, 0]


def test_the_exceptions_of_a_function_come_through():
    def fragile(at):
        if at.column == 3:
            raise KeyError("column 3")
        return STEPS

    search = leaper.Search(leaper.Piece.from_function(fragile))
    for question in search.distance, search.route, search.count, search.walks:
        with pytest.raises(KeyError, match="column 3"):
            question((0, 0), (0, 7))
    for question in search.tour, search.analyze, search.graph:
        with pytest.raises(KeyError, match="column 3"):
            question()
    assert search.distance((0, 0), (1, 0)) == 1


@pytest.mark.parametrize(
    "move", [(1,), ("a", 1), (1, 10**30), (0, 1, "lost"), (0, 1, None, 2), 5]
)
def test_a_bad_move_raises(move):
    search = leaper.Search(leaper.Piece.from_function(lambda at: [move]))
    with pytest.raises((TypeError, ValueError, OverflowError)):
        search.distance("a1", "h8")
