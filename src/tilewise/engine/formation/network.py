"""A formation's network: the chance of winning a stage, with the large tiles held still.

It gives a *shortfall*, the fourth root of how far a board is behind the best one of its tile sum.
That spends its precision on near-ties.
"""

from __future__ import annotations

from typing import Any

from tilewise.engine.bitboard import tile_sum
from tilewise.engine.compiler.jit import (
    called,
    float32s,
    inlined,
    int64s,
    lowest_bit,
    never_inline,
    stack_space,
)
from tilewise.engine.compiler.vectors import (
    as_floats,
    byte_reader,
    float_reader,
    positive_bits,
    store,
    total,
    where_positive,
)
from tilewise.engine.formation import layout
from tilewise.engine.formation.views import FIVE, FOUR, SIX, as_read

LOST, OPEN, WON = -1, 0, 1
_MOST_SPARE = 62
LEAST_BEHIND = 0.0005
"""Added before the root is taken, whose slope at 0 is endless."""
SHORTFALL_SCALE = 4

units_at = float_reader(layout.UNITS)
_row_at = byte_reader(layout.WIDTH)
_row_space, _sum_space = stack_space(8 * layout.READS), stack_space(4 * layout.WIDTH)


@inlined
def smallest(view: int) -> int:
    return view >> 24 & 15


@inlined
def fifth_of(view: int) -> int:
    return view >> 20 & 15


@inlined
def stage_of(view: int) -> int:
    return max(smallest(view), layout.FORMING)


def most_free(stage: int) -> int:
    """A stage is given up once the tiles that may move add up to more than this."""
    return max(1 << stage, 32) + _MOST_SPARE


inlined(most_free)


@inlined
def free_sum(view: int) -> int:
    return tile_sum(view & ~(FIVE if smallest(view) <= layout.FORMING else SIX))


@inlined
def outcome(view: int, walls: int) -> int:
    """LOST, OPEN or WON, for the stage of the six tiles `walls`. A larger fifth tile also wins."""
    stage, sixth = stage_of(walls), smallest(view)
    if not (view ^ walls) & FOUR and fifth_of(view) > fifth_of(walls):
        return WON
    if (view ^ walls) & FIVE or sixth < stage != layout.FORMING:
        return LOST
    beside = stage != layout.FORMING and (view >> 28 & 15 == stage or view >> 40 & 15 == stage)
    if beside or sixth > stage:
        return WON
    return OPEN if free_sum(view) <= most_free(stage) else LOST


@inlined
def find_rows(view: int, shape: int, rows: Any) -> None:
    """Write the numbers of a view's READS rows, the quads' last."""
    view = as_read(view, shape)
    levels, start = layout.LEVELS, smallest(view) * layout.ROWS_A_LEVEL
    rows[0] = start + (free_sum(view) >> 1)
    for pair in range(layout.PAIR_COUNT):
        a, b = layout.PAIRS[pair]
        index = (pair * levels + (view >> 4 * a & 15)) * levels + (view >> 4 * b & 15)
        rows[1 + pair] = start + layout.SUMS + index
    for quad in range(layout.QUAD_COUNT):
        a, b, c, d = layout.QUADS[quad]
        index = (quad * levels + (view >> 4 * a & 15)) * levels + (view >> 4 * b & 15)
        index = (index * levels + (view >> 4 * c & 15)) * levels + (view >> 4 * d & 15)
        rows[1 + layout.PAIR_COUNT + quad] = layout.QUADS_START + index


@inlined
def own_offset(view: int) -> int:
    """How far into BIASES and OUTPUTS this view's own are."""
    return 4 * layout.UNITS * smallest(view)


@inlined
def units_of(at: int, view: int, sums_at: int, active: int) -> Any:
    """The rectified units, given the sums of the rows and a bit for each that is above 0."""
    units = units_at(at + layout.BIASES + own_offset(view))
    while active:
        place = lowest_bit(active)
        weights = units_at(at + layout.LAYER + 4 * layout.UNITS * place)
        units = units + weights * float32s(sums_at)[place]
        active &= active - 1
    return where_positive(units, units)


@inlined
def shortfall_of(at: int, view: int, units: Any) -> float:
    return total(units * units_at(at + layout.OUTPUTS + own_offset(view)))


@inlined
def best_chance(at: int, view: int) -> float:
    """That of the best board with this view's stage and tile sum."""
    return float(float32s(at + layout.BESTS)[stage_of(view) * layout.SUMS + (free_sum(view) >> 1)])


@called
def formation_chance(at: int, shape: int, view: int, walls: int) -> float:
    """Of a view before its spawn, for the stage of `walls`, by the weights at this address."""
    never_inline()
    result = outcome(view, walls)
    if result != OPEN:
        return 1.0 if result == WON else 0.0
    rows, sums_at = int64s(_row_space()), _sum_space()
    find_rows(view, shape, rows)
    steps = _row_at(at + layout.FIRST_ROW + layout.WIDTH * rows[0])
    for read in range(1, layout.READS):
        steps = steps + _row_at(at + layout.FIRST_ROW + layout.WIDTH * rows[read])
    sums = as_floats(steps)
    store(sums_at, sums)
    units = units_of(at, view, sums_at, positive_bits(sums))
    root = max(shortfall_of(at, view, units) / SHORTFALL_SCALE, 0.0)
    behind = root * root * (root * root)
    return best_chance(at, view) * max(1 - behind, 0.0)
