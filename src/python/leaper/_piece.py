"""Pieces."""

from __future__ import annotations

import json
import os
from collections.abc import Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from ._call import Argument, Objects, call, with_request
from ._errors import setting_error
from ._function import Function, Mover
from ._picture import Picture
from ._setting_types import CommonSettings, PieceSettings
from ._settings import AnySettings, keep_files, refuse_unused, spell

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Piece(Picture):
    """How a piece moves. Searches and threads can share one.

    `rule` is the name of a bundled piece, or the path of a rule file or a plugin. The
    other settings are `betza`, `xbetza`, `param` and `hex`. The default is the Janggi
    elephant.

    >>> Piece(betza="NB").name
    'NB'
    """

    name: str
    description: str
    board: str  # the size of its own board, such as "8x8"
    hex: str | None  # the layout, for a piece that moves on hexagons

    def __init__(
        self,
        rule: str | os.PathLike[str] | None = None,
        **settings: Unpack[PieceSettings],
    ) -> None:
        self._load("", dict(settings, rule=rule))

    def _load(self, text: str | bytes, settings: AnySettings) -> Piece:
        refuse_unused("piece", "show", settings)
        arguments = (text, keep_files(settings), *spell(settings))
        return self._make(Objects(), "load-piece", *arguments)

    def _make(self, objects: Objects, *arguments: Argument) -> Piece:
        self._handle = call(objects, *arguments)
        self._arguments = arguments  # they hold all that it is made from
        self._is_function = objects.function is not None
        self._states: dict[str, Hashable] = {}
        about = json.loads(bytes(self._handle))
        self.name, self.description = about["name"], about["description"]
        self.board, self.hex = about["board"], about.get("hex")
        self._is_code = about["is_code"]
        return self

    def _in_layout(self, hex: str) -> Piece:
        if self._is_function:
            raise setting_error(f"the board has hexagons, and {self.name} has squares")
        return Piece.__new__(Piece)._make(Objects(), *self._arguments, f"hex={hex}")

    def __copy__(self) -> Piece:
        piece = type(self).__new__(type(self))
        vars(piece).update(vars(self))
        return piece

    def __deepcopy__(self, memo: dict[int, Any]) -> Piece:
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        if self._is_code:
            raise TypeError(f"{self.name} is code, so it cannot be pickled")
        return {**vars(self), "_handle": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        handle = call(Objects(), *state["_arguments"], warns=False)
        vars(self).update(state, _handle=handle)

    @classmethod
    def from_yaml(cls, text: str | bytes, **settings: Unpack[PieceSettings]) -> Piece:
        """The piece that the text of a rule file describes."""
        return cls.__new__(cls)._load(text, dict(settings, rule="-"))

    @classmethod
    def from_function(
        cls,
        function: Function,
        *,
        states: Iterable[Hashable] = (),
        costs: bool = False,
        free_moves: bool = False,
        board: str = "8x8",
        name: str | None = None,
    ) -> Piece:
        """A piece whose moves a function yields, given a `Probe` of where it stands.

        Each move is a `Move`, or just (rows, columns). It is dropped if the piece
        cannot land there. The function must give the same moves each time.

        `states` lists the values that the piece can carry; it starts in the first. With
        `costs`, a move may cost any positive integer, and with `free_moves` also 0.
        """
        if isinstance(states, Mapping):
            raise TypeError("`states` is a list of values, not a dictionary")
        values = list(dict.fromkeys(states))
        are_names = all(isinstance(value, str) for value in values)
        names = [str(v) if are_names else f"s{i}" for i, v in enumerate(values)]
        piece = cls.__new__(cls)._make(
            Objects(function=Mover(function, values, costs or free_moves)),
            "function-piece",
            name or str(getattr(function, "__name__", "function")),
            board,
            "free" if free_moves else "costs" if costs else "",
            *names,
        )
        piece._states = dict(zip(names, values))
        return piece

    def _name_states(self, settings: dict[str, Any]) -> None:
        """Replaces a function's own states by the library's names for them."""
        for key in settings.keys() & {"state", "end_state"}:
            names = (n for n, value in self._states.items() if value == settings[key])
            settings[key] = next(names, settings[key])

    def write(self, format: str, **settings: Unpack[CommonSettings]) -> bytes:
        """The piece's diagram or table. The settings may give a `state` or a `side`."""
        named = dict(settings)
        self._name_states(named)
        objects = with_request(Objects(piece=self._handle), "show")
        return bytes(call(objects, "ask", format, "", *spell(named)))

    def to_yaml(self) -> str:
        """A rule file that loads as the same piece."""
        return self.write("yaml").decode()

    def _repr_svg_(self) -> str | None:
        try:
            return super()._repr_svg_()
        except Exception:  # a function may need a board that the diagram does not have
            return None

    def _repr_png_(self) -> None:
        return None

    def __repr__(self) -> str:
        return f"<leaper.Piece {self.name!r}>"


def pieces() -> dict[str, str]:
    """The names of the pieces that can be loaded, each with its description."""
    lines = bytes(call(with_request(Objects(), "list"), "ask", "json", ""))
    rows = map(json.loads, lines.splitlines())
    return {row["name"]: row.get("description", "") for row in rows}


def game_pieces(game: str | os.PathLike[str]) -> dict[str, str]:
    """The rule of each of a game's pieces, by its lower-case label.

    >>> game_pieces("chess")["n"]
    'knight'
    """
    fields = json.loads(bytes(call(Objects(), "read-game", os.fsencode(game))))
    return dict(fields["rules"])
