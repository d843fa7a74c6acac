import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.strategies import boards
from tilewise import Board, afterstates
from tilewise.core.errors import BoardError


@settings(max_examples=60)
@given(st.lists(boards, min_size=1, max_size=8))
@example(
    [Board.from_hex(text) for text in ("ff00000000000000", "f000f00000000000", "gghh00000000000g")]
)
def test_afterstates_are_each_boards_slides(batch):
    exponents = [[int(digit, 18) for digit in board.hex] for board in batch]
    after = afterstates(np.reshape(exponents, (-1, 4, 4)))
    for index, board in enumerate(batch):
        for action, name in enumerate(("up", "down", "left", "right")):
            slide = board.slide(name)
            assert Board.from_exponents(after.boards[index, action]) == slide.board
            assert after.points[index, action] == slide.points
            assert after.legal[index, action] == bool(slide)


def test_the_axes_before_a_board_are_kept():
    exponents = np.random.default_rng(0).integers(4, size=(3, 2, 4, 4), dtype=np.uint8)
    after = afterstates(exponents)
    assert [part.shape for part in after] == [(3, 2, 4, 4, 4), (3, 2, 4), (3, 2, 4)]
    assert (afterstates(exponents[2, 1]).boards == after.boards[2, 1]).all()
    assert (afterstates(exponents[::2, 0]).boards == after.boards[::2, 0]).all()
    assert (afterstates(np.eye(18)[exponents]).boards == after.boards).all()
    assert afterstates(exponents[:0, 0]).legal.shape == (0, 4)


def test_tiles_are_not_taken_for_exponents():
    with pytest.raises(BoardError, match="exponents, not tiles"):
        afterstates(np.full((2, 4, 4), 256))
