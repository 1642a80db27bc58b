"""Python values as the settings of a request."""

from __future__ import annotations

import os
from collections.abc import Mapping, Set
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from ._call import Argument, Objects, call
from ._errors import in_keywords, setting_error
from ._initial import spell_initial
from ._squares import Naming, naming_of, spell_squares
from ._table import OPTIONS, keyword_of

AnySettings = Mapping[str, Any]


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


def _is_given(value: Any) -> bool:
    return value is not None and value is not False


def _is_used(question: str, name: str) -> bool:
    return question in OPTIONS[SETTINGS[name].option]["questions"]


def used_by(question: str, settings: AnySettings) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if _is_used(question, name)}


def refuse_unused(question: str, command: str, settings: AnySettings) -> None:
    """The library itself refuses a setting that the whole command does not take."""
    for name, value in settings.items():
        is_taken = name in SETTINGS and command in SETTINGS[name].commands
        if is_taken and _is_given(value) and not _is_used(question, name):
            raise setting_error(f"`{name}` would have no effect here")


def _spell_values(option: str, value: Any, naming: Naming) -> list[Any]:
    row = OPTIONS.get(option, {})
    if row.get("value") == "SET":
        return [spell_squares(value, naming)]
    if isinstance(value, Mapping) and row.get("repeats"):
        return [f"{key}={meaning}" for key, meaning in value.items()]
    if isinstance(value, (Mapping, Set, bytes)):
        raise TypeError(f"`{keyword_of(option)}` takes no {type(value).__name__}")
    if not isinstance(value, (list, tuple)):
        return [value]
    if row.get("repeats"):
        return list(value)
    return [{"board": "x", "empty": ""}.get(option, ",").join(map(str, value))]


def _as_argument(option: str, value: Any) -> Argument:
    if isinstance(value, os.PathLike):
        return f"{option}=".encode() + os.fsencode(value)
    return f"{option}={value}"


def spell(
    settings: AnySettings,
    shape: tuple[int, ...] | None = None,
    omitted: str | None = None,
) -> list[Argument]:
    """True gives a flag, and False or None leaves a setting out.

    `omitted` is "from" or "to" if the initial values must name those squares.
    """
    naming = naming_of(shape, settings)
    arguments: list[Argument] = []
    for name, value in settings.items():
        option = SETTINGS[name].option if name in SETTINGS else name.replace("_", "-")
        if value is None or isinstance(value, (bool, np.bool_)):
            arguments += [option] if value else []
        elif option == "initial":
            arguments += spell_initial(value, naming, omitted)
        else:
            values = _spell_values(option, value, naming)
            arguments += [_as_argument(option, one) for one in values]
    return arguments


def keep_files(settings: AnySettings) -> bytes:
    """Copies of the rule files and game files that the settings name."""
    names = "rule", "game", "guard", "piece"
    named = {n: settings[n] for n in names if settings.get(n)}
    return bytes(call(Objects(), "keep-files", *spell(named))) if named else b""
