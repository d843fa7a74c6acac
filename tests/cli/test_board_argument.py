import json

import pytest

from tests.saved_games import to_save
from tilewise import Board

TYPED = "- - - 2/- - 4 8/2 16 32 4/512 256 128 64"


@pytest.mark.parametrize("command", ["coach", "hint"])
def test_a_board_may_begin_with_a_dash_or_come_from_a_file(cli, command, tmp_path):
    (tmp_path / "save.json").write_text(to_save(Board.parse(TYPED), 7000))
    sources = ("0001002314529876", TYPED, tmp_path / "save.json")
    in_hex, typed, saved = [json.loads(cli(command, source, "--json")[1]) for source in sources]
    assert in_hex == typed == saved
