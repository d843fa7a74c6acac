"""The public names take what a reader of the manual would pass them."""

import pytest

from tests.reviewing import corner_game
from tilewise import Coach, Game, TilewiseError, post_mortem, read_board, read_game, spawns_of
from tilewise.core.records.native import to_json


def test_a_game_its_record_and_its_file_are_taken_alike():
    game = corner_game(3)
    for form in game, game.record, read_game(to_json(game.record)):
        assert spawns_of(form).moves == game.moves
        assert post_mortem(form).over
        assert Game.resume(form).board == game.board


@pytest.mark.parametrize("use", [read_board, Coach().read, lambda board: Game(1, board)])
def test_text_in_place_of_a_board_is_refused_with_the_way_out(use):
    with pytest.raises(TilewiseError, match=r"Board\.parse"):
        use("1120000000000001")
