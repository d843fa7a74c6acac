"""The job that reviews a game for the page: a row for each move, and then a report."""

from __future__ import annotations

from tilewise.core.coach.advice import is_for_engine
from tilewise.core.coach.patterns import PATTERN_LABELS
from tilewise.core.figures import percent
from tilewise.core.records.native import from_data
from tilewise.core.review import verdict
from tilewise.core.review.grading import grade_game
from tilewise.core.review.questions import Question
from tilewise.web.api.review_move import row_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tilewise.core.review.ledger import Ledger
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.report import Review


def run(
    data: dict[str, Any], kept: list[Any], corner: str | None = None, along: str | None = None
) -> Generator[Any, Any, dict[str, Any]]:
    """Review one of our own records; see `Progress` and `Report` in static/review/types.d.ts.

    `kept` has a list for each move that an unfinished review confirmed: its number, its values,
    and their playouts.
    """
    record, answer = from_data(data), None
    confirmed = {move: (values, effort) for move, values, effort in kept}
    grading = grade_game(record, corner, along, confirmed)
    while True:
        try:
            step = grading.send(answer)
        except StopIteration as done:
            return _report(done.value)
        if isinstance(step, Question):
            boards = [board.hex for board in step.boards]
            answer = yield {step.of: [step.method, boards] + list(step.arguments)}
        else:
            yield {
                "phase": step.phase,
                "share": step.done / step.total,
                "total": len(record),
                "rows": [row_of(move) for move in step.moves],
            }


def _signed(points: int) -> str:
    return f"−{-points}" if points < 0 else f"+{points}" if points else "0"


def _ledger(ledger: Ledger, over: bool) -> dict[str, Any]:
    _, skill, luck, _ = ledger.points()
    figures = [
        ("Start", percent(ledger.opening)),
        ("Moves", _signed(skill)),
        ("Tiles", _signed(luck)),
        ("Result" if over or ledger.made else "Now", percent(ledger.result)),
    ]
    return {"goal": ledger.goal, "figures": figures}


def _moment(review: Review, move: ReviewedMove, save: bool = False) -> dict[str, Any]:
    change, grade = (move.saved, "save") if save else (move.loss, move.grade)
    figure = str(int(100 * change + 0.5))
    return {
        "move": move.number,
        "grade": grade,
        "title": review.title_of(move) or grade,
        "figure": "" if change < 0.005 else f"+{figure}" if save else f"{figure} behind",
    }


def _is_puzzle(review: Review, move: ReviewedMove) -> bool:
    """Whether its chances are those of the player that a hint would speak for."""
    return review.by_engine == is_for_engine(move.board.cells)


def _puzzle(move: ReviewedMove) -> dict[str, Any]:
    mistake = move.mistake
    return {
        "move": move.number,
        "board": move.board.hex,
        "corner": move.orientation.corner,
        "along": move.orientation.along,
        "played": move.played,
        "best": move.best,
        "goal": move.goal,
        "chances": move.values,
        "pattern": mistake.pattern if mistake else None,
    }


def _opening_move(review: Review) -> int:
    """Where the view opens: a win's first save or its tile, what lost a game, or the worst move."""
    if review.won:
        return review.saves[0].number if review.saves else review.milestones[-1][1] + 1
    keys = [review.turning_point, review.diagnosis.bad_spawn, review.fatal_move]
    return ([move for move in keys if move] + review.highlights(1) + review.moves[:1])[0].number


def _report(review: Review) -> dict[str, Any]:
    diagnosis, saves = review.diagnosis, review.saves
    moments = [_moment(review, move) for move in review.lessons]
    moments += [_moment(review, move, True) for move in saves]
    blamed = review.turning_point or review.fatal_move
    return {
        "moves": len(review.moves),
        "score": review.score,
        "board": review.board.hex,
        "over": review.over,
        "won": review.won,
        "chance": 1 if review.ledgers and review.ledgers[-1].made else review.chance,
        "last": row_of(review.moves[-1]),
        "accuracy": review.accuracy,
        "accuracyText": review.accuracy_text,
        "headline": review.headline,
        "note": review.note,
        "ledgers": [_ledger(ledger, review.over) for ledger in review.last_ledgers],
        "diagnosis": diagnosis.summary if review.over else None,
        "blamed": blamed
        and {"move": blamed.number, "cells": blamed.board.cells, "played": blamed.played},
        "pattern": diagnosis.pattern,
        "patternLabel": PATTERN_LABELS[diagnosis.pattern] if diagnosis.pattern else None,
        "opensAt": _opening_move(review),
        "moments": sorted(moments, key=lambda moment: moment["move"]),
        "milestones": review.milestones,
        "tally": review.tally(),
        "glossary": verdict.glossary(review.by_engine),
        "mistakes": [_puzzle(move) for move in review.mistakes if _is_puzzle(review, move)],
    }
