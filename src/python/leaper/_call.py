"""Calling the library. src/binding/operations.h lists the operations."""

from __future__ import annotations

import os
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._errors import report

Argument = Union[str, bytes]


class Process:
    """A child of fork() must not use its parent's requests, which may be in use."""

    token = object()

    @classmethod
    def note_fork(cls) -> None:
        cls.token = object()
        _core.note_fork()


os.register_at_fork(after_in_child=Process.note_fork)


class Objects(NamedTuple):
    """What a call works on. Whatever it makes keeps these alive."""

    piece: _core.Handle | None = None
    board: _core.Handle | None = None
    request: _core.Handle | None = None
    answer: _core.Handle | None = None
    function: object = None


def call(objects: Objects, *arguments: Argument, warns: bool = True) -> Any:
    """Returns the handle of what was made, which is also a buffer of the output."""
    handle, notes = _core.call(objects, *arguments)
    if notes and (warns or handle is None):
        report(notes)
    if handle is None:
        raise MemoryError("not enough memory")
    return handle


def call_for_array(objects: Objects, *arguments: Argument) -> NDArray[Any]:
    return np.asarray(memoryview(call(objects, *arguments)))


def with_request(objects: Objects, command: str) -> Objects:
    return objects._replace(request=call(objects, "new-request", command))
