from collections import Counter
from itertools import product

from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from tests.strategies import TILES, boards, seeds
from tilewise import Board, Game
from tilewise.core.slides import DIRECTIONS, slide_line
from tilewise.core.spawns import spawn, with_tile
from tilewise.engine import bitboard
from tilewise.engine.compiler.jit import cached
from tilewise.engine.packing import pack, unpack


@cached()
def slide(board, high, direction):
    return bitboard.slide(board, high, direction), bitboard.legal_moves(board, high)


@cached()
def deal(board, high, seed, number):
    return bitboard.spawned(board, high, seed, number), bitboard.opening(seed)


@cached()
def stray(seed, move, share, legal):
    return (
        bitboard.random_move(seed, move, legal)
        if bitboard.plays_randomly(seed, move, share)
        else -1
    )


def test_every_row_slides_as_in_core():
    for row in product(TILES, repeat=4):
        *slid, points = slide_line(*row)
        assert slide(*pack(row), bitboard.LEFT)[0] == (*pack(slid), points)
        assert slide(*pack(row[::-1]), bitboard.RIGHT)[0] == (*pack(slid[::-1]), points)


@given(boards)
def test_boards_up_to_131072_slide_as_in_core(board):
    for index, direction in enumerate(DIRECTIONS):
        (slid, high, points), legal = slide(*pack(board.cells), index)
        expected = board.slide(direction)
        assert (unpack(slid, high), points) == (expected.board.cells, expected.points)
        assert bool(legal >> index & 1) == bool(expected)


def test_two_32768s_merge_and_a_65536_does_not_join_them():
    (slid, high, points), _ = slide(*pack([65536, 32768, 32768, 0]), bitboard.LEFT)
    assert (unpack(slid, high)[:4], points) == ((65536, 65536, 0, 0), 65536)


@given(boards, st.integers(0, 15), seeds, st.integers(0, 200_000))
def test_spawns_and_openings_are_those_of_core(board, gap, seed, number):
    cells = with_tile(board.cells, gap, 0)
    packed, high = pack(cells)
    dealt, opening = deal(packed, high, seed, number)
    assert unpack(dealt, high) == with_tile(cells, *spawn(cells, seed, number))
    assert Board(unpack(opening)) == Game(seed=seed).board


def test_random_moves_come_at_their_share_and_evenly_among_the_legal():
    counts = Counter(stray(7, move, 0.3, 0b1101) for move in range(10_000))
    assert set(counts) == {-1, 0, 2, 3}
    assert chisquare([counts[key] for key in (-1, 0, 2, 3)], [7000, 1000, 1000, 1000]).pvalue > 0.01
