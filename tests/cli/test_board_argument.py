import json

import pytest

from tests.saved_games import to_save
from tilewise import Board, Game
from tilewise.core.coach.orientation import infer_orientation
from tilewise.core.records.native import to_json

TYPED = "- - - 2/- - 4 8/2 16 32 4/512 256 128 64"


@pytest.mark.parametrize("command", ["coach", "hint"])
def test_a_board_may_begin_with_a_dash_or_come_from_a_file(cli, command, tmp_path):
    (tmp_path / "save.json").write_text(to_save(Board.parse(TYPED), 7000))
    sources = ("0001002314529876", TYPED, tmp_path / "save.json")
    in_hex, typed, saved = [json.loads(cli(command, source, "--json")[1]) for source in sources]
    assert in_hex == typed == saved


@pytest.mark.parametrize("command", ["coach", "hint"])
@pytest.mark.parametrize(
    ("board", "cause"),
    [
        ("0 0 2/0 0 4 8/2 16 32 4 0/512 256 128 64", "Row 1 has 3 cells"),
        ("2 2 0/0 0 0/0 0 4", "This board is 3×3. The coach, hints"),
    ],
)
def test_a_board_that_is_not_4x4_is_refused(cli, command, board, cause):
    status, output, errors = cli(command, board)
    assert (status, output) == (2, "")
    assert cause in errors


@pytest.mark.parametrize("command", ["coach", "hint"])
def test_a_game_is_advised_along_the_edge_that_its_moves_show(cli, command, tmp_path):
    def along(*arguments):
        return json.loads(cli(command, *arguments, "--json")[1])["advice"]["along"]

    # This player never moves up, though the left column grows to be the heavier edge.
    game = Game(seed=0)
    while game.moves < 60 or infer_orientation(game.board.cells).edge != "left column":
        legal = game.board.legal_moves()
        game.move(next(way for way in ("down", "left", "right", "up") if way in legal))
    file = tmp_path / "game.json"
    file.write_text(to_json(game.record), encoding="utf-8")
    assert (along(game.board.hex), along(file)) == ("column", "row")
    assert along(file, "--along", "column") == "column"
