"""The arrays that a board is made from, and those that are assigned to it."""

from __future__ import annotations

from collections.abc import Mapping
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._call import Argument
from ._squares import mask_of

KINDS = {"walls": 1, "gaps": 2, "pieces": 3}
TYPES = {"labels": "=U1", "sides": "u1", "terrain": "=f8"}
_BOOLEANS = (bool, np.bool_)


def _read_objects(name: str, array: NDArray[Any]) -> NDArray[Any]:
    """Gives an array of Python objects the type of those objects."""
    items = array.ravel().tolist()
    if name == "terrain":
        items = [np.nan if item is None else item for item in items]
    wanted = (str,) if name == "labels" else (Real, *_BOOLEANS)
    if not all(isinstance(item, wanted) for item in items):
        return array
    return np.array(items).reshape(array.shape)


def _read_array(name: str, array: NDArray[Any]) -> NDArray[Any]:
    if array.dtype == object:
        array = _read_objects(name, array)
    if name == "labels":
        if array.dtype.kind not in "SU" or (np.char.str_len(array) > 1).any():
            raise TypeError("`labels` must be an array of single characters")
    elif array.dtype.kind not in "biuf":
        raise TypeError(f"`{name}` must be an array of numbers")
    if name == "terrain" and array.dtype == bool:
        raise TypeError("`terrain` has costs; give a Boolean array as `walls`")
    if name == "sides" and not np.isin(array, (0, 1, 2)).all():
        raise ValueError("`sides` has only 0, 1 and 2")
    return array.astype(TYPES.get(name, "?"), copy=False)


def spell_arrays(given: Mapping[str, ArrayLike]) -> list[Argument]:
    """A cell that is masked in any of the arrays is a wall."""
    arrays, masks = {}, []
    for name, value in given.items():
        mask, array = mask_of(value), np.asarray(value)
        if mask is not None:
            masks.append(mask)
            array = array.copy()
            array[mask] = {"labels": "#", "terrain": 1}.get(name, 0)
        arrays[name] = _read_array(name, array)
    shape, *others = {array.shape for array in arrays.values()}
    if others:
        raise ValueError(f"the arrays differ in shape: {shape} and {others[0]}")
    kinds = np.zeros(shape, np.uint8)
    for name in sorted(arrays.keys() & KINDS.keys()):
        kinds[arrays[name]] = KINDS[name]
    for mask in masks:
        kinds[mask] = KINDS["walls"]
    rest = (arrays[name].tobytes() if name in arrays else b"" for name in TYPES)
    return ["x".join(map(str, shape)), kinds.tobytes(), *rest]


def group_values(
    squares: NDArray[Any], values: ArrayLike
) -> list[tuple[NDArray[Any], Any]]:
    """The squares that get each label or terrain. The largest comes first, since it is
    the one that may be refused. What is a wall in a new board is one here too."""
    mask, array = mask_of(values), np.asarray(values)
    is_text = array.dtype.kind in "SU" or isinstance(next(array.flat, 0), str)
    array = _read_array("labels" if is_text else "terrain", array)
    if not is_text:
        array = np.where(np.isfinite(array) & (array >= 0), array, -1)
    if mask is not None:
        array = np.where(mask, "#" if is_text else -1, array)
    flat = np.broadcast_to(array, squares.shape[:-1]).ravel()
    order = np.argsort(flat, kind="stable")
    kinds, starts = np.unique(flat[order], return_index=True)
    groups = np.split(squares.reshape(-1, squares.shape[-1])[order], starts[1:])
    named = [{-1: "#", "": "."}.get(kind, kind) for kind in kinds.tolist()]
    return list(zip(groups, named))[::-1]
