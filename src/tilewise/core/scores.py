"""The range of a score."""

from __future__ import annotations

from tilewise.core.errors import ScoreError

LARGEST_SCORE = 10**9
"""Far above the 3,932,100 that the best possible game scores."""


def checked_score(score: int) -> int:
    """`score` as a plain int. Raises ScoreError unless it is a whole number in range."""
    try:
        if 0 <= score <= LARGEST_SCORE and score == int(score):
            return int(score)
    except TypeError:
        pass
    raise ScoreError("A score is a whole number from 0 to 1,000,000,000.")
