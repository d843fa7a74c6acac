"""Whatever a sentence claims, its board bears out. benchmarks/coach_truth.py tries more."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.claims import Scene, check, check_reading
from tests.coaching import PLAYERS, SYMMETRIES, checked_game, news_in_game
from tests.strategies import TILES
from tilewise import Board, read_board

BRINK = "8 16 32 ./16 32 64 2/32 128 8 64/512 256 128 32"


@pytest.mark.parametrize("number", range(8))
def test_all_that_is_said_in_a_game_is_true(number):
    said = checked_game(PLAYERS[number % len(PLAYERS)], number, every=3)
    assert len(said) > 25


@settings(max_examples=300)
@given(
    st.lists(st.sampled_from(TILES[:11]), min_size=16, max_size=16).filter(any),
    st.sampled_from(SYMMETRIES),
)
def test_all_that_is_said_of_any_board_is_true(cells, turn):
    reading = read_board(Board(cells), *turn.home)
    assert check_reading(reading, reading.advice.chances)


def test_the_coach_has_news_on_few_moves_and_no_sentence_is_its_refrain():
    news = Counter()
    for seed in range(2):
        news += news_in_game("steady", seed)
    moves = news.total()
    assert news.pop(None) > 0.5 * moves
    assert max(news.values()) < 0.1 * moves


@pytest.mark.parametrize(
    ("board", "best", "false"),
    [
        (
            ". . . ./. . . ./. . 2 ./. 32 256 4",
            "left",
            "The bottom row has a gap, so right would drag it along.",
        ),
        (". . . 2/. . . 4/. . 8 2/. 2 128 4", "left", "Left puts your largest tile in the corner."),
        ("2 . . ./4 2 . ./2 8 4 ./256 4 8 .", "right", "Fill it before you press right."),
        (". . . ./. . . ./4 4 8 16/256 128 64 32", "left", "Ready to make 16: right, right."),
        (
            ". . . ./2 2 8 4/2 4 8 4/128 32 16 8",
            "down",
            "Ready to make 64: down, down, left, left.",
        ),
        (BRINK, "up", "Right ends the game 90% of the time, and up never does."),
        (BRINK, "up", "Favour a merge."),
    ],
)
def test_the_check_catches_a_false_sentence(board, best, false):
    with pytest.raises(AssertionError):
        check(false, Scene(Board.parse(board).cells, "bottom-left", "row", best, {}))


@pytest.mark.parametrize(
    ("board", "words", "never"),
    [
        (". . . ./. . . ./. . 2 ./. 32 256 4", "The bottom row has a gap.", "would drag"),
        (". . . 2/. . . 4/. . 8 2/. 2 128 4", "No slide brings it back", "Slide it back"),
        ("2 . . ./4 2 . ./2 8 4 ./256 4 8 .", "has a gap", "before you press {best}"),
        (BRINK, "Right loses for certain, and up cannot end the game.", "Favour"),
        ("3111543616718242", "Right loses for certain, and left only 10% of the time.", "Favour"),
    ],
)
def test_boards_that_tempt_a_stock_phrase_get_a_true_one(board, words, never):
    reading = read_board(Board.parse(board), "bottom-left", "row")
    said = " ".join([reading.sentence, *(f"{one.reason} {one.advice}" for one in reading.findings)])
    assert words in said
    assert never.format(best=reading.best) not in said
    check_reading(reading, reading.advice.chances)
