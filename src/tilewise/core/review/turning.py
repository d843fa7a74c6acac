"""The two moves that lost a game: the fatal move, and the turning point before it."""

from __future__ import annotations

from tilewise.core.review.grades import FLAGGED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.review.moves import ReviewedMove


def fatal_move(last: ReviewedMove, safe: list[str]) -> ReviewedMove | None:
    """The last move of a lost game, if one of its `safe` alternatives was also a better move."""
    values = last.values
    if values and any(values[direction] > values[last.played] for direction in safe):
        return last
    return None


def turning_point(moves: list[ReviewedMove]) -> ReviewedMove | None:
    """The costliest flagged move before the last one of a lost game."""
    found = None
    for move in moves[:-1]:
        if move.grade in FLAGGED and (found is None or move.loss > found.loss):
            found = move
    return found
