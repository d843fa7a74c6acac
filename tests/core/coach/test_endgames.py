import pytest

from tilewise import Board, Game
from tilewise.core.coach.endgames import (
    BLOCK,
    SNAKE,
    TILES,
    endgame_of,
    endgames_in,
    starting_board,
)
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.core.coach.progress import goal_of


@pytest.mark.parametrize("formation", [BLOCK, SNAKE])
@pytest.mark.parametrize("tile", TILES)
def test_a_starting_board_is_that_endgame_and_has_a_move_that_holds_it(formation, tile):
    for seed in range(64):
        orientation = ORIENTATIONS[seed % 8]
        board = starting_board(formation, tile, seed, orientation)
        found = endgame_of(board.cells)
        assert (found.formation, found.tile, found.orientation) == (formation, tile, orientation)
        assert goal_of(board.cells) == 64 * tile == sum(found.tiles) + tile
        slid = [board.slide(way).board.cells for way in board.legal_moves()]
        assert found.tiles in [tuple(cells[at] for at in found.places) for cells in slid]


@pytest.mark.parametrize(
    ("text", "formation"),
    [
        ("edb2ca9332110010", BLOCK),
        ("bcdea93221100010", SNAKE),
        ("edb2ca9932110010", None),  # The 512 is made.
        ("edb2c9a332110010", None),  # The smallest is walled in.
        ("edb2ca3232110010", None),
        ("1100000000000000", None),
    ],
)
def test_an_endgame_is_told_from_boards_that_look_like_one(text, formation):
    found = endgame_of(Board.parse(text).cells)
    assert (found and found.formation) == formation


def boards_of(game):
    return [turn.before for turn in game.record.turns()] + [game.board]


def test_a_games_endgames_are_listed_with_their_results():
    game = Game(1, Board.parse("edb1ca8277210100"))
    for way in "left", "left", "up":
        game.move(way)
    [played] = endgames_in(boards_of(game))
    assert (played.endgame.tile, played.moves, played.won) == (256, 0, True)
    game = Game(1, Board.parse("edb2ca9332110010"))
    game.move("left")
    assert [(one.endgame.tile, one.won) for one in endgames_in(boards_of(game))] == [(512, False)]
