"""One move of a reviewed game."""

from __future__ import annotations

from tilewise.core.coach.mistakes import why_mistake
from tilewise.core.review.grades import FLAGGED, FORCED, WITHHELD, grade_of
from tilewise.core.slides import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from tilewise.core.board import Board
    from tilewise.core.coach.orientation import Orientation

    Values: TypeAlias = dict[str, float]
    """The further points that the engine expects after each legal direction."""


class ReviewedMove:
    """Move `number`, counted from 1: `played` on `board` at `score`, in `ms` if that is known.

    `values` were searched to `depth`. `loss` is what the move gave up against `best`, and `luck`
    what its spawn added, both as shares of `stake`. Until `judge` is called, the grade is withheld.
    """

    def __init__(
        self,
        number: int,
        board: Board,
        score: int,
        played: str,
        orientation: Orientation,
        ms: int | None = None,
    ) -> None:
        self.number = number
        self.board = board
        self.score = score
        self.played = played
        self.orientation = orientation
        self.ms = ms
        self.values: Values = {}
        self.depth = 0
        self.best: str | None = None
        self.grade = WITHHELD
        self.stake = self.loss = self.luck = 0.0

    def judge(self, values: Values, depth: int, floor: float) -> None:
        """Grade the move by these values. The stake is the best of them, and at least `floor`."""
        best = self.played
        for direction in DIRECTIONS:
            if direction in values and values[direction] > values[best]:
                best = direction
        self.values, self.depth, self.best = values, depth, best
        self.stake = max(values[best], floor)
        self.loss = self.loss_of(self.played)
        self.grade = grade_of(self.loss) if len(values) > 1 else FORCED

    def loss_of(self, direction: str) -> float:
        """The share of the stake that a legal direction gives up, from 0 to 1."""
        return min(1.0, (self.values[self.best or direction] - self.values[direction]) / self.stake)

    @property
    def random_loss(self) -> float:
        """The mean loss of the legal directions; 0 if the grade is withheld."""
        if not self.best:
            return 0.0
        return (self.values[self.best] - sum(self.values.values()) / len(self.values)) / self.stake

    def why_not(self, direction: str) -> str | None:
        """What the coach sees wrong with a legal direction that the best move gets right."""
        return why_mistake(self.board.cells, direction, self.best or direction, self.orientation)

    @property
    def why(self) -> str | None:
        """The coach's reason for a flagged move, if it has one."""
        return self.why_not(self.played) if self.grade in FLAGGED else None

    @property
    def outlook(self) -> float | None:
        """The final score that the engine expects if it takes over before this move."""
        return self.score + self.values[self.best] if self.best else None

    def as_dict(self) -> dict[str, Any]:
        return {
            "move": self.number,
            "board": self.board.hex,
            "score": self.score,
            "played": self.played,
            "best": self.best,
            "loss": self.loss,
            "grade": self.grade,
            "luck": self.luck,
            "why": self.why,
            "values": self.values,
            "depth": self.depth,
            "ms": self.ms,
        }

    def __repr__(self) -> str:
        return f"<ReviewedMove {self.number}: {self.played}, {self.grade}, loss {self.loss:.4f}>"
