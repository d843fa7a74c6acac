"""The players who follow a rule of thumb, compiled: whole games with no Python in the loop."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.spawns import LARGEST_SEED, OPENING_TILES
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
    from numpy.typing import NDArray

_GREEDY, _CORNER = (players.RULES_OF_THUMB.index(name) for name in ("greedy", "corner"))
_LANES = 256


@inlined
def _unsigned(seed: int) -> int:
    """The seed as it is, but known to the compiler as not negative, which makes dealing cheaper."""
    return seed & LARGEST_SEED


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
    for the opening. Unless `turns` is empty, `moves` must hold the games' lengths already, and
    their turns are written end to end, as `Record.packed` holds them.
    """
    # Each step of a move waits for the one before it. Taking that step in many games in a row
    # gives the processor other work meanwhile, and is half as fast again.
    table = np.empty((7, _LANES), np.int64)
    games, dealers, boards, highs = table[0], table[1], table[2], table[3]
    points, legals, directions = table[4], table[5], table[6]
    ends = np.cumsum(moves)
    for first in range(0, len(seeds), _LANES):
        live, made = min(_LANES, len(seeds) - first), 0
        for lane in range(live):
            games[lane], dealers[lane], points[lane] = first + lane, seeds[first + lane], start[2]
            boards[lane] = start[0] if start[0] | start[1] else opening(dealers[lane])
            highs[lane] = start[1]
        while live:
            for lane in range(live):
                legals[lane] = legal_moves(boards[lane], highs[lane])
            for lane in range(live - 1, -1, -1):
                if not legals[lane]:
                    game = games[lane]
                    scores[game], moves[game] = points[lane], made
                    for cell in range(16):
                        exponents[game, cell] = exponent_at(boards[lane], highs[lane], cell)
                    live -= 1
                    for row in range(len(table)):
                        table[row, lane] = table[row, live]
            move = start[3] + made
            for lane in range(live):
                board, high, seed = boards[lane], highs[lane], _unsigned(dealers[lane])
                directions[lane] = _choice(rule, noise, board, high, legals[lane], seed, move)
            for lane in range(live):
                boards[lane], highs[lane], scored = slide(
                    boards[lane], highs[lane], directions[lane]
                )
                points[lane] += scored
            for lane in range(live):
                slid, seed = boards[lane], _unsigned(dealers[lane])
                boards[lane] = spawned(slid, highs[lane], seed, move + OPENING_TILES)
                if len(turns):
                    bit, game = lowest_bit(boards[lane] ^ slid), games[lane]
                    turn = directions[lane] | bit & 60 | (bit & 1) << 6
                    turns[ends[game] - moves[game] + made] = turn
            made += 1


@cached()
def stray_move(seed: int, move: int, noise: float, board: int, high: int) -> int:
    """The direction that a player with this `noise` takes at random here, or -1 if it chooses."""
    return random_move(seed, move, legal_moves(board, high)) if strays(seed, move, noise) else -1
