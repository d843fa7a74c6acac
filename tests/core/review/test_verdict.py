import pytest

from tilewise.core.review.grades import accuracy_of
from tilewise.core.review.verdict import blame


@pytest.mark.parametrize(
    ("skill", "luck", "culprit"),
    [
        (-1.2, 0.55, "the moves"),
        (-0.5, -0.15, "mostly the moves"),
        (-0.35, -0.3, "both the moves and the tiles"),
        (-0.15, -0.5, "mostly the tiles"),
        (0.2, -0.85, "the tiles"),
    ],
)
def test_the_verdict_weighs_skill_against_luck(skill, luck, culprit):
    assert blame(skill, luck) == culprit


def test_accuracy_runs_from_random_moves_to_the_best_and_spares_a_short_game():
    assert [accuracy_of(loss, 4) for loss in (5, 4, 1, 0)] == [0, 0, 75, 100]
    assert accuracy_of(0.25, 0.2) == 75
