"""Boards and games for property tests."""

import random

from hypothesis import strategies as st

from tilewise import Board, Game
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


def random_game(seed, moves=10_000):
    """Game `seed` after this many random moves, or at its end."""
    game, choose = Game(seed=seed), random.Random(seed).choice
    while game.moves < moves and not game.over:
        game.move(choose(DIRECTIONS))
    return game
