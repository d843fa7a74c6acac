"""What a review says of the game as a whole."""

from __future__ import annotations

from tilewise.core.coach.advice import is_for_engine
from tilewise.core.coach.report import ENGINE_NOTE
from tilewise.core.review import verdict
from tilewise.core.review.grades import (
    FLAGGED,
    FORCED,
    GRADES,
    MISTAKES,
    WITHHELD,
    accuracy_of,
)
from tilewise.core.review.ledger import ledgers_of
from tilewise.core.review.moves import best_saves
from tilewise.core.review.postmortem import PostMortem, is_fatal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.board import Board
    from tilewise.core.review.ledger import Ledger
    from tilewise.core.review.moves import ReviewedMove

FIRST_MILESTONE = 128
_SAVES = _WORST = 3
_GOALS_TOLD = 2
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}


class Review:
    """A game's graded `moves`, which ended on `board` at `score`, with `chance` of its goal left.

    `counts` has the moves of each grade, and the forced and withheld ones. `loss` and `luck` are
    totals. `mean_loss` is per graded move; it and `accuracy` are None if no move was graded.
    `ledgers` has one Ledger for each goal, and `milestones` the move that made each large tile.
    Only a lost game can have a `fatal_move`, a `turning_point` or a `post_mortem`.
    The chances are the engine's if it is `by_engine`, and else the steady player's.
    """

    def __init__(self, moves: list[ReviewedMove], board: Board, score: int, chance: float) -> None:
        self.moves = moves
        self.board = board
        self.score = score
        self.chance = chance
        self.by_engine = is_for_engine(board.cells)
        self.over = board.is_game_over()
        # However little chance was left to lose, a move that threw the game away is not good.
        if self.over and moves and moves[-1].grade == "good" and is_fatal(moves[-1]):
            moves[-1].grade = "inaccuracy"
        self.diagnosis = PostMortem(moves, board)
        self.post_mortem = self.diagnosis if self.over else None
        self.fatal_move = self.diagnosis.fatal_move
        self.turning_point = self.diagnosis.turning_point
        self.ledgers = ledgers_of(moves, board, chance)
        self.milestones = _milestones(moves, board)
        self.counts = dict.fromkeys(GRADES + (FORCED, WITHHELD), 0)
        self.loss = self.luck = random_loss = 0.0
        for move in moves:
            self.counts[move.grade] += 1
            self.loss += move.loss
            self.luck += move.luck
            random_loss += move.random_loss
        graded = sum([self.counts[grade] for grade in GRADES])
        self.mean_loss = self.loss / graded if graded else None
        self.accuracy = accuracy_of(self.loss, random_loss) if graded else None

    @property
    def won(self) -> bool:
        """Whether the moves made a goal tile."""
        return bool(self.moves) and (
            self.moves[0].board.best_tile < self.moves[0].goal <= self.board.best_tile
        )

    @property
    def flagged(self) -> list[ReviewedMove]:
        """The inaccuracies, mistakes and blunders, in the order played."""
        return [move for move in self.moves if move.grade in FLAGGED]

    @property
    def mistakes(self) -> list[ReviewedMove]:
        """The mistakes and blunders, in the order played."""
        return [move for move in self.moves if move.grade in MISTAKES]

    @property
    def saves(self) -> list[ReviewedMove]:
        """The best confirmed saves on the way to a goal that was made, in the order played."""
        best = best_saves([move for move in self.moves if move.playouts], self.board, _SAVES)
        return sorted(best, key=lambda move: move.number)

    def highlights(self, worst: int) -> list[ReviewedMove]:
        """The `worst` costliest flagged moves, the turning point and the fatal move, in order."""
        chosen = sorted(self.flagged, key=lambda move: (-move.loss, move.number))[:worst]
        chosen += [move for move in (self.turning_point, self.fatal_move) if move]
        return sorted(set(chosen), key=lambda move: move.number)

    @property
    def lessons(self) -> list[ReviewedMove]:
        """The moves to retry, in order: highlights, and mistakes but for one made again at once."""
        fresh = [
            move
            for move, before in zip(self.mistakes, [None] + self.mistakes)
            if not (before and (before.number, before.best) == (move.number - 1, move.best))
        ]
        return sorted(set(fresh + self.highlights(_WORST)), key=lambda move: move.number)

    def title_of(self, move: ReviewedMove) -> str | None:
        """The part that a move had in the diagnosis, if any."""
        if move is self.fatal_move:
            return "fatal move"
        return "turning point" if move is self.turning_point else None

    def tally(self) -> list[tuple[str, int, str]]:
        """Each grade that was given, the best first: its count, and its name for so many."""
        counts = [(grade, self.counts[grade]) for grade in GRADES + (FORCED, WITHHELD)]
        return [
            (grade, count, _PLURALS.get(grade, grade) if count > 1 else grade)
            for grade, count in counts
            if count
        ]

    @property
    def accuracy_text(self) -> str | None:
        return None if self.accuracy is None else f"{int(self.accuracy + 0.5)} of 100"

    @property
    def last_ledgers(self) -> list[Ledger]:
        """Those that are worth telling: a long game's first goals were never in doubt."""
        return self.ledgers[-_GOALS_TOLD:]

    @property
    def note(self) -> str | None:
        if self.counts[WITHHELD]:
            return "A 131072 leaves no goal, so the moves after it are not graded."
        return ENGINE_NOTE if self.by_engine else None

    @property
    def headline(self) -> list[str]:
        """The win, if there was one, and then how the run for the next goal stands or ended."""
        sentences = [verdict.win_text(*self.milestones[-1])] if self.won else []
        if self.ledgers and not self.ledgers[-1].made:
            sentences.append(verdict.outcome_text(self.ledgers[-1], self.over, self.won))
        return sentences

    @property
    def summary(self) -> str:
        """The headline, with the skill and luck behind it."""
        # The headline of an unfinished game has just named the chance.
        named = len(self.ledgers) == 1 and not (self.over or self.won)
        texts = [verdict.ledger_text(ledger, named) for ledger in self.last_ledgers]
        return " ".join(self.headline + texts + [self.note or ""]).strip()

    def as_dict(self) -> dict[str, Any]:
        return {
            "moves": len(self.moves),
            "score": self.score,
            "board": self.board.hex,
            "over": self.over,
            "reference": "engine" if self.by_engine else "steady player",
            "mean_loss": self.mean_loss,
            "accuracy": self.accuracy,
            "loss": self.loss,
            "luck": self.luck,
            "ledgers": [ledger.as_dict() for ledger in self.ledgers],
            "counts": self.counts,
            "fatal_move": self.fatal_move.as_dict() if self.fatal_move else None,
            "turning_point": self.turning_point.as_dict() if self.turning_point else None,
            "post_mortem": self.post_mortem.as_dict() if self.post_mortem else None,
            "summary": self.summary,
            "mistakes": [move.as_dict() for move in self.mistakes],
            "inaccuracies": [move.as_dict() for move in self.flagged if move.grade not in MISTAKES],
            "saves": [move.as_dict() for move in self.saves],
        }

    def __repr__(self) -> str:
        return f"<Review of {len(self.moves)} moves, {len(self.mistakes)} of them mistakes>"


def _milestones(moves: list[ReviewedMove], end: Board) -> list[tuple[int, int]]:
    """Each large tile that became the largest, with the number of the move that made it."""
    largest = [move.board.best_tile for move in moves] + [end.best_tile]
    return [
        (tile, number)
        for number, tile in enumerate(largest)
        if number and FIRST_MILESTONE <= tile > largest[number - 1]
    ]
