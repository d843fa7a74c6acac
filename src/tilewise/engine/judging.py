"""The values of a position's four moves: how deep to search, and what to prune."""

from __future__ import annotations

from typing import Any

from tilewise.core.spawns import FOUR_CHANCE
from tilewise.engine import arena, search
from tilewise.engine.bitboard import empty_cells, legal_moves, slide, slides
from tilewise.engine.downgrade import downgraded
from tilewise.engine.jit import count_bits, float64s, inlined, int64s, stack_space
from tilewise.engine.search import (
    CUTOFF,
    MARGIN,
    SEARCH,
    SPREAD,
    WORK,
    WORK_LIMIT,
    expected,
    network_value,
    state_of,
)
from tilewise.engine.weights import KNOWN_AT

# The clock's doubles in the arena's state.
_SAVED, _TIMED_WORK, _TIMED_MS, _CLOCKED_WORK = range(search.FIELDS, search.FIELDS + 4)

ILLEGAL = -1.0
_NEVER = 1e18
_draft_space = stack_space(32)

# TUNING
T_CUT, T_FALL, T_SPREADS, T_FLOOR, T_ROOT, T_CALM = range(16, 22)
_MOST_BUDGETS = 8
_GROWTH = 3.5


@inlined
def death_chance(board: int, high: int) -> float:
    """The chance that the spawn on these true tiles leaves no move."""
    empty = empty_cells(board | high)
    if count_bits(empty) > 1:
        return 0.0
    by_two, by_four = (
        not legal_moves(board | empty, high),
        not legal_moves(board | empty << 1, high),
    )
    return by_two * (1 - FOUR_CHANCE) + by_four * FOUR_CHANCE


@inlined
def clock(at: int, ms: float) -> None:
    """Learn this machine's speed: the work since the last call took `ms`."""
    state = state_of(at)
    work, state[_CLOCKED_WORK] = state[WORK] - state[_CLOCKED_WORK], state[WORK]
    memory = 200 / (200 + ms)
    state[_TIMED_WORK] = state[_TIMED_WORK] * memory + work
    state[_TIMED_MS] = state[_TIMED_MS] * memory + ms


@inlined
def work_in(at: int, ms: float) -> float:
    """The work that this machine does in `ms`; a cautious guess until it has been clocked."""
    state = state_of(at)
    return float(ms * (state[_TIMED_WORK] + 1000) / (state[_TIMED_MS] + 0.5))


@inlined
def _best(values: Any) -> int:
    best = 0
    for direction in range(1, 4):
        best = direction if values[direction] > values[best] else best
    return best


@inlined
def _prune_for(at: int, depth: int, value: float, spread: float) -> None:
    state = state_of(at)
    cutoff = state[T_CUT]
    for _ in range(depth - 2):
        cutoff *= state[T_FALL]
    state[CUTOFF], state[MARGIN] = cutoff, state[T_SPREADS] * spread + state[T_FLOOR] * value
    if int64s(at + arena.EXHAUSTIVE)[0]:
        state[CUTOFF], state[MARGIN] = 0, _NEVER


@inlined
def _deepen(at: int, board: int, values: Any, spread: float, ms: float, forced: bool) -> int:
    """Improve depth 2's `values` for as long as the position deserves; gives the depth reached.

    Calm positions save time, and those in which the spawn matters most spend it. Only moves that
    are close to the best are searched further; with one such move left, `forced` stops early.
    """
    state, drafts = state_of(at), float64s(_draft_space())
    boards, points = slides(board)
    budget, start, top = work_in(at, ms), state[WORK], values[_best(values)]
    danger = spread / (top + 1) / state[T_CALM]
    allowed = budget * (danger + 0.25 * (not forced)) * max(1, state[_SAVED] / (100 * budget))
    allowed = min(allowed, _MOST_BUDGETS * budget, state[_SAVED])
    state[WORK_LIMIT] = start + 1.5 * allowed

    depth, cost = 2, 2.0 * count_bits(empty_cells(board)) + 8
    while depth < arena.MOST_DEPTH and state[WORK] - start + _GROWTH * cost < allowed:
        _prune_for(at, depth + 1, top, spread)
        margin = state[T_ROOT] * state[MARGIN] / (depth - 1)
        close = 0
        for direction in range(4):
            drafts[direction] = values[direction]
            close += values[direction] >= max(top - margin, 0)
        if forced and close == 1:
            break
        before, deepened = state[WORK], 0
        top = 0.0
        for _ in range(4):
            direction = -1
            for other in range(4):
                if not deepened >> other & 1 and values[other] >= max(top - margin, 0):
                    direction = (
                        other if direction < 0 or values[other] > values[direction] else direction
                    )
            if direction < 0:
                break
            drafts[direction] = points[direction] + expected(at, boards[direction], depth, 1.0)
            top, deepened = max(top, drafts[direction]), deepened | 1 << direction
        if state[WORK] >= state[WORK_LIMIT]:
            break
        for direction in range(4):
            values[direction] = drafts[direction]
        depth, cost = depth + 1, max(state[WORK] - before, cost)
    return depth


@inlined
def judge(
    at: int, board: int, high: int, depth: int, ms: float, values: Any, playing: bool
) -> tuple[int, int]:
    """Write the four `values` of true tiles; gives the best move (-1 if none) and the depth.

    A `depth` of 0 spends `ms` on average. When `playing`, only the best move need be right.
    """
    state = state_of(at)
    legal = legal_moves(board, high)
    for direction in range(4):
        values[direction] = 0.0 if legal >> direction & 1 else ILLEGAL
    if not depth:
        budget = work_in(at, ms)
        state[_SAVED] = min(state[_SAVED] + budget, 4000 * budget)
    if not legal or (playing and count_bits(legal) == 1):
        return _best(values) if legal else -1, 0

    searched = downgraded(board, high, int64s(at + arena.FILE + KNOWN_AT)[0])
    boards, points = slides(searched)
    start, spread, top = state[WORK], 0.0, -1.0
    state[SEARCH] += 1
    state[WORK_LIMIT] = _NEVER
    state[WORK] += 2
    for direction in range(4):
        if legal >> direction & 1:
            slid = boards[direction]
            value = network_value(at, slid) if depth == 1 else expected(at, slid, 1, 1.0)
            values[direction] = value = value + points[direction]
            if value > top:
                top, spread = value, state[SPREAD]
    if not depth:
        depth = _deepen(at, searched, values, spread, ms, playing)
        state[_SAVED] -= state[WORK] - start
    elif depth > 2:
        _prune_for(at, depth, top, spread)
        for direction in range(4):
            if legal >> direction & 1:
                values[direction] = points[direction] + expected(
                    at, boards[direction], depth - 1, 1.0
                )
    if searched != board or high:
        _restore_points(board, high, points, values)
    return _best(values), depth


@inlined
def _restore_points(board: int, high: int, points: tuple[int, int, int, int], values: Any) -> None:
    """Add what downgrading took from the merges at hand: a move that lives on can still make them."""
    lost = 0
    for direction in range(4):
        lost = max(lost, slide(board, high, direction)[2] - points[direction])
    for direction in range(4):
        slid, slid_high, scored = slide(board, high, direction)
        if values[direction] != ILLEGAL:
            doomed = death_chance(slid, slid_high) == 1
            values[direction] = scored if doomed else values[direction] + lost
