"""Training the endgame network from nothing, on short stretches of play from made-up boards.

Stretches start at every distance from the goal, so what is learned near it spreads backwards. Most
start where an earlier one stopped, which keeps them on the boards that good play reaches.
"""

from __future__ import annotations

import random
from collections import deque
from collections.abc import Callable
from itertools import accumulate, count

import numpy as np

from tilewise.engine.bitboard import has_tile, slides, spawned
from tilewise.engine.compiler.jit import cached, float32s, int64s, prefetch, stack_space, uint32s
from tilewise.engine.network import layout
from tilewise.engine.network.endgame import (
    GOALS,
    MOST_SPARE,
    PRIZE,
    endgame_stage,
    lacking,
    most_lacking,
    prize_of,
)
from tilewise.engine.network.evaluation import READS, WIDE_READS, find_entries
from tilewise.engine.network.weights import ENDGAME, ENDGAME_POINTS_A_STEP, encode_weights
from tilewise.engine.packing import pack
from tilewise.engine.training import FIRST_SEED
from tilewise.engine.training.main_learning import teach, value_of
from tilewise.engine.training.starts import made_up_board

_SHORTEST_STRETCH, _LONGEST_STRETCH = 16, 128
_TRACE = 0.6  # λ
_PACES = 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.4, 0.15
"""The learning rate, in equal parts of the run."""
_FRESH_PARTS = 1, 2, 4
"""Before these parts every weight forgets its errors, which were those of a weaker player."""

_BAND = 32
_BANDS = [(goal, band) for goal in GOALS for band in range(-1, most_lacking(goal) // _BAND + 1)]
"""Starts are kept by their goal, and by what they lack of it in steps of _BAND."""
_KEPT = 1000
_MADE_UP = 0.15

_entry_space = stack_space(4 * READS * (_LONGEST_STRETCH + 4))
_path_space = stack_space(8 * _LONGEST_STRETCH)


@cached()
def _learn(
    weights_at: int, board: int, goal: int, seed: int, most: int, pace: float
) -> tuple[int, int, int]:
    """Play up to `most` moves and learn from them, with weights as in `learn_stretch`.

    Gives the board reached (0 if it was won or lost), what it lacks, and the moves made.
    """
    weights, entries, path = float32s(weights_at), uint32s(_entry_space()), int64s(_path_space())
    moves = 0
    while True:
        boards, points = slides(board)
        stage = endgame_stage(board, goal) * layout.STAGE_SIZE
        for direction in range(4):
            if boards[direction] != board:
                at = (moves + direction) * READS
                find_entries(boards[direction], 0, stage, entries, at)
                for entry in range(WIDE_READS):
                    prefetch(weights_at + 12 * entries[at + entry])
        best, top, target = -1, -np.inf, 0.0
        for direction in range(4):
            if boards[direction] != board:
                value = value_of(weights, entries, (moves + direction) * READS)
                if value + points[direction] > top:  # As in the search, merging sooner is better.
                    best, top, target = direction, value + points[direction], value
        won = max(points[0], points[2]) >= 1 << goal
        if won or best < 0 or lacking(board, goal) <= -MOST_SPARE:
            board, target = 0, 0.0
            for direction in range(4):
                if has_tile(boards[direction], goal):
                    target = max(target, float(prize_of(boards[direction], goal)))
        if not board or moves == most:
            break
        for entry in range(READS):
            entries[moves * READS + entry] = entries[(moves + best) * READS + entry]
        path[moves], board, moves = boards[best], spawned(boards[best], 0, seed, moves), moves + 1

    for move in range(moves - 1, -1, -1):
        at = move * READS
        for entry in range(READS):
            prefetch(weights_at + 12 * entries[max(move - 2, 0) * READS + entry])
        error = np.float32(target - value_of(weights, entries, at))
        teach(weights, path[move], entries, at, error, pace)
        target = _TRACE * target + (1 - _TRACE) * value_of(weights, entries, at)
    return board, lacking(board, goal), moves


def _share(goal: int, band: int) -> float:
    """How often a stretch starts in this band: games are decided in the last few before a 1024."""
    last = band % (1024 // _BAND) if band > 0 else band
    return (4 if 0 < last <= 4 else 2 if last <= 8 else 1) / (1 if goal == 15 and band <= 32 else 2)


def train(moves: int, advance: Callable[[int], object] = int) -> bytes:
    """The weights file after this many moves, always the same. `advance` is told of progress."""
    table = np.zeros((layout.SIZE, 3), np.float32)
    table[: layout.WIDE_START, 0] = PRIZE / 2 / (READS - WIDE_READS)
    rng, seeds, address = random.Random(0), count(FIRST_SEED), table.ctypes.data
    starts: dict[tuple[int, int], deque[int]] = {band: deque(maxlen=_KEPT) for band in _BANDS}
    shares = list(accumulate(_share(*band) for band in _BANDS))
    made = part = 0
    while made < moves:
        if made * len(_PACES) // moves > part and (part := part + 1) in _FRESH_PARTS:
            table[:, 1:] = 0
        before, pace = made, _PACES[part]
        for goal, band in rng.choices(_BANDS, cum_weights=shares, k=100):
            if starts[goal, band] and rng.random() > _MADE_UP:
                board = rng.choice(starts[goal, band])
            else:
                left = max(_BAND * band - rng.randrange(_BAND), 1)
                board = pack(made_up_board(rng, (1 << goal) - left))[0]
            most = rng.randint(_SHORTEST_STRETCH, _LONGEST_STRETCH)
            board, left, played = _learn(address, board, goal, next(seeds), most, pace)
            if board:
                starts[goal, max(-(-left // _BAND), -1)].append(board)
            made += played
        advance(made - before)
    # Weights of one step do little for play, and would take an eighth of the file.
    wide = table[layout.WIDE_START :, 0]
    wide[np.abs(np.rint(wide / ENDGAME_POINTS_A_STEP)) == 1] = 0
    return encode_weights(table[:, 0], 16384, ENDGAME)
