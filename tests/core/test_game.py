import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.micropython import on_both
from tests.strategies import directions, random_game, seeds
from tilewise import Board, Game
from tilewise.core.errors import BoardError, ScoreError


def game_at(text, seed=1):
    return Game(seed=seed, board=Board.parse(text))


def test_a_move_that_changes_nothing_spawns_and_scores_nothing():
    game = game_at("3100300030003000")
    assert not game.move("left")
    assert (game.board.hex, game.score, game.moves) == ("3100300030003000", 0, 0)
    assert "left" not in game.board.legal_moves()


def test_a_move_scores_its_merges_and_spawns_one_tile():
    game = game_at("1122000000000000")
    turn = game.move("left")
    assert (game.score, game.board.cells[:2]) == (12, (4, 8))
    assert sorted(game.board.cells[2:]) == [0] * 13 + [turn.tile]


def test_the_game_is_over_as_soon_as_the_spawn_locks_the_board():
    games = [game_at("0123312312344321", seed) for seed in range(60)]
    assert not any(game.over for game in games)
    assert {game.move("left").tile for game in games} == {2, 4}
    assert all(game.over for game in games)


def test_a_win_does_not_block_the_library():
    game = game_at("aa00000000000000")
    assert not game.won
    assert game.move("left") and game.won and game.move("right")


def test_undo_passes_over_a_blocked_move_and_does_not_stack():
    game = game_at("1100000000000000", seed=3)
    game.move("right")
    while game.move("down") and "down" in game.board.legal_moves():
        pass
    moves = game.moves
    assert not game.move("down")
    assert game.undo() and game.moves == moves - 1
    assert not game.undo()


@given(seeds, st.integers(0, 80), directions)
def test_undo_restores_board_and_score_and_the_same_move_brings_the_same_spawn(seed, moves, way):
    game = random_game(seed, moves)
    before = game.board, game.score
    if game.move(way):
        after = game.board, game.score
        assert game.undo() and (game.board, game.score) == before
        assert game.move(way) and (game.board, game.score) == after


@given(seeds, st.lists(directions | st.just("undo"), max_size=120))
def test_a_record_replays_to_its_game(seed, actions):
    game = Game(seed=seed)
    undos = 0
    for action in actions:
        if action == "undo":
            undos += bool(game.undo())
        else:
            game.move(action)
    assert game.record.end() == (game.board, game.score)
    assert (len(game.record), game.record.undos) == (game.moves, undos)


@given(seeds, directions)
def test_a_resumed_game_goes_on_as_the_first_would(seed, direction):
    first, resumed = random_game(seed, 30), Game.resume(random_game(seed, 30).record)
    for game in (first, resumed):
        game.undo()
        game.move(direction)
    assert (resumed.board, resumed.score, resumed.moves) == (first.board, first.score, first.moves)


def test_a_game_needs_a_tile_and_a_score_in_range():
    with pytest.raises(BoardError):
        Game(board=Board([0] * 16))
    with pytest.raises(ScoreError):
        Game(score=-4)


def test_cpython_and_micropython_play_identical_games():
    in_page, native = on_both("""
        import json
        from tilewise.core.game import Game
        for seed in (0, 1, 7, 2**30, 2**31, 2**32 + 5, 2**53 - 1):
            game, seen = Game(seed), []
            while not game.over:
                for way in ("down", "left", "right", "up"):
                    turn = game.move(way)
                    if turn:
                        seen.append([game.board.hex, game.score, turn.slide.motions])
                        break
            print(json.dumps(seen))
    """)
    assert len(native) == 7
    assert in_page == native
