"""Python values as the sets of squares of a request."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import index
from typing import Any, NamedTuple, Union

import numpy as np
from numpy.typing import NDArray

Square = tuple[int, ...]
"""(row, column), or (layer, row, column)."""

Squares = Union[str, Sequence[int], Iterable[Any], NDArray[Any], slice]
"""A square, several squares, a mask, slices, an index as from `np.where`, or text."""

NO_SQUARES = "all except all"  # the empty set


class Naming(NamedTuple):
    """How a request counts squares. A board that is not made yet has no shape."""

    shape: tuple[int, ...] | None = None
    origin: int = 0
    is_xy: bool = False


def naming_of(shape: tuple[int, ...] | None, settings: Mapping[str, Any]) -> Naming:
    origin = int(str(settings.get("origin")) in ("1", "True"))
    return Naming(shape, origin, str(settings.get("notation")).lower() == "xy")


def mask_of(array: Any) -> NDArray[np.bool_] | None:
    """The cells that a masked array hides, or None if it hides none."""
    mask = getattr(array, "mask", None) if isinstance(array, np.ndarray) else None
    return mask if mask is not None and mask.any() else None


def _spell_rows(squares: NDArray[Any]) -> str:
    if squares.size == 0:
        return NO_SQUARES
    if squares.dtype.kind not in "iu" or squares.ndim not in (1, 2):
        raise TypeError("an array of squares is Boolean, or has one square in each row")
    one = ",".join(["%d"] * squares.shape[-1]) + " "
    return one * len(np.atleast_2d(squares)) % tuple(squares.ravel().tolist())


def _spell_positions(positions: NDArray[Any], naming: Naming) -> str:
    """They count from 0 with the row first, whatever the naming is."""
    positions = positions + naming.origin
    return _spell_rows(positions[:, ::-1] if naming.is_xy else positions)


def _spell_array(squares: NDArray[Any], naming: Naming) -> str:
    mask, squares = mask_of(squares), np.asarray(squares)
    if squares.dtype != bool and mask is not None:
        raise ValueError("some of these squares are masked")
    if squares.dtype != bool:
        return _spell_rows(squares)
    if naming.shape not in (None, squares.shape):
        raise ValueError(f"the mask is {squares.shape}, but the board {naming.shape}")
    shown = squares if mask is None else squares & ~mask
    return _spell_positions(np.argwhere(shown), naming)


def _is_index(items: tuple[Any, ...]) -> bool:
    has_array = any(isinstance(item, np.ndarray) and item.ndim for item in items)
    return has_array and all(
        isinstance(item, (int, np.integer))
        or isinstance(item, np.ndarray)
        and item.dtype.kind in "iu"
        for item in items
    )


def _spell_index(axes: tuple[Any, ...], naming: Naming) -> str:
    if naming.shape and len(axes) != len(naming.shape):
        raise ValueError(f"an index of this board has {len(naming.shape)} arrays")
    columns = [axis.ravel() for axis in np.broadcast_arrays(*axes)]
    return _spell_positions(np.stack(columns, axis=1), naming)


def has_slice(key: Any) -> bool:
    items = key if isinstance(key, tuple) else (key,)
    return any(isinstance(item, slice) or item is Ellipsis for item in items)


def select(key: Any, shape: tuple[int, ...]) -> NDArray[Any]:
    """The squares that a NumPy index picks, along a last axis of coordinates."""
    axes = np.indices(shape, sparse=True)
    return np.stack([np.broadcast_to(axis, shape)[key] for axis in axes], axis=-1)


def _is_mask(items: Any) -> bool:
    while isinstance(items, (list, tuple)) and items:
        items = items[0]
    return isinstance(items, (bool, np.bool_))


def squares_in_order(key: Any, shape: tuple[int, ...]) -> NDArray[Any]:
    """As `select`, but a list of squares is one too."""
    if has_slice(key) or isinstance(key, tuple) and _is_index(key):
        return select(key, shape)
    array = np.asarray(key)
    if array.dtype == bool:
        return select(array, shape)
    if array.dtype.kind not in "iu" or array.shape[-1:] != (len(shape),):
        raise TypeError("an array of values needs slices, a mask or a list of squares")
    return array


def spell_squares(squares: Any, naming: Naming) -> str:
    """As a set of the command line."""
    if isinstance(squares, str):
        return squares
    if type(squares) is tuple and len(squares) == 2:  # the usual case, kept quick
        row, column = squares
        if type(row) is int and type(column) is int:
            return f"{row},{column}"
    if naming.shape and has_slice(squares):
        chosen = select(squares, naming.shape)
        return _spell_positions(chosen.reshape(-1, len(naming.shape)), naming)
    if isinstance(squares, tuple) and _is_index(squares):
        return _spell_index(squares, naming)
    if hasattr(squares, "__array__") or _is_mask(squares):
        squares = np.asanyarray(squares)
        if squares.dtype.kind not in "UO":
            return _spell_array(squares, naming)
    if isinstance(squares, (Mapping, bytes)) or not isinstance(squares, Iterable):
        kind = type(squares).__name__
        raise TypeError(f"a square is (row, column) or a name, not of the type {kind}")
    items = list(squares)
    if items and not isinstance(items[0], Iterable):
        return ",".join(str(index(number)) for number in items)
    return " ".join(spell_squares(item, naming) for item in items) or NO_SQUARES
