import pytest

from tests.coaching import HOME, SYMMETRIES, cells, coached_game
from tilewise import Board, Game
from tilewise.core.coach.orientation import (
    PATIENCE,
    Orientation,
    OrientationError,
    OrientationTracker,
    infer_orientation,
)

SOUND = ". . . ./. . . ./4 2 . ./256 128 32 8"
MOVED = "256 128 32 8/4 2 . ./. . . ./. . . ."


def test_each_orientation_is_the_guides_own_turned():
    snake = [12, 13, 14, 15, 11, 10, 9, 8, 4, 5, 6, 7, 3, 2, 1, 0]
    for turn in SYMMETRIES:
        orientation = Orientation(*turn.home)
        assert list(orientation.path) == [turn.cell(cell) for cell in snake]
        assert [orientation.banned, orientation.release, *orientation.reinforcing] == [
            turn.direction(way) for way in ("up", "right", "down", "left")
        ]


@pytest.mark.parametrize("text", [SOUND, ". . . ./. . . ./512 4 2 ./2 256 128 64"])
def test_the_orientation_is_inferred_from_where_the_large_tiles_are(text):
    for turn in SYMMETRIES:
        assert infer_orientation(turn.board(Board.parse(text)).cells) == Orientation(*turn.home)


def test_what_is_chosen_is_kept_and_the_rest_inferred():
    assert infer_orientation(cells(SOUND), corner="top-right").corner == "top-right"
    assert infer_orientation(cells(SOUND), along="column") == Orientation("bottom-left", "column")
    tracker = OrientationTracker("bottom-left", "row")
    assert {tracker.follow(cells(MOVED), "up") for _ in range(3 * PATIENCE)} == {HOME}


def test_a_new_corner_is_taken_up_only_once_it_has_lasted():
    tracker = OrientationTracker()
    tracker.follow(cells(SOUND))
    for position in [MOVED] * (PATIENCE - 1) + [SOUND] + [MOVED] * (PATIENCE - 1):
        assert tracker.follow(cells(position)) == HOME
    assert tracker.follow(cells(MOVED)) == Orientation("top-left", "row")


def test_an_opening_starts_as_the_guide_does_and_soon_follows_the_corner_that_is_taken():
    tracker = OrientationTracker()
    assert tracker.follow(cells("1100000000000000")) == HOME
    seen = [tracker.follow(cells("0123001200000000"), "up") for _ in range(3)]
    assert seen[-1].corner == "top-right"


def test_a_player_who_presses_only_left_and_down_never_has_right_banned():
    for seed in range(20):
        game, tracker = Game(seed), OrientationTracker()
        seen = [tracker.follow(game.board.cells)]
        for way in ["left", "down"] * 10:
            if game.move(way):
                seen.append(tracker.follow(game.board.cells, way))
        assert {one.banned for one in seen} == {"up"}


def test_the_axis_follows_the_direction_that_the_player_avoids():
    tracker = OrientationTracker()
    seen = [tracker.follow(cells(SOUND), way) for way in ["left", "down", "up"] * 10]
    assert (seen[0], seen[-1]) == (HOME, Orientation("bottom-left", "column"))


def test_a_steady_player_keeps_one_orientation_after_the_opening():
    for seed in range(3):
        tracker = OrientationTracker()
        turns = coached_game(seed, moves=600).record.turns()
        seen = [tracker.follow(turn.board.cells, turn.direction) for turn in turns]
        assert set(seen[100:]) == {HOME}


def test_a_corner_may_be_spelled_loosely():
    assert Orientation("Bottom Left", "ROW") == Orientation("bottom_left") == HOME


@pytest.mark.parametrize("arguments", [("middle", "row"), ("top-left", "diagonal"), (3, "row")])
def test_an_unknown_corner_or_axis_is_refused_with_the_choices(arguments):
    with pytest.raises(OrientationError, match=r"use (bottom-left|row)"):
        Orientation(*arguments)
