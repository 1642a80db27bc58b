"""Pieces, boards and answers are values."""

import copy
import os
import pickle
import random
import signal
import threading
from pathlib import Path

import pytest

from leaper import Board, Piece, Search

COPIES = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


def contents(board):
    return [getattr(board, name).tolist() for name in ("labels", "terrain", "sides")]


@pytest.mark.parametrize("duplicate", COPIES)
def test_a_copy_of_a_board_is_whole_and_apart(duplicate):
    for board in Board(game="shogi"), Board.from_text("a.é\nF#~", terrain="F=1.5"):
        before, other = contents(board), duplicate(board)
        assert contents(other) == before and other.svg() == board.svg()
        other[0, 1] = "F"
        assert contents(board) == before
    assert other.terrain[0, 1] == 1.5
    far = Board("infinite", block="0,1")
    assert Search("wazir", duplicate(far)).distance((0, 0), (0, 2)) == 4


@pytest.mark.parametrize("duplicate", COPIES)
def test_copies_outlast_their_files(duplicate):
    Path("mine.yaml").write_text("params: {n: 1}\nmoves: [{offset: [0, $n]}]")
    Path("guard.yaml").write_text("moves: [{betza: W}]")
    piece = Piece("mine.yaml", param={"n": 2})
    search = Search(
        "knight", Board.from_text("....\n....\n....\n...Z"), guard="Z=guard.yaml"
    )
    answers = search.route((0, 0), (0, 3)), search.flow((0, 0)), search.moves((0, 0))
    pictures = [answer.svg() for answer in answers]
    for name in "mine.yaml", "guard.yaml":
        Path(name).write_text("broken")
    assert duplicate(piece).to_yaml() == piece.to_yaml()
    assert [duplicate(answer).svg() for answer in answers] == pictures
    assert (duplicate(answers[1]).next == answers[1].next).all()
    assert duplicate(search).route((0, 0), (0, 3)).fields == answers[0].fields
    assert duplicate(search).board is not search.board


def test_code_is_copied_but_not_pickled():
    for piece in Piece.from_function(lambda at: [(0, 1)]), Piece("rose"):
        assert copy.deepcopy(piece).name == piece.name
        with pytest.raises(TypeError, match="pickled"):
            pickle.dumps(piece)


def test_answers_never_change():
    rng = random.Random(1)
    search = Search("octile", Board.from_fen("/".join(["12"] * 11 + ["2+pK8"])))
    seen = []
    for turn in range(2500):
        square = rng.randrange(1, 12), rng.randrange(12)
        terrain = rng.choice([1, 300, 2.5 if turn > 1200 else 2])
        search.board[square] = rng.choice([".", ".", "#", "~", "q", terrain])
        if turn % 100 == 0:
            for answer in search.ask("solve", start="0,0", target="3,11"), search.map(
                "0,0"
            ):
                seen.append((answer, answer.svg(), answer.write("json")))
    for answer, picture, fields in seen:
        assert (answer.svg(), answer.write("json")) == (picture, fields)


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_child_does_not_wait_for_its_parents_threads():
    parent, is_inside, may_end = os.getpid(), threading.Event(), threading.Event()

    def step(at):
        is_inside.set()
        assert os.getpid() != parent or may_end.wait()
        return [(0, 1)]

    search = Search(Piece.from_function(step), "1x3")
    thread = threading.Thread(target=search.distance, args=((0, 0), (0, 2)))
    thread.start()
    is_inside.wait()
    child = os.fork()
    if child == 0:
        signal.alarm(60)
        search.board[0, 1] = 5
        os._exit(search.distance((0, 0), (0, 2)))
    may_end.set()
    thread.join()
    assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 6
