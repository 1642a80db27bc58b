"""The examples of the manual and the docstrings, and the recipes on other inputs."""

import doctest
import random
import re
import runpy
import sys
from collections import deque

import pytest

import leaper

STEPS = (0, 1), (1, 0), (0, -1), (-1, 0)


def run_page(path):
    """Returns the names that the page's examples define."""
    names = {}
    blocks = re.findall(r"^```(python|pycon)\n(.*?)^```", path.read_text(), re.M | re.S)
    assert blocks
    for kind, code in blocks:
        if kind == "python":
            exec(code, names)
            continue
        test = doctest.DocTestParser().get_doctest(code, names, path.name, None, 0)
        assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
        names.update(test.globs)
    return names


@pytest.fixture
def recipes(source):
    return run_page(source / "docs/python.md")


def test_readme(source):
    assert run_page(source / "README.md")["leaper"] is leaper


def test_the_turn_of_a_grid_game(source):
    names = run_page(source / "docs/grid-games.md")
    board, monsters = names["board"], names["monsters"]
    assert len(monsters) == 30 and all(board[at] == monsters[at] for at in monsters)


def test_docstrings():
    modules = [m for name, m in sys.modules.items() if name.split(".")[0] == "leaper"]
    results = [doctest.testmod(module) for module in modules]
    assert sum(r.attempted for r in results) > 4 and not any(r.failed for r in results)


def random_grid(pick, marks):
    rows, cols = pick.randint(1, 6), pick.randint(len(marks), 8)
    cells = list(marks) + pick.choices("...#", k=rows * cols - len(marks))
    pick.shuffle(cells)
    return ["".join(cells[row * cols :][:cols]) for row in range(rows)]


def cells_of(grid):
    return {(r, c): x for r, row in enumerate(grid) for c, x in enumerate(row)}


def near(square):
    return [(square[0] + rows, square[1] + cols) for rows, cols in STEPS]


def collect_keys_by_hand(grid):
    cells = cells_of(grid)
    start = next(square for square in cells if cells[square] == "@"), frozenset()
    moves, queue = {start: 0}, deque([start])
    while queue:
        square, keys = now = queue.popleft()
        if len(keys) == sum(map(str.islower, cells.values())):
            return moves[now]
        for there in near(square):
            label = cells.get(there, "#")
            then = there, keys | {label} if label.islower() else keys
            is_open = label != "#" and (not label.isupper() or label.lower() in keys)
            if is_open and then not in moves:
                moves[then] = moves[now] + 1
                queue.append(then)
    return -1


def escape_by_hand(grid):
    cells = cells_of(grid)
    floor = {square for square in cells if cells[square] != "#"}
    runner, fire = ({s for s in cells if cells[s] == label} for label in "JF")
    for minute in range(1, len(cells) + 1):
        reach = {there for square in runner for there in near(square)}
        if reach - cells.keys():
            return minute
        fire |= {there for square in fire for there in near(square)} & floor
        runner = reach & floor - fire
    return "IMPOSSIBLE"


def test_recipes_on_random_inputs(recipes):
    pick = random.Random(864)
    for _ in range(300):
        grid = random_grid(pick, pick.choice(["@aA", "@aAbB", "@aAbBcC"]))
        assert recipes["collect_keys"](grid) == collect_keys_by_hand(grid), grid
        grid = random_grid(pick, pick.choice(["J", "JF", "JFFF"]))
        assert recipes["escape"](grid) == escape_by_hand(grid), grid


def test_programs_that_were_written_for_a_release(source):
    clients = list(source.glob("tests/frozen/*/client.py"))
    assert clients
    for client in clients:
        runpy.run_path(str(client))
