from itertools import groupby, product

import pytest
from hypothesis import given

from tests.strategies import boards, directions
from tilewise import Board
from tilewise.core.errors import BoardError, DirectionError
from tilewise.core.slides import slide_line


def by_runs(line):
    """The rule put another way: a run of n equal tiles gives n // 2 doubles, then the odd one."""
    tiles, points = [], 0
    for tile, run in groupby(filter(None, line)):
        pairs, odd = divmod(len(list(run)), 2)
        tiles += [2 * tile] * pairs + [tile] * odd
        points += 2 * tile * pairs
    return (*tiles, *[0] * (len(line) - len(tiles)), points)


def test_every_row_slides_as_an_independent_rule_says():
    for row in product([0] + [2**exponent for exponent in range(1, 16)], repeat=4):
        assert slide_line(*row) == by_runs(row)


@pytest.mark.parametrize(
    ("row", "after"),
    [
        ("2 2 2 2", "4 4 0 0"),
        ("2 2 4 0", "4 4 0 0"),
        ("4 2 2 0", "4 4 0 0"),
        ("2 2 2 0", "4 2 0 0"),
        ("4 0 4 8", "8 8 0 0"),
    ],
)
def test_a_tile_merges_once_per_move_from_the_leading_edge(row, after):
    rest = "/0 0 0 0" * 3
    assert Board.parse(row + rest).slide("left").board == Board.parse(after + rest)


@pytest.mark.parametrize(("digit", "tile"), [("f", 65536), ("g", 131072)])
def test_the_largest_tiles_merge_and_score_in_full(digit, tile):
    slide = Board.parse(digit * 2 + "0" * 14).slide("left")
    assert (slide.board.cells[:2], slide.points) == ((tile, 0), tile)


def test_two_of_the_largest_tile_do_not_merge():
    assert not Board.parse("hh" + "0" * 14).slide("left")


NEIGHBOURS = [(c, c + 1) for c in range(16) if c % 4 < 3] + [(c, c + 4) for c in range(12)]


@pytest.mark.parametrize(("first", "second"), NEIGHBOURS)
def test_a_full_board_with_one_equal_pair_is_not_over(first, second):
    cells = [2**exponent for exponent in range(1, 17)]
    assert Board(cells).is_game_over()
    cells[second] = cells[first]
    assert not Board(cells).is_game_over()
    assert Board(cells).legal_moves() == (
        ["left", "right"] if second == first + 1 else ["up", "down"]
    )


@given(boards, directions)
def test_a_slide_conserves_the_tile_sum(board, direction):
    assert sum(board.slide(direction).board.cells) == sum(board.cells)


def mirrored(board):
    return Board(board.cells[cell ^ 3] for cell in range(16))


def transposed(board):
    return Board(board.cells[cell % 4 * 4 + cell // 4] for cell in range(16))


@given(boards, directions)
def test_slides_commute_with_the_eight_symmetries(board, direction):
    slide = board.slide(direction)
    expected = slide.board
    mirror = {"left": "right", "right": "left", "up": "up", "down": "down"}
    transpose = {"left": "up", "up": "left", "right": "down", "down": "right"}
    for change, names in [(mirrored, mirror), (transposed, transpose)] * 4:
        board, expected, direction = change(board), change(expected), names[direction]
        assert board.slide(direction).board == expected
        assert board.slide(direction).points == slide.points


@given(boards, directions)
def test_motions_account_for_every_tile(board, direction):
    slide = board.slide(direction)
    assert sorted(source for source, _ in slide.motions) == [
        cell for cell, tile in enumerate(board.cells) if tile
    ]
    arrived = [0] * 16
    for source, to in slide.motions:
        arrived[to] += board.cells[source]
        assert (source // 4 == to // 4) if direction in ("left", "right") else source % 4 == to % 4
    assert tuple(arrived) == slide.board.cells
    assert sum(arrived[cell] for cell in slide.merges) == slide.points


@given(boards)
def test_hex_and_text_give_the_board_back(board):
    assert Board.parse(board.hex.upper()) == Board.parse(str(board)) == board


@pytest.mark.parametrize("cells", [[2] * 15, [3] + [0] * 15, [262144] + [0] * 15, ["2"] * 16])
def test_a_board_is_sixteen_tiles(cells):
    with pytest.raises(BoardError):
        Board(cells)


def test_an_unknown_direction_is_refused_with_the_known_ones():
    with pytest.raises(DirectionError, match="up, down, left or right"):
        Board([2] * 16).slide("north")
