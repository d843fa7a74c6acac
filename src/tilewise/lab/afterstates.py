"""The four slides of many boards at once."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tilewise.engine.compiler.cache import Entry
from tilewise.engine.compiler.machine_code import native
from tilewise.engine.observations import checked_exponents

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_FILL = Entry("tilewise.lab.array_steps:fill_afterstates", ("int64",) * 5)


class Afterstates(NamedTuple):
    """Each action's slide, before its spawn, for N boards. A blocked one changes nothing."""

    boards: NDArray[np.uint8]
    """N × 4 × 4 × 4: a board of exponents for each action."""
    points: NDArray[np.int32]
    """N × 4."""
    legal: NDArray[np.bool_]
    """N × 4."""


def afterstates(observations: ArrayLike) -> Afterstates:
    """The slides of one observation, or of an array of them of any shape. Raises BoardError."""
    exponents = checked_exponents(observations)
    shape = (*exponents.shape[:-2], 4)
    after = Afterstates(
        np.empty((*shape, 4, 4), np.uint8), np.empty(shape, np.int32), np.empty(shape, np.bool_)
    )
    native(_FILL)(exponents.size // 16, *[array.ctypes.data for array in (exponents, *after)])
    return after
