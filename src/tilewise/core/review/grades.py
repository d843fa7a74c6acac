"""The scale: how values become losses, and losses become grades and an accuracy."""

from __future__ import annotations

INACCURACY, MISTAKE, BLUNDER = 0.05, 0.10, 0.25
"""The loss at which each of these grades begins."""

GRADES = ("best", "good", "inaccuracy", "mistake", "blunder")
MISTAKES = ("mistake", "blunder")
FLAGGED = ("inaccuracy",) + MISTAKES
FORCED, WITHHELD = "forced", "withheld"
"""In place of a grade: the move had no alternative, or its board is beyond the engine."""

FLOOR = 0.1
"""No position counts as worth less than this share of an opening."""
BAD_LUCK = -MISTAKE


def floor_of(opening: dict[str, float]) -> float:
    """The least that is ever at stake, given the engine's values of an opening."""
    return max(1.0, FLOOR * max(opening.values()))


def grade_of(loss: float) -> str:
    if loss < INACCURACY:
        return "good" if loss else "best"
    return "inaccuracy" if loss < MISTAKE else "mistake" if loss < BLUNDER else "blunder"


def accuracy_of(loss: float, random_loss: float) -> float:
    """The percentage of what random moves would have lost on the same boards that was not lost.

    Mean loss alone would mark a game down for lasting until its boards were hard.
    """
    return 100 * max(0.0, 1 - loss / random_loss) if random_loss else 100.0
