import pytest

from tests.coaching import HOME, cells
from tilewise.core.coach.mistakes import why_mistake


@pytest.mark.parametrize(
    ("text", "played", "best", "words"),
    [
        ("8 16 32 ./16 32 64 2/32 128 8 64/512 256 128 32", "right", "up", "loses for certain"),
        (". . . ./. . . ./4 2 . ./256 128 32 8", "up", "right", "Up is a panic move"),
        (". . . ./. . . 2/4 . . ./256 128 32 .", "right", "down", "out of the corner"),
        (". . . ./. . . ./4 . 8 16/256 128 32 8", "left", "right", "forces up 11% of the time"),
        (". . . ./. . . ./. 4 2 ./512 256 128 64", "right", "left", None),
        ("2 . . 16/4 4 8 8/8 16 32 ./512 256 128 64", "down", "left", "only three free cells"),
        (". . . ./. . . 2/. 4 . ./256 128 32 .", "left", "down", "down leaves it locked"),
    ],
)
def test_a_mistake_is_explained_by_what_the_better_move_avoids(text, played, best, words):
    reason = why_mistake(cells(text), played, best, HOME)
    assert words in reason if words else reason is None


def test_the_best_move_needs_no_excuse():
    assert why_mistake(cells(". . . ./. . . ./4 2 . ./256 128 32 8"), "up", "up", HOME) is None
