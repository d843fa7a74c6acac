"""The chances here are made up, so that no test depends on the shipped networks."""

import random

import pytest

from tests.micropython import on_both
from tilewise import Board
from tilewise.core.coach.advice import Advice
from tilewise.core.coach.endgames import BLOCK, SNAKE, TILES, starting_board
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.core.drill import Drill, DrillError
from tilewise.core.errors import TilewiseError
from tilewise.web.api import drills

BOARD = Board.parse("edb2ca9332110010")
CHANCES = {"left": 0.8, "up": 0.799, "right": 0.7, "down": 0.1}


def judged(drill, way, chances=CHANCES):
    turn = drill.play(way)
    legal = {move: chances[move] for move in turn.before.legal_moves()}
    drill.judge(Advice(turn.before.cells, drill.endgame.orientation, legal))
    return drill.latest


def test_a_miss_gives_its_loss_and_only_a_second_one_gives_the_answer():
    drill, chances = Drill(BOARD, 1), CHANCES | {"up": 0.5}
    first = judged(drill, "right", chances)
    assert first.verdict.values == {"way": "right"}
    assert first.reason.values == {"goal": 32768, "highest": 0.8, "chance": 0.7}
    drill.retry()
    assert (drill.board, drill.retrying) == (BOARD, True)
    assert judged(drill, "down", chances).reason.values["best"] == "left"


@pytest.mark.parametrize("way", ["left", "up"])
def test_a_move_that_hint_cannot_tell_from_the_best_counts_as_best(way):
    drill = Drill(Board.parse("edb0ca9332110010"), 1)
    assert not judged(drill, way).miss
    assert (drill.tally, drill.last_miss) == ((1, 1), None)


def test_a_repaired_miss_still_counts_and_the_moves_after_it_are_dropped():
    drill = Drill(BOARD, 1)
    judged(drill, "right")
    judged(drill, "left")
    assert (drill.tally, drill.last_miss) == ((1, 2), 1)
    drill.retry()
    judged(drill, "left")
    assert (drill.tally, drill.last_miss) == ((0, 1), None)


def test_a_forced_move_is_not_counted():
    drill = Drill(Board.parse("edb2ca9332120000"), 1)
    assert judged(drill, "down").verdict.kind == "forced"
    assert drill.tally == (0, 0)


def test_making_the_tile_is_no_miss_and_ends_the_drill():
    drill = Drill(Board.parse("edb1ca8277210100"), 1)
    assert not judged(drill, "right").miss
    assert drill.won and drill.over
    assert [drill.play(way) for way in CHANCES] == [None] * 4


def test_a_drill_ends_when_its_chance_is_gone_until_the_miss_is_retried():
    drill = Drill(BOARD, 1)
    drill.play("down")
    drill.play("left")  # Before the first move is judged.
    drill.judge(Advice(BOARD.cells, drill.endgame.orientation, CHANCES | {"down": 0.001}))
    for one in drill, Drill(BOARD, 1, drill.log):
        assert one.over and not one.unjudged
        assert [one.play(way) for way in CHANCES] == [None] * 4
        assert one.tally == (0, 1)
        one.retry()
        assert (one.board, one.over) == (BOARD, False)


def test_a_drill_whose_goal_was_always_far_goes_on():
    drill = Drill(BOARD, 1)
    assert judged(drill, "right", {way: chance / 100 for way, chance in CHANCES.items()}).miss
    assert not drill.over


def test_a_move_waits_until_there_are_chances_for_it():
    drill = Drill(BOARD, 1)
    turn = drill.play("left")
    drill.judge(Advice(BOARD.cells, drill.endgame.orientation))
    assert (drill.unjudged, drill.tally, drill.log) == (turn, (0, 0), "")


@pytest.mark.parametrize("seed", range(16))
def test_a_log_resumes_any_drill_where_it_was(seed):
    rng = random.Random(seed)
    start = starting_board(
        (BLOCK, SNAKE)[seed // 8], rng.choice(TILES), seed, ORIENTATIONS[seed % 8]
    )
    drill = Drill(start, seed)
    for _ in range(30):
        if rng.random() < 0.3:
            drill.retry()
        if not drill.over:
            chances = {way: rng.choice([0.4, 0.6]) for way in CHANCES}
            judged(drill, rng.choice(drill.board.legal_moves()), chances)
    again = Drill(start, seed, drill.log)
    assert (again.board, again.tally, again.last_miss) == (
        drill.board,
        drill.tally,
        drill.last_miss,
    )


@pytest.mark.parametrize("log", ["x", "l?", "udlr" * 10_000], ids=len)
def test_a_log_that_does_not_fit_is_refused(log):
    with pytest.raises(DrillError):
        Drill(BOARD, 1, log)


@pytest.mark.parametrize(
    "address",
    [
        {"board": "1100000000000000"},
        {"board": "hdb2ca9332110010"},
        {"board": "110000000"},
        {"board": ""},
        {"formation": "spiral"},
        {"tile": "1024"},
        {"corner": "middle"},
        {"seed": ""},
        {"seed": "1x1"},
        {"seed": "9" * 19},
    ],
)
def test_an_address_that_names_no_drill_is_refused(address):
    with pytest.raises(TilewiseError):
        drills.start({"seed": "1"} | address)


def test_the_page_plays_a_drill_as_cpython_does():
    page, native = on_both("""
        import json
        from tilewise.web.api import drills
        print(json.dumps(drills.start({"board": "edb2ca9332110010", "seed": "1", "moves": "el"})))
        print(json.dumps([drills.retry(), drills.move("left")]))
    """)
    assert page == native
    assert page[0]["retry"] == 1
