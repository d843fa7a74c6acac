"""Finding a block or a snake that its network can play, in any of the eight orientations."""

from __future__ import annotations

from tilewise.engine.bitboard import ONES, slides
from tilewise.engine.compiler.jit import called, count_bits, inlined, never_inline
from tilewise.engine.formation import layout
from tilewise.engine.formation.layout import BLOCK, SNAKE
from tilewise.engine.formation.network import (
    OPEN,
    WON,
    best_chance,
    fifth_of,
    formation_chance,
    outcome,
    smallest,
    stage_of,
)
from tilewise.engine.formation.views import SIX, slid_views, swapped, turned
from tilewise.engine.network.evaluation import large_cells

LEAST_TOP = 13
"""Below this exponent the main network has room enough to play its own way."""
_WORTH_KEEPING, _WORTH_FORMING = 0.02, 0.3
"""The least chance, as a share of the best board's, for a block that stands and for a new one."""
_SOUND = 0.6
"""The same for a snake. In a worse one the other networks do better, as they may move its tiles."""
_FIRST_SNAKE_STAGE = 7
"""They also do better while its smallest tile is below a 128."""
_CORNERS = 0, 48, 12, 60, 0, 48, 12, 60
"""For each turn, the bit at which the cell begins that it brings to cell 0."""


@inlined
def is_block(view: int) -> bool:
    """Whether the six tiles fall along both rows and down each column, and four are large.

    The fifth may equal the sixth, and while it is small it may be smaller still.
    """
    a, b, c, d, fifth = view & 15, view >> 4 & 15, view >> 8 & 15, view >> 16 & 15, fifth_of(view)
    return (
        a >= LEAST_TOP
        and smallest(view) <= layout.LAST_STAGE <= min(c, d)
        and a > b > c > smallest(view)
        and a > d > fifth
        and (fifth >= smallest(view) or fifth <= layout.FORMING >= smallest(view) - 2)
        and b > fifth != c != d != b
    )


@inlined
def _is_snake(view: int) -> bool:
    a, b, c, d = view & 15, view >> 4 & 15, view >> 8 & 15, view >> 16 & 15
    return (
        a >= LEAST_TOP
        and a > b > c > d > fifth_of(view) > smallest(view)
        and _FIRST_SNAKE_STAGE <= smallest(view) <= layout.LAST_STAGE
    )


@inlined
def _holds(at: int, shape: int, view: int, least: float) -> bool:
    """Whether a slide of this view has a chance, against the best board's, of more than `least`."""
    for slid in slid_views(view, shape):
        if slid != view and formation_chance(at, shape, slid, view) > least * best_chance(at, view):
            return True
    return False


@inlined
def _corners_in_reach(board: int) -> int:
    """The lowest bit of each cell that has a tile of LEAST_TOP or more, now or after a slide."""
    cells = 0
    for one in (board, *slides(board)[0]):
        cells |= one >> 3 & one >> 2 & (one >> 1 | one)
    return cells & ONES


@called
def find_block(at: int, board: int) -> tuple[int, int]:
    """The turn and the six tiles of a block that stands, or else that a slide forms; or 0, 0.

    `at` is the address of the network's weights.
    """
    never_inline()
    found_turn = found = 0
    corners = _corners_in_reach(board) if count_bits(large_cells(board)) >= 4 else 0
    for turn in range(8):
        if not corners >> _CORNERS[turn] & 1:
            continue
        view, won = turned(board, turn), 0
        if is_block(view):
            if outcome(view, view) == OPEN and _holds(at, BLOCK, view, _WORTH_KEEPING):
                return turn, view & SIX
            won = stage_of(view) if outcome(view, view) == WON else 0
        for slid in slides(view)[0]:
            # Once a stage is won, its two tiles have to merge.
            later = stage_of(slid) > max(won, stage_of(found) if found else 0)
            if slid == view or not later or not is_block(slid) or outcome(slid, slid) != OPEN:
                continue
            if formation_chance(at, BLOCK, slid, slid) > _WORTH_FORMING * best_chance(at, slid):
                found_turn, found = turn, slid & SIX
    return found_turn, found


@called
def find_snake(at: int, board: int) -> tuple[int, int]:
    """Like `find_block`, for a snake that stands. The main network forms it unaided."""
    never_inline()
    for turn in range(8):
        if board >> _CORNERS[turn] & 15 < LEAST_TOP:
            continue
        view = swapped(turned(board, turn), SNAKE)
        if _is_snake(view) and outcome(view, view) == OPEN and _holds(at, SNAKE, view, _SOUND):
            return turn, view & SIX
    return 0, 0
