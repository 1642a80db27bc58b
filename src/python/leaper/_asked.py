"""The library's side of an answer, which outlasts changes to its board."""

from __future__ import annotations

from typing import Any, NamedTuple

from numpy.typing import NDArray

from ._board import Board
from ._call import Argument, Objects, Process, call, call_for_array, with_request
from ._piece import Piece


class Question(NamedTuple):
    """All that a question needs, apart from its board."""

    piece: Piece | None
    command: str
    arguments: list[Argument]

    def request_on(self, board: Board) -> Objects:
        piece = self.piece._handle if self.piece else None
        return with_request(board._objects._replace(piece=piece), self.command)


class _Open(NamedTuple):
    board: Board
    objects: Objects
    process: object

    def is_current(self) -> bool:
        assert self.objects.answer
        return self.process is Process.token and not self.objects.answer.edits


class _Saved(NamedTuple):
    board: Board  # which nobody else has
    route: bytes


class Asked:
    """It shares the board until that changes, and then asks again on the old board."""

    def __init__(self, question: Question, board: Board, objects: Objects) -> None:
        self._question = question
        self._state: _Open | _Saved = _Open(board, objects, Process.token)

    def _saved(self) -> _Saved:
        state = self._state
        if isinstance(state, _Saved):
            return state
        answer = state.objects.answer
        assert answer
        is_shared = state.process is Process.token
        objects = state.objects if is_shared else Objects(answer=answer)
        route = bytes(call(objects, "save-answer"))
        return _Saved(state.board._before(answer.edits), route)

    def _reopen(self) -> _Open:
        board, route = self._saved()
        objects = self._question.request_on(board)
        answer = call(objects, "restore-answer", route, *self._question.arguments)
        self._state = state = _Open(
            board, objects._replace(answer=answer), Process.token
        )
        return state

    def write(self, format: str) -> bytes:
        state = self._state
        if isinstance(state, _Open) and state.is_current():
            output = call(state.objects, "write", format)
            if state.is_current():  # no other thread has come in between
                return bytes(output)
        return bytes(call(self._reopen().objects, "write", format))

    def read(self, *arguments: Argument) -> NDArray[Any]:
        """An array of a map, which does not depend on the board."""
        state = self._state
        if isinstance(state, _Saved) or state.process is not Process.token:
            state = self._reopen()
        return call_for_array(state.objects, *arguments)

    def __deepcopy__(self, memo: dict[int, Any]) -> Asked:
        return self  # what it gives never changes

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_state": self._saved()}
