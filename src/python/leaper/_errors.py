"""The library's errors and warnings, as exceptions."""

from __future__ import annotations

import inspect
import json
import re
import warnings
from typing import Any

from ._table import OPTIONS, keyword_of


class Note(Exception):
    """`message` is the cause, and `hint` its likely fix or None.

    `fix` is that fix as a keyword and its value, which is None if it is up to you.
    `line` and `column` count from 1, and are None where there is no such place.
    """

    message: str = ""
    hint: str | None = None
    fix: tuple[str, str | None] | None = None
    line: int | None = None
    column: int | None = None


class InputWarning(Note, UserWarning):
    """The input was accepted, but may not have been read as you meant it."""


class Error(Note):
    """The base of all of leaper's errors."""


class InputError(Error, ValueError):
    """A rule, a board or a square is wrong."""


class LimitError(Error, ValueError):
    """The input is past one of the limits that the manual states."""


class UnsupportedError(Error):
    """The question has no answer for this piece or board."""


class FileError(Error, OSError):
    """A file cannot be read. `errno` is the system's number for the cause."""

    errno: Any = None  # OSError's own would be lost in a pickle


class PluginError(Error):
    """A plugin failed, or a function offered a move that it may not."""


class SettingError(Error, ValueError):
    """A setting is unknown or malformed, or does not go with another."""


# By leaper_status. The one that is left out is a lack of memory.
_CLASSES: dict[int, type[Note]] = {
    0: InputWarning,
    1: InputError,
    2: LimitError,
    3: UnsupportedError,
    5: FileError,
    6: PluginError,
    7: Error,
    8: SettingError,
}


def setting_error(message: str) -> SettingError:
    error = SettingError(message)
    error.message = message
    return error


def in_keywords(text: str) -> str:
    """Rewrites an option such as --max-cost as `max_cost`."""
    return re.sub(
        r"--([a-z]+(?:-[a-z]+)*)",
        lambda found: f"`{keyword_of(found[1])}`" if found[1] in OPTIONS else found[0],
        text,
    )


def _frames_inside() -> int:
    count = 0
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        frame, count = frame.f_back, count + 1
    return count


def report(notes: bytes) -> None:
    """Issues the warnings of a call, and raises its error."""
    for fields in map(json.loads, notes.splitlines()):
        if fields["status"] not in _CLASSES:
            raise MemoryError(fields["message"])
        message, hint = in_keywords(fields["message"]), in_keywords(fields["hint"])
        note = _CLASSES[fields["status"]](message + hint)
        note.message, note.hint = message, hint.lstrip(";, ") or None
        if "fix_setting" in fields:
            note.fix = keyword_of(fields["fix_setting"]), fields.get("fix_value")
        note.line, note.column = fields["line"] or None, fields["column"] or None
        if isinstance(note, FileError):
            note.errno = fields["errno"] or None
        if not isinstance(note, InputWarning):
            raise note
        warnings.warn(note, stacklevel=_frames_inside())
