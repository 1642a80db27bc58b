"""scripts/setting_types.py writes this file from the table of options."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from os import PathLike
from typing import Any, Literal, SupportsFloat, SupportsIndex, TypedDict

from numpy.typing import ArrayLike

from ._squares import Squares


class PieceSettings(TypedDict, total=False):
    betza: str | None
    xbetza: str | None
    param: str | Sequence[str] | Mapping[Any, Any] | None
    hex: str | None


class SizeSettings(TypedDict, total=False):
    hex: str | None
    game: str | PathLike[str] | None
    empty: str | Sequence[Any] | None
    skip: int | str | Sequence[int] | None
    layers: SupportsIndex | None
    block: Squares | None
    gap: Squares | None
    put: str | Sequence[str] | Mapping[Any, Any] | None
    origin: Literal[0, 1] | None
    notation: Literal["rc", "xy", "algebraic", "janggi", "iccs", "usi"] | None


class BoardSettings(SizeSettings, total=False):
    fen: str | None


class TextSettings(SizeSettings, total=False):
    terrain: str | Sequence[str] | Mapping[Any, Any] | None


class CommonSettings(TypedDict, total=False):
    side: Literal["white", "black", "cho", "han", "sente", "gote"] | None
    game: str | PathLike[str] | None
    wrap: Literal["cols", "rows", "both"] | None
    goal: Literal["capture", "reach", "attack"] | None
    closest: bool | None
    initial: str | Sequence[str] | Mapping[Any, Any] | ArrayLike | None
    state: Hashable | None
    end_state: Hashable | None
    max_moves: SupportsIndex | None
    max_cost: SupportsFloat | None
    exactly: SupportsIndex | None
    closed: bool | None
    seed: SupportsIndex | None
    counted: bool | None
    collect: Squares | None
    in_order: bool | None
    captures: Squares | None
    guard: str | Sequence[str] | Mapping[Any, Any] | None
    safe: bool | None
    solitaire: bool | None
    path: bool | None
    count: bool | None
    modulo: SupportsIndex | None
    all_paths: SupportsIndex | None
    origin: Literal[0, 1] | None
    notation: Literal["rc", "xy", "algebraic", "janggi", "iccs", "usi"] | None
    draw: bool | None
    puzzle: bool | None
    title: str | None
    color: Literal["auto", "always", "never"] | None
    threads: SupportsIndex | None


class SummarySettings(CommonSettings, total=False):
    summary: bool | None


class MarkSettings(CommonSettings, total=False):
    start: Squares | None
    target: Squares | None


class ArrangeSettings(CommonSettings, total=False):
    start: Squares | None
    piece: str | Sequence[str] | Mapping[Any, Any] | None


class Settings(CommonSettings, total=False):
    start: Squares | None
    target: Squares | None
    piece: str | Sequence[str] | Mapping[Any, Any] | None
    into: str | PathLike[str] | None
    summary: bool | None
    format: str | None


class SearchSettings(CommonSettings, total=False):
    rule: str | PathLike[str] | None
    betza: str | None
    xbetza: str | None
    param: str | Sequence[str] | Mapping[Any, Any] | None
    hex: str | None
    fen: str | None
    empty: str | Sequence[Any] | None
    terrain: str | Sequence[str] | Mapping[Any, Any] | None
    skip: int | str | Sequence[int] | None
    layers: SupportsIndex | None
    block: Squares | None
    gap: Squares | None
    put: str | Sequence[str] | Mapping[Any, Any] | None
    start: Squares | None
    target: Squares | None
    into: str | PathLike[str] | None
    summary: bool | None
    format: str | None
