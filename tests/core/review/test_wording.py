from types import SimpleNamespace

import pytest

from tilewise.core.review.wording import summary_of


@pytest.mark.parametrize(
    ("loss", "luck", "summary"),
    [
        (6.0, -0.5, "It was mostly the moves. Your moves cost 12 times as much as bad luck did."),
        (0.2, -0.3, "It was mostly the tiles. Bad luck cost 1.5 times as much as your moves did."),
        (0.5, -0.55, "It was both the moves and the tiles."),
        (0.5, 0.2, "It was the moves. On balance, the tiles were kind."),
        (0.0, -0.2, "It was the tiles."),
        (0.0, 0.001, "On balance, the tiles were fair."),
    ],
)
def test_the_verdict_weighs_loss_against_luck(loss, luck, summary):
    review = SimpleNamespace(loss=loss, luck=luck, mean_loss=0, over=True, counts={"withheld": 0})
    assert summary_of(review).startswith(summary)
