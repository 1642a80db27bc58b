"""No use of the package may crash or hang the interpreter."""

import gc
import os
import signal
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import leaper

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def test_things_outlive_what_they_came_from():
    board = leaper.Board(walls=np.zeros((50, 50)))
    search = leaper.Search(leaper.Piece(betza="N"), board)
    del board
    gc.collect()
    route, field = search.route((0, 0), (2, 1)), search.flow((0, 0))
    distances = search.map((0, 0)).distances
    del search
    gc.collect()
    assert "<svg" in route.svg() and distances[2, 1] == 1
    assert tuple(field.next[2, 1]) == (0, 0)


def test_a_function_that_refers_to_its_search_is_collected():
    def make():
        def walk(at):
            return STEPS if search else ()

        search = leaper.Search(leaper.Piece.from_function(walk))
        assert search.distance("a1", "b2") == 2
        return weakref.ref(search)

    reference = make()
    gc.collect()
    assert reference() is None


def test_threads_share_a_search_while_its_board_changes():
    search = leaper.Search("wazir", "60x60")

    def work(number):
        for i in range(60):
            search.board[1, 1] = "#."[(number + i) % 2]
            assert search.distance((0, 0), (59, number)) == 59 + number
            assert search.flow((0, 0)).distances[59, number] == 59 + number
            assert "<svg" in search.route((0, 0), (0, 5)).svg()

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(work, range(6)))


def test_a_function_may_search_but_not_disturb_its_own_search():
    other = leaper.Search("knight")
    acts = [lambda: other.distance("a1", "b3")]
    search = leaper.Search(leaper.Piece.from_function(lambda at: acts[0]() and STEPS))
    assert search.distance("a1", "b2") == 2
    for acts[0] in (
        lambda: search.distance("a1", "h8"),
        lambda: search.board.__setitem__("c3", "#"),
    ):
        with pytest.raises(RuntimeError):
            search.distance("a1", "h7")


def test_endless_recursion_is_an_exception():
    def deeper(at):
        return leaper.Search(piece).distance("a1", "h8")

    piece = leaper.Piece.from_function(deeper)
    with pytest.raises(RecursionError):
        deeper(None)


def test_a_map_whose_second_search_failed():
    moves = [STEPS]
    search = leaper.Search(leaper.Piece.from_function(lambda at: moves[0]))
    totals = search.map("a1", summary=True)
    moves[0] = 5
    search.board["h8"] = "#"
    with pytest.raises(TypeError):
        totals.svg()
    for name in "distances", "next", "squares":
        with pytest.raises(leaper.SettingError):
            getattr(totals, name)


def test_a_probe_is_useless_after_its_function():
    kept = []
    leaper.Search(leaper.Piece.from_function(kept.append)).distance("a1", "h8")
    with pytest.raises(RuntimeError):
        kept[0].look(0, 1)


@pytest.mark.parametrize(
    "endless",
    [
        lambda search: search.count_tours(),
        lambda search: search.routes((0, 0), "last", wrap="cols"),
        lambda search: search.analyze(),
        lambda search: search.distances(
            np.arange(8 * 10**6).reshape(-1, 4) ** 2 % 397
        ),
    ],
)
def test_ctrl_c_stops_a_search(endless):
    """The timer can fire only because the search has released the GIL."""
    search = leaper.Search("knight", "400x400")
    timer = threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        endless(search)
    timer.join()
    assert search.distance((0, 0), (1, 2)) == 1
