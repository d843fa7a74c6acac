import pytest

from tests.reviewing import ScriptedEngine, one_move, played_by
from tilewise import Board, review_game

OPEN = Board.parse("0 0 0 0/0 2 0 0/0 0 4 0/4096 0 0 0")
TIGHT = Board.parse("0 2 4 8/8 2 16 32/4 8 32 64/4096 16 4 2")


def left_loses(loss):
    engine = ScriptedEngine(lambda board, depth: {"left": loss(depth)} if board == OPEN else {})
    return review_game(one_move(OPEN, "left"), engine)


def test_a_game_with_a_4096_is_graded_by_the_share_that_a_move_gave_up():
    review = left_loses(lambda depth: 0.2)
    (move,) = review.moves
    assert (move.grade, move.loss, move.chance) == ("mistake", pytest.approx(0.2), None)
    assert (review.as_dict()["reference"], review.ledgers) == ("engine", [])
    assert "judged by the engine" in review.summary


def test_the_engine_is_not_asked_about_a_game_without_one():
    engine = ScriptedEngine()
    review_game(one_move(Board.parse("0 0 0 0/0 2 0 0/0 0 4 0/2048 0 0 0"), "left"), engine)
    assert engine.asked == []


def test_a_position_that_is_nearly_lost_has_little_at_stake():
    nearly_lost = {"left": 0.999, "up": 0.997, "down": 0.999, "right": 0.999}
    engine = ScriptedEngine(lambda board, depth: nearly_lost if board == OPEN else {})
    # 1 point against 3, where an opening is worth 1,000 and so the floor is 100.
    assert review_game(one_move(OPEN, "left"), engine).loss == pytest.approx(0.02)


@pytest.mark.parametrize("cleared_at", [3, 4, 5, 6])
def test_a_mistake_must_survive_the_deeper_searches(cleared_at):
    (move,) = left_loses(lambda depth: 0.5 if depth < cleared_at else 0).moves
    assert (move.grade, move.depth) == ("best", cleared_at)


def test_a_trap_that_the_fast_pass_misses_is_found_on_a_tight_board():
    engine = ScriptedEngine(lambda board, depth: {"up": 0.5 if depth > 2 else 0})
    assert review_game(one_move(TIGHT, "up"), engine).moves[0].grade == "blunder"


def test_luck_is_the_spawns_value_less_the_expected_one():
    board = Board.parse("4096 0 0 0/0 0 0 0/0 0 0 0/0 0 8 8")
    worse = dict.fromkeys(("up", "down", "left", "right"), 0.2)
    engine = ScriptedEngine(lambda board, depth: worse if depth == 1 else {})
    # Left scores 16 and expects 984 more; after the spawn, 800 are left.
    assert review_game(one_move(board, "left"), engine).luck == pytest.approx(-0.184)


def test_nothing_is_said_of_moves_beyond_the_engine():
    start = Board.parse("0 0 0 0/0 2 0 0/0 0 0 0/4096 2048 1024 1024")
    game = played_by(lambda board: board.legal_moves()[-1], 1, board=start)
    review = review_game(game, ScriptedEngine(lambda *_: {"right": 0.3}, known_tile=4096))
    beyond = [turn.before.best_tile > 4096 for turn in game.record.turns()]
    assert [move.grade == "withheld" for move in review.moves] == beyond
    assert f"{sum(beyond)} moves are not graded" in review.summary
    assert review.accuracy_text.endswith(f"over the first {beyond.index(True)} moves")
    assert review.headline == [f"You made 8192 at move {beyond.index(True)}!"]
    assert (review.fatal_move, review.turning_point) == (None, None)
    assert not any(move.loss or move.luck for move in review.moves[beyond.index(True) :])
