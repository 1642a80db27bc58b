"""Boards."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays import KINDS, TYPES, group_values, spell_arrays
from ._call import Argument, Objects, call, call_for_array, with_request
from ._picture import Picture
from ._setting_types import BoardSettings, MarkSettings, SizeSettings, TextSettings
from ._settings import AnySettings, keep_files, refuse_unused, spell
from ._squares import (
    Naming,
    Square,
    Squares,
    has_slice,
    spell_squares,
    squares_in_order,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Board(Picture):
    """A board. Its searches follow any change that you make to it.

    `source` is a size such as "8x8" or (8, 8), "infinite", or the path of a file. The
    settings are those of the program, such as `empty`, `terrain`, `fen` and `game`.

    Or give arrays of one shape, with three dimensions for a board with layers:

    - `walls`, `gaps` and `pieces` are true on those squares;
    - `terrain` has each square's cost, and a negative, infinite or NaN one is a wall;
    - `labels` has each square's character, or "" for the usual one; "#" is a wall and
      "~" a gap;
    - `sides` has 1 for a white piece, 2 for a black one, and otherwise 0.

    >>> board = Board(walls=[[0, 1], [0, 0]])
    >>> board[1, 1] = "#"
    >>> print(board)
    .#
    .#
    """

    shape: tuple[int, ...]  # (0, 0) for the infinite board

    def __init__(
        self,
        source: str | os.PathLike[str] | tuple[int, ...] | None = None,
        *,
        walls: ArrayLike | None = None,
        gaps: ArrayLike | None = None,
        pieces: ArrayLike | None = None,
        labels: ArrayLike | None = None,
        sides: ArrayLike | None = None,
        terrain: ArrayLike | Mapping[Any, Any] | None = None,
        **keywords: Unpack[BoardSettings],
    ) -> None:
        settings: dict[str, Any] = dict(keywords)
        if np.ndim(source) > 1:  # type: ignore[arg-type]
            raise TypeError("say what the array holds, as in Board(walls=array)")
        given: dict[str, Any] = dict(walls=walls, gaps=gaps, pieces=pieces)
        given.update(labels=labels, sides=sides)
        (given if source is None else settings)["terrain"] = terrain
        arrays = {name: value for name, value in given.items() if value is not None}
        if arrays and (source is not None or settings.keys() - {"hex"}):
            raise TypeError("a board of arrays takes no source, and no setting but hex")
        refuse_unused("board-of", "board", settings)
        if arrays:
            self._make(Objects(), "board-from-arrays", *spell_arrays(arrays))
            self._look, self._files = {"game": None, "hex": settings.get("hex")}, b""
        else:
            self._load("", {"board": source, **settings})

    def _load(
        self, text: str | bytes, settings: AnySettings, piece: Any = None
    ) -> Board:
        """The handle of a piece lets the file be read as that piece needs it."""
        self._look = {name: settings.get(name) for name in ("game", "hex")}
        self._files = keep_files(settings)
        arguments = spell({**settings, "hex": None} if piece else settings)
        self._make(Objects(piece), "load-board", text, self._files, *arguments)
        # Only now can the shape of a mask be checked.
        spell({name: settings.get(name) for name in ("block", "gap")}, self.shape)
        return self

    def _make(self, objects: Objects, *arguments: Argument) -> None:
        handle = call(objects, *arguments)
        self._objects = Objects(board=handle)
        self.shape = tuple(json.loads(bytes(handle))["shape"])

    def __getstate__(self) -> dict[str, Any]:
        saved = bytes(call(self._objects, "save-board"))
        return {**vars(self), "_objects": [saved], "_look": dict(self._look)}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._make(Objects(), "restore-board", *state["_objects"])

    def _before(self, edits: list[Any]) -> Board:
        """A copy of the board without the edits that an answer has seen since."""
        state = self.__getstate__()  # first, so that the edits cover all that it has
        saved = []
        while edits:
            saved.append(bytes(edits[0]))
            if len(edits) == 1:  # that is the whole board
                state["_objects"] = []
            edits = edits[1] if len(edits) > 1 else []
        state["_objects"] += reversed(saved)
        board = Board.__new__(Board)
        board.__setstate__(state)
        return board

    @classmethod
    def from_text(cls, text: str | bytes, **settings: Unpack[TextSettings]) -> Board:
        """The board that the text of a board file describes."""
        refuse_unused("board-of", "board", settings)
        return cls.__new__(cls)._load(text, dict(settings, board="-"))

    @classmethod
    def from_fen(cls, fen: str, **settings: Unpack[SizeSettings]) -> Board:
        """A position in FEN or SFEN."""
        return cls(fen=fen, **settings)

    def _name(self, squares: Squares) -> str:
        return spell_squares(squares, Naming(self.shape))

    def __getitem__(self, square: str | Square) -> str:
        """The label of one square."""
        if has_slice(square):
            raise TypeError("to read several squares, index `labels` or `terrain`")
        return bytes(call(self._objects, "read-label", self._name(square))).decode()

    def __setitem__(self, squares: Squares, value: str | float | ArrayLike) -> None:
        """A number sets the terrain. "." is empty, "#" a wall and "~" a gap. Any other
        character is what it would be in the board's file, or else a piece.

        As in NumPy, the squares may be slices, and the value an array of such values.
        """
        if isinstance(value, (list, tuple, np.ndarray)):
            chosen = squares_in_order(squares, self.shape)
            for group, one in group_values(chosen, value):
                self[group] = one
            return
        operation = "put-label" if isinstance(value, str) else "put-terrain"
        call(self._objects, operation, self._name(squares), str(value))

    def put(self, square: str | Square, label: str, side: str | None = None) -> None:
        """Stands a piece on an empty square, whose floor is there again when it leaves.

        `side` is "white" or "black".
        """
        call(self._objects, "put-piece", self._name(square), label, side or "")

    def take(self, square: str | Square) -> None:
        """Removes a piece."""
        call(self._objects, "take-piece", self._name(square))

    def move(self, start: str | Square, end: str | Square) -> None:
        """Takes a piece and puts it on an empty square, however far away that is."""
        call(self._objects, "move-piece", self._name(start), self._name(end))

    __iter__ = None

    def find(self, squares: Squares) -> list[Square]:
        """The squares of a set such as "@E" or "edge", in reading order."""
        fields = json.loads(self.write("json", target=squares))
        return list(map(tuple, fields["to"]))

    def _array(self, name: str) -> NDArray[Any]:
        return call_for_array(self._objects, "read-board", name).reshape(self.shape)

    @staticmethod
    def _frozen(array: NDArray[Any]) -> NDArray[Any]:
        """Writing to a copy would change nothing, so it is refused."""
        array.flags.writeable = False
        return array

    @property
    def empty(self) -> NDArray[np.bool_]:
        """True on the empty squares."""
        return self._frozen(self._array("kinds") == 0)

    @property
    def walls(self) -> NDArray[np.bool_]:
        """True on the walls."""
        return self._frozen(self._array("kinds") == KINDS["walls"])

    @property
    def gaps(self) -> NDArray[np.bool_]:
        """True on the gaps."""
        return self._frozen(self._array("kinds") == KINDS["gaps"])

    @property
    def pieces(self) -> NDArray[np.bool_]:
        """True where a piece stands."""
        return self._frozen(self._array("kinds") == KINDS["pieces"])

    @property
    def labels(self) -> NDArray[np.str_]:
        """Each square's character."""
        return self._frozen(self._array("labels").view(TYPES["labels"]))

    @property
    def sides(self) -> NDArray[np.uint8]:
        """1 for a white piece, 2 for a black one, and otherwise 0."""
        return self._frozen(self._array("sides"))

    @property
    def terrain(self) -> NDArray[np.float64]:
        """Each square's cost."""
        return self._frozen(self._array("terrain"))

    def write(self, format: str, **settings: Unpack[MarkSettings]) -> bytes:
        """The board in a format. The settings may mark a `start` or a `target`."""
        objects = with_request(self._objects, "board")
        arguments = spell(dict(self._look, **settings), self.shape)
        return bytes(call(objects, "ask", format, self._files, *arguments))

    def __str__(self) -> str:
        if not self.shape[-1]:
            return repr(self)
        layers = self.labels.reshape(-1, *self.shape[-2:]).tolist()
        return "\n\n".join("\n".join(map("".join, rows)) for rows in layers)

    def __repr__(self) -> str:
        size = "x".join(map(str, self.shape)) if self.shape[-1] else "infinite"
        return f"<leaper.Board {size}>"
