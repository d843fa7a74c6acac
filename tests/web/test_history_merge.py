"""When an imported game is one that the history already has."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.strategies import random_game
from tilewise.core.records.native import to_json
from tilewise.web.api.history import merge, stored


def held(game, name, imported=False, side=False):
    origin = {"id": name, "date": 1, "imported": imported, "side": side}
    job = stored(game.record, game.board, game.score, origin)
    with pytest.raises(StopIteration) as end:
        while True:
            next(job)
    return end.value.value | {"record": json.loads(to_json(game.record))}


@given(st.integers(0, 50), st.integers(1, 40), st.integers(1, 40), st.booleans())
def test_two_records_of_a_game_become_the_longer_under_the_players_id(seed, own, file, file_first):
    pair = [held(random_game(seed, own), "own-1"), held(random_game(seed, file), "file-1", True)]
    new, known = pair if file_first else pair[::-1]
    assert set(new["entry"]["marks"]) & set(known["entry"]["marks"])
    merged = merge(new, [known])
    assert merged["replaces"] == known["entry"]["id"]
    assert [merged["entry"][key] for key in ("id", "moves", "imported")] == [
        "own-1",
        max(own, file),
        False,
    ]


def test_two_plays_of_one_seed_stay_two():
    first, second = held(random_game(7, 9), "own-1"), held(random_game(7, 20), "own-2")
    assert merge(second, [first])["replaces"] is None


def went_another_way(undone):
    game = random_game(7, 20 if undone else 19)
    assert not undone or game.undo()
    last = random_game(7, 20).record[19][0]
    assert game.move(next(way for way in game.board.legal_moves() if way != last))
    return game


def test_a_last_move_that_was_undone_gives_way():
    merged = merge(held(went_another_way(True), "own-1"), [held(random_game(7, 20), "own-1")])
    assert (merged["replaces"], merged["newer"]) == ("own-1", True)


def test_a_game_that_went_two_ways_is_kept_twice_however_often_it_is_imported():
    ours, game = held(random_game(7, 20), "own-1"), went_another_way(False)
    merged = merge(held(game, "own-1"), [ours])
    assert merged["replaces"] is None and merged["entry"]["id"] != "own-1"
    again = merge(held(game, "own-1"), [ours, held(game, merged["entry"]["id"])])
    assert (again["replaces"], again["newer"]) == (merged["entry"]["id"], False)


def test_a_file_that_was_only_reviewed_joins_the_statistics_when_it_is_imported():
    game = random_game(7)
    entry = merge(held(game, "file-1", True), [held(game, "file-1", True, side=True)])["entry"]
    assert (entry["side"], entry["ranked"]) == (False, True)
