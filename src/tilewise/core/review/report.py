"""What a review says of the game as a whole."""

from __future__ import annotations

from tilewise.core.review.grades import FLAGGED, FORCED, GRADES, MISTAKES, WITHHELD, accuracy_of
from tilewise.core.review.turning import fatal_move, turning_point
from tilewise.core.review.wording import summary_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.board import Board
    from tilewise.core.coach.postmortem import PostMortem
    from tilewise.core.review.moves import ReviewedMove


class Review:
    """A game's graded `moves`, which ended on `board` at `score`.

    `counts` has the moves of each grade, and the forced and withheld ones. `loss` and `luck` are
    totals. `mean_loss` is per graded move; it and `accuracy` are None if no move was graded.
    Only a lost game can have a `fatal_move`, a `turning_point` or a `post_mortem`.
    """

    def __init__(
        self,
        moves: list[ReviewedMove],
        board: Board,
        score: int,
        post_mortem: PostMortem | None,
        known_tile: int,
    ) -> None:
        self.moves = moves
        self.board = board
        self.score = score
        self.known_tile = known_tile
        self.over = post_mortem is not None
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
        self.post_mortem = post_mortem
        self.fatal_move = self.turning_point = None
        # What the engine could not judge may be what lost the game.
        if post_mortem and moves and moves[-1].grade != WITHHELD:
            self.fatal_move = fatal_move(moves[-1], post_mortem.safe_alternatives)
            self.turning_point = turning_point(moves)

    @property
    def flagged(self) -> list[ReviewedMove]:
        """The inaccuracies, mistakes and blunders, in the order played."""
        return [move for move in self.moves if move.grade in FLAGGED]

    @property
    def mistakes(self) -> list[ReviewedMove]:
        """The mistakes and blunders, in the order played."""
        return [move for move in self.moves if move.grade in MISTAKES]

    def highlights(self, worst: int) -> list[ReviewedMove]:
        """The `worst` costliest flagged moves, the turning point and the fatal move, in order."""
        chosen = sorted(self.flagged, key=lambda move: (-move.loss, move.number))[:worst]
        chosen += [move for move in (self.turning_point, self.fatal_move) if move]
        return sorted(set(chosen), key=lambda move: move.number)

    @property
    def summary(self) -> str:
        """Whether it was the player or the tiles, and what was left ungraded."""
        return summary_of(self)

    def overview(self) -> dict[str, Any]:
        """`as_dict` without its lists of moves."""
        return {
            "moves": len(self.moves),
            "score": self.score,
            "board": self.board.hex,
            "over": self.over,
            "mean_loss": self.mean_loss,
            "accuracy": self.accuracy,
            "loss": self.loss,
            "luck": self.luck,
            "counts": self.counts,
            "fatal_move": self.fatal_move.as_dict() if self.fatal_move else None,
            "turning_point": self.turning_point.as_dict() if self.turning_point else None,
            "post_mortem": self.post_mortem.as_dict() if self.post_mortem else None,
            "summary": self.summary,
        }

    def as_dict(self) -> dict[str, Any]:
        data, flagged = self.overview(), self.flagged
        data["mistakes"] = [move.as_dict() for move in flagged if move.grade in MISTAKES]
        data["inaccuracies"] = [move.as_dict() for move in flagged if move.grade not in MISTAKES]
        return data

    def __repr__(self) -> str:
        return f"<Review of {len(self.moves)} moves, {len(self.mistakes)} of them mistakes>"
