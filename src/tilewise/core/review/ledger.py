"""Skill and luck: what took a game from its opening's chance to its result."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.board import Board
    from tilewise.core.review.moves import ReviewedMove


class Ledger:
    """The run for one `goal`, from move `first` to move `last`: opening + skill + luck = result.

    `result` is 1 if the goal was `made`, and otherwise the last board's chance. `skill` is what the
    moves did against those of the player whose chance it is: better ones gain.
    """

    def __init__(self, moves: list[ReviewedMove], made: bool, end_chance: float) -> None:
        self.goal = moves[0].goal
        self.first, self.last = moves[0].number, moves[-1].number
        self.made = made
        self.opening = moves[0].chance
        self.result = 1.0 if made else end_chance
        self.luck = sum([move.luck for move in moves])
        # Whatever no spawn did to the chance, a move did, or the change of corner that it made.
        self.skill = self.result - self.opening - self.luck

    def points(self) -> tuple[int, int, int, int]:
        """The opening, skill, luck and result in whole points, which add up too."""
        opening, before_luck, result = [
            int((100 * share + 0.5) // 1)
            for share in (self.opening, self.opening + self.skill, self.result)
        ]
        return opening, before_luck - opening, result - before_luck, result

    def as_dict(self) -> dict[str, Any]:
        return {
            "goal": self.goal,
            "first_move": self.first,
            "last_move": self.last,
            "made": self.made,
            "opening": self.opening,
            "skill": self.skill,
            "luck": self.luck,
            "result": self.result,
        }

    def __repr__(self) -> str:
        return "<Ledger of {}: {}% {:+} skill {:+} luck = {}%>".format(self.goal, *self.points())


def ledgers_of(moves: list[ReviewedMove], end: Board, end_chance: float) -> list[Ledger]:
    """One for each goal that these moves were played for."""
    runs: dict[int, list[ReviewedMove]] = {}
    for move in moves:
        if move.values:
            runs.setdefault(move.goal, []).append(move)
    return [Ledger(runs[goal], goal <= end.best_tile, end_chance) for goal in sorted(runs)]
