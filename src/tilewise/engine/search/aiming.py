"""Readies the search for a position: which network values its boards, and for which goal."""

from __future__ import annotations

from tilewise.engine.bitboard import has_tile, tile_sum
from tilewise.engine.compiler.jit import inlined, int64s
from tilewise.engine.formation.finding import find_block, find_snake
from tilewise.engine.formation.layout import BLOCK, SNAKE
from tilewise.engine.network.endgame import is_endgame
from tilewise.engine.search import arena
from tilewise.engine.search.downgrading import capped, downgraded
from tilewise.engine.search.expectimax import HIDDEN, MADE, SUM, WANTED, aim_at, state_of
from tilewise.engine.search.goals import doubled_top, kinds_of, top_exponent
from tilewise.engine.weights_file import NOTE_AT

_IN_SIGHT = 4 * arena.MOST_DEPTH


@inlined
def choose_network(at: int, board: int, high: int, formations: bool) -> tuple[int, int]:
    """Choose the network for these true tiles; gives the bitboard to search, and its goal or 0.

    The formations' networks have no curves, so they are passed over unless `formations` is set.
    """
    known = int64s(at + arena.FILE + NOTE_AT)[0]
    searched = downgraded(board, high, known)
    goal = turn = walls = shape = 0
    if known == arena.ENDGAME_FROM and has_tile(capped(searched, known), known):
        longer = downgraded(board, high, known + 1)
        if formations:
            shape, (turn, walls) = BLOCK, find_block(at + arena.BLOCK_WEIGHTS, longer)
        if formations and not walls:
            turn, walls = find_snake(at + arena.SNAKE_WEIGHTS, longer)
            shape = SNAKE if walls else BLOCK
        if walls:
            searched = longer
        elif is_endgame(longer, known + 2):
            searched, goal = longer, known + 2
        elif searched == board and not high and is_endgame(board, known + 1):
            goal = known + 1
    state_of(at)[WANTED] = 0
    cap = known if not goal and capped(searched, known) != searched else 0
    aim_at(at, goal, cap, shape, turn, walls)
    return searched, goal


@inlined
def want_chances(at: int, board: int, high: int, searched: int) -> int:
    """Have `searched` valued by the chance of doubling the top true tile; gives that exponent."""
    state, top, total = state_of(at), top_exponent(board, high), kinds_of(board, high)[2]
    wanted = doubled_top(board, high)
    state[WANTED], state[SUM] = wanted, tile_sum(searched)
    state[HIDDEN] = total - state[SUM]
    # Downgraded tiles can merge across a gap, so their top one shows the goal only when it is due.
    due = total + _IN_SIGHT >= 1 << wanted
    state[MADE] = wanted - top + top_exponent(searched, 0) if due else 0
    return wanted
