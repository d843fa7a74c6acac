"""Chances by playing the game out, for boards on which the networks are not known to be right."""

from __future__ import annotations

from typing import Any

import numpy as np

from tilewise.engine.arena import ILLEGAL, PLAY
from tilewise.engine.bitboard import slide, spawned
from tilewise.engine.compiler.jit import called, float64s, inlined, never_inline, stack_space
from tilewise.engine.formation.finding import is_block
from tilewise.engine.formation.views import turned
from tilewise.engine.network.calibration import disorder_of
from tilewise.engine.network.endgame import GOALS
from tilewise.engine.questions import playout_seed
from tilewise.engine.search import arena
from tilewise.engine.search.chances import network_chances
from tilewise.engine.search.downgrading import downgraded
from tilewise.engine.search.goals import as_doubling, doubled_top, goal_of, kinds_of
from tilewise.engine.search.root import death_chance, judge

_HINT_MOVES, _GLANCE_MOVES = 7000, 1000
"""About how many moves are played out for each direction: for a hint, and for a shallower look."""
_LEAST_GAMES, _MOST_GAMES, _CLOSE_ENOUGH = 24, 256, 0.01
_LOOK_EVERY, _LONGEST = 32, 192
_SEED = 1 << 31  # Above any that a caller can ask for.
_MOST_DISORDER = 0.25
_DUE_WITHIN, _CHAIN_END = 8, 256
_ERRORS_APART, _BEHIND = 2.0, 0.98
_value_space = stack_space(32)


@inlined
def _is_due(board: int, high: int) -> bool:
    """Whether the tiles are all but enough for the goal, and have only to merge.

    The end of a chain to 65536 counts too, because the calibration has never met one.
    """
    board, high = as_doubling(board, high)
    goal = doubled_top(board, high)
    within = _CHAIN_END if goal > GOALS[-1] else _DUE_WITHIN
    return kinds_of(board, high)[2] + within >= 1 << goal


@called
def _is_familiar(board: int, high: int) -> bool:
    """Whether it is like the boards on which the calibration was found to be right."""
    never_inline()
    bitboard = downgraded(board, high, arena.ENDGAME_FROM + 1)
    for turn in range(8):
        if is_block(turned(bitboard, turn)):  # The calibration was fitted without its network.
            return False
    return not _is_due(board, high) and disorder_of(bitboard) <= _MOST_DISORDER


@inlined
def _makes(goal: int, slid: int, high: int, points: int) -> bool:
    return points >= 1 << goal and kinds_of(slid, high)[0] >> goal & 1 != 0


@called
def play_out(
    at: int, tiles: tuple[int, int], direction: int, seed: int, moves: int, until_familiar: bool
) -> tuple[float, int]:
    """1 for the goal, 0 for a loss, or the networks' chance where it stops; and the moves made."""
    never_inline()
    board, high = tiles
    values_at, goal = _value_space(), goal_of(board, high)
    for move in range(1, moves + 2):
        board, high, points = slide(board, high, direction)
        if _makes(goal, board, high, points):
            return 1.0, move
        board = spawned(board, high, seed, move - 1)
        direction, _ = judge(at, board, high, arena.PLAY_DEPTH, 0.0, values_at, PLAY)
        if direction < 0:
            return 0.0, move
        if until_familiar and not move % _LOOK_EVERY and _is_familiar(board, high):
            break
    network_chances(at, board, high, arena.PLAY_DEPTH, values_at)
    return float(float64s(values_at)[direction]), move


@inlined
def _sample(at: int, tiles: tuple[int, int], direction: int, budget: int) -> tuple[float, float]:
    """The mean of playouts, and its variance. They stop once it is close enough."""
    total = squares = variance = 0.0
    games = 0
    while budget > 0 and games < _MOST_GAMES:
        result, moves = play_out(at, tiles, direction, playout_seed(_SEED, games), _LONGEST, True)
        total, squares = total + result, squares + result * result
        games, budget = games + 1, budget - moves
        # A little is added for the results that so few games may not have met.
        variance = (squares - total * total / games + 0.1) / (games * games)
        if games >= _LEAST_GAMES and variance < _CLOSE_ENOUGH * _CLOSE_ENOUGH:
            break
    return total / games, variance


@inlined
def _combine(chances: Any, means: Any, variances: Any, best: int) -> None:
    """Replace the networks' chances by the playouts' means.

    Playouts are too noisy to rank close moves. So the moves whose means fit the networks' order
    keep their proportions, and share one level.
    """
    fitting, shares, total, highest = 0, 0.0, 0.0, chances[best]
    for direction in range(4):
        if chances[direction] != ILLEGAL:
            share = min(chances[direction] / highest, 1.0) if highest else 1.0
            noise = np.sqrt(variances[direction] + share * share * variances[best])
            fits = abs(means[direction] - share * means[best]) <= _ERRORS_APART * noise
            chances[direction] = means[direction]
            if fits and means[direction] == 1:  # A few dozen wins do not make two moves equal.
                chances[direction] = share
            elif fits and means[direction]:
                chances[direction], fitting = share, fitting | 1 << direction
                shares, total = shares + share, total + means[direction]
    for direction in range(4):
        if fitting >> direction & 1:
            chances[direction] = min(chances[direction] * total / shares, 1.0) if shares else 0.0


@inlined
def _stays_familiar(board: int, high: int, direction: int) -> bool:
    slid, slid_high, _ = slide(board, high, direction)
    return _is_familiar(slid, slid_high)


@inlined
def _play_out_doubts(
    at: int, tiles: tuple[int, int], budget: int, best: int, held: int, chances: Any
) -> None:
    """Play out every move of an unfamiliar board, and of another those that spoil its order."""
    board, high = tiles
    every = not (held or (_is_familiar(board, high) and _stays_familiar(board, high, best)))
    means, variances = float64s(_value_space()), float64s(_value_space())
    for direction in range(4):
        if chances[direction] == ILLEGAL or held >> direction & 1:
            continue
        if every or held or not _stays_familiar(board, high, direction):
            means[direction], variances[direction] = _sample(at, tiles, direction, budget)
            if not every:  # Noise must not put it ahead of the best move.
                most = 1.0 if direction == best else chances[best] * _BEHIND
                chances[direction] = min(means[direction], most)
    if every:
        _combine(chances, means, variances, best)


@inlined
def true_chances(at: int, board: int, high: int, depth: int, chances_at: int) -> None:
    """Write four chances: the networks' where they are known to be right, or else playouts'.

    Below a hint's depth, only a board that is due is played out, and more briefly.
    """
    best, held = network_chances(at, board, high, depth, chances_at)
    chances, for_hint = float64s(chances_at), depth >= arena.HINT_DEPTH
    if best >= 0 and (for_hint or (not held and _is_due(board, high))):
        budget = _HINT_MOVES if for_hint else _GLANCE_MOVES
        _play_out_doubts(at, (board, high), budget, best, held, chances)
    # What the next turn decides is known exactly.
    goal = goal_of(board, high)
    for direction in range(4):
        if chances[direction] != ILLEGAL:
            slid, slid_high, points = slide(board, high, direction)
            chances[direction] = min(chances[direction], 1 - death_chance(slid, slid_high))
            if _makes(goal, slid, slid_high, points):
                chances[direction] = 1.0
