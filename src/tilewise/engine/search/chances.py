"""Each move's chance of the goal as the networks see it."""

from __future__ import annotations

from typing import Any

from tilewise.engine.arena import CHANCES, ILLEGAL
from tilewise.engine.bitboard import slides, tile_sum
from tilewise.engine.compiler.jit import called, float64s, inlined, never_inline, stack_space
from tilewise.engine.formation.layout import BLOCK, LAST_STAGE
from tilewise.engine.formation.network import LOST, fifth_of, formation_chance, outcome, stage_of
from tilewise.engine.formation.views import FIVE, turned
from tilewise.engine.network.endgame import PRIZE
from tilewise.engine.search import arena
from tilewise.engine.search.expectimax import SHAPE, TURN, WALLS, state_of
from tilewise.engine.search.goals import as_doubling, doubled_top
from tilewise.engine.search.root import judge

_FINEST_GAP = 0.01
_BLOCK_SLIPS = 0.3
"""At depth 2 the engine loses about this much more than exact play does."""
_FRESH_BLOCK = 0x0100_1123_3000_2000
"""The free tiles of a usual block whose smallest tile is new."""
_DOUBLED = 1 << 24  # Added to a block, it doubles the smallest tile.
_SNAKE = 0, 1, 2, 3, 7, 6, 5, 4
_SMALL_TILES = 0x0000_0121_0000_0000
_value_space = stack_space(32)


@inlined
def _keep_order(chances: Any, ratings: Any, best: int) -> None:
    """No chance passes that of the best-rated move, and a small gap in rating carries over.

    The calibration cannot tell close moves apart: one who follows it alone drifts into its errors.
    """
    for direction in range(4):
        if 0 < chances[direction] < 1 and ratings[best] > 0:
            gap = min(1 - ratings[direction] / ratings[best], _FINEST_GAP)
            chances[direction] = min(chances[direction], chances[best] * (1 - gap))


@inlined
def _as_played(exact: float) -> float:
    return min(exact * (1 - _BLOCK_SLIPS * (1 - exact)), 1.0)


@inlined
def _chance_beyond(at: int, walls: int, goal: int) -> float:
    """The chance of the goal once this block's stage is won."""
    chance, walls = 1.0, walls & FIVE | stage_of(walls) << 24
    while stage_of(walls) < min(fifth_of(walls) - 1, (walls >> 8 & 15) - 1, LAST_STAGE):
        walls += _DOUBLED
        fresh = formation_chance(at + arena.BLOCK_WEIGHTS, BLOCK, walls | _FRESH_BLOCK, walls)
        chance *= _as_played(fresh)
    total = tile_sum(walls + _DOUBLED if stage_of(walls) < fifth_of(walls) else walls)
    if total >> goal:
        return chance
    # The tiles then merge, and are taken to do as well as the same ones in a snake.
    snake, place, values_at = _SMALL_TILES, 0, _value_space()
    for exponent in range(15, 0, -1):
        if total >> exponent & 1:
            snake, place = snake | exponent << 4 * _SNAKE[place], place + 1
    best, _ = judge(at, snake, 0, arena.PLAY_DEPTH, 0.0, values_at, CHANCES)
    return chance * float(float64s(values_at)[best])


@called
def network_chances(at: int, board: int, high: int, depth: int, chances_at: int) -> tuple[int, int]:
    """Write four chances; gives the best move (-1 if none), and bits for those in a block."""
    never_inline()
    board, high = as_doubling(board, high)
    ratings_at, state = _value_space(), state_of(at)
    best, _ = judge(at, board, high, depth, 0.0, ratings_at, arena.JUDGE)
    walls, turn, shape = int(state[WALLS]), int(state[TURN]), int(state[SHAPE])
    judge(at, board, high, depth, 0.0, chances_at, CHANCES)
    chances, ratings = float64s(chances_at), float64s(ratings_at)
    if best >= 0 and walls and shape == BLOCK and doubled_top(board, high) <= 15:
        beyond = _chance_beyond(at, walls, doubled_top(board, 0))
        held, highest = 0, beyond * _as_played(ratings[best] / PRIZE)
        for direction in range(4):
            if chances[direction] != ILLEGAL:
                holds = outcome(turned(slides(board)[0][direction], turn), walls) != LOST
                held |= holds << direction
                otherwise = 0.0 if holds else min(chances[direction], highest * (1 - _FINEST_GAP))
                chances[direction] = max(beyond * _as_played(ratings[direction] / PRIZE), otherwise)
        return best, held
    if best >= 0:
        _keep_order(chances, ratings, best)
    return best, 0
