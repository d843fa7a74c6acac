from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import assume, given, settings

from tests.strategies import boards, seeds
from tilewise import Board, Engine, Player, compare, simulate
from tilewise.lab.errors import PlayerError

ORDER = np.array([1, 2, 3, 0])


def corner(_observations, masks):
    return ORDER[masks[:, ORDER].argmax(axis=1)]


def outcome(player, games=25, **options):
    results = simulate(player, games, **{"jobs": 1, "records": True, **options})
    columns = results.scores, results.moves, results.best_tiles
    return [column.tolist() for column in columns], [vars(one) for one in results.records()]


@pytest.mark.parametrize("noise", [0, 0.3])
@pytest.mark.parametrize(
    "policy",
    [
        corner,
        lambda *batch: corner(*batch).tolist(),
        lambda *batch: np.array(["up", "down", "left", "right"])[corner(*batch)],
        lambda _, masks: np.tile([-np.inf, 3, 2, -1], (len(masks), 1)).astype(np.float32),
    ],
    ids=["array", "list", "names", "values"],
)
def test_a_policy_plays_the_games_of_their_seeds(policy, noise):
    ours = outcome(Player("corner", noise=noise), seed=40)
    assert outcome(Player(policy, batch=7, noise=noise), seed=40) == ours


@settings(max_examples=40)
@given(boards, seeds)
def test_a_policy_goes_on_from_any_position(board, seed):
    assume(board.best_tile)
    start = {"games": 1, "seed": seed, "board": board, "score": 40, "moves": 17}
    ours = outcome(Player("corner", noise=0.1), **start)
    assert outcome(Player(corner, batch=4, noise=0.1), **start) == ours


def test_a_finished_position_is_never_shown_to_a_policy():
    player = Player(lambda *_: 1 / 0, batch=2)
    columns, _ = outcome(player, 3, board=Board.from_hex("1212212112122121"), score=8)
    assert columns == [[8] * 3, [0] * 3, [4] * 3]


@pytest.mark.parametrize("observation", ["exponents", "one_hot"])
def test_a_policy_sees_each_position_and_may_keep_or_change_it(observation):
    seen = []

    def policy(observations, masks):
        seen.append(observations[0].copy())
        actions = corner(observations, masks)
        observations[:], masks[:] = 0, False
        return actions

    player = Player(policy, batch=4, observation=observation)
    [record] = simulate(player, 1, records=True).records()
    shown = np.argmax(seen, axis=-1) if observation == "one_hot" else seen
    assert list(map(Board.from_exponents, shown)) == [turn.before for turn in record.turns()]


def test_a_policy_that_draws_at_random_does_not_depend_on_the_jobs():
    player = Player(lambda _, masks: np.random.random(masks.shape), batch=16)
    alone = outcome(player, 300)
    assert outcome(player, 300, jobs=2) == alone
    run = compare([Player(corner, batch=24), player], 300, jobs=1)
    assert run.summaries[1].mean_score().value == np.mean(alone[0][0])


def test_the_engines_values_are_a_policy():
    engine = Engine()
    player = Player(lambda observations, _: engine.action_values(observations, 1), batch=2)
    with ThreadPoolExecutor(1) as executor:
        run = compare([Player("engine", depth=1), player], 2, executor=executor)
    assert run.differences == [(0, (0, 0))]


@pytest.mark.parametrize(
    ("policy", "message"),
    [
        (lambda _, masks: [2] * len(masks), r"chose 2 on .* \(seed \d\). It must choose one of \["),
        (lambda _, masks: [4] * len(masks), r"chose 4 on .* \(seed 0\)"),
        (lambda _, masks: [-1] * len(masks), "chose -1"),
        (lambda _, masks: np.ones(len(masks)), "float64 of shape .* must return 3 actions"),
        (lambda _, masks: 1, "must return 3 actions"),
        (lambda _, masks: None, "must return 3 actions"),
        (lambda _, masks: masks * np.nan, "NaN"),
        (lambda _, masks: 1 / 0, "ZeroDivisionError.*test_policies.py, line"),
    ],
)
def test_a_policy_that_breaks_the_rules_is_told_how(policy, message):
    with pytest.raises(PlayerError, match=message):
        simulate(Player(policy, batch=8), 3)


@pytest.mark.parametrize(
    ("strategy", "options", "message"),
    [
        (corner, {}, r"Player\(policy, batch=1024\)"),
        (np.errstate()(corner), {}, r"Player\(policy, batch=1024\)"),
        (lambda board: "up", {"batch": 8}, "takes observations and masks"),
        (corner, {"batch": 0}, "number of games"),
        (corner, {"batch": True}, "number of games"),
        (corner, {"batch": 8, "observation": "pixels"}, "one_hot"),
        (corner, {"observation": "one_hot"}, "set batch too"),
        ("corner", {"batch": 8}, "your own function"),
    ],
)
def test_a_bad_policy_is_refused(strategy, options, message):
    with pytest.raises(PlayerError, match=message):
        simulate(Player(strategy, **options), 1)
