"""Boards and games for property tests."""

import random

from hypothesis import strategies as st

from tilewise import Board, Game
from tilewise.core.sizes import SIZES
from tilewise.core.slides import DIRECTIONS

TILES = [0] + [2**exponent for exponent in range(1, 18)]

directions = st.sampled_from(DIRECTIONS)
seeds = st.integers(0, 2**53 - 1)
# A few kinds of tile a board, so that equal neighbours are common.
boards = (
    st.lists(st.sampled_from(TILES), min_size=2, max_size=8)
    .flatmap(lambda kinds: st.lists(st.sampled_from(kinds), min_size=16, max_size=16))
    .map(Board)
)
sizes = st.sampled_from(SIZES)


@st.composite
def _boards_of_any_size(draw):
    size = draw(sizes)
    tiles = [0] + [2**exponent for exponent in range(1, size.largest.bit_length())]
    kinds = st.sampled_from(draw(st.lists(st.sampled_from(tiles), min_size=2, max_size=8)))
    return Board(draw(st.lists(kinds, min_size=size.count, max_size=size.count)), size)


any_boards = _boards_of_any_size()


def rows_of(board):
    starts = range(0, len(board.cells), board.columns)
    return [list(board.cells[start : start + board.columns]) for start in starts]


def random_game(seed, moves=10_000, size=None):
    """Game `seed` after this many random moves, or at its end."""
    game, choose = Game(seed=seed, size=size), random.Random(seed).choice
    while game.moves < moves and not game.over:
        game.move(choose(DIRECTIONS))
    return game


def directions_of(game):
    return [turn.direction for turn in game.record.turns()]
