"""From the arguments of a search to its piece, its board and its other settings."""

from __future__ import annotations

import os
from difflib import get_close_matches
from typing import Any

from ._board import Board
from ._errors import setting_error
from ._piece import Piece
from ._settings import SETTINGS, keep_files, split


def _check_names(settings: dict[str, Any]) -> None:
    for name in settings.keys() - SETTINGS.keys():
        guess = "".join(get_close_matches(name, SETTINGS, 1))
        advice = f"; did you mean '{guess}'?" if guess else ""
        raise setting_error(f"unknown setting '{name}'{advice}")


def _refuse(own: dict[str, Any], kind: str) -> None:
    for name in own:
        raise TypeError(f"`{name}` cannot go with a {kind}; give it to {kind}() itself")


def _make_piece(piece: Any, hex: str | None, settings: dict[str, Any]) -> Piece | None:
    """`hex` is the layout of the board, if it has one."""
    own = split(settings, "piece")
    if isinstance(piece, Piece):
        _refuse(own, "Piece")
        return piece._in_layout(hex) if hex and hex.lower() != piece.hex else piece
    if hex and own.setdefault("hex", hex).lower() != hex.lower():
        raise setting_error(f"`hex` is {own['hex']}, but the board's layout is {hex}")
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
    own["hex"] = piece.hex if piece else settings.get("hex")
    if not piece or not isinstance(board, (str, os.PathLike)):
        return Board(board, **own)
    own.update(board=board, guard=settings.get("guard"))
    return Board.__new__(Board)._load("", own, piece._handle)


def set_up(
    piece: Any, board: Any, settings: dict[str, Any]
) -> tuple[Piece | None, Board, dict[str, Any], bytes]:
    """The last is the copies of the files that the settings name."""
    _check_names(settings)
    look = board._look if isinstance(board, Board) else {}
    files = keep_files({name: settings.get(name) for name in ("game", "guard")})
    settings.setdefault("game", look.get("game"))
    made = _make_piece(piece, look.get("hex"), settings)
    if made:
        made._name_states(settings)
    board = _make_board(board, made, settings)
    return made, board, settings, files + board._files
