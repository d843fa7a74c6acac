"""One graded move as the page keeps it, and what the Review view asks about it."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.core.figures import percent
from tilewise.core.review import wording
from tilewise.core.review.grades import FLAGGED, UNCONFIRMED
from tilewise.core.review.moves import ReviewedMove
from tilewise.core.slides import DIRECTIONS
from tilewise.web.api.animation import animation_of
from tilewise.web.api.resulting_board import resulting_board

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    Row: TypeAlias = dict[str, Any]

_HELD = {orientation.path: index for index, orientation in enumerate(ORIENTATIONS)}
_GRADED = ("values", "best", "chance", "depth", "playouts", "loss", "luck", "grade")


def row_of(move: ReviewedMove) -> Row:
    """The `Row` of static/review/types.d.ts. Its luck is final only if it is unlucky."""
    row = {name: getattr(move, name) for name in _GRADED}
    row["move"], row["board"], row["score"] = move.number, move.board.hex, move.score
    row["played"], row["held"], row["ms"] = move.played, _HELD[move.orientation.path], move.ms
    row["goal"], row["unlucky"] = move.goal, move.unlucky
    return row


def _move(row: Row) -> ReviewedMove:
    board, held = Board.from_hex(row["board"]), ORIENTATIONS[row["held"]]
    move = ReviewedMove(row["move"], board, row["score"], row["played"], held, row["ms"])
    for name in _GRADED + ("unlucky",):
        setattr(move, name, row[name])
    return move


def position(board: str, last: Row | None) -> dict[str, Any]:
    """A board's cells and, to animate it, the turn from the `last` move that led to them."""
    cells, turn = Board.from_hex(board).cells, None
    if last:
        slide = Board.from_hex(last["board"]).slide(last["played"])
        spawn = [before != now for before, now in zip(slide.board.cells, cells)].index(True)
        turn = animation_of(slide, spawn)
    return {"cells": cells, "turn": turn}


def describe(row: Row, save: bool) -> dict[str, Any]:
    """The move in words. Unless that would give an answer away, also each legal direction."""
    move = _move(row)
    flagged = move.grade in FLAGGED
    ways = [] if flagged or move.grade == UNCONFIRMED else DIRECTIONS
    return {
        "flagged": flagged,
        "text": wording.move_text(move) + (f" {wording.save_text(move)}" if save else ""),
        "luck": wording.luck_text(move),
        "options": [
            [way, move.grade_of(way), percent(move.values[way])]
            for way in ways
            if way in move.values
        ],
    }


def answer(row: Row) -> dict[str, Any]:
    """The better move of a flagged one: the reason, and the boards that the two slides leave."""
    move = _move(row)
    mistake = move.mistake
    boards = [
        resulting_board(
            move.board,
            way,
            percent(move.values[way]),
            mistake.cells if mistake and way == move.played else (),
        )
        for way in (move.played, str(move.best))
    ]
    return {"text": wording.answer_text(move), "boards": boards}


def retry(row: Row, direction: str) -> dict[str, Any]:
    """Feedback on another try at this move and, if that `mends` it, the board after its slide."""
    move = _move(row)
    mends, text = wording.retry(move, direction)
    if not mends:
        return {"mends": False, "text": text}
    slide = move.board.slide(direction)
    return {"mends": True, "text": text, "cells": slide.board.cells, "turn": animation_of(slide)}
