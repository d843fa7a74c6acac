"""The players who follow a rule of thumb, compiled: whole games with no Python in the loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilewise.core.spawns import OPENING_TILES
from tilewise.engine.bitboard import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    exponent_at,
    legal_moves,
    opening,
    random_move,
    slide,
    spawned,
    strays,
)
from tilewise.engine.jit import cached, inlined, lowest_bit
from tilewise.lab import players

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_GREEDY, _CORNER = (players.RULES_OF_THUMB.index(name) for name in ("greedy", "corner"))


@inlined
def _corner_move(legal: int) -> int:
    if legal >> DOWN & 1:
        return DOWN
    if legal >> LEFT & 1:
        return LEFT
    return RIGHT if legal >> RIGHT & 1 else UP


@inlined
def _richest_moves(board: int, high: int, legal: int) -> int:
    """The legal moves that score most. Opposite moves always score the same."""
    vertical, horizontal = slide(board, high, UP)[2], slide(board, high, LEFT)[2]
    if vertical == horizontal:
        return legal
    return 1 << UP | 1 << DOWN if vertical > horizontal else 1 << LEFT | 1 << RIGHT


@inlined
def _choice(
    rule: int, noise: float, board: int, high: int, legal: int, seed: int, move: int
) -> int:
    if not (noise and strays(seed, move, noise)):
        if rule == _CORNER:
            return _corner_move(legal)
        if rule == _GREEDY:
            legal = _richest_moves(board, high, legal)
    return random_move(seed, move, legal)


@cached(players)
def play_out(
    rule: int,
    noise: float,
    start: tuple[int, int, int, int],
    seeds: NDArray[np.int64],
    scores: NDArray[np.int64],
    moves: NDArray[np.int64],
    exponents: NDArray[np.uint8],
    turns: NDArray[np.uint8],
) -> None:
    """Play each seed to its end, filling in the columns of a `Games`.

    `rule` indexes RULES_OF_THUMB. `start` is board, high, score and moves, with an empty board
    for the opening. Turns are written as `Record.packed` holds them, as far as there is room.
    """
    written = 0
    for game, seed in enumerate(seeds):
        board, high, score, move = start
        if not board | high:
            board = opening(seed)
        legal = legal_moves(board, high)
        while legal:
            direction = _choice(rule, noise, board, high, legal, seed, move)
            slid, high, points = slide(board, high, direction)
            board = spawned(slid, high, seed, move + OPENING_TILES)
            legal = legal_moves(board, high)
            score += points
            move += 1
            if written < len(turns):
                bit = lowest_bit(board ^ slid)
                turns[written] = direction | bit & 60 | (bit & 1) << 6
                written += 1
        scores[game], moves[game] = score, move - start[3]
        for cell in range(16):
            exponents[game, cell] = exponent_at(board, high, cell)


@cached()
def stray_move(seed: int, move: int, noise: float, board: int, high: int) -> int:
    """The direction that a player with this `noise` takes at random here, or -1 if it chooses."""
    return random_move(seed, move, legal_moves(board, high)) if strays(seed, move, noise) else -1
