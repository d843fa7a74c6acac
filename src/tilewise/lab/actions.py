"""Directions as action numbers, one or many at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from tilewise.core.slides import DIRECTIONS, checked_direction

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_WHOLE_NUMBERS = int, np.int64


def action_number(action: Any) -> int:
    """Raises DirectionError."""
    # Agents give these two types, for which the full check would take a sixth of a step.
    if type(action) in _WHOLE_NUMBERS and 0 <= action < 4:
        return int(action)
    return DIRECTIONS.index(checked_direction(action))


def action_numbers(actions: ArrayLike) -> NDArray[np.int64] | None:
    """Whole numbers, of any size, or directions' names as numbers; None for anything else."""
    given = np.asarray(actions)
    if given.dtype.kind in "iu":
        return np.ascontiguousarray(given, np.int64)
    if given.dtype.kind == "U":  # Numbers among names have become text too.
        matches = given[..., None] == (*DIRECTIONS, *"0123")
        if matches.any(axis=-1).all():
            return np.asarray(matches.argmax(axis=-1) % len(DIRECTIONS), np.int64)
    return None
