"""Boards with larger tiles than the network knows, recast as like boards that it does know."""

from __future__ import annotations

from tilewise.engine.bitboard import ONES
from tilewise.engine.compiler.jit import called, inlined, never_inline, wrapping_product
from tilewise.engine.search.goals import kinds_of, without_gaps

_LOWEST_GAP = 3  # Closing the gap at 2 or 4 would turn other tiles into those that spawn.
_LONGEST_CHAIN = 7
"""Closing a gap below a longer chain promises a cascade that never comes; `capped` plays better."""
_MOST_CAPPED = 14
"""Under a larger top any gap is closed: no network knows so long a chain, so none would keep it."""

_BYTES = 0x0101_0101_0101_0101


@inlined
def capped(board: int, known: int) -> int:
    """The bitboard with `known` in place of every larger exponent: fit to value, not to play."""
    lift = (15 - known) * _BYTES
    even, odd = (board & 15 * _BYTES) + lift, (board >> 4 & 15 * _BYTES) + lift
    above = wrapping_product(even >> 4 & _BYTES | odd & _BYTES << 4, 15)
    return board & ~above | wrapping_product(known, ONES) & above


@called
def downgraded(board: int, high: int, known: int) -> int:
    """A bitboard in which these true tiles keep their order, and equal ones stay equal.

    While the top exponent is above `known`, every tile above the largest missing one is halved.
    If only small ones are missing, the top stays above `known`. The board must have a legal move,
    and so at most fifteen kinds of tile.
    """
    never_inline()
    if not high and capped(board, known) == board:
        return board
    present = kinds_of(board, high)[0] | 1
    top = 17
    while not present >> top:
        top -= 1
    closed, lowest = 0, max(_LOWEST_GAP, known + 1 - _LONGEST_CHAIN)
    for gap in range(top - 1, 0, -1):
        wanted = top > _MOST_CAPPED or (top > known and gap >= lowest)
        if wanted and not present >> gap & 1:
            closed |= 1 << gap
            top -= 1
    return without_gaps(board, high, closed)[0]
