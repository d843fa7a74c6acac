"""The one diagnosis of a lost game: its turning point, its fatal move, and the losing pattern."""

from __future__ import annotations

from tilewise.core.coach.patterns import PATTERN_LABELS
from tilewise.core.coach.risks import safe_moves, spawn_chances
from tilewise.core.figures import percent
from tilewise.core.review.grades import FLAGGED, INACCURACY
from tilewise.core.review.wording import cost_clause, spawn_clause
from tilewise.core.slides import DIRECTIONS, slide_cells
from tilewise.core.tiles import LARGEST_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.review.moves import ReviewedMove

LASTING = INACCURACY
"""A turning point lost at least this much that was never won back."""


def _risk(move: ReviewedMove, direction: str) -> float:
    """The chance that the spawn after this direction ends the game."""
    return spawn_chances(slide_cells(move.board.cells, direction)[0])[2]


def is_fatal(last: ReviewedMove) -> bool:
    """Whether the last move of a lost game was more likely to end it than the best move."""
    return bool(last.best) and _risk(last, last.played) > _risk(last, str(last.best))


def _most_lasting(
    moves: list[ReviewedMove], falls: dict[ReviewedMove, tuple[float, float]]
) -> ReviewedMove | None:
    """Of these falls from one value to another, the one with most that was never won back."""
    found, most, ceiling = None, LASTING, 0.0
    for move in reversed(moves):
        before, after = falls.get(move, (0.0, 0.0))
        lasting, ceiling = before - max(after, ceiling), max(ceiling, move.chance)
        if lasting >= most:
            found, most = move, lasting
    return found


def turning_point(moves: list[ReviewedMove]) -> ReviewedMove | None:
    """The flagged move that did most to lose a game."""
    flagged = [move for move in moves if move.grade in FLAGGED]
    falls = {move: (move.values[str(move.best)], move.values[move.played]) for move in flagged}
    return _most_lasting(moves, falls)


def worst_spawn(moves: list[ReviewedMove]) -> ReviewedMove | None:
    """The unlucky move whose spawn did most to lose a game."""
    unlucky = [(move, move.values[move.played]) for move in moves if move.unlucky]
    falls = {move: (value, value + move.luck) for move, value in unlucky}
    return _most_lasting(moves, falls)


class PostMortem:
    """How the game of these graded `moves`, which ended on `end`, was lost.

    It has a `turning_point` and a `fatal_move`, which may be one move, or None. The move to blame
    is the first of them: `move` is its number, `board` the one that it was played on, `reason`
    what it did wrong, and `pattern` one of PATTERNS; any of them may be None. A game with no
    turning point may have a `bad_spawn`: the move after which the tiles turned it.

    `safe_alternatives` are the directions that could not have ended the game in place of the last
    move. `over` is false for an unfinished game, which has no diagnosis.
    """

    def __init__(self, moves: list[ReviewedMove], end: Board) -> None:
        self.over = end.is_game_over()
        self.turning_point = self.fatal_move = self.bad_spawn = None
        self.safe_alternatives: list[str] = []
        run = [move for move in moves if move.goal > end.best_tile] if self.over else []
        self._had_goal = end.best_tile < LARGEST_TILE
        if run:
            last, safe = run[-1], safe_moves(run[-1].board.cells)
            self.safe_alternatives = [way for way in DIRECTIONS if way in safe]
            self.fatal_move = last if is_fatal(last) else None
            self.turning_point = turning_point(run)
            self.bad_spawn = None if self.turning_point else worst_spawn(run)
        blamed = self.turning_point or self.fatal_move
        mistake = blamed.mistake if blamed else None
        self.move = blamed.number if blamed else None
        self.board = blamed.board if blamed else None
        self.pattern = mistake.pattern if mistake else None
        self.reason = mistake.sentence if mistake else None
        self._finding = mistake and {
            "kind": mistake.kind,
            "cells": mistake.cells,
            "reason": mistake.sentence,
        }

    @property
    def summary(self) -> str:
        """The diagnosis in words. It keeps the better moves back, for the player to find."""
        if not self.over:
            return "The game is not over."
        if not self._had_goal:
            return "There was no goal left to lose."
        point, fatal, spawn = self.turning_point, self.fatal_move, self.bad_spawn
        sentences = []
        if point:
            sentences.append(f"The game turned at move {point.number:,}: {cost_clause(point)}.")
        elif spawn:
            sentences.append(f"The game turned after move {spawn.number:,}: {spawn_clause(spawn)}.")
        if fatal and fatal is point:
            sentences.append("That move was fatal.")
        elif fatal:
            risk = _risk(fatal, fatal.played)
            harm = "lost for certain" if risk == 1 else f"ran a {percent(risk)} risk"
            sentences.append(
                f"Move {fatal.number:,} was fatal: {fatal.played} {harm}, with a safer move open."
            )
        if self.pattern:
            pattern = f"Losing pattern: {PATTERN_LABELS[self.pattern].lower()}."
            sentences.insert(1 if point and fatal is not point else len(sentences), pattern)
        return " ".join(sentences) or "No one move decided it."

    def as_dict(self) -> dict[str, object]:
        return {
            "pattern": self.pattern,
            "move": self.move,
            "board": self.board.hex if self.board else None,
            "finding": self._finding,
            "over": self.over,
            "safe_alternatives": self.safe_alternatives,
            "summary": self.summary,
        }

    def __repr__(self) -> str:
        return f"<PostMortem {self.summary}>"
