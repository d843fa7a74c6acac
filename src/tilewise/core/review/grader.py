"""What both graders do once a network has looked: weigh the spawns, and confirm by playouts."""

from __future__ import annotations

from tilewise.core.review.grades import BAD_LUCK, SAVE, UNCONFIRMED
from tilewise.core.review.moves import best_saves
from tilewise.core.review.questions import CONFIRMING, Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.coach.advice import ByMove
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.questions import Steps

SUSPECT = 0.04
"""The loss that earns a move playouts, and then more of them."""

_SAVES_TRIED = 5


class Grader:
    """Judges `moves`, which led to the board `end`, by the chances of some player."""

    rounds: tuple[tuple[int, int], ...]
    """Each round's playouts of every legal direction, and the moves after which one stops.

    It then takes the network's chance, which has far less noise than playing on.
    """
    batch: int
    """How many moves are confirmed between two yields of progress."""

    def __init__(self, moves: list[ReviewedMove], end: Board) -> None:
        self.end_chance = 0.0
        self.moves, self.end = moves, end

    def first_look(self) -> Steps[None]:
        """Judge every move and weigh its spawn. Those that seem to lose are left unconfirmed."""
        raise NotImplementedError

    def play_out(self, moves: list[ReviewedMove], games: int, length: int) -> Steps[list[ByMove]]:
        raise NotImplementedError

    def own_chance(self, move: ReviewedMove, chances: ByMove) -> float:
        """The chance of a move's board, given those of its directions."""
        raise NotImplementedError

    def expected(self, move: ReviewedMove) -> float:
        """The chance that the next board would have had with no luck."""
        raise NotImplementedError

    def weigh_spawn(self, index: int) -> None:
        move = self.moves[index]
        after = self.moves[index + 1] if index + 1 < len(self.moves) else None
        if (after.board if after else self.end).best_tile < move.goal:
            move.luck = (after.chance if after else self.end_chance) - self.expected(move)
            move.unlucky = move.luck <= BAD_LUCK and all(
                one.playouts for one in (move, after or move)
            )

    def confirm(self, kept: dict[int, tuple[ByMove, int]]) -> Steps[None]:
        """Play out every move that the review may point at, but those whose figures were `kept`."""
        doubtful = self._doubtful()
        for start in range(0, len(doubtful), self.batch):
            batch = doubtful[start : start + self.batch]
            for move in batch:
                if move.number in kept:
                    self._settle(move, *kept[move.number])
            playing = [move for move in batch if not move.playouts]
            for games, length in self.rounds:
                if playing:
                    found = yield from self.play_out(playing, games, length)
                    for move, chances in zip(playing, found):
                        self._settle(move, chances, games)
                playing = [move for move in playing if move.loss >= SUSPECT or move.saved >= SAVE]
            touched = {max(0, move.number - back) for move in batch for back in (1, 2)}
            for index in touched:
                self.weigh_spawn(index)
            changed = [self.moves[index] for index in sorted(touched)]
            yield Progress(CONFIRMING, start + len(batch), len(doubtful), changed)

    def _doubtful(self) -> list[ReviewedMove]:
        """The suspects, the boards on both sides of a bad spawn, and the best saves of a win."""
        moves = self.moves
        chosen = [move for move in moves if move.grade == UNCONFIRMED]
        for move in moves:
            if move.luck <= BAD_LUCK:
                chosen += moves[move.number - 1 : move.number + 1]
        chosen += best_saves(moves, self.end, _SAVES_TRIED)
        return sorted(set(chosen), key=lambda move: move.number)

    def _settle(self, move: ReviewedMove, chances: ByMove, playouts: int) -> None:
        """The best move stays the one that a hint gives; playouts only say what it is worth."""
        move.chance, move.playouts = self.own_chance(move, chances), playouts
        move.judge(chances, str(move.best))
