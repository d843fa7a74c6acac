"""Compiled conversions between bitboards and the arrays that learners use, a byte for each cell.

Sixteen exponents are read and written as two 64-bit words, and four flags as one 32-bit word.
"""

from __future__ import annotations

from typing import Any

from tilewise.engine.bitboard import ONES
from tilewise.engine.compiler.jit import inlined


@inlined
def _bytes_of(cells: int) -> int:
    """The low eight cells of a bitboard, a byte each."""
    cells &= 0xFFFF_FFFF
    cells = (cells | cells << 16) & 0x0000_FFFF_0000_FFFF
    cells = (cells | cells << 8) & 0x00FF_00FF_00FF_00FF
    return (cells | cells << 4) & 0x0F0F_0F0F_0F0F_0F0F


@inlined
def _cells_of(word: int) -> int:
    """The low four bits of eight bytes, as eight cells of a bitboard."""
    word &= 0x0F0F_0F0F_0F0F_0F0F
    word = (word | word >> 4) & 0x00FF_00FF_00FF_00FF
    word = (word | word >> 8) & 0x0000_FFFF_0000_FFFF
    return (word | word >> 16) & 0xFFFF_FFFF


@inlined
def read_exponents(words: Any, index: int) -> tuple[int, int]:
    """Board `index` of an array, as `board, high`."""
    top, bottom = words[2 * index], words[2 * index + 1]
    board = _cells_of(top) | _cells_of(bottom) << 32
    if not (top | bottom) & 0x1010_1010_1010_1010:
        return board, 0
    return board, (_cells_of(top >> 4) | _cells_of(bottom >> 4) << 32) & ONES


@inlined
def write_exponents(words: Any, index: int, board: int, high: int) -> None:
    top, bottom = _bytes_of(board), _bytes_of(board >> 32)
    if high:
        top, bottom = top | _bytes_of(high) << 4, bottom | _bytes_of(high >> 32) << 4
    words[2 * index], words[2 * index + 1] = top, bottom


@inlined
def flags_of(legal: int) -> int:
    """The four bits of `legal_moves`, a byte each."""
    return legal * 0x0020_4081 & 0x0101_0101
