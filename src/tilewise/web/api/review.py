"""The Review view's job, which grades a game, and what it asks about one graded move."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.core.records.native import from_data, to_json
from tilewise.core.review import wording
from tilewise.core.review.grades import BAD_LUCK, FLAGGED, MISTAKES, grade_of
from tilewise.core.review.grading import Question, grade_game, record_to_review
from tilewise.core.review.moves import ReviewedMove
from tilewise.web.api.animation import animation_of
from tilewise.web.api.import_game import read_in_slices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeAlias

    from tilewise.core.review.report import Review

    Row: TypeAlias = dict[str, Any]
    """A graded move as the page keeps it."""

_LESSONS = 6


def read(text: list[str]) -> Generator[float, None, str]:
    """The record, as our own JSON, of a game in any format. Raises a TilewiseError."""
    game = yield from read_in_slices(text)
    return to_json(record_to_review(game, "For its best move, paste it into Analyse."))


def run(data: dict[str, Any]) -> Generator[Any, Any, dict[str, Any]]:
    """Review one of our own records. Progress is `{"total": moves, "rows": those just graded}`."""
    record = from_data(data)
    grading = grade_game(record, (yield {"engine": ["knownTile"]}))
    answer = None
    while True:
        try:
            step = grading.send(answer)
        except StopIteration as done:
            return _report(done.value)
        if isinstance(step, Question):
            answer = yield {"engine": ["values", [board.hex for board in step.boards], step.depth]}
        else:
            yield {"total": len(record), "rows": [_row(move) for move in step]}


def _row(move: ReviewedMove) -> Row:
    return {
        "move": move.number,
        "board": move.board.hex,
        "score": move.score,
        "played": move.played,
        "held": ORIENTATIONS.index(move.orientation),
        "ms": move.ms,
        "values": move.values,
        "depth": move.depth,
        "stake": move.stake,
        "luck": move.luck,
        "grade": move.grade,
        "outlook": move.outlook,
        "cost": wording.share_text(move.loss) if move.grade in FLAGGED else None,
        "lesson": move.grade in MISTAKES,
        "unlucky": move.luck <= BAD_LUCK,
    }


def _move(row: Row) -> ReviewedMove:
    board, held = Board.from_hex(row["board"]), ORIENTATIONS[row["held"]]
    move = ReviewedMove(row["move"], board, row["score"], row["played"], held, row["ms"])
    if row["values"]:
        move.judge(row["values"], row["depth"], row["stake"])
        move.luck = row["luck"]
    return move


def _report(review: Review) -> dict[str, Any]:
    report = review.overview()
    pattern = review.post_mortem.pattern if review.post_mortem else None
    report["pattern"] = wording.PATTERN_NAMES[pattern] if pattern else None
    report["coach"] = wording.coach_text(review.post_mortem) if review.post_mortem else None
    report["glossary"] = wording.GLOSSARY
    report["figures"] = wording.figures_of(review)
    report["lessons"] = [move.number for move in review.highlights(_LESSONS)]
    report["grades"] = wording.grades_of(review)
    return report


def position(board: str, last: Row | None) -> dict[str, Any]:
    """A board's cells and, to animate it, the turn from the `last` move that led to them."""
    cells, turn = Board.from_hex(board).cells, None
    if last:
        slide = Board.from_hex(last["board"]).slide(last["played"])
        spawn = [before != now for before, now in zip(slide.board.cells, cells)].index(True)
        turn = animation_of(slide, spawn)
    return {"cells": cells, "turn": turn}


def describe(row: Row) -> dict[str, Any]:
    """The move in words, and each legal direction with its loss, the best first."""
    move = _move(row)
    ranked = sorted([(move.loss_of(way), way != move.best, way) for way in move.values])
    return {
        "best": move.best,
        "text": wording.move_text(move),
        "luck": wording.luck_text(move),
        "options": [[way, grade_of(loss), wording.share_text(loss)] for loss, _, way in ranked],
    }


def retry(row: Row, direction: str) -> dict[str, Any]:
    """Feedback on another try at this move and, if that `mends` it, the board after its slide."""
    move = _move(row)
    mends, text = wording.retry(move, direction)
    if not mends:
        return {"mends": False, "text": text}
    slide = move.board.slide(direction)
    return {"mends": True, "text": text, "cells": slide.board.cells, "turn": animation_of(slide)}
