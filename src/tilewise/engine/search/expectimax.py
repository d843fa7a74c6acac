"""Expectimax over the value network, in an arena. Importing this module compiles it."""

from __future__ import annotations

from typing import Any

import numba

from tilewise.core.spawns import FOUR_CHANCE
from tilewise.engine.bitboard import empty_cells, has_tile, slides, tile_sum
from tilewise.engine.compiler.jit import (
    BARE,
    called,
    count_bits,
    float32s,
    float64s,
    inlined,
    int16s,
    int64s,
    never_inline,
    prefetch,
    stack_space,
    uint32s,
    wrapping_product,
)
from tilewise.engine.formation.network import WON, formation_chance, outcome
from tilewise.engine.formation.views import swapped, turned
from tilewise.engine.network import layout
from tilewise.engine.network.calibration import chance_of, reading_of
from tilewise.engine.network.endgame import PRIZE, endgame_stage, prize_of
from tilewise.engine.network.evaluation import READS, WIDE_READS, find_entries, stage_of
from tilewise.engine.network.weights import ENDGAME_POINTS_A_STEP, POINTS_A_STEP
from tilewise.engine.search import arena
from tilewise.engine.search.downgrading import capped

# The search's doubles in the arena's state.
WORK = 0
"""Spawns looked at, ever."""
WORK_LIMIT = (arena.WORK_LIMIT - arena.STATE) // 8
"""Past this much work, nothing is searched further."""
CUTOFF = 2
"""A line less likely than this is not searched further."""
MARGIN = 3
"""Nor is a move that the network puts this many points below the best."""
SEARCH = 4
"""A count of searches, which keeps each from finding another's entries in the table."""
SPREAD = 5
"""How far the last `expected`'s spawns lay from its mean, by the network, on average."""
CAP = 6
"""Unless it is 0, the network is shown this exponent in place of any larger one."""
GOAL = 7
"""Unless it is 0, the endgame network values boards that lack the tile of this exponent."""
WANTED = 8
"""Unless it is 0, a value is the chance of the true tile of this exponent, times CERTAIN."""
MADE = 9
"""Unless it is 0, that tile's exponent on the boards that are searched."""
SUM, HIDDEN = 10, 11
"""The tile sum of the position as it is searched, and what downgrading took from that."""
WALLS, TURN, SHAPE = 12, 13, 14
"""Unless WALLS is 0, this shape's network plays to keep these six tiles of the board, turned so."""
FIELDS = 15

CERTAIN = 1 << 40  # Beside this, the points of a merge are nothing.

_MOST_REPLIES = 4 * 2 * 16
_ILLEGAL = -(1 << 62)
_LOW = 8192
_ENDGAME_START = (arena.ENDGAME_FILE - arena.FILE) // 2
_AFTERMATH = 16  # The game after the goal counts this much less than the goal.
_HOPELESS = CERTAIN >> 20
_SOONER = 1e-5  # What a formation's stage gains by being won a move earlier.
_SCRAMBLE = 0x2545_F491_4F6C_DD1D
_entry_space = stack_space(4 * READS * _MOST_REPLIES)
_node_space = stack_space(8 * _MOST_REPLIES)


@inlined
def state_of(at: int) -> Any:
    return float64s(at + arena.STATE)


@inlined
def _slot(board: int, bits: int) -> int:
    return 16 * (wrapping_product(board, _SCRAMBLE) >> 64 - bits & (1 << bits) - 1)


@inlined
def _above_zero(value: int) -> int:
    """A sum of weights can be negative, yet no board is worse than a lost one. Keeps the order."""
    return value if value >= _LOW else _LOW * _LOW // (2 * _LOW - value)


@inlined
def aim_at(at: int, goal: int, cap: int, shape: int, turn: int, walls: int) -> None:
    """Set GOAL, CAP, SHAPE, TURN and WALLS, and forget the values that another network gave."""
    state, leaves = state_of(at), int64s(at + arena.LEAVES)
    if state[GOAL] != goal or state[WALLS] != walls or state[TURN] != turn or state[SHAPE] != shape:
        for leaf in range(1 << arena.LEAF_BITS):
            leaves[2 * leaf] = 0
    state[GOAL], state[CAP] = goal, cap
    state[SHAPE], state[TURN], state[WALLS] = shape, turn, walls


@inlined
def _in_points(steps: int, board: int, goal: int) -> int:
    """The value of a board whose weights add up to `steps`. Only the goal is worth all of PRIZE."""
    if not goal:
        return _above_zero(steps * POINTS_A_STEP)
    if has_tile(board, goal):
        return prize_of(board, goal) + _above_zero(steps * POINTS_A_STEP) // _AFTERMATH
    value = _above_zero(steps * ENDGAME_POINTS_A_STEP)
    return PRIZE - _above_zero(PRIZE - value) if value > PRIZE // 2 else value


@numba.njit("void(int64, int64, int64)", **BARE)  # type: ignore[untyped-decorator]
def rate(at: int, boards_at: int, count: int) -> None:
    """Replace up to 128 bitboards at an address by their network values.

    Many spawns slide to the same board, so recent values are kept. The others' weights are all
    asked for before any is read, since waiting for memory is most of the cost.
    """
    boards, weights = int64s(boards_at), int16s(at + arena.WEIGHTS)
    entries, sources = uint32s(_entry_space()), int64s(_node_space())
    cap, goal, missed = int(state_of(at)[CAP]), int(state_of(at)[GOAL]), 0
    for place in range(count):
        board = capped(boards[place], cap) if cap else boards[place]
        slot = int64s(at + arena.LEAVES + _slot(board, arena.LEAF_BITS))
        if slot[0] != board:
            # Until its value is known, the slot says which of the missed boards it waits for.
            slot[0], slot[1] = board, ~missed
            first, stage, seen = 0, stage_of(board), board
            if goal and has_tile(board, goal):
                seen = capped(board, arena.ENDGAME_FROM)
            elif goal:
                first, stage = _ENDGAME_START, endgame_stage(board, goal)
            find_entries(seen, first, stage * layout.STAGE_SIZE, entries, READS * missed)
            for entry in range(WIDE_READS):
                prefetch(at + arena.WEIGHTS + 2 * entries[READS * missed + entry])
            sources[missed] = board
            missed += 1
        boards[place] = slot[1]
    for miss in range(missed):
        steps = 0
        for entry in range(READS):
            steps += weights[entries[READS * miss + entry]]
        slot = int64s(at + arena.LEAVES + _slot(sources[miss], arena.LEAF_BITS))
        slot[0], slot[1] = sources[miss], _in_points(steps, sources[miss], goal)
        sources[miss] = slot[1]
    for place in range(count):
        found = boards[place]
        boards[place] = sources[~found] if found < 0 else found


@inlined
def _chance(at: int, board: int, value: int) -> float:
    state = state_of(at)
    made = int(state[MADE])
    # Two 32768s merge into one, since a bitboard holds no more.
    if made and ((made < 16 and has_tile(board, made)) or tile_sum(board) < state[SUM]):
        return 1.0
    reading = reading_of(board, value, int(state[HIDDEN]), int(state[WANTED]), state[GOAL] != 0)
    return chance_of(float32s(at + arena.CURVES), *reading)


@inlined
def _view_of(at: int, board: int) -> int:
    return swapped(turned(board, int(state_of(at)[TURN])), int(state_of(at)[SHAPE]))


@inlined
def _wins_stage(at: int, board: int) -> bool:
    return outcome(_view_of(at, board), int(state_of(at)[WALLS])) == WON


@called
def _rate_in_formation(at: int, boards_at: int, count: int) -> None:
    """Like `rate`, with the chance of the formation's stage times CERTAIN."""
    never_inline()
    boards, shape, walls = int64s(boards_at), int(state_of(at)[SHAPE]), int(state_of(at)[WALLS])
    weights_at = at + (arena.SNAKE_WEIGHTS if shape else arena.BLOCK_WEIGHTS)
    for place in range(count):
        board = boards[place]
        slot = int64s(at + arena.LEAVES + _slot(board, arena.LEAF_BITS))
        if slot[0] != board:
            chance = formation_chance(weights_at, shape, _view_of(at, board), walls)
            slot[0], slot[1] = board, int(CERTAIN * chance)
        boards[place] = slot[1]


@inlined
def evaluate(at: int, boards_at: int, count: int) -> None:
    """`rate`, or a formation's network's values, or the chances that are WANTED."""
    if state_of(at)[WALLS]:
        _rate_in_formation(at, boards_at, count)
        return
    if not state_of(at)[WANTED]:
        rate(at, boards_at, count)
        return
    values, boards = int64s(boards_at), int64s(_node_space())
    for place in range(count):
        boards[place] = values[place]
    rate(at, boards_at, count)
    for place in range(count):
        values[place] = int(CERTAIN * _chance(at, boards[place], values[place]))


@numba.njit("float64(int64, int64, int64, float64)", **BARE)  # type: ignore[untyped-decorator]
def expected(at: int, board: int, depth: int, likelihood: float) -> float:
    """A bitboard's value before its spawn, looking `depth` (1 or more) spawns and moves ahead."""
    state = state_of(at)
    if state[WALLS] and _wins_stage(at, board):
        state[SPREAD] = 0
        return CERTAIN * (1 + _SOONER * depth)
    empty = empty_cells(board)
    spawns = 2 * count_bits(empty)
    two, four = 2 * (1 - FOUR_CHANCE) / spawns, 2 * FOUR_CHANCE / spawns
    state[WORK] += spawns
    replies_at = _node_space()
    replies, values, bests = int64s(replies_at), int64s(_node_space()), int64s(_node_space())

    # First every reply as the network sees it.
    cells, count = empty, 0
    for spawn in range(spawns):
        dealt = board | (cells & -cells) << (spawn & 1)
        cells &= cells - (spawn & 1)
        boards, points = slides(dealt)
        for direction in range(4):
            legal = boards[direction] != dealt
            replies[count] = boards[direction]
            values[4 * spawn + direction] = points[direction] if legal else _ILLEGAL
            count += legal
    evaluate(at, replies_at, count)
    mean, count = 0.0, 0
    for spawn in range(spawns):
        top = 0
        for reply in range(4 * spawn, 4 * spawn + 4):
            legal = values[reply] != _ILLEGAL
            values[reply] += replies[count] if legal else 0
            count += legal
            top = max(top, values[reply])
        bests[spawn] = top
        mean += top * (four if spawn & 1 else two)
    spread = 0.0
    for spawn in range(spawns):
        spread += abs(bests[spawn] - mean) * (four if spawn & 1 else two)
    state[SPREAD] = spread
    if depth == 1:
        return mean

    # Then the likely spawns' promising replies, more deeply.
    mean, cells = 0.0, empty
    tag = (int(state[SEARCH]) << 4 | depth) & 0xFFFF_FFFF
    for spawn in range(spawns):
        dealt = board | (cells & -cells) << (spawn & 1)
        cells &= cells - (spawn & 1)
        chance, best = four if spawn & 1 else two, float(bests[spawn])
        if likelihood * chance >= state[CUTOFF] and state[WORK] < state[WORK_LIMIT]:
            boards, points = slides(dealt)
            floor, best = max(best - state[MARGIN], _HOPELESS if state[WALLS] else 0), 0.0
            for direction in range(4):
                if values[4 * spawn + direction] < floor:
                    continue
                slid = boards[direction]
                slot = at + arena.TABLE + _slot(slid + depth, arena.TABLE_BITS)
                if int64s(slot)[0] != slid or uint32s(slot)[3] != tag:
                    deeper = expected(at, slid, depth - 1, likelihood * chance)
                    int64s(slot)[0], float32s(slot)[2], uint32s(slot)[3] = slid, deeper, tag
                value = points[direction] + float32s(slot)[2]
                best = value if value > best else best
        mean += best * chance
    return mean
