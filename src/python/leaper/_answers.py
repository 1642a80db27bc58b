"""What the questions return."""

from __future__ import annotations

import copy
from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from numpy.typing import NDArray

from ._asked import Asked
from ._errors import SettingError
from ._picture import Picture
from ._squares import Square

A = TypeVar("A", bound="Answer")


class Answer(Picture):
    """An answer to any command. `fields` has what the program's JSON has.

    It never changes: a picture shows the board as it was when the question was asked.
    """

    def __init__(
        self,
        asked: Asked,
        fields: dict[str, Any],
        is_xy: bool,
        states: Mapping[str, Hashable],
    ) -> None:
        self._asked, self._is_xy, self._states = asked, is_xy, states
        self.fields = fields

    def __copy__(self: A) -> A:
        return copy.deepcopy(self)

    def __getitem__(self, key: str) -> Any:
        return self.fields[key]

    __iter__ = None

    def write(self, format: str) -> bytes:
        return self._asked.write(format)

    def _squares(self, squares: list[list[int]]) -> list[Square]:
        return [tuple(square[::-1] if self._is_xy else square) for square in squares]

    def __repr__(self) -> str:
        plain = (f"{k}={v!r}" for k, v in self.fields.items() if type(v) is not list)
        return f"<leaper.{type(self).__name__} {' '.join(plain)}>"


class _Moved(Answer):
    """An answer that is a sequence of moves."""

    @property
    def moves(self) -> int:
        """The number of moves."""
        return int(self["moves"])

    @property
    def cost(self) -> float:
        """The total cost. In a search without costs, that is the number of moves."""
        cost: float = self.fields.get("cost", self.moves)
        return cost


class Route(_Moved):
    """A shortest route, or a tour."""

    @cached_property
    def squares(self) -> list[Square]:
        """The start, and then the square after each move."""
        return self._squares(self["path"])

    @property
    def closest(self) -> bool:
        """Whether it ends on the closest square, because the target has no route."""
        return bool(self.fields.get("closest"))

    @property
    def states(self) -> list[Hashable]:
        """The piece's state on each square, or [] if it has none."""
        return [self._states.get(name, name) for name in self.fields.get("states", [])]

    @property
    def captures(self) -> list[int]:
        """The numbers of the moves that capture, counted from 1."""
        last = (
            [self.moves] if self.fields.get("goal") == "capture" and self.moves else []
        )
        return list(self.fields.get("captures", last))


class Solution(_Moved):
    """The fewest moves of several pieces. In SVG its picture is an animation."""

    @cached_property
    def path(self) -> list[tuple[Square, ...]]:
        """The two ends of each move."""
        return [tuple(self._squares(move)) for move in self["path"]]


class Explanation(NamedTuple):
    """Why there is no route."""

    reason: str  # such as "walled-off" or "colour-bound"
    hint: str | None
    stop: Square | None  # the square to collect that the reason is about
    attacker: str | None


class Map(Answer):
    """Distances from the starts, or to the targets.

    Its arrays are indexed as [row, column] from 0, whatever `origin` and `notation`
    say. On the infinite board, index [0, 0] is the square `map["corner"]`.
    """

    @property
    def shape(self) -> tuple[int, ...]:
        """That of `distances`."""
        return tuple(self[k] for k in ("layers", "rows", "cols") if k in self.fields)

    @cached_property
    def distances(self) -> NDArray[Any]:
        """-1 where there is no route. They are integers unless a cost has decimals."""
        return self._asked.read("map-grid").reshape(self.shape)

    def __reduce_ex__(self, protocol: Any) -> Any:
        """With the arrays in it, a copy need not search again for them."""
        with suppress(SettingError):  # a map may lack them
            _ = self.distances, self.next
        return super().__reduce_ex__(protocol)

    def _coordinates(self, operation: str) -> NDArray[Any]:
        layers = str(self.fields.get("layers", 0))
        numbers = self._asked.read(operation, layers)
        return numbers.reshape(-1, len(self.shape))

    @cached_property
    def next(self) -> NDArray[Any]:
        """In a flow field, next[row, column] is the square to go to, or (-1, -1)."""
        return self._coordinates("map-next").reshape(*self.shape, -1)

    @cached_property
    def squares(self) -> NDArray[Any]:
        """The squares that have a distance, one in each row."""
        return self._coordinates("map-squares")

    @property
    def reached(self) -> int:
        """How many squares have a distance."""
        return int(self["reached"])

    @property
    def unreached(self) -> int:
        """How many empty squares have none."""
        return int(self["unreached"])

    @property
    def farthest(self) -> float:
        """The greatest distance."""
        farthest: float = self["farthest"]
        return farthest


class Moves(Answer):
    """What the piece can do from one square."""

    @property
    def quiet(self) -> list[Square]:
        """The empty squares that it can go to."""
        return self._squares(self["quiet"])

    @property
    def captures(self) -> list[Square]:
        """The squares on which it can capture."""
        return self._squares(self["captures"])


class Analysis(Answer):
    """Figures of the move graph. Each field is an attribute, such as `components`."""

    def __getattr__(self, name: str) -> Any:
        if name in vars(self).get("fields", ()):
            return self[name]
        raise AttributeError(f"the analysis has no figure named {name!r}")
