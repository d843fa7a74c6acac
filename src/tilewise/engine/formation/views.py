"""A board as a formation's network and tables see it.

A *view* has the six tiles in cells 0, 1, 2, 4, 5 and 6, with the smallest in cell 6, whose free
neighbours are 7 and 10. That is where a block has them. A snake has them in 0, 1, 2, 3, 7 and 6, so
in its view cells 3 and 4 change places, and so do 5 and 7.
"""

from __future__ import annotations

from tilewise.engine.bitboard import slides, transposed
from tilewise.engine.compiler.jit import inlined
from tilewise.engine.network.evaluation import flipped

SIX, FIVE, FOUR = 0x0FFF_0FFF, 0x00FF_0FFF, 0x000F_0FFF
"""The cells of that many of the largest tiles."""


@inlined
def turned(board: int, turn: int) -> int:
    """The board in one of its eight orientations."""
    if turn & 1:
        board = flipped(board)
    if turn & 2:
        board = flipped(transposed(board))
    return transposed(board) if turn & 4 else board


@inlined
def swapped(board: int, shape: int) -> int:
    """The view of a turned board, or the turned board of a view."""
    near, far = (board ^ board >> 4) & 0xF000, (board ^ board >> 8) & 0xF0_0000
    return board ^ (near | near << 4 | far | far << 8) if shape else board


@inlined
def slid_views(view: int, shape: int) -> tuple[int, int, int, int]:
    a, b, c, d = slides(swapped(view, shape))[0]
    return swapped(a, shape), swapped(b, shape), swapped(c, shape), swapped(d, shape)


@inlined
def as_read(view: int, shape: int) -> int:
    """With a snake's lower rows mirrored, its free cells lie much as a block's do."""
    lower = view >> 32 & 0xFFFF_FFFF
    lower = (lower & 0x00FF_00FF) << 8 | lower >> 8 & 0x00FF_00FF
    lower = (lower & 0x0F0F_0F0F) << 4 | lower >> 4 & 0x0F0F_0F0F
    return view & 0xFFFF_FFFF | lower << 32 if shape else view
