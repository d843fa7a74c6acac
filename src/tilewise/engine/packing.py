"""Boards to and from the pair of integers that compiled code takes; see `bitboard`."""

from __future__ import annotations

from collections.abc import Iterable

from tilewise.core.tiles import EXPONENTS


def pack(cells: Iterable[int]) -> tuple[int, int]:
    """Sixteen tiles as `board, high`, each a signed 64-bit integer."""
    board = high = 0
    for cell, tile in enumerate(cells):
        exponent = EXPONENTS[tile]
        board |= (exponent & 15) << 4 * cell
        high |= exponent >> 4 << 4 * cell
    return board - (board >> 63 << 64), high


def unpack(board: int, high: int = 0) -> tuple[int, ...]:
    """The sixteen tiles that `pack` packed."""
    board, high = int(board), int(high)
    return tuple(
        1 << (board >> shift & 15 | (high >> shift & 1) << 4) & ~1 for shift in range(0, 64, 4)
    )
