import numpy as np
import pytest

from tilewise import Board, Game, TilewiseError, spawns_of
from tilewise.core.errors import BoardError, DirectionError

ROWS = [[2, 2, 4, 0], [0, 0, 0, 0], [0, 2048, 0, 0], [0, 0, 0, 131072]]
EXPONENTS = [[1, 1, 2, 0], [0, 0, 0, 0], [0, 11, 0, 0], [0, 0, 0, 17]]
BOARD = Board.from_hex("112000000b00000h")


@pytest.mark.parametrize(
    "form",
    [list, np.array, np.ravel, np.float32, lambda rows: map(np.array, rows)],
    ids=["lists", "array", "flat", "floats", "arrays"],
)
def test_a_board_is_made_of_tiles_or_exponents_flat_or_in_rows(form):
    assert Board(form(ROWS)) == Board.from_exponents(form(EXPONENTS)) == BOARD
    assert {type(tile) for tile in Board(form(ROWS)).cells} == {int}


@pytest.mark.parametrize(
    ("make", "values", "cause"),
    [
        (Board, [ROWS[0][:3], *ROWS[1:3], [*ROWS[3], 0]], "Row 1 has 3 cells"),
        (Board, [*ROWS[:3], 2], "flat or in rows"),
        (Board, None, "flat or in rows"),
        (Board, EXPONENTS, "1 is not a tile"),
        (Board.from_exponents, ROWS, "2048 is not an exponent"),
        (Board.from_exponents, [-1] * 16, "-1 is not an exponent"),
    ],
)
def test_values_that_are_no_board_are_refused(make, values, cause):
    with pytest.raises(BoardError, match=cause):
        make(values)


@pytest.mark.parametrize("kind", [int, np.uint8, np.int64, np.array])
def test_a_direction_may_be_its_action_number(kind):
    for number, name in enumerate(["up", "down", "left", "right"]):
        slide, turn = BOARD.slide(kind(number)), Game(1, BOARD).move(kind(number))
        assert (slide.direction, slide.board) == (name, BOARD.slide(name).board)
        assert (turn.direction, turn.board) == (name, Game(1, BOARD).move(name).board)


@pytest.mark.parametrize("direction", [-1, 4, 1.0, True, None, "2", np.array([1, 2]), [1]])
def test_anything_else_is_no_direction(direction):
    for move in BOARD.slide, Game(1).move:
        with pytest.raises(DirectionError, match="or 0 to 3"):
            move(direction)


def test_a_bare_board_has_no_spawns():
    with pytest.raises(TilewiseError, match="count_spawns"):
        spawns_of(BOARD)


def test_an_observation_whose_exponents_are_all_tiles_is_not_taken_for_them():
    observation = np.array([[2, 4, 8, 0]] + [[0] * 4] * 3, np.uint8)
    with pytest.raises(BoardError, match="from_exponents"):
        Board(observation)
    assert Board.from_exponents(observation).cells[:3] == (4, 16, 256)


def test_a_one_hot_observation_makes_a_board():
    hot = np.eye(18, dtype=np.uint8)[EXPONENTS]
    assert Board.from_exponents(hot) == BOARD
    hot[0, 0, 5] = 1
    with pytest.raises(BoardError, match="is not an exponent"):
        Board.from_exponents(hot)


@pytest.mark.parametrize(
    ("given", "way_out"),
    [(np.array(EXPONENTS), "Board.from_exponents"), (BOARD.hex, "Board.parse")],
)
def test_what_another_constructor_takes_is_sent_there(given, way_out):
    with pytest.raises(BoardError, match=way_out):
        Board(given)
