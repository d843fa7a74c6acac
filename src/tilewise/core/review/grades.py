"""The scale: how losses become grades and an accuracy."""

from __future__ import annotations

INACCURACY, MISTAKE, BLUNDER = 0.05, 0.10, 0.25
"""The loss at which each of these grades begins."""
SAVE = INACCURACY
"""The lead over every other move that makes a save."""
BAD_LUCK = -0.15
"""The luck at which a spawn is marked."""

GRADES = ("best", "good", "inaccuracy", "mistake", "blunder")
MISTAKES = ("mistake", "blunder")
FLAGGED = ("inaccuracy",) + MISTAKES
FORCED, WITHHELD = "forced", "withheld"
"""In place of a grade: the move had no alternative, or a 131072 leaves it no goal."""
UNCONFIRMED = "unconfirmed"
"""In place of a grade, until a closer look has upheld or cleared it. No finished review has it."""


def grade_of(loss: float) -> str:
    """The grade of a move that is not the best."""
    if loss < MISTAKE:
        return "good" if loss < INACCURACY else "inaccuracy"
    return "mistake" if loss < BLUNDER else "blunder"


def accuracy_of(loss: float, random_loss: float) -> float:
    """The percentage of what random moves would have lost on the same boards that was not lost.

    Mean loss alone would mark a game down for lasting until its boards were hard. In a game with
    little at stake, near-ties would decide it, so random moves count as losing one whole at least.
    """
    return 100 * max(0.0, 1 - loss / max(1.0, random_loss))
