"""Boards with larger tiles than the network knows, recast as like boards that it does know."""

from __future__ import annotations

from tilewise.engine.bitboard import exponent_at
from tilewise.engine.jit import count_bits, inlined

_LOWEST_GAP = 3  # Closing the gap at 2 or 4 would turn other tiles into those that spawn.


@inlined
def downgraded(board: int, high: int, known: int) -> int:
    """A bitboard in which these true tiles keep their order, and equal ones stay equal.

    While the top exponent is above `known`, every tile above the largest missing one is halved.
    The board must have a legal move, and so at most fifteen kinds of tile.
    """
    present = 1
    for cell in range(16):
        present |= 1 << exponent_at(board, high, cell)
    if not present >> known + 1:
        return board

    top = 17
    while not present >> top:
        top -= 1
    closed = 0
    for gap in range(top - 1, 0, -1):
        if not present >> gap & 1 and (top > 15 or (top > known and gap >= _LOWEST_GAP)):
            closed |= 1 << gap
            top -= 1

    result = 0
    for cell in range(16):
        exponent = exponent_at(board, high, cell)
        result |= exponent - count_bits(closed & (1 << exponent) - 1) << 4 * cell
    return result
