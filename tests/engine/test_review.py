import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.reviewing import corner_game, played_by, rigged_game
from tilewise import Board, Record, TilewiseError, review_game
from tilewise.lab.players import Player
from tilewise.lab.simulation import play


def mean_luck(engine, board, direction):
    free, total = board.slide(direction).board.empty_cells(), 0
    for cell in free:
        for tile, chance in (2, 0.9), (4, 0.1):
            record = Record(board)
            record.append(direction, cell, tile)
            total += review_game(record, engine).luck * chance / len(free)
    return total


@settings(max_examples=15)
@given(st.integers(0, 1000), st.integers(1, 20))
def test_luck_averages_nothing_over_the_spawns_of_any_move(engine, seed, from_the_end):
    turn = list(corner_game(seed).record.turns())[-from_the_end]
    assert mean_luck(engine, turn.before, turn.direction) == pytest.approx(0, abs=1e-6)


def test_luck_averages_nothing_where_the_largest_known_tile_is_made(engine):
    half = engine.known_tile // 2
    board = Board([0, 0, 2, 0, 4, 2, 8, 0, 16, 64, 4, 2, half, half, 32, 8])
    assert mean_luck(engine, board, "left") == pytest.approx(0, abs=1e-6)


def test_a_rigged_dealer_shows_as_bad_luck_and_not_as_bad_play(engine):
    review = review_game(rigged_game(engine, 0), engine)
    assert review.luck < -1
    assert review.loss < -review.luck / 5
    assert "the tiles." in review.summary


def test_accuracy_ranks_a_random_a_corner_and_an_engine_player(engine):
    def best(board):
        return engine.hint(board, depth=1).best

    games = (
        [play(Player("random"), seed) for seed in range(8)],
        [corner_game(seed) for seed in range(8)],
        [played_by(best, seed, 300) for seed in range(8)],
    )
    totals = [sum(review_game(game, engine).accuracy for game in each) for each in games]
    assert totals == sorted(totals)


def test_text_in_place_of_a_game_is_refused():
    with pytest.raises(TilewiseError, match="read_game"):
        review_game("game.vrs")


def test_a_longer_game_is_not_marked_down_for_its_harder_boards(engine):
    def accuracy(player):
        return sum(review_game(play(player, seed), engine).accuracy for seed in range(6))

    assert accuracy(Player("coach", noise=0.03)) > accuracy(Player("corner"))
