"""Python values as the settings of a request."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from operator import index
from types import MappingProxyType
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import NDArray

from ._call import Argument
from ._errors import in_keywords
from ._table import OPTIONS, keyword_of

Square = tuple[int, ...]
"""(row, column), or (layer, row, column)."""

Squares = Union[str, Sequence[int], Iterable[Union[str, Sequence[int]]], NDArray[Any]]
"""A square, several squares, a Boolean array, or text such as "c6" or "edge"."""

Settings = Mapping[str, Any]

_NONE = "all except all"  # the empty set


class Setting(NamedTuple):
    """One row of the library's table of settings."""

    option: str
    help: str
    commands: frozenset[str]
    makes: str  # "piece" or "board" for a setting of that object, and otherwise ""


SETTINGS: Mapping[str, Setting] = MappingProxyType(
    {
        keyword_of(name): Setting(
            name, in_keywords(row["help"]), frozenset(row["commands"]), row["makes"]
        )
        for name, row in OPTIONS.items()
    }
)


def split(settings: dict[str, Any], kind: str) -> dict[str, Any]:
    """Removes and returns the settings that make a "piece" or a "board"."""
    names = [n for n in settings if n in SETTINGS and SETTINGS[n].makes == kind]
    taken = {name: settings.pop(name) for name in names}
    return {name: value for name, value in taken.items() if value is not None}


def taken_by(command: str, settings: Settings) -> dict[str, Any]:
    return {n: v for n, v in settings.items() if command in SETTINGS[n].commands}


def _spell_array(squares: NDArray[Any], naming: Settings) -> str:
    if squares.dtype == bool:
        squares = np.argwhere(squares) + int(naming.get("origin") or 0)
        squares = squares[:, ::-1] if naming.get("notation") == "xy" else squares
    if squares.dtype.kind not in "iu" or squares.ndim > 2:
        raise TypeError("an array of squares is Boolean, or has one square in each row")
    one = ",".join(["%d"] * squares.shape[-1]) + " "
    return one * len(np.atleast_2d(squares)) % tuple(squares.ravel().tolist()) or _NONE


def spell_squares(squares: Any, naming: Settings) -> str:
    """As a set of the command line. `naming` has any `origin` and `notation`."""
    if isinstance(squares, str):
        return squares
    if type(squares) is tuple and len(squares) == 2:  # the usual case, kept quick
        row, column = squares
        if type(row) is int and type(column) is int:
            return f"{row},{column}"
    if isinstance(squares, np.ndarray) and squares.dtype.kind != "U":
        return _spell_array(squares, naming)
    if not isinstance(squares, Iterable):
        raise TypeError(f"a square is (row, column) or a name, not {squares!r}")
    items = list(squares)
    if items and not isinstance(items[0], Iterable):
        return ",".join(str(index(number)) for number in items)
    return " ".join(spell_squares(item, naming) for item in items) or _NONE


def _spell_values(option: str, value: Any, naming: Settings) -> list[Any]:
    row = OPTIONS.get(option, {})
    if row.get("value") == "SET":
        return [spell_squares(value, naming)]
    if isinstance(value, Mapping):
        return [f"{key}={meaning}" for key, meaning in value.items()]
    if not isinstance(value, (list, tuple)):
        return [value]
    if row.get("repeats"):
        return list(value)
    return [("x" if option == "board" else ",").join(map(str, value))]


def spell(settings: Settings, naming: Settings | None = None) -> list[Argument]:
    """True gives a flag, and False or None leaves a setting out."""
    arguments: list[Argument] = []
    for name, value in settings.items():
        option = SETTINGS[name].option if name in SETTINGS else name.replace("_", "-")
        if value is None or isinstance(value, (bool, np.bool_)):
            arguments += [option] if value else []
        else:
            values = _spell_values(option, value, naming or settings)
            arguments += [_as_argument(option, one) for one in values]
    return arguments


def _as_argument(option: str, value: Any) -> Argument:
    if isinstance(value, os.PathLike):
        return f"{option}=".encode() + os.fsencode(value)
    return f"{option}={value}"
