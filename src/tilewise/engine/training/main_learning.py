"""Temporal-difference learning from a stretch of self-play, compiled.

The method is TD(λ) on the boards between slide and spawn. Each weight's rate is its *coherence*:
how far its past errors agree in sign.

Where the large tiles lie decides a game over thousands of moves, a signal that move-by-move noise
drowns. So while it learns the network also has *outline* tables: the narrow ones again, on the
large tiles alone, changed once a stretch by their summed errors. They follow the others in memory.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from tilewise.engine.bitboard import slides, spawned, transposed
from tilewise.engine.compiler.jit import (
    cached,
    float32s,
    float64s,
    inlined,
    int64s,
    prefetch,
    stack_space,
    uint32s,
    wrapping_product,
)
from tilewise.engine.network import layout
from tilewise.engine.network.evaluation import (
    READS,
    WIDE_READS,
    find_entries,
    flipped,
    large_cells,
    narrow_entry,
    stage_of,
)

STRETCH = 256
"""Moves that are played and then learned from, last first."""
_TRACE = 0.5  # λ
_RATE = 1 / READS
_OUTLINE_RATE = 0.3 / READS
_TINY = np.float32(1e-3)  # Gives a weight that has seen no error a coherence of 1.

_entry_space = stack_space(4 * READS * (STRETCH + 4))
_stretch_space = stack_space(8 * STRETCH)


@inlined
def _outline(board: int) -> int:
    return board & wrapping_product(large_cells(board), 15)


@inlined
def _outline_value(weights: Any, outline: int) -> float:
    total = np.float32(0)
    for _ in range(4):
        for table in range(layout.NARROW_TABLES):
            total += weights[3 * (layout.SIZE + narrow_entry(outline, table))]
        outline = transposed(flipped(outline))
    return float(total)


@inlined
def value_of(weights: Any, entries: Any, at: int) -> float:
    a = b = c = d = np.float32(0)
    for entry in range(READS // 4):
        a += weights[3 * entries[at + 4 * entry]]
        b += weights[3 * entries[at + 4 * entry + 1]]
        c += weights[3 * entries[at + 4 * entry + 2]]
        d += weights[3 * entries[at + 4 * entry + 3]]
    return float(a + b + c + d)


@inlined
def _nudge(weights: Any, place: int, error: Any, rate: float) -> None:
    net, gross = weights[3 * place + 1], weights[3 * place + 2]
    weights[3 * place] += np.float32(rate) * error * (abs(net) + _TINY) / (gross + _TINY)
    weights[3 * place + 1], weights[3 * place + 2] = net + error, gross + abs(error)


@inlined
def teach(weights: Any, board: int, entries: Any, at: int, error: Any, pace: float) -> None:
    for entry in range(READS):
        _nudge(weights, entries[at + entry], error, pace * _RATE)
    # A narrow table stays its own mirror image.
    for _ in range(4):
        board = flipped(board)
        for table in range(layout.NARROW_TABLES):
            _nudge(weights, narrow_entry(board, table), error, pace * _RATE)
        board = transposed(board)


@inlined
def _teach_outlines(
    weights: Any, sums: Any, path: Any, misses: Any, moves: int, pace: float
) -> None:
    """Sum each outline entry's errors over the stretch, then change it once."""
    for summing in (True, False):
        error = 0.0
        for move in range(moves):
            outline = _outline(path[move])
            error += misses[move]
            if move + 1 < moves and _outline(path[move + 1]) == outline:
                continue
            for view in range(8):
                for table in range(layout.NARROW_TABLES):
                    entry = narrow_entry(outline, table)
                    if summing:
                        sums[entry] += error
                    elif sums[entry] and entry & 0xFFFF:
                        _nudge(weights, layout.SIZE + entry, sums[entry], pace * _OUTLINE_RATE)
                        sums[entry] = 0
                outline = transposed(outline) if view & 1 else flipped(outline)
            error = 0.0


@cached()
def learn_stretch(
    weights_at: int, sums_at: int, stage_size: int, board: int, seed: int, pace: float
) -> tuple[int, int, int]:
    """Play on from a bitboard and learn from it, at `pace` times the full rate.

    The addresses are of 32-bit floats: each weight with its net and its gross error (side by side,
    to share a cache miss), and this thread's zeroed room for the outlines' errors. Gives the board
    reached (0 if the game was lost), the moves made and their points. With a `stage_size` of 0,
    every board uses the first stage.
    """
    weights = float32s(weights_at)
    entries, path = uint32s(_entry_space()), int64s(_stretch_space())
    gains, misses = int64s(_stretch_space()), float64s(_stretch_space())

    moves = scored = 0
    while True:
        # The entries of this move's four slides follow those of the moves made.
        boards, points = slides(board)
        legal = 0
        for direction in range(4):
            if boards[direction] != board:
                legal |= 1 << direction
                at = (moves + direction) * READS
                stage_start = stage_of(boards[direction]) * stage_size
                find_entries(boards[direction], 0, stage_start, entries, at)
                for entry in range(WIDE_READS):
                    prefetch(weights_at + 12 * entries[at + entry])
        if not legal:
            board, target = 0, 0.0
            break
        best, target = 0, -np.inf
        for direction in range(4):
            if legal >> direction & 1:
                value = points[direction] + _outline_value(weights, _outline(boards[direction]))
                value += value_of(weights, entries, (moves + direction) * READS)
                if value > target:
                    best, target = direction, value
        if moves == STRETCH:
            break
        for entry in range(READS):
            entries[moves * READS + entry] = entries[(moves + best) * READS + entry]
        path[moves], gains[moves] = boards[best], points[best]
        board = spawned(boards[best], 0, seed, moves)
        moves, scored = moves + 1, scored + points[best]

    for move in range(moves - 1, -1, -1):
        at, outline_value = move * READS, _outline_value(weights, _outline(path[move]))
        ahead = max(move - 2, 0) * READS
        for entry in range(READS):
            prefetch(weights_at + 12 * entries[ahead + entry])
        misses[move] = error = target - outline_value - value_of(weights, entries, at)
        teach(weights, path[move], entries, at, np.float32(error), pace)
        value = outline_value + value_of(weights, entries, at)
        target = gains[move] + _TRACE * target + (1 - _TRACE) * value
    _teach_outlines(weights, float32s(sums_at), path, misses, moves, pace)
    return board, moves, scored
