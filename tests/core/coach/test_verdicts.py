from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.coaching import HOME, SYMMETRIES, coached_game
from tests.strategies import TILES, boards
from tilewise import Board, Coach, read_board
from tilewise.core.errors import DirectionError

# Whole rows of tiles less a hole or two: where a spawn can force a move or end the game.
stacks = st.builds(
    lambda tiles, rows, holes: Board(
        0 if cell in holes or cell < 16 - 4 * rows else tile for cell, tile in enumerate(tiles)
    ),
    st.lists(st.sampled_from(TILES[1:12]), min_size=16, max_size=16),
    st.integers(1, 4),
    st.sets(st.integers(0, 15), max_size=2),
)


def counted_chances(slid, orientation):
    corner = forces = ends = 0
    for cell in slid.empty_cells():
        for tile, tenths in (2, 9), (4, 1):
            chance = Fraction(tenths, 10 * len(slid.empty_cells()))
            moves = Board((*slid.cells[:cell], tile, *slid.cells[cell + 1 :])).legal_moves()
            corner += chance * (cell == orientation.path[0])
            forces += chance * (moves == [orientation.banned])
            ends += chance * (not moves)
    return corner, forces, ends


def check_chances(board, corner, along):
    reading = read_board(board, corner, along)
    for way, verdict in reading.verdicts.items():
        slide = board.slide(way)
        expected = counted_chances(slide.board, reading.orientation) if slide else (0, 0, 0)
        chances = verdict.takes_corner, verdict.forces_banned, verdict.ends_game
        assert chances == pytest.approx(expected, abs=1e-12)
        assert (verdict.kind == "blocked") == (not slide)
        assert verdict.forced == (board.legal_moves() == [way] == [reading.orientation.banned])
        yield chances


@given(stacks | boards, st.sampled_from(SYMMETRIES))
def test_each_chance_equals_a_count_over_all_spawns(board, turn):
    assert len(list(check_chances(turn.board(board), *turn.home))) == 4


def test_each_chance_equals_a_count_over_all_spawns_in_real_games():
    seen = [
        chances
        for seed in range(3)
        for turn in coached_game(seed, noise=0.2).record.turns()
        for chances in check_chances(turn.board, HOME.corner, HOME.along)
    ]
    assert all(map(any, zip(*seen, strict=True)))


def kinds(text):
    verdicts = read_board(Board.parse(text), "bottom-left", "row").verdicts
    return [verdicts[way].kind for way in ("up", "down", "left", "right")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (". . . ./. 2 . ./4 . . ./256 128 32 8", "risky reinforcing reinforcing safe-release"),
        (". . . ./. . . ./4 . . ./256 128 32 .", "risky blocked blocked risky"),
        (". . . ./. . . ./4 . . ./256 32 32 8", "risky blocked reinforcing risky"),
        (". . . ./. . . ./. 4 8 16/256 128 32 8", "risky blocked risky blocked"),
    ],
)
def test_up_down_left_and_right_are_judged_by_what_they_do_to_the_anchor_row(text, expected):
    assert kinds(text) == expected.split()


def held(text, coach=None):
    coach = coach or Coach("bottom-left", "row")
    board = Board.parse(text)
    return [way for way in ("up", "down", "left", "right") if coach.holds(board, way)]


def test_the_guard_holds_an_unforced_banned_move_and_lets_a_forced_one_pass():
    assert held(". . . ./. . . ./4 2 . ./256 128 32 8") == ["up"]
    assert held(". . . ./. . . ./2 4 8 2/256 128 32 8") == []


def test_the_guard_holds_a_deadly_move_only_when_a_safe_one_exists():
    assert held("8 16 32 ./16 32 64 2/32 128 8 64/512 256 128 32") == ["right"]
    assert held("8 16 32 ./16 8 64 2/32 64 8 16/512 256 128 32") == ["up"]
    assert held("8 16 32 ./64 128 256 8/32 64 8 16/512 256 128 32") == []


def test_an_opening_has_a_banned_move_only_if_the_player_chose_a_corner():
    opening = ". . . ./. . . ./2 . . ./16 8 4 ."
    assert (held(opening, Coach()), held(opening)) == ([], ["up"])


@given(stacks | boards)
def test_the_guard_never_holds_the_best_move(board):
    coach = Coach("bottom-left", "row")
    best = coach.read(board).best
    assert best is None or coach.holds(board, best) is None


def test_the_guard_refuses_an_unknown_direction():
    with pytest.raises(DirectionError):
        Coach().holds(Board.parse("1" * 16), "north")
