"""Grades a game in slices. It never calls the engine: it asks, and is sent the answer."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.orientation import OrientationTracker
from tilewise.core.coach.postmortem import PostMortemJob
from tilewise.core.errors import RecordError
from tilewise.core.review.grades import INACCURACY, MISTAKE, floor_of
from tilewise.core.review.moves import ReviewedMove
from tilewise.core.review.report import Review
from tilewise.core.review.turning import TIGHT
from tilewise.core.spawns import opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tilewise.core.records.reading import SavedGame
    from tilewise.core.records.record import Record
    from tilewise.core.review.moves import Values
    from tilewise.core.turn import Turn

FIRST_BOARD = Board.trusted(opening(0))
SLICE = 128
FAST_DEPTH = 2
SECOND_LOOKS = (
    (3, INACCURACY / 2, TIGHT),
    (4, INACCURACY * 0.8, -1),
    (5, INACCURACY, -1),
    (6, MISTAKE, -1),
)
"""Each deeper search, and who gets it: moves with this loss, and boards with so few free cells."""


class NoMovesError(RecordError):
    """A save, a board or an empty record: there is nothing to grade."""


class Question:
    """A request for the engine's values of `boards`, searched to `depth`."""

    def __init__(self, boards: list[Board], depth: int) -> None:
        self.boards = boards
        self.depth = depth


def record_to_review(game: SavedGame, way_out: str) -> Record:
    """The game's record. Raises NoMovesError, whose message ends in `way_out`, if it has none.

    "{board}" in `way_out` stands for the board in hex.
    """
    if game.record is None or not len(game.record):
        raise NoMovesError(
            f"This {game.format} holds a position but no moves, so there is nothing to review. "
            + way_out.replace("{board}", game.board.hex)
        )
    return game.record


def grade_game(
    record: Record, known_tile: int
) -> Generator[Question | list[ReviewedMove], Any, Review]:
    """Yields Questions, each to be sent a list of Values, and each slice's moves once graded.

    Boards with a tile above `known_tile` are not graded. Raises RecordError.
    """
    (first,) = yield Question([FIRST_BOARD], FAST_DEPTH)
    floor = floor_of(first)
    board, score = record.start, record.start_score
    tracker, replay = OrientationTracker(), record.turns()
    orientation = tracker.follow(board.cells)
    moves: list[ReviewedMove] = []
    while len(moves) < len(record):
        start, known = len(moves), []
        for index in range(start, min(start + SLICE, len(record))):
            turn = next(replay)
            ms = record.times[index]
            moves.append(ReviewedMove(index + 1, board, score, turn.direction, orientation, ms))
            if board.best_tile <= known_tile:
                known.append((moves[-1], turn))
            board, score = turn.board, turn.score
            orientation = tracker.follow(board.cells, turn.direction)
        if known:
            yield from _judge(known, floor, known_tile)
        yield moves[start:]
    post_mortem = None
    if board.is_game_over():
        job = PostMortemJob(record)
        while not (post_mortem := job.advance(4 * SLICE)):
            yield []
    return Review(moves, board, score, post_mortem, known_tile)


def _judge(
    played: list[tuple[ReviewedMove, Turn]], floor: float, known_tile: int
) -> Generator[Question, list[Values], None]:
    moves = [move for move, _ in played]
    before = yield Question([move.board for move in moves], FAST_DEPTH)
    after = yield Question([turn.board for _, turn in played], FAST_DEPTH - 1)
    for (move, turn), values, dealt in zip(played, before, after):
        move.judge(values, FAST_DEPTH, floor)
        if turn.board.best_tile > known_tile:
            continue  # The engine judges the next board on another scale.
        # Less its points, a move's value is the mean over all spawns of the best value that a
        # search one level shallower finds next. Nothing in the stake depends on the spawn.
        expected = values[move.played] - turn.points
        move.luck = ((max(dealt.values()) if dealt else 0.0) - expected) / move.stake
    for depth, suspect, tight in SECOND_LOOKS:
        moves = [
            move for move in moves if move.loss >= suspect or move.board.cells.count(0) <= tight
        ]
        if moves:
            deeper = yield Question([move.board for move in moves], depth)
            for move, values in zip(moves, deeper):
                move.judge(values, depth, floor)
