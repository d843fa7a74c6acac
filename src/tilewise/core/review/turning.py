"""The two moves that lost a game: the fatal move, and the turning point before it."""

from __future__ import annotations

from tilewise.core.review.grades import FLAGGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.review.moves import ReviewedMove

OPEN, TIGHT = 6, 2
"""Free cells: a board with so many is out of danger, and one with so few is in it."""
HALF_LIFE = 20
"""In so many moves, a mistake's part in the end of the game falls by half."""


def fatal_move(last: ReviewedMove, safe: list[str]) -> ReviewedMove | None:
    """The last move of a lost game, if one of its `safe` alternatives was also a better move."""
    values = last.values
    if values and any(values[direction] > values[last.played] for direction in safe):
        return last
    return None


def turning_point(moves: list[ReviewedMove]) -> ReviewedMove | None:
    """The flagged move, before the last one of a lost game, that did most to bring the danger.

    A mistake counts only if the board was never open again, and for less the longer the game
    outlived it.
    """
    found, heaviest = None, 0.0
    for index in range(len(moves) - 2, -1, -1):
        move = moves[index]
        if moves[index + 1].board.cells.count(0) >= OPEN:
            break
        weight = move.loss * 0.5 ** ((len(moves) - move.number) / HALF_LIFE)
        if move.grade in FLAGGED and weight > heaviest and not _made_room(move):
            found, heaviest = move, weight
    return found


def _made_room(move: ReviewedMove) -> bool:
    """Whether it left room, and more than the best move, which then takes skill to follow up."""
    played, best = [
        move.board.slide(str(way)).board.cells.count(0) for way in (move.played, move.best)
    ]
    return played > max(best, TIGHT)
