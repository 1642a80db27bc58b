"""Units, attacks, the closest square, initial values, and typed settings."""

import pickle
import runpy
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest

import leaper


def test_a_unit_leaves_a_portal_as_it_was():
    board = leaper.Board.from_text("a.#.a\n.###.\n.....", empty=".a")
    mover = leaper.Piece.from_yaml("moves: [{betza: W}, {teleport: a}]")
    board.put((0, 0), "o")
    board.put((0, 3), "P", side="black")
    orc = leaper.Search(mover, board)
    route = orc.route("o", "P", goal="attack")
    picture = route.svg()
    assert route.squares == [(0, 0), (0, 4)] and route.captures == []
    board.move((0, 0), (1, 0))
    assert orc.distance("o", "P", goal="attack") == 2 and board[0, 0] == "a"
    assert route.svg() == picture and board.sides[0, 3] == 2
    board.move("o", (0, 0))
    copy = pickle.loads(pickle.dumps(board))
    copy.take("o")
    assert (copy[0, 0], board[0, 0]) == ("a", "o")
    with pytest.raises(leaper.InputError, match="not an empty square"):
        board.move("o", "P")


def test_initial_values_name_their_squares():
    row = leaper.Search("wazir", "1x5")
    field = row.flow(initial={(0, 0): 0, (0, 4): 1})
    assert field.distances.tolist() == [[0, 1, 2, 2, 1]]
    assert field.next[0, :, 1].tolist() == [-1, 0, 1, 4, -1]
    values = np.array([[np.nan, 7, np.inf, 0, np.nan]])
    assert row.map(initial=values).distances.tolist() == [[3, 2, 1, 0, 1]]
    assert row.map(initial=np.ma.masked_equal([[0, 0.5, 0, 0, 0]], 0)).farthest == 3.5
    assert row.map("a1 e1", initial={"e1": 1.5}).farthest == 2.5
    assert row.flow(initial={}).reached == 0 and row.map("a1").fields["levels"]
    later = row.map(initial=[[None, 1, None, None, None]])
    row.board[0, 2] = "#"
    assert pickle.loads(pickle.dumps(later)).text().startswith(" 2  1  2  3  4")


@pytest.mark.parametrize(
    "start, initial, words",
    [
        ((0, 0), {(0, 1): 1}, "not one of the squares"),
        ((0, 0), [[0, 1]], "not one of the squares"),
        (None, [[0, -1]], "negative"),
        (None, [[0], [1]], "but the board"),
        (None, [[True, False]], "numbers"),
    ],
)
def test_wrong_initial_values(start, initial, words):
    with pytest.raises((leaper.Error, TypeError, ValueError), match=words):
        leaper.Search("wazir", "1x2").map(start, initial=initial)


def test_the_closest_square():
    search = leaper.Search("wazir", leaper.Board.from_text("..#."), closest=True)
    route = search.route((0, 0), (0, 3))
    assert route.squares == [(0, 0), (0, 1)] and route.closest
    assert not search.route((0, 0), (0, 1)).closest
    assert search.explain((0, 0), (0, 3)).reason == "no-landing"


def test_only_its_own_goal_makes_the_attack_graph():
    pawn = leaper.Search(leaper.Piece(betza="fmWfcF"), "2x2", goal="capture")
    assert pawn.graph().heads.tolist() == [0, 1]
    assert pawn.graph(goal="capture").heads.tolist() == [1, 0]


def test_slices_and_arrays_are_assigned():
    board = leaper.Board("3x4")
    board[:, -1] = "#"
    board[:2, :2] = [["a", ""], ["~", "b"]]
    board[2, :3] = np.array([2.5, np.inf, 4])
    board[[(0, 2), (1, 2)]] = [7, 6]
    board[board.pieces] = ["x", "y"]
    assert str(board) == "x..#\n~y.#\n.#.#"
    assert board.terrain[:, 2].tolist() == [7, 6, 4] and board.terrain[2, 0] == 2.5
    with pytest.raises(leaper.LimitError):
        board[0, :2] = [3, 1e10]
    with pytest.raises(ValueError):
        board[0, :2] = [1, 2, 3]
    assert board.terrain[0, 0] == 1


def test_the_types_are_those_of_the_table(source):
    for path, text_of in runpy.run_path(source / "scripts/setting_types.py")[
        "FILES"
    ].items():
        written, wanted = (source / path).read_text(), text_of()
        assert "".join(written.split()) == "".join(wanted.split()), path


def test_a_type_checker_finds_a_wrong_setting():
    lines = ["import leaper", "s = leaper.Search('rook', wrap='both', max_cost=2.5)"]
    lines += ["leaper.Search(bord='8x8')", "s.map('a1', max_cost='three')"]
    Path("user.py").write_text("\n".join(lines))
    command = ["-m", "mypy", "--enable-incomplete-feature=Unpack", "user.py"]
    said = subprocess.run([sys.executable, *command], capture_output=True, text=True)
    errors = [line for line in said.stdout.splitlines() if ": error:" in line]
    assert [line.split(":")[1] for line in errors] == ["3", "4"]


def test_the_readme_has_no_link_to_a_missing_page():
    text = metadata.metadata("leaper").get_payload()
    assert "libyaml-0-2" in text and "`docs/cli.md`" in text and "](" not in text
