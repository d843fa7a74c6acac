"""Exact chances for a formation, with its tiles held still and ten or eleven cells free.

A slide keeps the tile sum and a spawn raises it, so the boards of one sum form a *layer* that needs
only the next two. A board's place in its layer follows from cell 6, if that is free, and from the
ranks of its two halves, of five cells each, among the halves of their sums.
"""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tilewise.atomic import open_atomically
from tilewise.core.spawns import FOUR_CHANCE
from tilewise.engine.bitboard import empty_cells
from tilewise.engine.compiler.jit import cached, count_bits, inlined
from tilewise.engine.errors import WeightsError
from tilewise.engine.formation.layout import FORMING, SHAPES
from tilewise.engine.formation.network import OPEN, WON, most_free, outcome, smallest
from tilewise.engine.formation.views import slid_views

CERTAIN = 65535
"""A stored chance is a 16-bit share of this."""


class Numbering(NamedTuple):
    """Where each board of one stage's table lies. Sums here are half of the tiles'."""

    halves: NDArray[np.int64]
    """Five exponents each, in order of their sum."""
    firsts: NDArray[np.int64]
    """Where those of each sum begin."""
    ranks: NDArray[np.int32]
    """For each half, its rank among those of its sum, times 1024, plus that sum."""
    starts: NDArray[np.int64]
    """By a board's sum, its free cell 6 and its upper half's sum: where such boards begin."""
    walls: int
    """The tiles that are held. All but the stage's own merge with nothing."""
    shape: int


def numbering(shape: int, stage: int) -> Numbering:
    layers, sixths = most_free(stage) // 2 + 1, 7 if stage == FORMING else 1
    exponents = np.arange(1 << 20)[:, None] >> np.arange(0, 20, 4) & 15
    sums = (1 << exponents >> 1).sum(axis=1)
    [halves] = np.nonzero(sums < layers)
    halves = halves[np.argsort(sums[halves], kind="stable")]
    counts = np.bincount(sums[halves], minlength=layers)
    firsts = np.concatenate([[0], counts.cumsum()])
    ranks = np.zeros(1 << 20, np.int32)
    ranks[halves] = (np.arange(len(halves)) - firsts[sums[halves]]) << 10 | sums[halves]
    whole, sixth, upper = np.indices((layers + 1, sixths, layers))
    lower = whole - (1 << sixth >> 1) - upper
    sizes = (lower >= 0) * (whole < layers) * counts[upper] * counts[lower % layers]
    walls = 0x00BC_0DEF | (stage << 24 if stage > FORMING else 0)
    starts = sizes.cumsum().reshape(sizes.shape) - sizes
    return Numbering(halves, firsts, ranks, starts, walls, shape)


@inlined
def place_of(index: Numbering, view: int) -> int:
    upper = index.ranks[view >> 12 & 15 | view >> 24 & 0xFFFF0]
    lower = index.ranks[view >> 44 & 0xFFFFF]
    upper_sum, lower_sum, sixth = upper & 1023, lower & 1023, smallest(view ^ index.walls)
    alike = index.firsts[lower_sum + 1] - index.firsts[lower_sum]
    start = index.starts[upper_sum + lower_sum + (1 << sixth >> 1), sixth, upper_sum]
    return int(start + (upper >> 10) * alike + (lower >> 10))


@inlined
def view_at(index: Numbering, place: int) -> int:
    """The view whose `place_of` this is."""
    layer = np.searchsorted(index.starts[:, 0, 0], place, side="right") - 1
    sixth = int(np.searchsorted(index.starts[layer, :, 0], place, side="right")) - 1
    upper_sum = np.searchsorted(index.starts[layer, sixth], place, side="right") - 1
    lower_sum = layer - (1 << sixth >> 1) - upper_sum
    alike = index.firsts[lower_sum + 1] - index.firsts[lower_sum]
    upper, lower = divmod(place - index.starts[layer, sixth, upper_sum], alike)
    return _view(index, sixth, index.firsts[upper_sum] + upper, index.firsts[lower_sum] + lower)


@inlined
def _view(index: Numbering, sixth: int, upper: int, lower: int) -> int:
    upper, lower = int(index.halves[upper]), int(index.halves[lower])
    return index.walls | (upper & 15) << 12 | sixth << 24 | upper >> 4 << 28 | lower << 44


@inlined
def _before_spawn(index: Numbering, view: int, layer: int, dealt: Any) -> int:
    empty, chance = empty_cells(view), 0.0
    cells = max(count_bits(empty), 1)
    while empty:
        for step in range(1, min(len(index.starts) - 2 - layer, 2) + 1):
            place = (
                place_of(index, view | (empty & -empty) * step) - index.starts[layer + step, 0, 0]
            )
            odds = FOUR_CHANCE if step == 2 else 1 - FOUR_CHANCE
            chance += odds * dealt[(layer + step) % 3, place]
        empty &= empty - 1
    return int(chance / cells + 0.5)


@inlined
def _before_move(index: Numbering, view: int, layer: int, slid: Any) -> int:
    best = 0
    for after in slid_views(view, index.shape):
        result = outcome(after, index.walls)
        if after != view and result == OPEN:
            best = max(best, slid[place_of(index, after) - index.starts[layer, 0, 0]])
        elif result == WON:
            return CERTAIN
    return best


@cached()
def _solve_layer(index: Numbering, layer: int, dealt: Any, slid: Any) -> None:
    """Fill in a layer's chances: `slid` before the spawn, then a row of `dealt` before the move.

    The rows of `dealt` are used in turn, so the other two hold the next two layers.
    """
    for moving in (False, True):
        place = 0
        for sixth, upper_sum in np.ndindex(index.starts.shape[1:]):
            lower_sum = layer - (1 << sixth >> 1) - upper_sum
            for upper in range(index.firsts[upper_sum], index.firsts[upper_sum + (lower_sum >= 0)]):
                for lower in range(index.firsts[lower_sum], index.firsts[lower_sum + 1]):
                    view = _view(index, sixth, upper, lower)
                    if moving:
                        dealt[layer % 3, place] = _before_move(index, view, layer, slid)
                    elif outcome(view, index.walls) == WON:
                        slid[place] = CERTAIN
                    else:
                        slid[place] = _before_spawn(index, view, layer, dealt)
                    place += 1


def solved(shape: int, stage: int, folder: Path) -> NDArray[np.uint16]:
    """Every view's chance before its spawn, by `place_of`. It is solved once, and kept in `folder`.

    Raises WeightsError or OSError.
    """
    index, path = numbering(shape, stage), folder / f"{SHAPES[shape]}-{1 << stage}.table"
    starts = index.starts[:, 0, 0]
    if not path.exists():
        sizes = np.diff(starts)
        dealt = np.zeros((3, sizes.max()), np.uint16)
        slid = np.zeros(sizes.max(), np.uint16)
        folder.mkdir(exist_ok=True)
        with open_atomically(path, "wb") as file:
            for layer in reversed(range(len(sizes))):
                _solve_layer(index, layer, dealt, slid)
                file.seek(2 * starts[layer])
                file.write(slid[: sizes[layer]].tobytes())
    if path.stat().st_size != 2 * starts[-1]:
        raise WeightsError(f"{path} is damaged or cut short. Delete it, and it is solved again.")
    return np.fromfile(path, np.uint16)
