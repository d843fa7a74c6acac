"""A record as moves to be graded, each in the orientation that hindsight gives it."""

from __future__ import annotations

from tilewise.core.coach.orientation import ORIENTATIONS, PATIENCE, QUIET_BELOW, OrientationTracker
from tilewise.core.review.moves import ReviewedMove
from tilewise.core.review.questions import GRADING, SLICE, Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.records.record import Record
    from tilewise.core.review.questions import Steps

_EXCURSION = 60
"""A player who is back in a corner within so many moves, with no larger tile, never left it."""
_SHUNNED = 4
"""A direction that is played this many times less than another is the banned one of the two."""
_ON_PURPOSE = 3
"""So many banned moves with no release between them are a plan, and no panic."""


def replay(
    record: Record, corner: str | None, along: str | None
) -> Steps[tuple[list[ReviewedMove], Board, int]]:
    """The moves, the last board and the score. Raises RecordError or OrientationError."""
    board, score, tracker = record.start, record.start_score, OrientationTracker(corner, along)
    orientation, opening = tracker.follow(board.cells), board.best_tile < QUIET_BELOW
    moves: list[ReviewedMove] = []
    for turn, ms in zip(record.turns(), record.times):
        moves.append(ReviewedMove(len(moves) + 1, board, score, turn.direction, orientation, ms))
        board, score = turn.board, turn.score
        orientation = tracker.follow(board.cells, turn.direction)
        if opening and board.best_tile >= QUIET_BELOW:
            # An opening shows no plan, so it is judged in the corner that it led to.
            opening = False
            for move in moves:
                move.orientation = orientation
        if not len(moves) % (4 * SLICE):
            yield Progress(GRADING, 0, len(record), [])
    stretches = _by_corner(moves)
    for before, away, after in zip(stretches, stretches[1:], stretches[2:]):
        if _is_excursion(before[-1], away, after[0]):
            for move in away:
                move.orientation = before[-1].orientation
    for stretch in [] if along else _by_corner(moves):
        _settle_axis(stretch)
        _find_detours(stretch)
    return moves, board, score


def _by_corner(moves: list[ReviewedMove]) -> list[list[ReviewedMove]]:
    stretches: list[list[ReviewedMove]] = []
    for move in moves:
        if not stretches or stretches[-1][0].orientation.corner != move.orientation.corner:
            stretches.append([])
        stretches[-1].append(move)
    return stretches


def _is_excursion(left: ReviewedMove, away: list[ReviewedMove], back: ReviewedMove) -> bool:
    return (
        len(away) < _EXCURSION
        and left.orientation.corner == back.orientation.corner
        and left.board.best_tile == away[-1].board.best_tile
    )


def _settle_axis(stretch: list[ReviewedMove]) -> None:
    """A ban shows only in time; one that the whole stretch shows held from its start."""
    played, corner = [move.played for move in stretch], stretch[0].orientation.corner
    for choice in ORIENTATIONS:
        banned, released = played.count(choice.banned), played.count(choice.release)
        if choice.corner == corner and _SHUNNED * banned < released - 1:
            for move in stretch:
                move.orientation = choice


def _find_detours(stretch: list[ReviewedMove]) -> None:
    """Where the player builds along the corner's other edge for a while, judge along that."""
    held, banned = stretch[0].orientation, []
    other = next(one for one in ORIENTATIONS if one.corner == held.corner and one != held)
    for index, played in enumerate([move.played for move in stretch] + [held.release]):
        if played == held.banned:
            banned.append(index)
        elif played == held.release:
            if len(banned) >= _ON_PURPOSE and index - banned[0] >= PATIENCE:
                for move in stretch[banned[0] : index]:
                    move.orientation = other
            banned = []
