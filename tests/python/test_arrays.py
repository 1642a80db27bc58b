"""Arrays mean what NumPy's users mean by them, or are refused."""

import errno
import pickle
from pathlib import Path

import numpy as np
import pytest

import leaper
from leaper import Board, Piece, Search


def across(board, rule="wazir", **settings):
    return Search(rule, board, **settings).distance((0, 0), (0, 2))


MASK = np.array([[0, 0, 1], [1, 0, 0]], bool)


@pytest.mark.parametrize("naming", [{}, {"origin": 1}, {"notation": "xy"}])
@pytest.mark.parametrize(
    "squares",
    [MASK, MASK.tolist(), np.where(MASK), np.ma.array(MASK | True, mask=~MASK)],
)
def test_masks_and_indexes_name_the_same_squares(squares, naming):
    found = Search("wazir", "2x3", **naming).map(squares).distances
    assert ((found == 0) == MASK).all()
    assert (Board("2x3", block=squares, **naming).walls == MASK).all()


def test_a_list_of_arrays_is_a_list_of_squares():
    squares = Search("wazir", "3x3").map(list(np.argwhere(MASK)), max_moves=0).squares
    assert squares.tolist() == [[0, 2], [1, 0]]


@pytest.mark.parametrize(
    "call",
    [
        lambda: Search("wazir", "3x3").map(MASK),
        lambda: Board("3x3", block=MASK),
        lambda: Search("wazir", "3x3").flow({(0, 0): 1}),
        lambda: Search("wazir", "3x3").map((np.array([0]),)),
        lambda: Board(walls=np.array([[".", "#"]], object)),
        lambda: Board(gaps=[["0", "1"]]),
        lambda: Board(walls=[[0]], sides=[[256]]),
        lambda: Board(walls=[[0]], wall=[[1]]),
        lambda: Board("2x2", title="unused"),
        lambda: Piece("knight", side="black"),
        lambda: Search("knight").distance("a1", "h8", count=True),
        lambda: Search("knight").graph(max_moves=1),
        lambda: across("1x3", Piece.from_function(lambda at: {(0, 1): 5})),
        lambda: Search("wazir", Board("2x2", hex="odd-r")),
        lambda: Search("hex-wazir", Board("2x2", hex="odd-r"), hex="even-r"),
    ],
)
def test_what_would_be_misread_is_refused(call):
    with pytest.raises((TypeError, ValueError)):
        call()


@pytest.mark.parametrize(
    "arrays",
    [
        dict(terrain=np.ma.masked_equal([[1, 0, 1], [1, 1, 1]], 0)),
        dict(terrain=[[1, np.nan, 1], [1, 1, 1]]),
        dict(terrain=[[1, None, 1], [1, 1, 1]]),
        dict(walls=np.ma.masked_equal([[0, 7, 0], [0, 0, 0]], 7)),
        dict(labels=[list(".#."), list("...")]),
        dict(labels=[list(".~."), list("...")]),
    ],
)
def test_ways_to_close_a_square(arrays):
    assert across(Board(**arrays)) == 4


def test_boolean_terrain_names_walls():
    with pytest.raises(TypeError, match="walls"):
        Board(terrain=MASK)


def test_a_function_may_return_an_array():
    assert across("1x3", Piece.from_function(lambda at: np.array([[0, 1]]))) == 2


@pytest.mark.parametrize("piece", ["hex-wazir", Piece("hex-wazir")])
def test_a_board_has_the_layout(piece):
    for hex, moves in ("even-r", 1), ("odd-r", 2):
        assert Search(piece, Board("2x2", hex=hex)).distance((0, 0), (1, 1)) == moves


def test_an_assignment_is_read_as_the_file_was():
    board = Board.from_text(".F.", terrain="F=3 W=wall")
    for label, cost in ("u", None), ("F", 4), ("W", None), ("0", 2), ("~", None):
        board[0, 1] = label
        assert (across(board), board[0, 1]) == (cost, label)


def test_a_search_reads_a_file_for_its_piece():
    Path("portals.txt").write_text("a#a")
    jumper = Piece.from_yaml("moves: [{teleport: a}]")
    assert Search(jumper, "portals.txt").board.empty.tolist() == [[True, False, True]]
    with pytest.raises(leaper.InputError, match="`layers` 2"):
        across(Board.from_text("...\n\n..."), "wazir-3d")


def test_a_file_error_has_its_number():
    with pytest.raises(leaper.FileError, match="No such file") as caught:
        Board("missing.txt")
    assert pickle.loads(pickle.dumps(caught.value)).errno == errno.ENOENT
