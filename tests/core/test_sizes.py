import copy
import pickle
from itertools import product

import pytest
from hypothesis import given, settings

from tests.core.test_slides import by_runs
from tests.strategies import any_boards, boards, directions, random_game, rows_of
from tilewise import Board, Coach, Engine, Game, post_mortem, read_board, review_game
from tilewise.core.errors import BoardError, SizeError
from tilewise.core.sizes import OFFERED, SIZES, STANDARD
from tilewise.core.slides import slide_cells, slide_lines

TRANSPOSED = {"left": "up", "up": "left", "right": "down", "down": "right"}


def transposed(rows):
    return [list(column) for column in zip(*rows, strict=True)]


def pushed(rows, direction):
    """The rows after a slide, and its points, by the rule of runs."""
    if direction in ("up", "down"):
        columns, points = pushed(transposed(rows), TRANSPOSED[direction])
        return transposed(columns), points
    step = 1 if direction == "left" else -1
    lines = [by_runs(row[::step]) for row in rows]
    return [list(line[:-1])[::step] for line in lines], sum(line[-1] for line in lines)


@settings(max_examples=300)
@given(any_boards.filter(lambda board: board.best_tile < board.size.largest), directions)
def test_every_size_slides_as_an_independent_rule_says(board, direction):
    slide = board.slide(direction)
    assert (rows_of(slide.board), slide.points) == pushed(rows_of(board), direction)


def test_every_line_of_five_slides_as_an_independent_rule_says():
    for line in product([0, 2, 4, 8, 16, 32], repeat=5):
        cells, points = slide_lines(line, ((0, 1, 2, 3, 4),), 2**26)
        assert (*cells, points) == by_runs(line)


@given(any_boards, directions)
def test_a_board_slides_as_its_transpose_does(board, direction):
    slide = board.slide(direction)
    other = Board(transposed(rows_of(board))).slide(TRANSPOSED[direction])
    assert (transposed(rows_of(other.board)), other.points) == (rows_of(slide.board), slide.points)


@settings(max_examples=300)
@given(boards, directions)
def test_the_fast_path_of_4x4_is_the_general_rule(board, direction):
    general = slide_lines(board.cells, STANDARD.lines[direction], STANDARD.largest)
    assert slide_cells(board.cells, direction) == general


@given(any_boards, directions)
def test_motions_lead_to_the_new_board(board, direction):
    slide, arrived = board.slide(direction), [0] * len(board.cells)
    for source, to in slide.motions:
        arrived[to] += board.cells[source]
    assert tuple(arrived) == slide.board.cells


@given(any_boards)
def test_a_board_keeps_its_size_wherever_it_goes(board):
    assert Board.from_hex(board.hex) == Board.parse(str(board)) == Board(rows_of(board)) == board
    assert pickle.loads(pickle.dumps(board)) == copy.deepcopy(board) == board


def test_the_same_cells_in_another_shape_are_another_board():
    cells = [2, 4, *[0] * 10]
    assert Board(cells, "3x4") == Board(cells, (3, 4)) != Board(cells, "4×3")
    with pytest.raises(SizeError, match="3×4 or 4×3"):
        Board(cells)
    with pytest.raises(BoardError, match="3×4, not 5×5"):
        Game(board=Board(cells, "3x4"), size="5x5")


def test_a_5x5_board_merges_past_131072():
    slide = Board.parse("5x5:hhpp0" + "0" * 20).slide("left")
    assert (slide.board.cells[:3], slide.points) == ((2**18, 2**26, 0), 2**18 + 2**26)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_game_of_any_size_ends_undoes_and_resumes(size):
    game = random_game(3, size=size.name)
    assert (game.rows, game.columns, game.over) == (size.rows, size.columns, True)
    last = game.board
    assert game.undo().board == last
    assert Game.resume(game.record).board == game.board != last


@pytest.mark.parametrize("size", OFFERED, ids=str)
def test_each_size_is_won_at_its_own_goal(size):
    half = size.goal // 2
    game = Game(1, Board([half, half, *[0] * (size.count - 2)], size))
    assert not game.won
    game.move("left")
    assert game.won


@pytest.mark.parametrize(
    "use",
    [
        lambda game: read_board(game.board),
        lambda game: Coach().read(game.board),
        lambda game: Engine().hint(game.board),
        post_mortem,
        review_game,
    ],
)
def test_what_knows_only_4x4_says_so(use):
    with pytest.raises(SizeError, match=r"This board is 3×3.* 4×4 only"):
        use(random_game(1, size="3x3"))
