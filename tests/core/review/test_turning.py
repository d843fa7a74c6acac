from tilewise import Board
from tilewise.core.coach.orientation import Orientation
from tilewise.core.review.moves import ReviewedMove
from tilewise.core.review.turning import turning_point

TIGHT = Board.parse("0 2 4 8/8 16 32 16/16 4 8 32/32 8 16 64")
OPEN = Board.parse("0 0 0 0/0 0 32 16/16 4 8 32/32 8 16 64")
# Left frees two more cells; up frees none.
MERGING = Board.parse("0 2 4 8/8 8 32 16/16 4 4 32/32 8 16 64")


def turning_move(*played):
    """The turning point among moves, each a board and what left gave up against up."""
    moves = []
    for number, (board, loss) in enumerate(played, 1):
        moves.append(ReviewedMove(number, board, 0, "left", Orientation()))
        moves[-1].judge({"up": 1000, "left": 1000 * (1 - loss)}, 4, 100)
    found = turning_point(moves)
    return found and found.number


def test_the_turning_point_is_the_costliest_mistake_before_the_last_move():
    assert turning_move((TIGHT, 0.1), (TIGHT, 0.3), (TIGHT, 0.2), (TIGHT, 0.9)) == 2


def test_no_turning_point_is_invented():
    assert turning_move((TIGHT, 0.04), (TIGHT, 0), (TIGHT, 0.9)) is None


def test_a_mistake_that_the_board_recovered_from_is_not_the_turning_point():
    assert turning_move((TIGHT, 0.8), (OPEN, 0), (TIGHT, 0.1), (TIGHT, 0.9)) == 3
    assert turning_move((TIGHT, 0.8), (OPEN, 0.1), (TIGHT, 0), (TIGHT, 0.9)) == 2


def test_a_mistake_that_was_long_outlived_counts_for_less():
    assert turning_move((TIGHT, 0.3), *[(TIGHT, 0)] * 10, (TIGHT, 0.2), (TIGHT, 0)) == 1
    assert turning_move((TIGHT, 0.3), *[(TIGHT, 0)] * 20, (TIGHT, 0.2), (TIGHT, 0)) == 22


def test_a_move_that_made_room_did_not_bring_the_danger():
    assert turning_move((MERGING, 0.5), (TIGHT, 0.1), (TIGHT, 0)) == 2
