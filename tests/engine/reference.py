"""The network and expectimax written plainly, from docs/engine.md, on core's boards."""

import gzip
from functools import cache
from itertools import product

import numpy as np

from tilewise import Board
from tilewise.core.spawns import SPAWN_CHANCES, with_tile
from tilewise.core.tiles import EXPONENTS
from tilewise.engine.network.weights import SHIPPED, SHIPPED_ENDGAME

PRIZE = 524_288
NARROW = (0, 1, 2, 3), (4, 5, 6, 7), (0, 1, 4, 5), (1, 2, 5, 6)
WIDE = (0, 1, 2, 3, 4, 5), (4, 5, 6, 7, 8, 9), (0, 1, 2, 4, 5, 6), (4, 5, 6, 8, 9, 10)
RUNS = sorted(product(range(10), repeat=3), key=lambda run: (sum(run), max(run), run))
CODES = {
    run: sum((rank >> bit & 1) << 2 * bit for bit in range(10)) for rank, run in enumerate(RUNS)
}
TURNS = [np.rot90(np.arange(16).reshape(4, 4), turns) for turns in range(4)]
ROTATIONS = [turn.ravel().tolist() for turn in TURNS]
MIRRORS = [turn.T.ravel().tolist() for turn in TURNS]


@cache
def tables(path=SHIPPED):
    """The narrow tables, and the wide ones by stage, in points."""
    planes = np.frombuffer(gzip.decompress(path.read_bytes())[64:], np.uint8).reshape(-1, 2, 8192)
    folded = (planes[:, 0] + 256 * planes[:, 1].astype(np.int32)).ravel()
    steps = np.where(folded & 1, -(folded + 1) // 2, folded // 2)
    narrow, wide = steps[: 4 << 16].reshape(4, -1), steps[4 << 16 :].reshape(3, 4, -1)
    if path == SHIPPED_ENDGAME:
        return 512 * narrow, 512 * wide
    return 32 * narrow, 32 * wide.cumsum(0, np.int32)


@cache
def network(board, goal=0):
    """By the main network, or by the endgame network on the way to the tile `goal`."""
    if not goal:
        large = sum(tile >= 256 for tile in board.cells)
        return _above_zero(_sum(board, SHIPPED, (large >= 4) + (large >= 6)))
    if goal in board.cells:
        prize = PRIZE if goal in (board.cells[cell] for cell in (0, 3, 12, 15)) else PRIZE * 3 // 4
        return prize + network(Board(min(tile, 8192) for tile in board.cells)) // 16
    lacking = goal - sum(board.cells)
    crowded = lacking <= 256 or 960 <= lacking <= 1280 or lacking >= 1984
    total = _above_zero(_sum(board, SHIPPED_ENDGAME, 2 if lacking <= 0 else int(crowded)))
    return PRIZE - _above_zero(PRIZE - total) if total > PRIZE / 2 else total


def _sum(board, path, stage):
    narrow, wide = tables(path)
    total = 0
    for view in ROTATIONS + MIRRORS:
        seen = [EXPONENTS[board.cells[cell]] for cell in view]
        for table, cells in zip(wide[stage], WIDE, strict=True):
            run = tuple(min(seen[cell], 9) for cell in cells)
            total += int(table[CODES[run[3:][::-1]] << 1 | CODES[run[:3][::-1]]])
        if view in ROTATIONS:
            for table, cells in zip(narrow, NARROW, strict=True):
                total += int(table[sum(seen[cell] << 4 * at for at, cell in enumerate(cells))])
    return total


def _above_zero(total):
    return total if total >= 8192 else 8192**2 // (16384 - total)


def spawns(board):
    """Every board that the next spawn can make, with its chance."""
    empty = board.empty_cells()
    for cell, (tile, chance) in product(empty, SPAWN_CHANCES):
        yield Board.trusted(with_tile(board.cells, cell, tile)), chance / len(empty)


def expectimax(board, depth, goal=0):
    values = _values(board, depth, goal)
    for way in values:
        if goal and goal in board.slide(way).board.cells:
            values[way] *= 1.01
    return values


def _values(board, depth, goal):
    slides = [board.slide(direction) for direction in board.legal_moves()]
    return {one.direction: one.points + _ahead(one.board, depth - 1, goal) for one in slides}


@cache
def _ahead(board, depth, goal):
    if not depth:
        return network(board, goal)
    return sum(
        chance * max(_values(dealt, depth, goal).values(), default=0)
        for dealt, chance in spawns(board)
    )
