"""Reviews a game, by answering the grader's questions with the engine."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilewise.core.game import Game
from tilewise.core.records.reading import SavedGame
from tilewise.core.records.record import Record, as_record
from tilewise.core.review.grading import Question, grade_game, record_to_review
from tilewise.engine.engine import Engine

if TYPE_CHECKING:
    from collections.abc import Callable

    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.report import Review


def review_game(
    game: Game | SavedGame | Record,
    engine: Engine | None = None,
    on_graded: Callable[[list[ReviewedMove]], object] | None = None,
) -> Review:
    """Every move graded and every spawn weighed, by `engine` or else with the shipped weights.

    `on_graded` is given the moves as they are done, a slice at a time. Raises RecordError: for
    a game with no moves, its subclass NoMovesError.
    """
    record = record_to_review(_as_saved(game), "Engine.hint judges a position.")
    engine = engine or Engine()
    grading = grade_game(record, engine.known_tile)
    answer = None
    while True:
        try:
            step = grading.send(answer)
        except StopIteration as done:
            review: Review = done.value
            return review
        if isinstance(step, Question):
            answer = engine.values(step.boards, step.depth)
        elif on_graded:
            on_graded(step)


def _as_saved(game: Game | SavedGame | Record) -> SavedGame:
    if isinstance(game, SavedGame):
        return game
    record = as_record(game)
    return SavedGame("game", record.start, record.start_score, record)
