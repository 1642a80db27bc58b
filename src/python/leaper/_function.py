"""A piece that is a Python function."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from . import _core

_SIGHTS = ("edge", "empty", "gap", "wall", "piece", "target")
_MAY = {"move": 1, "capture": 2, None: 3}

Offer = tuple[int, int, int, int, int]


class Move(NamedTuple):
    """One move, as an offset. A plain tuple of its first fields does as well.

    Up is negative. The offset (0, 0) changes the state without moving.
    """

    rows: int
    columns: int
    state: Hashable = None  # after the move; None keeps the state
    cost: int = 1  # times the terrain that the piece lands on
    only: Literal["move", "capture"] | None = None


class Probe:
    """Where the piece stands. For black, the board is turned half way round.

    It has the `row`, `column` and `label` of the square, the `state` of the piece, and
    the `shape` of the board. It can look around only while the function runs.
    """

    __slots__ = ("shape", "row", "column", "state", "label", "_is_open")

    def __init__(
        self, shape: tuple[int, int], row: int, column: int, state: Any, label: str
    ) -> None:
        self.shape, self.row, self.column = shape, row, column
        self.state, self.label = state, label
        self._is_open = True

    def look(self, rows: int, columns: int) -> str:
        """What is at an offset: "empty", "wall", "gap", "piece", "target" or "edge"."""
        return _SIGHTS[self._look(rows, columns)[0]]

    def label_at(self, rows: int, columns: int) -> str:
        """The label of the square at an offset, or "" off the board."""
        return self._look(rows, columns)[1].rstrip("\0")

    def _look(self, rows: int, columns: int) -> tuple[int, str]:
        if not self._is_open:
            raise RuntimeError("a probe can look only while its function runs")
        return _core.look(rows, columns)


Function = Callable[[Probe], Iterable[Sequence[Any]]]


def _in_order(items: Iterable[Any]) -> Iterable[Any]:
    if isinstance(items, Mapping):
        raise TypeError("a piece's function gives moves, and a dictionary is none")
    return items


class Mover:
    """The function as the library calls it, with numbers for states."""

    def __init__(self, function: Function, states: list[Any], has_costs: bool) -> None:
        self.function, self.states, self.has_costs = function, states, has_costs
        self.numbers = {state: number for number, state in enumerate(states)}

    def __call__(
        self, rows: int, columns: int, row: int, column: int, state: int, label: str
    ) -> list[Offer]:
        value = self.states[state] if self.states else None
        at = Probe((rows, columns), row, column, value, label)
        try:
            moves = self.function(at)
            moves = () if moves is None else _in_order(moves)
            return [self.offer(Move(*_in_order(move)), state) for move in moves]
        finally:
            at._is_open = False

    def offer(self, move: Move, state: int) -> Offer:
        if move.state is not None and move.state not in self.numbers:
            raise ValueError(f"{move.state!r} is not one of the piece's states")
        if move.cost != 1 and not self.has_costs:
            raise ValueError("a move has a cost, so give from_function() costs=True")
        if move.only not in _MAY:
            raise ValueError(f"`only` is 'move' or 'capture', not {move.only!r}")
        state = state if move.state is None else self.numbers[move.state]
        return move.rows, move.columns, state, _MAY[move.only], move.cost
