import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.coaching import HOME, SYMMETRIES, coached_game
from tests.strategies import boards, directions
from tilewise import Board, Coach, Game, read_board
from tilewise.core.coach.coach import REPEATS

played_boards = st.sampled_from([turn.board for turn in coached_game(1, 0.02).record.turns()])


def read(text):
    return read_board(Board.parse(text), "bottom-left", "row")


def advice(reading, turn):
    shape = reading.shape
    return {
        "findings": [(one.kind, sorted(map(turn.cell, one.cells))) for one in reading.findings],
        "warning": reading.warning and reading.warning.kind,
        "ranking": [turn.direction(way) for way in reading.ranking],
        "verdicts": {
            turn.direction(way): (one.kind, one.takes_corner, one.forces_banned, one.ends_game)
            for way, one in reading.verdicts.items()
        },
        "chain": [turn.cell(cell) for cell in shape.chain],
        "cascade": [turn.cell(cell) for cell in shape.cascade],
        "cascade moves": [turn.direction(way) for way in shape.cascade_moves],
        "anchor": shape.anchor and turn.cell(shape.anchor_cell),
        "locked": shape.anchor_row_locked,
    }


@given(boards | played_boards, directions)
@example(Board.parse("0 0 0 0/0 0 0 0/0 0 4096 0/0 0 0 0"), "up")
def test_turning_board_corner_and_axis_turns_the_advice(board, move):
    home = read_board(board, "bottom-left", "row", move)
    for turn in SYMMETRIES:
        turned = read_board(turn.board(board), *turn.home, turn.direction(move))
        assert advice(turned, SYMMETRIES[0]) == advice(home, turn)


@pytest.mark.parametrize(
    ("row", "locked"), [("64 32 16 8", True), ("64 16 16 8", False), ("64 32 16 .", False)]
)
def test_a_row_is_locked_when_full_and_without_equal_neighbours(row, locked):
    assert read(". . . ./. . . ./. . . ./" + row).shape.anchor_row_locked is locked


def test_the_chain_follows_the_snake_until_it_rises():
    assert read(". . . ./. . . ./2 32 8 16/256 128 64 32").shape.chain == (12, 13, 14, 15, 11, 10)
    assert read(". . . ./. . . ./. . . ./2 256 64 32").shape.chain == ()


def test_a_cascade_takes_one_move_for_each_link():
    board = Board.parse(". . . ./. . . ./2 8 8 16/256 128 64 32")
    shape = read_board(board).shape
    assert shape.cascade_moves == ["right", "right", "down", "left", "left", "left"]
    for way in shape.cascade_moves:
        board = board.slide(way).board
    assert board.cells[12] == shape.cascade_tile == 512


def test_a_gap_in_the_doublings_ends_the_cascade():
    shape = read(". . . ./. . . ./. . . 32/1024 256 64 32").shape
    assert (shape.cascade, shape.cascade_tile) == ((11, 15, 14), 128)
    assert read(". . . ./. . . ./. . . 4/1024 256 64 4").shape.cascade == ()


@pytest.mark.parametrize(
    ("tiles", "goal", "share", "moves"),
    [
        ([512, 256, 128, 64, 64], 2048, 0.5, 466),
        ([1024, 1024, 4], 2048, 1, 1),
        ([2048, 1024], 4096, 0.75, 466),
        ([131072], 131072, 1, 0),
    ],
)
def test_progress_goes_by_the_tile_sum_at_2_2_a_move(tiles, goal, share, moves):
    progress = read_board(Board(tiles + [0] * (16 - len(tiles)))).progress
    assert (progress.goal, progress.share, progress.moves_left) == (goal, share, moves)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("2 4 8 ./4 8 2 4/8 2 32 8/2 4 8 2", id="before the first 64"),
        pytest.param(". . . ./. . . ./. . . ./256 128 128 .", id="during a cascade"),
        pytest.param(". . . 4/2 4 2 8/8 2 4 2/512 256 128 64", id="merely crowded"),
        pytest.param(". . . ./. . . ./. . . 4/512 128 32 .", id="a gap that the next move fills"),
    ],
)
def test_the_coach_keeps_quiet_about_some_findings(text):
    reading = read(text)
    assert reading.findings
    assert reading.warning is None


def test_the_warning_is_the_most_urgent_finding():
    reading = read(". . . ./. . . ./512 4 2 ./2 256 128 64")
    assert len(reading.findings) > 1
    assert reading.warning.kind == "anchor-loose"
    assert reading.sentence.startswith("Your 512 is out of the bottom-left corner.")


def test_a_lasting_fault_is_not_repeated_for_ever_but_is_news_when_it_returns():
    coach = Coach("bottom-left", "row")
    faulty = [Board([2**n] + [0] * 11 + [1024, 64, 512, 8]) for n in range(1, REPEATS + 3)]
    warned = [bool(coach.read(board).warning) for board in faulty for _twice in range(2)]
    assert warned == [True] * 2 * REPEATS + [False] * 4
    coach.read(Board.parse(". . . ./. . . ./. . . ./1024 512 64 8"))
    assert coach.read(faulty[0]).warning.kind == "out-of-order"


def test_a_panic_move_brings_the_advice_to_undo():
    game = Game(seed=1, board=Board.parse(". . . ./. . . ./4 2 . ./256 128 32 8"))
    turn = game.move("up")
    reading = Coach().read(game.board, turn)
    assert (reading.orientation, reading.warning.kind) == (HOME, "panic-move")
    assert "Undo" in reading.sentence


def test_a_sound_player_is_seldom_warned():
    coach, turns = Coach(), list(coached_game(2).record.turns())
    warnings = sum(bool(coach.read(turn.board, turn).warning) for turn in turns)
    assert 0 < warnings <= 0.15 * len(turns)


def test_a_board_with_no_move_has_no_best():
    assert read("2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2").sentence == "No move is left."
    assert (read("0" * 16).best, read("0" * 16).sentence) == (None, "The board is empty.")
