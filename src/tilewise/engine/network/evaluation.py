"""The value network: the points that a bitboard will still score, from just before its spawn."""

from __future__ import annotations

from itertools import product
from typing import Any

from tilewise.engine.bitboard import ONES, transposed
from tilewise.engine.compiler.jit import count_bits, inlined, lookup_table
from tilewise.engine.network import layout

WIDE_READS = 8 * len(layout.WIDE)
READS = WIDE_READS + 4 * layout.NARROW_TABLES
"""The entries that make a value. A narrow table is its own mirror image, so four views do."""

_STAGE_OF_COUNT = sum(
    sum(count >= start for start in layout.STAGE_STARTS) << 3 * count for count in range(17)
)


def _run_codes() -> list[int]:
    """For every three cells, their half of a wide index.

    Time goes on cache misses, so common runs, those of small tiles, get small numbers, and the
    bits of two numbers are interleaved: the entries in use then share cache lines and pages.
    """
    runs = sorted(product(range(layout.LEVELS), repeat=3), key=lambda run: (sum(run), max(run)))
    codes = {run: int(f"{rank:b}", 4) for rank, run in enumerate(runs)}
    levels = [min(exponent, layout.LEVELS - 1) for exponent in range(16)]
    return [codes[run] for run in product(levels, repeat=3)]


_run_code = lookup_table("tilewise_runs", _run_codes)


@inlined
def flipped(board: int) -> int:
    board = board << 32 | board >> 32 & 0xFFFF_FFFF
    return (board & 0x0000_FFFF_0000_FFFF) << 16 | board >> 16 & 0x0000_FFFF_0000_FFFF


@inlined
def narrow_entry(board: int, table: int) -> int:
    first, second = layout.NARROW[table]
    return (table << 16) + (board >> 4 * first & 0xFF | (board >> 4 * second & 0xFF) << 8)


@inlined
def _wide_entry(board: int, table: int) -> int:
    first, second = layout.WIDE[table]
    index = _run_code(board >> 4 * first & 0xFFF) | _run_code(board >> 4 * second & 0xFFF) << 1
    return (table << 2 * layout.RUN_BITS) + index


@inlined
def large_cells(board: int) -> int:
    """The lowest bit of each cell that holds 256 or more."""
    return board >> 3 & ONES


@inlined
def stage_of(board: int) -> int:
    return _STAGE_OF_COUNT >> 3 * count_bits(large_cells(board)) & 7


@inlined
def find_entries(board: int, first: int, stage_start: int, entries: Any, at: int) -> None:
    """Write the places of a bitboard's READS entries, wide ones first, from `entries[at]` on.

    The network's weights begin at place `first`, and its stage `stage_start` into the wide ones.
    """
    start = first + layout.WIDE_START + stage_start
    wide, narrow = len(layout.WIDE), layout.NARROW_TABLES
    for turn in range(4):
        mirror = flipped(board)
        for table in range(wide):
            entries[at + 2 * (turn * wide + table)] = start + _wide_entry(board, table)
            entries[at + 2 * (turn * wide + table) + 1] = start + _wide_entry(mirror, table)
        for table in range(narrow):
            entries[at + WIDE_READS + turn * narrow + table] = first + narrow_entry(board, table)
        board = transposed(mirror)
