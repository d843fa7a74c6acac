import pytest

from tests.reviewing import corner_game, one_move
from tilewise import Board, Record, post_mortem, review_game
from tilewise.core.coach.orientation import Orientation
from tilewise.core.review.moves import ReviewedMove
from tilewise.core.review.postmortem import turning_point

ANY = Board.parse("0 2 4 8/8 16 32 16/16 4 8 32/32 8 16 64")


def turning_move(*chances):
    """The turning point among moves, each the chance after the best move and after its own."""
    moves = []
    for number, (best, played) in enumerate(chances, 1):
        moves.append(ReviewedMove(number, ANY, 0, "left", Orientation()))
        moves[-1].chance = best
        moves[-1].judge({"up": best, "left": played}, "up")
    found = turning_point(moves)
    return found and found.number


def test_the_turning_point_lost_most_of_what_was_never_won_back():
    assert turning_move((0.7, 0.6), (0.6, 0.2), (0.2, 0.1)) == 2
    assert turning_move((0.7, 0.1), (0.6, 0.4), (0.4, 0.4)) == 2


def test_no_turning_point_is_invented():
    assert turning_move((0.7, 0.66), (0.1, 0.1)) is None
    assert turning_move((0.7, 0.1), (0.68, 0.68)) is None


def test_a_certain_loss_against_a_small_risk_is_the_fatal_move():
    review = review_game(one_move(Board.parse("3111543616718242"), "right"))
    assert review.fatal_move is review.moves[0]
    assert review.fatal_move in review.flagged
    assert "fatal" in review.post_mortem.summary
    assert "for certain" in review.post_mortem.reason


def test_a_last_move_with_no_safer_alternative_is_not_fatal():
    doomed = Board.parse("0 8 16 64/32 128 256 512/8 16 32 64/128 256 8 16")
    review = review_game(one_move(doomed, "left"))
    assert (review.over, review.fatal_move, review.turning_point) == (True, None, None)
    assert review.headline == ["There was hardly a chance of 2048 to lose."]


def test_the_pattern_and_the_reason_are_those_of_the_move_that_is_blamed():
    ending = post_mortem(corner_game(7))
    blamed = ending.turning_point
    assert (ending.move, ending.board) == (blamed.number, blamed.board)
    assert (ending.pattern, ending.reason) == (blamed.mistake.pattern, blamed.why)
    assert f"turned at move {blamed.number}" in ending.summary
    assert ending.as_dict() == review_game(corner_game(7)).as_dict()["post_mortem"]


@pytest.mark.parametrize(
    "record", [corner_game(7, 150).record, Record(ANY)], ids=["played", "empty"]
)
def test_an_unfinished_game_has_no_diagnosis(record):
    ending = post_mortem(record)
    assert (ending.over, ending.move, ending.summary) == (False, None, "The game is not over.")
