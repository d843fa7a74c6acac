"""Whatever a sentence claims, its board bears out. benchmarks/coach_truth.py tries more."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.claims import Scene, check, check_reading
from tests.coaching import PLAYERS, SYMMETRIES, checked_game, news_in_game
from tests.strategies import TILES
from tilewise import Board, Game, read_board
from tilewise.core.coach.endgames import BLOCK, SNAKE, starting_board
from tilewise.core.coach.mistakes import find_mistake
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.core.coach.ranking import best_move
from tilewise.core.words import Message

BRINK = "8 16 32 ./16 32 64 2/32 128 8 64/512 256 128 32"
WALLED = "2 4 2 2/16 16 32 8/16 32 2 256/1024 128 16 4"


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


def test_what_is_said_of_a_move_that_breaks_a_block_or_a_snake_is_true():
    kinds = Counter()
    for seed in range(32):
        home = ORIENTATIONS[seed % 8]
        game = Game(seed, starting_board((BLOCK, SNAKE)[seed // 16], 512, seed, home))
        for _ in range(seed % 5):
            game.move(best_move(game.board.cells, home))
        for played, best in permutations(game.board.legal_moves(), 2):
            if mistake := find_mistake(game.board.cells, played, best, home):
                check(mistake.message, Scene(game.board.cells, home.corner, home.along, best, {}))
                kinds[mistake.kind] += 1
    assert kinds["breaks-formation"] > 10


def test_the_coach_has_news_on_few_moves_and_no_sentence_is_its_refrain():
    news = Counter()
    for seed in range(2):
        news += news_in_game("steady", seed)
    moves = news.total()
    assert news.pop(None) > 0.5 * moves
    assert max(news.values()) < 0.1 * moves


@pytest.mark.parametrize(
    ("board", "best", "kind", "values"),
    [
        (". . . ./. . . ./. . 2 ./. 32 256 4", "left", "gap-drags", {}),
        (". . . 2/. . . 4/. . 8 2/. 2 128 4", "left", "puts-home", {}),
        ("2 . . ./4 2 . ./2 8 4 ./256 4 8 .", "right", "fill-first", {}),
        (BRINK, "up", "cascade", {"tile": 16, "ways": ["up", "right"]}),
        (BRINK, "up", "ends-alone", {"played": "right", "risk": 0.9}),
        (BRINK, "up", "even-so", {"best": "right"}),
        (BRINK, "up", "favour-a-merge", {}),
        (WALLED, "left", "leaves-walled-in", {"played": "right", "tile": 2}),
    ],
)
def test_the_check_catches_a_false_message(board, best, kind, values):
    scene = Scene(Board.parse(board).cells, "bottom-left", "row", best, {})
    with pytest.raises(AssertionError):
        check(Message(kind, "", **values), scene)


@pytest.mark.parametrize(
    ("board", "kind", "never"),
    [
        (". . . ./. . . ./. . 2 ./. 32 256 4", "gap", "gap-drags"),
        (". . . 2/. . . 4/. . 8 2/. 2 128 4", "keep-together", "puts-home"),
        (BRINK, "loses-alone", "merges"),
        ("3111543616718242", "loses-more", "merges"),
        (WALLED, "none-free", "leaves-walled-in"),
    ],
)
def test_boards_that_tempt_a_stock_phrase_get_a_true_one(board, kind, never):
    reading = read_board(Board.parse(board), "bottom-left", "row")
    said = check_reading(reading, reading.advice.chances)
    assert kind in said
    assert never not in said
