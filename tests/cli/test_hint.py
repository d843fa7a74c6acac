import json

import pytest

# Only a slide that merges the two 2s changes this board.
TIGHT = "8 16 8 16/16 8 16 8/8 16 8 16/32 64 2 2"


def test_json_has_the_best_move_and_values_for_legal_moves_only(cli):
    status, out, _ = cli("hint", TIGHT, "--depth", 2, "--json")
    hint = json.loads(out)
    assert (status, hint["depth"], hint["board"]) == (0, 2, "3434434334345611")
    assert hint["values"].keys() == hint["death"].keys() == {"left", "right"}
    assert hint["death"] == {"left": 0.9, "right": 1}
    assert hint["best"] == "left"


def test_the_report_names_the_best_move_and_the_chance_of_dying(cli):
    _, out, _ = cli("hint", *TIGHT.replace("/", " ").split(), "--ms", 5)
    assert "Best move: left" in out
    assert [line.split()[-1] for line in out.splitlines()[-2:]] == ["90%", "100%"]


def test_a_finished_game_has_no_best_move(cli):
    hint = json.loads(cli("hint", "1212212112122121", "--json")[1])
    assert (hint["best"], hint["values"]) == (None, {})
    assert "game is over" in cli("hint", "1212212112122121")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["0" * 16], "no tile"),
        ([TIGHT, "--depth", 0], "from 1 to 12"),
        ([TIGHT, "--depth", 2, "--ms", 5], "not both"),
        ([TIGHT, "--weights", "no-such.twn"], "No such file"),
        ([TIGHT, "--weights", __file__], "not a Tilewise weights file"),
    ],
)
def test_bad_input_names_its_cause(cli, arguments, cause):
    status, out, errors = cli("hint", *arguments)
    assert (status, out) == (2, "")
    assert cause in errors


def test_values_beyond_the_network_are_marked(cli):
    assert "only rank the moves" in cli("hint", "g100000000000000")[1]
    assert "only rank the moves" not in cli("hint", "d100000000000000")[1]
