"""Reviews a game in slices: replays it, has its moves graded, and confirms what stands out."""

from __future__ import annotations

from tilewise.core.board import checked_board
from tilewise.core.coach.advice import is_for_engine
from tilewise.core.errors import RecordError
from tilewise.core.review.by_engine import EngineGrader
from tilewise.core.review.by_steady_player import SteadyGrader
from tilewise.core.review.replay import replay
from tilewise.core.review.report import Review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import ByMove
    from tilewise.core.records.reading import SavedGame
    from tilewise.core.records.record import Record
    from tilewise.core.review.questions import Steps


class NoMovesError(RecordError):
    """A save, a board or an empty record: there is nothing to grade."""


def record_to_review(game: SavedGame, way_out: str) -> Record:
    """The game's record. Raises NoMovesError, whose message ends in `way_out`, if it has none.

    "{board}" in `way_out` stands for the board in hex. Raises SizeError unless it is 4×4.
    """
    checked_board(game.board)
    if game.record is None or not len(game.record):
        raise NoMovesError(
            f"This {game.format} holds a position but no moves, so there is nothing to review. "
            + way_out.replace("{board}", game.board.hex)
        )
    return game.record


def grade_game(
    record: Record,
    corner: str | None = None,
    along: str | None = None,
    kept: dict[int, tuple[ByMove, int]] | None = None,
) -> Steps[Review]:
    """Yields questions, each to be sent its answer, and Progress.

    `kept` is the confirming that an unfinished review of this record did: by a move's number, its
    values and their playouts. Raises RecordError or OrientationError.
    """
    moves, end, score = yield from replay(record, corner, along)
    if not moves:
        return Review(moves, end, score, 0.0)
    grader = (EngineGrader if is_for_engine(end.cells) else SteadyGrader)(moves, end)
    yield from grader.first_look()
    yield from grader.confirm(kept or {})
    return Review(moves, end, score, grader.end_chance)
