"""A pupil who does all that a sheet allows, and no more, gets the program's answer."""

import heapq
import itertools
import random
import re

SIZE = 5
SQUARES = list(itertools.product(range(SIZE), repeat=2))
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
LEAPS = [(a, b) for a in (-2, -1, 1, 2) for b in (-2, -1, 1, 2) if abs(a) != abs(b)]
MOVES = {
    "r": (STRAIGHT, SIZE),
    "b": (DIAGONAL, SIZE),
    "n": (LEAPS, 1),
    "k": (STRAIGHT + DIAGONAL, 1),
}
SENTENCES = {
    "aim": r"Move the (white|black) \w+ from \w+"
    r"( to| to capture the piece on"
    r"| to a square from which it could capture the piece on)?"
    r"(?: \w\d)? (in as few moves as possible|at the least cost)",
    "stops": r"It must (?:first )?(land on|capture the piece on) every circled square"
    r"(, and capture any piece there)?",
    "order": r"The order is (.*)",
    "markers": r"Treat the marked squares as empty",
    "phantoms": r"A piece to capture is in the way .*",
    "alone": r"No other piece moves",
    "no captures": r"No (?:other )?piece may be captured",
    "any captures": r"On the way, it may capture any (white|black) piece",
    "some captures": r"On the way, it may capture no other piece than those on (.*)",
    "safe": r"It must never land where a (white|black) piece could capture it",
    "defended": r"But it may capture the target even if that is defended",
    "walls": r"A wall is in the way as a piece is",
    "gaps": r"A move may pass over a gap, but not land on it",
    "wrap": r"The left and right edges are joined",
    "costs": r"A move costs the number on the square where it lands, or 1 if .*",
    "limit": r"(?:Use|The cost may be) at most (\d+)(?: moves?)?",
}


def name_of(square):
    return f"{'abcde'[square[1]]}{SIZE - square[0]}"


def squares_in(text):
    return [
        (SIZE - int(rank), "abcde".index(file))
        for file, rank in re.findall(r"(\w)(\d)", text)
    ]


def read(task):
    said = {}
    for sentence in task.removesuffix(".").split(". "):
        [(key, match)] = [
            (key, match)
            for key, form in SENTENCES.items()
            if (match := re.fullmatch(form, sentence))
        ]
        said[key] = match.groups() or (True,)
    return said


class Pupil:
    def __init__(self, cells, start, target, stops, task):
        self.said = said = read(task)
        self.start, self.target, self.stops = start, target, stops
        self.mover, self.aim = cells[start], said["aim"][1]
        self.walls = {at for at in SQUARES if cells[at] == "#" and "walls" in said}
        self.gaps = {at for at in SQUARES if cells[at] == "~" and "gaps" in said}
        self.costs = {
            at: 3 if cells[at] == "3" and "costs" in said else 1 for at in SQUARES
        }
        self.pieces = {
            at: cells[at] for at in SQUARES if cells[at].isalpha() and at != start
        }
        marked = {target, *stops} - {None}
        if "markers" in said:
            self.pieces = {
                at: one for at, one in self.pieces.items() if at not in marked
            }
        assert "alone" in said or not self.pieces
        self.prey = {
            at
            for at, one in self.pieces.items()
            if one.isupper() != self.mover.isupper()
        }
        if "no captures" in said:
            self.prey &= marked
        if "some captures" in said:
            self.prey &= marked | set(squares_in(said["some captures"][0]))
        self.order = squares_in(said["order"][0]) if "order" in said else None

    def landings(self, label, at, occupied):
        steps, reach = MOVES[label.lower()]
        for down, right in steps:
            for n in range(1, reach + 1):
                col = at[1] + n * right
                to = (at[0] + n * down, col % SIZE if "wrap" in self.said else col)
                if to not in self.costs or to in self.walls or to == at:
                    break
                if to not in self.gaps:
                    yield to
                if to in occupied:
                    break

    def is_attacked(self, at, left):
        enemies = [
            one for one in left if self.pieces[one].isupper() != self.mover.isupper()
        ]
        return "safe" in self.said and any(
            at in self.landings(self.pieces[one], one, left) for one in enemies
        )

    def is_done(self, at, left, stops):
        if stops or not self.target:
            return not stops
        if "could" in self.aim:
            return self.target in self.prey and self.target in self.landings(
                self.mover, at, left
            )
        return at == self.target

    def moves(self, at, left, stops):
        for to in self.landings(self.mover, at, left):
            counts = to in (stops[:1] if self.order else stops)
            rest = tuple(stop for stop in stops if not (counts and stop == to))
            is_last = to in left and to == self.target
            if to in left and (to not in self.prey or to in rest):
                continue
            if is_last and (rest or "could" in self.aim):
                continue
            if (is_last and "defended" in self.said) or not self.is_attacked(
                to, left - {to}
            ):
                yield to, left - {to}, rest

    def solve(self):
        limit = int(self.said.get("limit", [99])[0])
        ties = itertools.count()
        first = (self.start, frozenset(self.pieces), tuple(self.order or self.stops))
        queue, seen = [(0, 0, first)], set()
        while queue:
            cost, _, state = heapq.heappop(queue)
            if cost > limit or state in seen:
                continue
            if self.is_done(*state):
                return cost
            seen.add(state)
            for after in self.moves(*state):
                heapq.heappush(queue, (cost + self.costs[after[0]], next(ties), after))
        return -1


def random_question(pick):
    start, *others = pick.sample(SQUARES, 9)
    cells = dict.fromkeys(SQUARES, ".")
    cells |= {at: pick.choice("rbnkrbnkRN#~33.") for at in others}
    cells[start] = pick.choice("RBNK")
    if pick.random() < 0.4:
        cells = {at: one.swapcase() for at, one in cells.items()}
    goal = pick.choice([None, None, "reach", "capture", "attack"])
    enemies = [
        at
        for at in others
        if cells[at].isalpha() and cells[at].isupper() != cells[start].isupper()
    ]
    ends = enemies + (
        []
        if goal in ("capture", "attack")
        else [at for at in SQUARES if cells[at] in ".3"][:4]
    )
    pick.shuffle(ends)
    target = ends.pop() if ends and (goal == "attack" or pick.random() < 0.8) else None
    stops = ends[: pick.choice([0, 0, 1, 2]) if target else 2]
    names = lambda squares: " ".join(map(name_of, squares)) or None  # noqa: E731
    settings = dict(
        game="chess",
        board="-",
        terrain="3=3" if "3" in cells.values() else None,
        start=name_of(start),
        target=target and name_of(target),
        collect=names(stops),
        in_order=pick.choice([None, True]) if stops else None,
        goal=goal,
        captures=pick.choice([None, None, "enemy", names(enemies[:2])]),
        safe=pick.choice([None, True]),
        wrap=pick.choice([None, None, "cols"]),
        max_cost=pick.choice([None, None, 4]),
    )
    return cells, start, target, stops, settings


def test_random_sheets_are_solved_as_they_are_worded(program):
    pick = random.Random(1)
    solved = 0
    for _ in range(600):
        cells, start, target, stops, settings = random_question(pick)
        if not target and not stops:
            continue
        text = "".join(cells[at] + "\n" * (at[1] == SIZE - 1) for at in SQUARES)
        answer = int(program("solve", text, **settings))
        task = program("solve", text, **settings, puzzle=True, title="T").splitlines()[
            1
        ]
        assert Pupil(cells, start, target, stops, task).solve() == answer, (text, task)
        solved += answer > 0
    assert solved > 200
