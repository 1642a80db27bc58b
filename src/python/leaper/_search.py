"""The questions."""

from __future__ import annotations

import copy
import json
import math
import os
from collections.abc import Mapping
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._answers import Analysis, Answer, Explanation, Map, Moves, Route, Solution
from ._asked import Asked, Question
from ._board import Board
from ._call import Argument, Objects, Process, call, call_for_array
from ._errors import in_keywords
from ._graph import Graph
from ._piece import Piece
from ._setting_types import (
    ArrangeSettings,
    CommonSettings,
    SearchSettings,
    Settings,
    SummarySettings,
)
from ._settings import keep_files, refuse_unused, spell, used_by
from ._setup import set_up
from ._squares import Naming, Square, Squares, mask_of, naming_of, spell_squares
from ._table import COMMANDS, keyword_of

if TYPE_CHECKING:
    from typing_extensions import Unpack

A = TypeVar("A", bound=Answer)

_SOURCES = {"map-from": "from", "flow": "to"}  # which initial values can name


def _count(digits: str) -> int:
    return int(Decimal(digits))  # int() alone refuses thousands of digits


class Search:
    """A piece on a board, and the questions that you can ask about them.

    `piece` is a name, a path or a `Piece`. With `game`, the default is whichever piece
    stands on the start. `board` is a size, a path or a `Board`, and the default is the
    piece's own.

    The settings have the names of the program's options, such as `max_moves=3` or
    `wrap="both"`. Each holds for all the questions that take it. A question can also be
    given settings of its own, and there None turns one of the search's off.

    Reuse a search: it keeps its memory between questions. Threads may share one, and
    then take turns.

    >>> Search("knight", "100x100").distance((0, 0), "last")
    66
    """

    def __init__(
        self,
        piece: Piece | str | os.PathLike[str] | None = None,
        board: Board | str | os.PathLike[str] | tuple[int, ...] | None = None,
        **settings: Unpack[SearchSettings],
    ) -> None:
        self._is_default = piece is None and not settings.keys() & {
            "rule",
            "betza",
            "xbetza",
        }
        made = set_up(piece, board, dict(settings))
        self._piece, self._board, self._settings, self._files = made
        self._forget_requests()

    def _forget_requests(self) -> None:
        self._process = Process.token
        self._requests: dict[str, Objects] = {}  # by command
        self._usual: dict[str, tuple[list[Argument], Naming]] = {}  # by question

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_process": None, "_requests": {}, "_usual": {}}

    def __copy__(self) -> Search:
        return copy.deepcopy(self)

    @property
    def piece(self) -> Piece | None:
        """None if a game's start decides."""
        return self._piece

    @property
    def board(self) -> Board:
        """The board, which you may change between questions."""
        return self._board

    def _spell(
        self, question: str, settings: dict[str, Any]
    ) -> tuple[list[Argument], Naming]:
        """The search's settings that the question uses, with these over them."""
        refuse_unused(question, COMMANDS.get(question, question), settings)
        if self._piece:
            self._piece._name_states(settings)
        merged = {**used_by(question, self._settings), **settings}
        shape = self._board.shape
        files = keep_files(settings) + self._files
        option = _SOURCES.get(question)
        omitted = option if option and merged.get(keyword_of(option)) is None else None
        return [files, *spell(merged, shape, omitted)], naming_of(shape, merged)

    def _request(
        self, question: str, settings: Mapping[str, Any]
    ) -> tuple[Objects, list[Argument], Naming]:
        command = COMMANDS.get(question, question)
        if self._process is not Process.token:
            self._forget_requests()
        if command not in self._requests:
            objects = Question(self._piece, command, []).request_on(self._board)
            self._requests.setdefault(command, objects)
        if not settings and question not in self._usual:
            self._usual[question] = self._spell(question, {})
        spelled = (
            self._spell(question, dict(settings)) if settings else self._usual[question]
        )
        return (self._requests[command], *spelled)

    def _ask(self, kind: type[A], question: str, *more: str, **settings: Any) -> A:
        """`more` are further settings, as the library takes them."""
        if self._piece and self._piece._is_function:
            settings["threads"] = 1  # another thread could not raise its exceptions
        objects, arguments, naming = self._request(question, settings)
        arguments = [*arguments, *more]
        handle = call(objects, "ask", "fields", *arguments)
        asked = Asked(
            Question(self._piece, COMMANDS.get(question, question), arguments),
            self._board,
            objects._replace(answer=handle),
        )
        states = self._piece._states if self._piece else {}
        return kind(asked, json.loads(bytes(handle)), naming.is_xy, states)

    def _solve(
        self, question: str, start: Squares, target: Squares | None, **settings: Any
    ) -> Answer:
        settings.update(start=start, target=target)
        return self._ask(Answer, question, "format=json", **settings)

    def arrange(
        self,
        into: str | os.PathLike[str] | None = None,
        **settings: Unpack[ArrangeSettings],
    ) -> Solution | None:
        """The fewest moves of several pieces to a goal, or None if there is no way.

        `piece` maps labels to rules. The search's own piece is the rule of the rest.

        >>> Search("knight", fen="n1n/3/N1N").arrange("N1N/3/n1n").moves
        16
        """
        asker = self
        if self._is_default and self._piece and settings.get("piece"):
            asker = Search.__new__(Search)
            vars(asker).update(vars(self), _piece=None)
            asker._forget_requests()
        settings["path"] = not settings.get("puzzle")
        found = asker._ask(Solution, "arrange", into=into, **settings)
        return found if found["moves"] >= 0 else None

    def ask(self, command: str, **settings: Unpack[Settings]) -> Answer:
        """Runs "solve", "map", "walks", "tour" or another command with any settings.

        Unlike the other questions, this gives an answer even if there is no route.
        """
        return self._ask(Answer, command, **settings)

    # Routes

    def distance(
        self,
        start: Squares,
        target: Squares | None = None,
        **settings: Unpack[CommonSettings],
    ) -> float | None:
        """The fewest moves or the least cost, or None if there is no route.

        Only a route that has squares to `collect` can do without a target.
        """
        objects, arguments, naming = self._request("distance", settings)
        ends = ["from=" + spell_squares(start, naming)]
        if target is not None:
            ends.append("to=" + spell_squares(target, naming))
        answer = call(objects, "ask", "text", *arguments, *ends, "format=text")
        text = bytes(answer).partition(b"\n")[0]
        return None if text == b"-1" else float(text) if b"." in text else int(text)

    def distances(
        self, queries: ArrayLike, **settings: Unpack[CommonSettings]
    ) -> NDArray[Any]:
        """The distance of many pairs of squares, with -1 where there is no route.

        Each query is a row (r1, c1, r2, c2), or a pair ((r1, c1), (r2, c2)).
        """
        if mask_of(queries) is not None:
            raise ValueError("some of these queries are masked")
        array = np.asarray(queries)
        axes = len(self._board.shape)
        if array.size and array.shape[1:] not in ((2 * axes,), (2, axes)):
            raise ValueError(f"each query must have {2 * axes} numbers")
        numbers = array.astype(
            np.int64, casting="same_kind" if array.size else "unsafe"
        )
        objects, arguments, _ = self._request("distances", settings)
        return call_for_array(objects, "distances", numbers.tobytes(), *arguments)

    def stream(self, queries: str | bytes, **settings: Unpack[Settings]) -> str:
        """What the program prints for this text of queries, such as a scenario file."""
        objects, arguments, _ = self._request("solve", settings)
        return bytes(call(objects, "answer-stream", queries, *arguments)).decode()

    def route(
        self,
        start: Squares,
        target: Squares | None = None,
        **settings: Unpack[CommonSettings],
    ) -> Route | None:
        """One shortest route, or None if there is none."""
        settings["path"] = True
        route = self._ask(Route, "solve", start=start, target=target, **settings)
        return route if route.moves >= 0 else None

    def routes(
        self,
        start: Squares,
        target: Squares | None = None,
        limit: int | None = None,
        **settings: Unpack[CommonSettings],
    ) -> list[list[Square]]:
        """The squares of every shortest route, or of the first `limit` of them."""
        settings["all_paths"] = True if limit is None else limit
        answer = self._solve("routes", start, target, **settings)
        return [answer._squares(path) for path in answer["paths"]]

    def count(
        self,
        start: Squares,
        target: Squares | None = None,
        **settings: Unpack[CommonSettings],
    ) -> int:
        """The number of shortest routes."""
        settings["count"] = True
        return _count(self._solve("count", start, target, **settings)["count"])

    def explain(
        self,
        start: Squares,
        target: Squares | None = None,
        **settings: Unpack[CommonSettings],
    ) -> Explanation | None:
        """Why there is no route, or None if there is one."""
        answer = self._solve("explain", start, target, **settings)
        found = answer.fields
        if "reason" not in found:
            return None
        stop = answer._squares([found["stop"]])[0] if "stop" in found else None
        hint = in_keywords(found["hint"]) if "hint" in found else None
        return Explanation(found["reason"], hint, stop, found.get("attacker"))

    def puzzle(
        self,
        start: Squares,
        target: Squares | None = None,
        **settings: Unpack[CommonSettings],
    ) -> Answer:
        """The question as a sheet with no answer, to draw. It can have a `title`."""
        settings["puzzle"] = True
        return self._ask(Answer, "puzzle", start=start, target=target, **settings)

    def walks(
        self, start: Squares, target: Squares, **settings: Unpack[CommonSettings]
    ) -> float:
        """The number of all routes, or of those of `exactly` so many moves.

        It is an `int`, or `math.inf` if there is no end to them.
        """
        answer = self._ask(
            Answer, "count-walks", start=start, target=target, **settings
        )
        return math.inf if answer["count"] == "infinite" else _count(answer["count"])

    # Maps

    def map(
        self, start: Squares | None = None, **settings: Unpack[SummarySettings]
    ) -> Map:
        """Each square's distance from the nearest start.

        `initial` gives starts values other than 0: as a dictionary, or as an array with
        NaN on all other squares. It can then take the place of `start`.
        """
        return self._ask(Map, "map-from", start=start, **settings)

    def flow(
        self, target: Squares | None = None, **settings: Unpack[SummarySettings]
    ) -> Map:
        """The flow field: each square's distance to the nearest target, and its next
        square on the way there. `initial` is as for `map`."""
        return self._ask(Map, "flow", target=target, **settings)

    def moves(self, start: str | Square, **settings: Unpack[CommonSettings]) -> Moves:
        """The moves that the piece can make from a square."""
        return self._ask(Moves, "moves", start=start, **settings)

    # Tours

    def tour(
        self,
        start: Squares | None = None,
        target: Squares | None = None,
        **settings: Unpack[CommonSettings],
    ) -> Route | None:
        """A route that visits every empty square once, or None if none exists.

        With `closed=True` it returns to its start. Each `seed` gives its own tour.
        """
        tour = self._ask(Route, "tour", start=start, target=target, **settings)
        return tour if tour.moves >= 0 else None

    def tours(
        self, limit: int | None = None, **settings: Unpack[Settings]
    ) -> list[list[Square]]:
        """The squares of every tour, or of the first `limit` of them."""
        listed = True if limit is None else limit
        answer = self._ask(Answer, "tours", all_paths=listed, **settings)
        return [answer._squares(path) for path in answer["paths"]]

    def count_tours(self, **settings: Unpack[Settings]) -> int:
        """The number of tours. A closed tour counts once for each direction."""
        return _count(self._ask(Answer, "count-tours", count=True, **settings)["count"])

    # The whole board

    def analyze(
        self, summary: bool = False, **settings: Unpack[CommonSettings]
    ) -> Analysis:
        """How the piece connects the squares. A `summary` omits the slow figures."""
        return self._ask(Analysis, "analyze", summary=summary, **settings)

    def graph(self, **settings: Unpack[CommonSettings]) -> Graph:
        """Every move on the board, for SciPy or NetworkX.

        With `goal="capture"` it is the attack graph: where the piece could capture.
        """
        goal = spell({"goal": settings.pop("goal", None)})  # not the search's own
        objects, arguments, _ = self._request("graph", settings)
        arguments = [*arguments, *goal]
        return Graph(call_for_array(objects, "graph", *arguments), self._board.empty)

    def __repr__(self) -> str:
        name = self._piece.name if self._piece else self._settings["game"]
        return f"<leaper.Search of {name!r} on {self._board!r}>"
