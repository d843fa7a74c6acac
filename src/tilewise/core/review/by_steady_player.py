"""Grades moves by the steady player's chance of 2048, and then of 4096."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.advice import from_view, recommended_move
from tilewise.core.coach.steady import steady_chance
from tilewise.core.review.grader import SUSPECT, Grader
from tilewise.core.review.grades import UNCONFIRMED
from tilewise.core.review.questions import CHANCE, GRADING, SLICE, Progress, Question
from tilewise.core.slides import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import ByMove
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.questions import Steps

_DEPTH, _SEED = 2, 0


def _view(board: Board, orientation: Orientation) -> Board:
    return Board.trusted(orientation.view(board.cells))


class SteadyGrader(Grader):
    rounds = ((96, 40), (400, 100))  # On an odd board the network's error can outlast 40 moves.
    batch = 8

    def __init__(self, moves: list[ReviewedMove], end: Board) -> None:
        super().__init__(moves, end)
        self._coached: list[str] = []
        self._turned: dict[int, float] = {}
        """By a move's index, what the change of orientation that followed it did to the chance."""

    def first_look(self) -> Steps[None]:
        moves = self.moves
        for start in range(0, len(moves), SLICE):
            batch = moves[start : start + SLICE]
            views = [_view(move.board, move.orientation) for move in batch]
            for move, found in zip(batch, (yield Question(CHANCE, "assess", views))):
                orientation = move.orientation
                chances, coached = from_view(found["chances"], orientation), found["coach"]
                self._coached.append(coached)
                best = recommended_move(
                    move.board.cells, orientation, chances, coached=orientation.on_board[coached]
                )
                move.chance, move.depth = found["chance"], _DEPTH
                move.judge(chances, str(best))
                if move.loss >= SUSPECT:
                    move.grade = UNCONFIRMED
            yield Progress(GRADING, start + len(batch), len(moves), batch)
        yield from self._weigh_spawns()

    def _weigh_spawns(self) -> Steps[None]:
        moves = self.moves
        # A spawn is weighed in its own move's orientation: a change of corner is no luck.
        turning = [
            index
            for index in range(len(moves) - 1)
            if moves[index].orientation is not moves[index + 1].orientation
        ]
        views = [_view(moves[index + 1].board, moves[index].orientation) for index in turning]
        found = yield Question(CHANCE, "assess", views + [_view(self.end, moves[-1].orientation)])
        for index, unturned in zip(turning, found):
            self._turned[index] = moves[index + 1].chance - unturned["chance"]
        self.end_chance = found[-1]["chance"]
        for index in range(len(moves)):
            self.weigh_spawn(index)

    def play_out(self, moves: list[ReviewedMove], games: int, length: int) -> Steps[list[ByMove]]:
        tries = [(move, way) for move in moves for way in DIRECTIONS if way in move.values]
        views = [_view(move.board, move.orientation) for move, _ in tries]
        ways = [move.orientation.in_view[way] for move, way in tries]
        shares = yield Question(CHANCE, "playouts", views, ways, games, _SEED, length)
        found: dict[ReviewedMove, ByMove] = {move: {} for move in moves}
        for (move, way), share in zip(tries, shares):
            found[move][way] = share
        return [found[move] for move in moves]

    def own_chance(self, move: ReviewedMove, chances: ByMove) -> float:
        in_view = {move.orientation.in_view[way]: chance for way, chance in chances.items()}
        return steady_chance(in_view, self._coached[move.number - 1])

    def expected(self, move: ReviewedMove) -> float:
        return move.values[move.played] + self._turned.get(move.number - 1, 0.0)
