import pytest

from tests.reviewing import ScriptedEngine, corner_game
from tilewise import Board, Game, Record, review_game
from tilewise.core.review.wording import move_text, retry

OPEN = Board.parse("0 0 0 0/0 2 0 0/0 0 4 0/0 0 0 0")
# Left leaves one cell, and either spawn there ends the game; up merges the 2s and lives.
BRINK = Board.parse("0 2 4 8/8 2 16 32/4 8 32 64/8 16 4 2")
# Left and up are the only moves, and every spawn after either ends the game.
DOOMED = Board.parse("0 8 16 64/32 128 256 512/8 16 32 64/128 256 8 16")


def one_move(board, direction, engine):
    game = Game(1, board)
    assert game.move(direction)
    return review_game(game, engine)


def losing(**losses):
    return ScriptedEngine(lambda board, depth: losses)


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, "best"),
        (0.001, "good"),
        (0.049, "good"),
        (0.051, "inaccuracy"),
        (0.099, "inaccuracy"),
        (0.101, "mistake"),
        (0.249, "mistake"),
        (0.251, "blunder"),
    ],
)
def test_a_move_is_graded_by_the_share_that_it_gave_up(loss, grade):
    review = one_move(OPEN, "left", losing(left=loss, down=0.5, right=0.5))
    (move,) = review.moves
    assert (move.grade, move.loss) == (grade, pytest.approx(loss))
    assert move.best == ("up" if loss else "left")
    assert review.mistakes == [move] * (loss > 0.1)
    by_chance = (0 + 0.5 + loss + 0.5) / 4
    assert review.accuracy == pytest.approx(100 * (1 - loss / by_chance))


def test_a_position_that_is_nearly_lost_has_little_at_stake():
    nearly_lost = {"left": 0.999, "up": 0.997, "down": 0.999, "right": 0.999}
    engine = ScriptedEngine(lambda board, depth: nearly_lost if board == OPEN else {})
    # 1 point against 3, where an opening is worth 1,000 and so the floor is 100.
    assert one_move(OPEN, "left", engine).moves[0].loss == pytest.approx(0.02)


def test_a_forced_move_is_not_graded():
    review = one_move(Board.parse("0 0 0 0/0 0 0 0/0 0 0 0/2 4 8 16"), "up", losing())
    assert (review.moves[0].grade, review.mean_loss, review.accuracy) == ("forced", None, None)


def test_mean_loss_is_over_the_unforced_moves():
    record = Record(Board.parse("0 0 0 0/0 0 0 0/0 0 0 0/2 4 8 16"))
    record.append("up", 15, 2)
    record.append("left", 15, 2)
    assert review_game(record, losing(left=0.2)).mean_loss == pytest.approx(0.2)


@pytest.mark.parametrize("cleared_at", [3, 4, 5, 6])
def test_a_mistake_must_survive_the_deeper_searches(cleared_at):
    engine = ScriptedEngine(lambda board, depth: {"left": 0.5 if depth < cleared_at else 0})
    (move,) = one_move(OPEN, "left", engine).moves
    assert (move.grade, move.depth) == ("best", cleared_at)


def test_a_trap_that_the_fast_pass_misses_is_found_on_a_tight_board():
    engine = ScriptedEngine(lambda board, depth: {"up": 0.5 if depth > 2 else 0})
    assert one_move(BRINK, "up", engine).moves[0].grade == "blunder"


def test_luck_is_the_spawns_value_less_the_expected_one():
    board = Board.parse("0 0 0 0/0 0 0 0/0 0 0 0/0 0 8 8")
    worse = dict.fromkeys(("up", "down", "left", "right"), 0.2)
    engine = ScriptedEngine(lambda board, depth: worse if depth == 1 else {})
    # Left scores 16 and expects 984 more; after the spawn, 800 are left.
    assert one_move(board, "left", engine).luck == pytest.approx(-0.184)


def test_grades_are_withheld_beyond_the_engine_and_the_review_says_so():
    game, engine = corner_game(7), ScriptedEngine(lambda *_: {"down": 0.3}, known_tile=64)
    review = review_game(game, engine)
    beyond = [turn.before.best_tile > 64 for turn in game.record.turns()]
    assert [move.grade == "withheld" for move in review.moves] == beyond
    assert f"above 64, so {sum(beyond)} moves are not graded" in review.summary
    assert "It was" not in review.summary
    assert (review.fatal_move, review.turning_point) == (None, None)
    assert not any(move.loss or move.luck for move in review.moves[beyond.index(True) :])


def test_slices_arrive_in_order_and_cover_the_game():
    game, slices = corner_game(7), []
    review = review_game(game, losing(), slices.append)
    assert len([moves for moves in slices if moves]) > 1
    assert [move for moves in slices for move in moves] == review.moves
    seen = [(move.board, move.played, move.ms) for move in review.moves]
    turns = zip(game.record.turns(), game.record.times, strict=True)
    assert seen == [(turn.before, turn.direction, ms) for turn, ms in turns]
    assert (review.board, review.score) == (game.board, game.score)


def test_the_coach_explains_a_mistake_only_where_it_sees_a_cause():
    assert one_move(OPEN, "left", losing(left=0.3)).moves[0].why is None
    assert "loses for certain" in move_text(one_move(BRINK, "left", losing(left=0.9)).moves[0])


def test_a_retry_is_mended_only_by_a_move_that_is_not_flagged():
    (move,) = one_move(OPEN, "left", losing(left=0.3, down=0.07, right=0.01)).moves
    mends = {way: retry(move, way)[0] for way in OPEN.legal_moves()}
    assert mends == {"up": True, "right": True, "down": False, "left": False}
    (move,) = one_move(DOOMED, "left", losing(left=0.3)).moves
    assert retry(move, "down") == (False, "Down moves nothing here. Try another way.")


def test_the_fatal_move_needs_a_safe_and_better_alternative():
    fatal = one_move(BRINK, "left", losing(left=0.9))
    assert fatal.over
    assert (fatal.fatal_move, fatal.turning_point) == (fatal.moves[0], None)
    assert one_move(BRINK, "left", losing(up=0.1, down=0.1)).fatal_move is None
    hopeless = one_move(DOOMED, "left", losing(left=0.9))
    assert hopeless.over
    assert hopeless.fatal_move is None


def test_an_unfinished_game_has_no_fatal_move_turning_point_or_post_mortem():
    whole = corner_game(7)
    review = review_game(corner_game(7, whole.moves - 1), losing(down=0.3))
    assert review.mistakes
    assert (review.fatal_move, review.turning_point, review.post_mortem) == (None, None, None)
