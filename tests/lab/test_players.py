import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st
from scipy import stats

from tests.strategies import boards, seeds
from tilewise import Board, Game
from tilewise.engine.chance import ChanceModel
from tilewise.lab.errors import PlayerError
from tilewise.lab.players import SIMPLE_PLAYERS, Player, follow_coach
from tilewise.lab.simulation import play, simulate


def first_legal(board):
    return next(way for way in ("down", "left", "right", "up") if way in board.legal_moves())


def assert_same_as_game(results, **start):
    """Each game, played again through `Game`, has the same turns and ends the same."""
    for index, record in enumerate(results.records()):
        game = Game(record.seed, **start)
        for move in range(len(record)):
            assert game.move(record[move][0])
        assert game.over
        assert game.record.packed == record.packed
        assert (game.score, game.board.best_tile, len(game.record)) == (
            results.scores[index],
            results.best_tiles[index],
            results.moves[index],
        )


@pytest.mark.parametrize("name", SIMPLE_PLAYERS)
def test_a_simulated_game_is_the_game_of_its_seed(name):
    results = simulate(Player(name, noise=0.1), 600, seed=2**53 - 600, jobs=1, records=True)
    assert results.seeds.tolist() == list(range(2**53 - 600, 2**53))
    assert_same_as_game(results)


@settings(max_examples=40)
@given(boards, seeds, st.sampled_from(SIMPLE_PLAYERS))
def test_play_goes_on_from_any_position_with_true_tiles(board, seed, name):
    assume(board.best_tile)
    start = {"board": board, "score": 40, "moves": 17}
    assert_same_as_game(simulate(name, 1, seed=seed, records=True, **start), **start)


@pytest.mark.parametrize(
    "player", ["coach", Player("steady", noise=0.1), Player("engine", depth=1, noise=0.2)]
)
def test_the_coachs_and_the_engines_games_are_games_of_their_seeds(player):
    start = {"board": Board.from_hex("0000001000213456"), "score": 500, "moves": 60}
    assert_same_as_game(simulate(player, 2, seed=5, jobs=1, records=True, **start), **start)


@pytest.mark.parametrize("noise", [0, 0.2])
def test_corner_takes_the_first_legal_of_down_left_right_up(noise):
    for seed in range(10):
        ours, plain = (play(Player(one, noise=noise), seed) for one in ("corner", first_legal))
        assert ours.packed == plain.packed


@pytest.mark.parametrize("kind", [int, np.int64])
def test_a_function_may_return_an_action_number(kind):
    def numbered(board):
        return kind(["up", "down", "left", "right"].index(board.legal_moves()[0]))

    assert play(numbered, 1).packed == play(lambda board: board.legal_moves()[0], 1).packed


def test_greedy_takes_the_most_points():
    for seed in range(5):
        for turn in play("greedy", seed).turns():
            board = turn.before
            assert turn.points == max(board.slide(way).points for way in board.legal_moves())


@pytest.mark.parametrize("noise", [0, 0.05])
def test_the_compiled_coach_plays_the_games_of_the_coachs_ranking(noise, monkeypatch):
    monkeypatch.setattr("tilewise.lab.coach_players._MOVES_A_CALL", 700)
    for seed in range(4):
        ours, plain = (play(Player(one, noise=noise), seed) for one in ("coach", follow_coach))
        assert ours.packed == plain.packed


@settings(max_examples=30)
@given(boards, seeds)
@example(Board.from_hex("000000001123eedd"), 0)
@example(Board.from_hex("000000001234ffee"), 0)
def test_the_compiled_coach_plays_them_with_tiles_of_any_size(board, seed):
    assume(board.best_tile)
    ours, plain = (play(one, seed, board, 40, 17) for one in ("coach", follow_coach))
    assert ours.packed == plain.packed


def test_steady_is_the_player_whom_chances_are_about():
    model = ChanceModel()
    for seed in range(10):
        assert [turn.direction for turn in play("steady", seed).turns()] == model.play(
            "steady", seed
        )


def test_noise_comes_on_top_of_steadys_slips():
    board = Board.from_hex("0000010000000000")
    records = simulate(Player("steady", noise=0.2), 8000, jobs=1, board=board, records=True)
    counts = Counter(record[0][0] for record in records.records())
    shares = {way: 0.2 / 4 + 0.8 * 0.05 / 3 * (way != "up") for way in board.legal_moves()}
    shares[follow_coach(board)] += 0.8 * 0.95
    expected = [8000 * share for share in shares.values()]
    assert stats.chisquare([counts[way] for way in shares], expected).pvalue > 0.001


@pytest.mark.parametrize("text", ["0000010000000000", "1230000000000000", "1234000021000000"])
def test_random_moves_are_uniform_over_the_legal_ones(text):
    board = Board.from_hex(text)
    results = simulate("random", 2000, jobs=1, board=board, records=True)
    counts = Counter(record[0][0] for record in results.records())
    assert sorted(counts) == sorted(board.legal_moves())
    assert len(counts) == 1 or stats.chisquare(list(counts.values())).pvalue > 0.001


def test_noise_is_the_share_of_moves_that_the_player_does_not_choose():
    asked = []
    player = Player(lambda board: asked.append(1) or first_legal(board), noise=0.25)
    moves = int(simulate(player, 40, jobs=1).moves.sum())
    assert stats.binomtest(moves - len(asked), moves, 0.25).pvalue > 0.001


def test_a_function_that_uses_random_still_depends_on_the_seed_alone():
    def either(board):
        return (random if random.random() < 0.5 else np.random).choice(board.legal_moves())

    random.seed(1)
    expected = random.random()
    random.seed(1)
    scores = simulate(either, 6, jobs=1).scores
    assert random.random() == expected
    assert simulate(either, 3, seed=3, jobs=1).scores.tolist() == scores[3:].tolist()


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda board: "sideways", "chose 'sideways' on .* must return one of"),
        (lambda board: -1, "chose -1"),
        (lambda board: "left", "chose 'left'"),
        (lambda board: ["left"], r"chose \['left'\]"),
        (lambda board: 1 / 0, r"failed on .*\(seed 4\): ZeroDivisionError"),
    ],
)
def test_a_function_that_breaks_the_rules_is_told_where(function, message):
    with pytest.raises(PlayerError, match=message):
        play(function, 4)


@pytest.mark.parametrize(
    ("strategy", "options", "message"),
    [
        ("best", {}, "not a player: use random, greedy"),
        (7, {}, "not a player"),
        ("no_such_module:play", {}, "No module named"),
        ("bots/mine.py:play", {}, "not the file: mine:play"),
        ("math:pi", {}, "not a player"),
        ("math:play", {}, "no attribute"),
        ("corner", {"noise": 5}, "from 0 to 1"),
        ("corner", {"noise": float("nan")}, "from 0 to 1"),
        ("corner", {"depth": 2}, "engine player only"),
    ],
)
def test_a_bad_player_is_refused(strategy, options, message):
    with pytest.raises(PlayerError, match=message):
        Player(strategy, **options)


def test_the_coach_scores_five_times_the_corner_player_and_mostly_wins():
    coach = simulate("coach", 40, seed=900, jobs=1)
    assert coach.mean_interval[0] > 5 * simulate("corner", 2000, jobs=1).mean_score
    assert coach.reached[2048] > 0.5
