"""From the arguments of a search to its piece, its board and its other settings."""

from __future__ import annotations

from difflib import get_close_matches
from typing import Any

from ._board import Board
from ._errors import SettingError
from ._piece import Piece
from ._settings import SETTINGS, split


def _check_names(settings: dict[str, Any]) -> None:
    for name in settings.keys() - SETTINGS.keys():
        guess = "".join(get_close_matches(name, SETTINGS, 1))
        advice = f"; did you mean '{guess}'?" if guess else ""
        error = SettingError(f"unknown setting '{name}'{advice}")
        error.message = str(error)
        raise error


def _refuse(own: dict[str, Any], kind: str) -> None:
    for name in own:
        raise TypeError(f"`{name}` cannot go with a {kind}; give it to {kind}() itself")


def _make_piece(piece: Any, settings: dict[str, Any]) -> Piece | None:
    own = split(settings, "piece")
    if isinstance(piece, Piece):
        _refuse(own, "Piece")
        return piece
    if piece is None and settings["game"] and own.keys() <= {"param", "hex"}:
        settings.update(own)
        return None
    return Piece(**own) if piece is None else Piece(piece, **own)


def _make_board(board: Any, piece: Piece | None, settings: dict[str, Any]) -> Board:
    own = split(settings, "board")
    if isinstance(board, Board):
        _refuse(own, "Board")
        return board
    if board is None and piece and "fen" not in own and not settings["game"]:
        board = piece.board
    own.update((name, settings.get(name)) for name in ("game", "origin", "notation"))
    return Board(board, hex=piece.hex if piece else settings.get("hex"), **own)


def set_up(
    piece: Any, board: Any, settings: dict[str, Any]
) -> tuple[Piece | None, Board, dict[str, Any]]:
    _check_names(settings)
    settings.setdefault(
        "game", board._look["game"] if isinstance(board, Board) else None
    )
    made = _make_piece(piece, settings)
    if made:
        made._name_states(settings)
    return made, _make_board(board, made, settings), settings
