"""Grades moves by the chance of the goal: the network looks first, and playouts confirm."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.advice import from_view, recommended_move
from tilewise.core.coach.progress import goal_of
from tilewise.core.coach.steady import steady_chance
from tilewise.core.review.grades import BAD_LUCK, SAVE, UNCONFIRMED
from tilewise.core.review.questions import CHANCE, CONFIRMING, GRADING, SLICE, Progress, Question
from tilewise.core.slides import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import ByMove
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.questions import Steps

SUSPECT = 0.04
"""The loss that earns a move playouts, and then more of them."""
ROUNDS = ((96, 40), (400, 100))
"""Each round's playouts of every legal direction, and the moves after which one stops.

It then takes the network's chance, which has far less noise than playing on. On an odd board the
network's own error can outlast 40 moves.
"""

_DEPTH, _SEED = 2, 0
_BATCH = 8
_SAVES_TRIED = 5


def _view(board: Board, orientation: Orientation) -> Board:
    return Board.trusted(orientation.view(board.cells))


class ChanceGrader:
    """Judges `moves`, which led to the board `end`."""

    def __init__(self, moves: list[ReviewedMove], end: Board) -> None:
        self.end_chance = 0.0
        self._moves, self._end = moves, end
        self._coached: list[str] = []
        self._turned: dict[int, float] = {}
        """By a move's index, what the change of orientation that followed it did to the chance."""

    def first_look(self) -> Steps[None]:
        """Every move by the network. Those that seem to lose are left unconfirmed."""
        moves = self._moves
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
        moves = self._moves
        # A spawn is weighed in its own move's orientation: a change of corner is no luck.
        turning = [
            index
            for index in range(len(moves) - 1)
            if moves[index].orientation is not moves[index + 1].orientation
        ]
        views = [_view(moves[index + 1].board, moves[index].orientation) for index in turning]
        found = yield Question(CHANCE, "assess", views + [_view(self._end, moves[-1].orientation)])
        for index, unturned in zip(turning, found):
            self._turned[index] = (moves[index + 1].chance or 0.0) - unturned["chance"]
        self.end_chance = found[-1]["chance"]
        for index in range(len(moves)):
            self._weigh_spawn(index)

    def _weigh_spawn(self, index: int) -> None:
        move, rest = self._moves[index], self._moves[index + 1 : index + 2]
        board, chance = (rest[0].board, rest[0].chance) if rest else (self._end, self.end_chance)
        after = move.values[move.played]
        if after == 1 and goal_of(board.cells) != move.goal:
            return
        move.luck = (chance or 0.0) - self._turned.get(index, 0.0) - after
        move.unlucky = move.luck <= BAD_LUCK and all(one.playouts for one in [move] + rest)

    def confirm(self, kept: dict[int, tuple[ByMove, int]]) -> Steps[None]:
        """Play out every move that the review may point at, but those whose figures were `kept`."""
        doubtful = self._doubtful()
        for start in range(0, len(doubtful), _BATCH):
            batch = doubtful[start : start + _BATCH]
            for move in batch:
                if move.number in kept:
                    self._settle(move, *kept[move.number])
            playing = [move for move in batch if not move.playouts]
            for games, length in ROUNDS:
                if playing:
                    yield from self._play_out(playing, games, length)
                playing = [move for move in playing if _is_notable(move)]
            touched = {max(0, move.number - back) for move in batch for back in (1, 2)}
            for index in touched:
                self._weigh_spawn(index)
            changed = [self._moves[index] for index in sorted(touched)]
            yield Progress(CONFIRMING, start + len(batch), len(doubtful), changed)

    def _doubtful(self) -> list[ReviewedMove]:
        """The suspects, the boards on both sides of a bad spawn, and the best saves of a win."""
        moves = self._moves
        chosen = [move for move in moves if move.grade == UNCONFIRMED]
        for move in moves:
            if move.luck <= BAD_LUCK:
                chosen += moves[move.number - 1 : move.number + 1]
        goal = goal_of(self._end.cells)
        if moves[0].goal != goal:
            saves = [move for move in moves if move.saved >= SAVE and move.goal != goal]
            chosen += sorted(saves, key=lambda move: (-move.saved, move.number))[:_SAVES_TRIED]
        return sorted(set(chosen), key=lambda move: move.number)

    def _play_out(self, moves: list[ReviewedMove], games: int, length: int) -> Steps[None]:
        tries = [(move, way) for move in moves for way in DIRECTIONS if way in move.values]
        views = [_view(move.board, move.orientation) for move, _ in tries]
        ways = [move.orientation.in_view[way] for move, way in tries]
        shares = yield Question(CHANCE, "playouts", views, ways, games, _SEED, length)
        for (move, way), share in zip(tries, shares):
            move.values[way] = share
        for move in moves:
            self._settle(move, move.values, games)

    def _settle(self, move: ReviewedMove, chances: ByMove, playouts: int) -> None:
        """The best move stays the one that a hint gives; playouts only say what it is worth."""
        in_view = {move.orientation.in_view[way]: chance for way, chance in chances.items()}
        move.chance = steady_chance(in_view, self._coached[move.number - 1])
        move.playouts = playouts
        move.judge(chances, str(move.best))


def _is_notable(move: ReviewedMove) -> bool:
    return move.loss >= SUSPECT or move.saved >= SAVE
