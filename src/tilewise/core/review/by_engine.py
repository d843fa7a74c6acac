"""Grades the moves of a game with a 4096, by the engine's ratings."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.advice import recommended_move
from tilewise.core.endgames import is_endgame_of_16384
from tilewise.core.review.grades import BAD_LUCK, INACCURACY, MISTAKE, UNCONFIRMED
from tilewise.core.review.questions import (
    CONFIRMING,
    ENGINE,
    GRADING,
    SLICE,
    KnownTile,
    Progress,
    Question,
)
from tilewise.core.spawns import opening

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import ByMove
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.questions import Steps

FAST_DEPTH = 2
SECOND_LOOKS = ((3, INACCURACY / 2), (4, INACCURACY * 0.8), (5, INACCURACY), (6, MISTAKE))
"""Each deeper search, and the loss that earns it."""
TIGHT = 2
"""A board with so few free cells gets the first of them, whatever the loss."""
FLOOR = 0.1
"""No position counts as worth less than this share of an opening."""

_BATCH = 64


class EngineGrader:
    """Judges `moves`, which led to the board `end` at `score`."""

    end_chance = None

    def __init__(self, moves: list[ReviewedMove], end: Board, score: int) -> None:
        self._moves = moves
        self._after = [(move.board, move.score) for move in moves[1:]] + [(end, score)]
        self._floor = 1.0

    def first_look(self) -> Steps[None]:
        """Every move on a board that the engine knows. Those that seem to lose are unconfirmed."""
        known_tile = yield KnownTile()
        (first,) = yield Question(ENGINE, "values", [Board.trusted(opening(0))], FAST_DEPTH)
        self._floor = max(1.0, FLOOR * max(first.values()))
        for start in range(0, len(self._moves), SLICE):
            batch = self._moves[start : start + SLICE]
            known = [move for move in batch if move.board.best_tile <= known_tile]
            if known:
                yield from self._look_at(known, known_tile)
            yield Progress(GRADING, start + len(batch), len(self._moves), batch)

    def _look_at(self, moves: list[ReviewedMove], known_tile: int) -> Steps[None]:
        after = [self._after[move.number - 1] for move in moves]
        before = yield Question(ENGINE, "values", [move.board for move in moves], FAST_DEPTH)
        dealt = yield Question(ENGINE, "values", [board for board, _ in after], FAST_DEPTH - 1)
        for move, values, (board, score), replies in zip(moves, before, after, dealt):
            self._judge(move, values, FAST_DEPTH)
            if move.loss >= SECOND_LOOKS[0][1]:
                move.grade = UNCONFIRMED
            was, now = is_endgame_of_16384(move.board.cells), is_endgame_of_16384(board.cells)
            if board.best_tile > known_tile or was != now:
                continue  # The engine judges the next board on another scale.
            # Less its points, a move's value is the mean over all spawns of the best value that a
            # search one level shallower finds next. Nothing in the stake depends on the spawn.
            expected = values[move.played] - (score - move.score)
            move.luck = ((max(replies.values()) if replies else 0.0) - expected) / move.stake
            move.unlucky = move.luck <= BAD_LUCK

    def confirm(self, kept: dict[int, tuple[ByMove, int]]) -> Steps[None]:
        """Search the suspects and the tight boards deeper, but those whose values were `kept`."""
        doubtful = [
            move
            for move in self._moves
            if move.grade == UNCONFIRMED or (move.values and move.board.cells.count(0) <= TIGHT)
        ]
        for start in range(0, len(doubtful), _BATCH):
            batch = doubtful[start : start + _BATCH]
            for move in batch:
                if move.number in kept:
                    self._judge(move, *kept[move.number])
            moves = [move for move in batch if move.number not in kept]
            for look, (depth, suspect) in enumerate(SECOND_LOOKS):
                moves = [move for move in moves if not look or move.loss >= suspect]
                if moves:
                    deeper = yield Question(ENGINE, "values", [move.board for move in moves], depth)
                    for move, values in zip(moves, deeper):
                        self._judge(move, values, depth)
            yield Progress(CONFIRMING, start + len(batch), len(doubtful), batch)

    def _judge(self, move: ReviewedMove, values: ByMove, depth: int) -> None:
        highest = max(values.values())
        move.depth, move.stake = depth, max(highest, self._floor)
        best: str | None = move.played
        if values[move.played] < highest:
            best = recommended_move(move.board.cells, move.orientation, values=values)
        move.judge(values, str(best))
