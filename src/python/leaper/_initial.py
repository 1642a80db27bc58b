"""The initial values of a map, as settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from ._call import Argument
from ._squares import NO_SQUARES, Naming, mask_of, spell_squares


def _is_array(initial: Any) -> bool:
    if isinstance(initial, (list, tuple)):
        return not all(isinstance(entry, str) for entry in initial)
    return hasattr(initial, "__array__")


def _entries(initial: Any, naming: Naming) -> list[str]:
    """Text is taken as the program takes it."""
    if isinstance(initial, Mapping):
        return [f"{spell_squares(key, naming)}={n}" for key, n in initial.items()]
    return [initial] if isinstance(initial, str) else list(initial)


def _array_bytes(initial: Any, shape: tuple[int, ...] | None) -> bytes:
    mask, array = mask_of(initial), np.asarray(initial)
    if array.dtype.kind not in "iufO":
        raise TypeError("`initial` must be an array of numbers")
    if array.shape != shape:
        raise ValueError(f"`initial` is {array.shape}, but the board {shape}")
    numbers = array.astype("=f8")
    if mask is not None:
        numbers[mask] = np.nan
    return numbers.tobytes()


def spell_initial(initial: Any, naming: Naming, option: str | None) -> list[Argument]:
    """`option` is "from" or "to" if the values must name those squares."""
    if _is_array(initial):
        name = b"initial-array+=" if option else b"initial-array="
        values: list[Argument] = [name + _array_bytes(initial, naming.shape)]
        squares = NO_SQUARES
    else:
        entries = _entries(initial, naming)
        values = [f"initial={entry}" for entry in entries or [f"{NO_SQUARES}=0"]]
        squares = " ".join(entry.rpartition("=")[0] for entry in entries) or NO_SQUARES
    return [f"{option}={squares}", *values] if option else values
