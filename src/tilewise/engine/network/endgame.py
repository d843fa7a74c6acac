"""The endgame network's domain: boards on which a 16384 or a 32768 is nearly made.

The network has the layout of the main one. Its value is the chance of making that goal tile, times
PRIZE, and its stages go by what the tiles still lack of the goal's sum.
"""

from __future__ import annotations

from tilewise.core.endgames import (
    EDGES,
    LAST_TILE_OF_16384,
    LAST_TILE_OF_32768,
    MOST_SPARE,
    ROW_TILE,
)
from tilewise.engine.bitboard import ONES, empty_cells
from tilewise.engine.compiler.jit import count_bits, inlined, lookup_table, wrapping_product

PRIZE = 1 << 19
"""What the goal tile counts for, in points."""
GOALS = 14, 15
"""The exponents of the goal tiles."""
_LATE = 256
_EDGES = tuple(sum(1 << cell for cell in edge) for edge in EDGES)

_pair_total = lookup_table(
    "tilewise_pairs", lambda: [(1 << (n & 15) & ~1) + (1 << (n >> 4) & ~1) for n in range(256)]
)


@inlined
def lacking(board: int, goal: int) -> int:
    """How far a bitboard's tiles are from adding up to the tile of exponent `goal`."""
    left = 1 << goal
    for shift in range(0, 64, 8):
        left -= _pair_total(board >> shift & 0xFF)
    return left


@inlined
def endgame_stage(board: int, goal: int) -> int:
    """0 while there is room, 1 when eight or so large tiles crowd the board, 2 for merging them."""
    left = lacking(board, goal)
    return (left <= _LATE) + (left <= 0)


@inlined
def has_tile(board: int, exponent: int) -> bool:
    return empty_cells(board ^ wrapping_product(exponent, ONES)) != 0


@inlined
def most_lacking(goal: int) -> int:
    """How far from the goal its endgame begins. The main network knows more of a 16384's."""
    return LAST_TILE_OF_32768 if goal == 15 else LAST_TILE_OF_16384


@inlined
def is_endgame(board: int, goal: int) -> bool:
    """Whether a bitboard's large tiles lack at most one tile of `most_lacking` for the goal."""
    longest = most_lacking(goal)
    if not -MOST_SPARE < lacking(board, goal) <= longest or has_tile(board, goal):
        return False
    large = 0
    for shift in range(0, 64, 4):
        large += 1 << (board >> shift & 15) & -longest
    return large + longest >= 1 << goal


@inlined
def is_in_a_row(board: int) -> bool:
    """Whether the tiles of ROW_TILE or more fill an edge, or all lie along one."""
    large = most = 0
    for cell in range(16):
        large |= (1 << (board >> 4 * cell & 15) >= ROW_TILE) << cell
    for edge in _EDGES:
        most = max(most, count_bits(large & edge))
    return most == min(4, count_bits(large))
