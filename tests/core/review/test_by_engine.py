import pytest

from tests.reviewing import PLAYED_OUT, ScriptedEngine, one_move, played_by
from tilewise import Board, review_game

OPEN = Board.parse("0 0 0 0/0 2 0 0/0 0 4 0/4096 0 0 0")
TIGHT = Board.parse("0 2 4 8/8 2 16 32/4 8 32 64/4096 16 4 2")


def left_loses(loss):
    engine = ScriptedEngine(lambda board, depth: {"left": loss(depth)} if board == OPEN else {})
    return review_game(one_move(OPEN, "left"), engine)


def test_a_game_with_a_4096_is_graded_by_the_engines_chance():
    review = left_loses(lambda depth: 0.2)
    (move,) = review.moves
    assert (move.grade, move.loss, move.chance) == ("mistake", pytest.approx(0.2), 0.6)
    assert (review.as_dict()["reference"], review.ledgers[0].goal) == ("engine", 8192)
    assert "how often the engine makes the goal" in review.summary


def test_the_engine_is_not_asked_about_a_game_without_one():
    engine = ScriptedEngine()
    review_game(one_move(Board.parse("0 0 0 0/0 2 0 0/0 0 4 0/2048 0 0 0"), "left"), engine)
    assert engine.asked == []


def test_a_mistake_must_survive_the_hints_search_and_then_playouts():
    (move,) = left_loses(lambda depth: 0.5 if depth < 4 else 0).moves
    assert (move.grade, move.depth, move.playouts) == ("best", 4, 0)
    (move,) = left_loses(lambda depth: 0.5 if depth < PLAYED_OUT else 0).moves
    assert (move.grade, move.loss, move.playouts) == ("good", 0, 32)


def test_a_trap_that_the_fast_pass_misses_is_found_on_a_tight_board():
    engine = ScriptedEngine(lambda board, depth: {"up": 0.5 if depth > 2 else 0})
    assert review_game(one_move(TIGHT, "up"), engine).moves[0].grade == "blunder"


@pytest.mark.parametrize(("loss", "skill"), [(0.03, 0), (0.2, -0.2)])
def test_only_a_loss_that_was_played_out_counts_against_the_moves(loss, skill):
    [ledger] = left_loses(lambda depth: loss).ledgers
    assert (ledger.skill, ledger.luck) == pytest.approx((skill, -skill))


def test_each_goal_has_a_ledger():
    start = Board.parse("0 0 0 0/0 2 0 0/0 0 0 0/16384 8192 4096 4096")
    game = played_by(lambda board: board.legal_moves()[-1], 1, board=start)
    review = review_game(game, ScriptedEngine())
    assert [(one.goal, one.made) for one in review.ledgers] == [(32768, True), (65536, False)]
    assert review.headline[0] == "You made 32768 at move 3!"
    assert "chance of 32768 began at 60%" in review.summary
    assert not review.counts["withheld"]


def test_a_131072_leaves_no_goal_to_grade_by():
    start = Board.parse("0 0 0 0/0 2 0 0/0 0 0 0/0 0 65536 65536")
    game = played_by(lambda board: board.legal_moves()[-1], 1, board=start)
    review = review_game(game, ScriptedEngine(lambda *_: {"right": 0.3}))
    assert [move.grade == "withheld" for move in review.moves] == [False] + [True] * (
        game.moves - 1
    )
    assert review.headline == ["You made 131072 at move 1!"]
    assert [(one.first, one.last) for one in review.ledgers] == [(1, 1)]
    assert review.post_mortem.summary == "There was no goal left to lose."
    assert (review.fatal_move, review.turning_point) == (None, None)
