"""Expectimax over the value network, in an arena. Importing this module compiles it."""

from __future__ import annotations

from typing import Any

import numba
import numpy as np

from tilewise.core.spawns import FOUR_CHANCE
from tilewise.engine import arena, shape
from tilewise.engine.bitboard import empty_cells, slides
from tilewise.engine.jit import (
    BARE,
    count_bits,
    float32s,
    float64s,
    inlined,
    int16s,
    int64s,
    stack_space,
    uint32s,
    wrapping_product,
)
from tilewise.engine.network import READS, find_entries
from tilewise.engine.weights import POINTS_A_STEP

# The search's doubles in the arena's state.
WORK = 0
"""Spawns looked at, ever."""
WORK_LIMIT = 1
"""Past this much work, nothing is searched further."""
CUTOFF = 2
"""A line less likely than this is not searched further."""
MARGIN = 3
"""Nor is a move that the network puts this many points below the best."""
SEARCH = 4
"""A count of searches, which keeps each from finding another's entries in the table."""
SPREAD = 5
"""How far the last `expected`'s spawns lay from its mean, by the network, on average."""
FIELDS = 6

_SCRAMBLE = 0x2545_F491_4F6C_DD1D
_entry_space = stack_space(4 * READS)
_node_space = stack_space(8 * 4 * 32)


@inlined
def state_of(at: int) -> Any:
    return float64s(at + arena.STATE)


@inlined
def _slot(board: int, bits: int) -> int:
    return 16 * (wrapping_product(board, _SCRAMBLE) >> 64 - bits & (1 << bits) - 1)


@numba.njit("float64(int64, int64)", **BARE)  # type: ignore[untyped-decorator]
def network_value(at: int, board: int) -> float:
    """What the network expects a bitboard to score from just before its spawn; at least 0."""
    # Many spawns slide to the same board, so the latest values are kept.
    slot = at + arena.LEAVES + _slot(board, arena.LEAF_BITS)
    if int64s(slot)[0] != board:
        entries, weights = uint32s(_entry_space()), int16s(at + arena.WEIGHTS)
        find_entries(board, shape.STAGE_SIZE, entries, 0)
        steps = 0
        for entry in range(READS):
            steps += weights[entries[entry]]
        int64s(slot)[0], float64s(slot)[1] = board, max(steps, 0) * POINTS_A_STEP
    return float(float64s(slot)[1])


@numba.njit("float64(int64, int64, int64, float64)", **BARE)  # type: ignore[untyped-decorator]
def expected(at: int, board: int, depth: int, likelihood: float) -> float:
    """A bitboard's value before its spawn, looking `depth` (1 or more) spawns and moves ahead."""
    state = state_of(at)
    empty = empty_cells(board)
    spawns = 2 * count_bits(empty)
    two, four = 2 * (1 - FOUR_CHANCE) / spawns, 2 * FOUR_CHANCE / spawns
    state[WORK] += spawns
    values, bests = float64s(_node_space()), float64s(_node_space())

    # First every reply as the network sees it.
    mean, cells = 0.0, empty
    for spawn in range(spawns):
        dealt = board | (cells & -cells) << (spawn & 1)
        cells &= cells - (spawn & 1)
        boards, points = slides(dealt)
        best = 0.0
        for direction in range(4):
            value = -np.inf
            if boards[direction] != dealt:
                value = points[direction] + network_value(at, boards[direction])
            values[4 * spawn + direction] = value
            best = value if value > best else best
        bests[spawn] = best
        mean += best * (four if spawn & 1 else two)
    spread = 0.0
    for spawn in range(spawns):
        spread += abs(bests[spawn] - mean) * (four if spawn & 1 else two)
    state[SPREAD] = spread
    if depth == 1:
        return mean

    # Then the likely spawns' promising replies, more deeply.
    mean, cells = 0.0, empty
    tag = (int(state[SEARCH]) << 4 | depth) & 0xFFFF_FFFF
    for spawn in range(spawns):
        dealt = board | (cells & -cells) << (spawn & 1)
        cells &= cells - (spawn & 1)
        chance, best = four if spawn & 1 else two, bests[spawn]
        if likelihood * chance >= state[CUTOFF] and state[WORK] < state[WORK_LIMIT]:
            boards, points = slides(dealt)
            floor, best = best - state[MARGIN], 0.0
            for direction in range(4):
                if values[4 * spawn + direction] < floor:
                    continue
                slid = boards[direction]
                slot = at + arena.TABLE + _slot(slid + depth, arena.TABLE_BITS)
                if int64s(slot)[0] != slid or uint32s(slot)[3] != tag:
                    deeper = expected(at, slid, depth - 1, likelihood * chance)
                    int64s(slot)[0], float32s(slot)[2], uint32s(slot)[3] = slid, deeper, tag
                value = points[direction] + float32s(slot)[2]
                best = value if value > best else best
        mean += best * chance
    return mean
