"""Boards as the Gymnasium environment shows them: arrays of exponents."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.errors import BoardError
from tilewise.core.tiles import EXPONENTS

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

PLANES = len(EXPONENTS)
"""The length of a one-hot observation's last axis."""

_SHAPES = f"Give observations: an array of N × 4 × 4 exponents, or N × 4 × 4 × {PLANES} one-hot."


def checked_exponents(observations: ArrayLike) -> NDArray[np.uint8]:
    """Observations of either kind as a contiguous array of … × 4 × 4. Raises BoardError."""
    try:
        given = np.asarray(observations)
    except ValueError:
        raise BoardError(_SHAPES) from None
    if given.dtype.kind not in "buif":
        raise BoardError(_SHAPES)
    if given.shape[-3:] == (4, 4, PLANES):
        exponents = given.argmax(axis=-1)
        if not np.array_equal(given, np.eye(PLANES, dtype=bool)[exponents]):
            raise BoardError("A one-hot observation has a single 1 for each cell, and 0 elsewhere.")
        return np.ascontiguousarray(exponents, np.uint8)
    if given.shape[-2:] != (4, 4):
        raise BoardError(f"{_SHAPES} This one has the shape {given.shape}.")
    kind = given.dtype.kind
    if not (
        given.max(initial=0) < PLANES
        and (kind == "u" or given.min(initial=0) >= 0)
        and (kind != "f" or np.array_equal(given, given.round()))
    ):
        raise BoardError(
            f"An observation holds exponents, not tiles: whole numbers from 0 to {PLANES - 1}, "
            "such as 11 for 2048."
        )
    return np.ascontiguousarray(given, np.uint8)
