import pytest

from tests.coaching import HOME, coached_game
from tilewise import Board, Record, post_mortem
from tilewise.core.coach.findings import find_faults
from tilewise.core.coach.postmortem import PostMortemJob


def examine(text, *turns):
    record = Record(Board.parse(text))
    for direction, cell in turns:
        record.append(direction, cell, 2)
    return post_mortem(record, "bottom-left", "row")


def test_a_panic_move_that_is_never_mended_is_blamed():
    start = ". . . ./. . . ./4 . . ./256 128 32 8"
    result = examine(start, ("right", 8), ("up", 12), ("down", 0))
    assert (result.pattern, result.move) == ("panic-move", 2)
    assert result.board == Board.parse(". . . ./. . . ./2 . . 4/256 128 32 8")


def test_a_fault_that_was_repaired_is_not_blamed():
    result = examine(". . . ./. . . ./. . . ./256 128 32 .", ("up", 3), ("down", 0))
    assert (result.pattern, result.move, result.finding) == (None, None, None)
    assert result.summary == "None of the guide's five ways to lose fits. The game is not over."


def test_a_forced_banned_move_fits_no_pattern():
    result = examine(". . . ./. . . ./4 8 4 2/256 128 32 8", ("up", 12), ("down", 0))
    assert (result.pattern, result.move, result.finding.kind) == (None, 1, "anchor-loose")


@pytest.mark.parametrize(
    ("text", "move", "spawn", "pattern"),
    [
        (". . . ./. . . ./64 . . ./512 256 128 2", "right", 0, "trapped-tile"),
        (". . . ./. . . ./. . 64 ./512 64 64 8", "down", 0, "out-of-order"),
        (". . . ./. . . ./. . . ./256 128 32 .", "right", 12, "out-of-order"),
        (". . 64 64/. . 8 4/. . 4 8/512 32 16 2", "right", 0, "two-halves"),
    ],
)
def test_the_move_that_brought_a_lasting_fault_is_blamed(text, move, spawn, pattern):
    result = examine(text, (move, spawn))
    assert (result.pattern, result.move) == (pattern, 1)


def test_a_crowded_board_counts_only_where_a_merge_was_passed_up():
    passed_up = examine("2 . . 16/4 4 8 8/8 16 32 ./512 256 128 64", ("down", 1))
    assert (passed_up.pattern, passed_up.move) == ("crowded", 1)
    assert examine("2 . . 16/4 2 4 8/8 16 32 ./512 256 128 64", ("down", 1)).pattern is None


def test_the_last_move_is_checked_for_a_safe_alternative():
    result = examine("8 16 32 ./16 32 64 2/32 128 8 64/512 256 128 32", ("right", 0))
    assert result.summary.endswith("On the last move, up was safe.")
    assert result.safe_alternatives == ["up"]
    result = examine("8 16 32 ./64 128 256 8/32 64 8 16/512 256 128 32", ("right", 0))
    assert result.summary.endswith("The last move had no wholly safe alternative.")


def test_a_fault_of_the_start_position_is_move_0():
    result = examine(". . . ./. . . ./. . . ./512 32 128 8")
    assert (result.pattern, result.move) == ("out-of-order", 0)


@pytest.mark.parametrize("seed", range(8))
def test_no_lasting_fault_is_earlier_than_the_one_blamed(seed):
    record = coached_game(seed, noise=0.1).record
    result = post_mortem(record, "bottom-left", "row")
    kinds = [{one.kind for one in find_faults(turn.board.cells, HOME)} for turn in record.turns()]
    for kind in kinds[-1] - {"crowded", "open-anchor-row"}:
        last_free = max(move for move, found in enumerate(kinds, 1) if kind not in found)
        assert result.move <= last_free + 1
    assert result.over
    if result.finding:
        assert result.turn.board == list(record.turns())[result.move - 1].board


def test_slices_of_any_size_give_the_same_result():
    record = coached_game(4, noise=0.1).record
    job, slices = PostMortemJob(record), 1
    while not (result := job.advance(7)):
        slices += 1
    assert slices > len(record) // 7
    assert result.as_dict() == post_mortem(record).as_dict()


def test_space_that_the_coach_itself_passes_up_is_no_fault():
    records = [coached_game(seed).record for seed in range(4)]
    assert "crowded" not in [
        post_mortem(record, "bottom-left", "row").pattern for record in records
    ]
