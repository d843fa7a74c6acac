import random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from hypothesis import assume, given, settings

from tests.strategies import boards, seeds
from tilewise import Board, Game, TilewiseError, review_game
from tilewise.core.errors import DirectionError
from tilewise.core.palette import TILE_COLOURS
from tilewise.lab.simulation import play

ID = "tilewise.lab.gym:Tilewise-v0"
ACTIONS = ["up", "down", "left", "right"]


def assert_shows(game, observation, mask, score):
    assert [1 << exponent if exponent else 0 for exponent in observation.ravel().tolist()] == list(
        game.board.cells
    )
    assert mask.tolist() == [int(way in game.board.legal_moves()) for way in ACTIONS]
    assert score == game.score


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("observation", ["exponents", "one_hot"])
def test_it_passes_gymnasiums_checks(observation):
    check_env(gymnasium.make(ID, observation=observation).unwrapped)


@settings(max_examples=40)
@given(seeds, boards)
def test_an_episode_is_the_game_of_its_seed_blocked_moves_included(seed, board):
    assume(board.legal_moves())
    env, choose = gymnasium.make(ID), random.Random(seed).randrange
    for start in ({}, {"board": board, "score": 12}):
        game = Game(seed, **start)
        observation, info = env.reset(seed=seed, options=start)
        assert_shows(game, observation, info["action_mask"], info["score"])
        while not game.over:
            action = choose(4)
            turn = game.move(ACTIONS[action])
            observation, reward, terminated, truncated, info = env.step(action)
            assert (reward, terminated, truncated) == (turn.points if turn else 0, game.over, False)
            assert_shows(game, observation, info["action_mask"], info["score"])


def test_the_simulators_moves_give_the_simulators_game():
    record, env = play("greedy", 77), gymnasium.make(ID)
    env.reset(seed=77)
    for turn in record.turns():
        reward = env.step(ACTIONS.index(turn.direction))[1]
        assert (env.unwrapped.board, reward) == (turn.board, turn.points)


def test_every_episode_of_a_vector_is_the_game_of_its_seed():
    envs, rng = gymnasium.make_vec(ID, 5), np.random.default_rng(0)
    envs.reset(seed=30)
    games, played = [Game(seed) for seed in range(30, 35)], set()
    for actions in rng.integers(4, size=(700, 5)):
        observations, rewards, terminated, _, infos = envs.step(actions)
        for index, game in enumerate(games):
            turn = None
            if game.over:
                games[index] = game = Game(infos["seed"][index])
                assert game.seed not in played
                played.add(game.seed)
            else:
                turn = game.move(ACTIONS[actions[index]])
            assert (rewards[index], terminated[index]) == (turn.points if turn else 0, game.over)
            mask, score = infos["action_mask"][index], infos["score"][index]
            assert_shows(game, observations[index], mask, score)
    assert len(played) > 10


@pytest.mark.parametrize("options", [{}, {"max_episode_steps": 90, "observation": "one_hot"}])
def test_the_native_vector_equals_gymnasiums_own(options):
    native = gymnasium.make_vec(ID, 3, **options)
    plain = gymnasium.make_vec(ID, 3, vectorization_mode="sync", **options)
    assert type(native) is not type(plain)
    assert native.observation_space == plain.observation_space
    assert data_equivalence(native.reset(seed=[4, 9, 1]), plain.reset(seed=[4, 9, 1]), exact=True)
    for step, actions in enumerate(np.random.default_rng(1).integers(4, size=(500, 3))):
        assert data_equivalence(native.step(actions), plain.step(actions), exact=True)
        if step == 250:
            ours, theirs = (
                envs.reset(options={"reset_mask": np.array([False, True, False])})[0]
                for envs in (native, plain)
            )
            assert (ours == theirs).all()


def test_one_hot_marks_each_cells_exponent():
    env = gymnasium.make(ID, observation="one_hot")
    observation, _ = env.reset(options={"board": Board.from_hex("0123456789abcfgh")})
    assert (observation.reshape(16, 18) == np.eye(18)[[*range(13), 15, 16, 17]]).all()


def test_a_step_leaves_earlier_observations_alone():
    envs = gymnasium.make_vec(ID, 8)
    envs.reset(seed=0)
    observations, *_, infos = envs.step([2] * 8)
    kept = observations.copy(), infos["score"].copy(), infos["action_mask"].copy()
    for action in range(20):
        envs.step(np.full(8, action % 4, np.uint8))
    assert data_equivalence((observations, infos["score"], infos["action_mask"]), kept)


def test_unseeded_environments_play_different_games():
    first, second = (gymnasium.make_vec(ID, 4).reset()[1]["seed"] for _ in range(2))
    assert len({*first, *second}) == 8


def test_frames_show_the_board():
    start = {"board": Board.parse("2 0 0 0/0 0 0 0/0 0 0 2048/0 0 0 0"), "score": 36}
    text, picture = (gymnasium.make(ID, render_mode=mode) for mode in ("ansi", "rgb_array"))
    text.reset(options=start)
    picture.reset(options=start)
    assert text.render().split() == ["Score", "36", "2", *"." * 10, "2048", *"...."]
    frame = picture.render()
    assert frame.shape == (384, 384, 3)
    for cell, tile in enumerate(start["board"].cells):
        pixel = frame[96 * (cell // 4) + 12, 96 * (cell % 4) + 48]
        assert f"#{bytes(pixel).hex()}" == TILE_COLOURS[tile][0]
    envs = gymnasium.make_vec(ID, 2, render_mode="ansi")
    envs.reset(options=start)
    assert envs.render() == (text.render(), text.render())


@pytest.mark.parametrize("action", [4, -1, 1.5, "sideways", None])
def test_a_bad_action_is_refused_and_moves_nothing(action):
    env, envs = gymnasium.make(ID).unwrapped, gymnasium.make_vec(ID, 2, render_mode="ansi")
    env.reset(seed=1)
    envs.reset(seed=1)
    before = envs.render()
    with pytest.raises(DirectionError):
        env.step(action)
    for actions in ([1, action], [1], [[1, 1]]):
        with pytest.raises(DirectionError):
            envs.step(actions)
    assert (env.board, envs.render()) == (Game(1).board, before)


def test_a_direction_may_be_given_by_name():
    env, envs = gymnasium.make(ID), gymnasium.make_vec(ID, 4)
    envs.reset(seed=[3] * 4)
    observations = envs.step(ACTIONS)[0]
    for observation, name in zip(observations, ACTIONS, strict=True):
        game = Game(3)
        game.move(name)
        env.reset(seed=3)
        assert Board.from_exponents(observation) == game.board
        assert Board.from_exponents(env.step(name)[0]) == game.board


def test_action_masks_are_the_legal_moves():
    env, envs = gymnasium.make(ID), gymnasium.make_vec(ID, 2, observation="one_hot")
    start = {"board": Board.parse("2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0")}
    env.reset(options=start)
    envs.reset(options=start)
    mask = env.get_wrapper_attr("action_masks")()  # As sb3-contrib asks for it.
    assert (mask.dtype, mask.tolist()) == (bool, [False, True, False, True])
    assert envs.action_masks().tolist() == [mask.tolist()] * 2
    infos = envs.step([1, 3])[-1]
    assert data_equivalence(envs.action_masks(), infos["action_mask"] == 1, exact=True)


@pytest.mark.parametrize("start", [{}, {"board": Board.from_hex("0000001000213456"), "score": 500}])
def test_the_record_is_the_episode_so_far(start):
    env, choose = gymnasium.make(ID), random.Random(0).randrange
    env.reset(seed=1)
    env.step(1)
    game = Game(env.reset(options=start)[1]["seed"], **start)
    kept = []
    while not game.over:
        action = choose(4)
        env.step(action)
        game.move(ACTIONS[action])
        if action == 0:
            kept.append((env.unwrapped.record, (game.board, game.score)))
    record = env.unwrapped.record
    assert vars(record) == vars(game.record) | {"autoplayed": True}
    assert [earlier.end() for earlier, _ in kept] == [end for _, end in kept]
    assert env.unwrapped.score == game.score
    assert review_game(record).accuracy == review_game(game).accuracy


def test_misuse_is_refused():
    envs = gymnasium.make_vec(ID, 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(ResetNeeded):
        envs.action_masks()
    with pytest.raises(ResetNeeded):
        len(gymnasium.make(ID).unwrapped.record)
    with pytest.raises(TilewiseError, match="2 entries"):
        envs.reset(seed=[1])
    with pytest.raises(TilewiseError, match="no legal move"):
        envs.reset(options={"board": Board.from_hex("1212212112122121")})
    with pytest.raises(TilewiseError, match="one_hot"):
        gymnasium.make_vec(ID, 2, observation="pixels")


def test_the_vector_takes_names_among_numbers():
    def stepped(actions):
        envs = gymnasium.make_vec("tilewise.lab.gym:Tilewise-v0", num_envs=4)
        envs.reset(seed=7)
        return envs.step(actions)[0]

    assert (stepped(["up", 1, "left", 3]) == stepped([0, 1, 2, 3])).all()
