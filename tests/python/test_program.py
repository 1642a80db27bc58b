"""The package gives the program's answers, on seeded random questions."""

import json
import random

import numpy as np
import pytest

import leaper

pytestmark = pytest.mark.filterwarnings("ignore::leaper.InputWarning")


def random_case(pick):
    """Returns the text of a board, the settings of a search, and a maker of squares."""
    rule = pick.choice(sorted(leaper.pieces()))
    own = tuple(map(int, leaper.Piece(rule).board.split("x")))
    keeps_size = len(own) == 3 or any(x in rule for x in ("pawn", "janggi", "gi-"))
    shape = own if keeps_size else (pick.randint(2, 9), pick.randint(2, 9))
    cells = pick.choice([".", ".....#", "........#~Zx", "....#239", "......F"])
    rows = np.array(pick.choices(cells, k=int(np.prod(shape)))).reshape(-1, shape[-1])
    text = "".join("".join(row) + "\n" for row in rows)
    settings = dict(
        rule=rule,
        skip=0,
        layers=shape[0] if len(shape) == 3 else None,
        terrain="F=1.25" if "F" in text else "numbers" if "2" in cells else None,
        wrap=pick.choice([None] * 5 + ["cols", "both"]),
        guard="Z=knight" if "Z" in text and pick.random() < 0.5 else None,
    )
    return text, settings, lambda: tuple(map(pick.randrange, shape))


def make_search(text, settings):
    with open("board.txt", "w") as file:
        file.write(text)
    return leaper.Search(board="board.txt", **settings)


def spelled(**squares):
    return {name: ",".join(map(str, square)) for name, square in squares.items()}


def check_route(search, ask, start, target, stop):
    ends = spelled(start=start, target=target, **({"collect": stop} if stop else {}))
    wanted = ask("solve", **ends, path=True, format="json")
    if wanted is None:
        with pytest.raises(leaper.Error):
            search.distance(start, target, collect=stop)
        return False
    route = search.route(start, target, collect=stop)
    distance = search.distance(start, target, collect=stop)
    if wanted["moves"] < 0:
        assert route is distance is None
        assert search.explain(start, target, collect=stop).reason == wanted["reason"]
        return False
    assert distance == route.cost == wanted.get("cost", wanted["moves"])
    assert route.squares == list(map(tuple, wanted["path"]))
    assert route.svg() == ask("solve", **ends, path=True, format="svg")
    counted = ask("solve", **ends, count=True, format="json")
    if counted:
        assert search.count(start, target, collect=stop) == int(counted["count"])
    return True


def check_map(find, ask, **end):
    wanted = ask("map", **spelled(**end), format="json")
    if wanted is None:
        with pytest.raises(leaper.Error):
            find(*end.values())
        return
    found = find(*end.values())
    grid = np.array(wanted["distances"], float).reshape(found.shape)
    assert np.array_equal(found.distances, np.nan_to_num(grid, nan=-1))
    assert json.loads(found.write("json")) == wanted
    assert found.squares.tolist() == np.argwhere(found.distances >= 0).tolist()


@pytest.mark.parametrize("seed", range(6))
def test_random_questions(program, seed):
    pick = random.Random(seed)
    routes = 0
    for _ in range(40):
        text, settings, square = random_case(pick)

        def ask(command, **more):
            return program(command, text, board="-", **settings, **more)

        search = make_search(text, settings)
        for stop in None, None, square():
            routes += check_route(search, ask, square(), square(), stop)
        check_map(search.map, ask, start=square())
        check_map(search.flow, ask, target=square())
    assert routes > 15


@pytest.mark.parametrize(
    "command, settings",
    [
        ("walks", dict(rule="knight", start="a1", target="b3", exactly=41)),
        ("tour", dict(rule="knight", board="6x6", closed=True, seed=3)),
        ("moves", dict(game="janggi", start="b1")),
        ("analyze", dict(rule="camel")),
        ("solve", dict(game="shogi", start="b2", target="k", captures="enemy")),
        ("solve", dict(xbetza="FyafsF", board="20x20", start="0,0", target="9,9")),
        ("solve", dict(rule="zebra", board="infinite", start="0,0", target="-99,999")),
        ("map", dict(rule="hex-knight", hex="odd-q", board="7x7", start="3,3")),
        ("map", dict(rule="monkey", board="4x5", start="1,1", origin=1, notation="xy")),
    ],
)
def test_other_questions(program, command, settings):
    wanted = program(command, **settings, format="json")
    answer = leaper.Search(**settings).ask(command, format="json")
    assert json.loads(answer.write("json")) == wanted


def test_many_queries_and_the_graph_agree_with_single_ones():
    from networkx import shortest_path_length
    from scipy.sparse.csgraph import dijkstra

    pick = np.random.default_rng(5)
    for rule in "knight", "janggi-horse", "rook", "octile":
        terrain = pick.choice([1, 1, 2.5, 7, -1], (6, 7))
        search = leaper.Search(rule, leaper.Board(terrain=terrain))
        squares = np.argwhere(terrain > 0)
        queries = squares[pick.integers(len(squares), size=(50, 2))]
        singly = [search.distance(*query) for query in queries]
        singly = [-1 if distance is None else distance for distance in singly]
        assert search.distances(queries).tolist() == singly
        graph = search.graph()
        table = np.nan_to_num(dijkstra(graph.to_scipy()), posinf=-1)
        assert table[tuple((queries @ [7, 1]).T)] == pytest.approx(singly)
        lengths = dict(shortest_path_length(graph.to_networkx(), weight="weight"))
        found = [lengths[tuple(a)].get(tuple(b), -1) for a, b in queries]
        assert found == pytest.approx(singly)


def test_every_option_is_a_setting(source):
    options = {setting.option for setting in leaper.SETTINGS.values()}
    manual = (source / "docs/cli.md").read_text()
    assert {"from", "max-cost", "xbetza", "closed"} <= options
    assert all(f"--{option}" in manual for option in options)
