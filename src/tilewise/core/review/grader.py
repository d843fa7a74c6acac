"""What both graders do: look at every move, weigh its spawn, and confirm by playouts."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.advice import from_view, recommended_move
from tilewise.core.review.alibis import RECENT, alibis
from tilewise.core.review.grades import FLAGGED, SAVE, UNCONFIRMED
from tilewise.core.review.questions import GRADING, SLICE, Question, ReviewProgress
from tilewise.core.slides import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import ByMove
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.review.alibis import Alibi
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.questions import Steps
    from tilewise.core.review.replay import Replayed

SUSPECT = 0.04
"""The loss that earns a move playouts, and then more of them."""
_SEED = 0
_MOST_SLICES = 10


def view_of(board: Board, orientation: Orientation) -> Board:
    return Board.trusted(orientation.view(board.cells))


class Grader:
    """Judges consecutive `moves` of a game by the chances of some player.

    A grade depends only on the game so far and its orientation, so playing on never changes it.
    """

    model: str
    """The network that is asked: CHANCE or ENGINE."""
    rounds: tuple[tuple[int, int], ...]
    """Each round's playouts of a direction, and the moves after which one stops.

    It then takes the network's chance, which has far less noise than playing on.
    """
    batch: int
    """How many moves are confirmed between two yields of progress."""

    def __init__(self, moves: list[ReviewedMove], game: Replayed) -> None:
        self.end_chance = 1.0
        self.moves, self.game = moves, game

    def look(self, moves: list[ReviewedMove]) -> Steps[None]:
        """Judge these moves. One that loses SUSPECT is judged against the move that Hint gives."""
        raise NotImplementedError

    def chances(self, views: list[Board]) -> Steps[list[float]]:
        """Each view's own chance."""
        raise NotImplementedError

    def own_chance(self, move: ReviewedMove, chances: ByMove) -> float:
        """The chance of a move's board, given those of its directions."""
        raise NotImplementedError

    def worth_playing_out(self, move: ReviewedMove) -> list[str]:
        return [way for way in DIRECTIONS if way in move.values]

    def first_look(self, total: int) -> Steps[None]:
        """Judge every move and weigh its spawn. Those that seem to lose are left unconfirmed."""
        # In the page each yield collects garbage, which takes longer the longer the game is.
        size = max(SLICE, total // _MOST_SLICES)
        for start in range(0, len(self.moves), size):
            batch = self.moves[start : start + size]
            yield from self.look(batch)
            yield from self._find_suspects(batch)
            yield ReviewProgress(GRADING, batch[-1].number, total, batch)
        yield from self._weigh_spawns()

    def _find_suspects(self, moves: list[ReviewedMove]) -> Steps[None]:
        """Leave the moves that seem to lose unconfirmed, unless they have an alibi."""
        untried: list[Alibi] = []
        for move in [move for move in moves if move.loss >= SUSPECT]:
            move.grade, end = UNCONFIRMED, move.number - self.moves[0].number + 1
            recent = self.moves[max(0, end - RECENT) : end]
            untried += alibis(recent, self.game.corner, self.game.along)
        while untried:
            asked, untried = untried, []
            views = [view_of(rest[-1].board, held) for _, held, rest in asked]
            found = yield Question(self.model, "chances", views)
            for (move, held, rest), chances in zip(asked, found):
                hint = recommended_move(rest[-1].board.cells, held, from_view(chances, held))
                if hint == rest[-1].played and len(rest) > 1:
                    untried.append((move, held, rest[:-1]))
                elif hint == rest[-1].played:
                    move.judge(move.values, move.played)

    def _weigh_spawns(self) -> Steps[None]:
        moves = self.moves
        # A spawn is weighed in its own move's orientation: a change of corner is no luck.
        turns = [
            (move, after)
            for move, after in zip(moves, moves[1:])
            if move.orientation is not after.orientation and not move.ends_goal
        ]
        views = [view_of(after.board, move.orientation) for move, after in turns]
        if moves[-1].values and not moves[-1].made_goal:
            views.append(view_of(self.game.board, moves[-1].orientation))
        found = yield from self.chances(views)
        for (move, after), unturned in zip(turns, found):
            move.shift = after.chance - unturned
        if len(found) > len(turns):
            self.end_chance = found[-1]
        for index in range(len(moves)):
            self._weigh_spawn(index)

    def _weigh_spawn(self, index: int) -> None:
        moves, move = self.moves, self.moves[index]
        if move.values and not move.ends_goal:
            after = moves[index + 1].chance if index + 1 < len(moves) else self.end_chance
            move.luck = after - move.shift - move.values[move.played]

    def doubtful(self, saves: list[ReviewedMove]) -> list[ReviewedMove]:
        """The suspects, the boards on both sides of a bad spawn, and those that are `saves`."""
        moves = self.moves
        return [
            move
            for move, before in zip(moves, moves[:1] + moves)
            if move.grade == UNCONFIRMED or move.unlucky or before.unlucky or move in saves
        ]

    def confirm(
        self, batch: list[ReviewedMove], kept: dict[int, tuple[ByMove, int]]
    ) -> Steps[list[ReviewedMove]]:
        """Play these moves out, but for those whose figures were `kept`. Gives all that changed."""
        cleared = [move for move in batch if move.grade != UNCONFIRMED]
        for move in batch:
            if move.number in kept:
                self._settle(move, *kept[move.number])
        playing = [move for move in batch if not move.playouts]
        for games, length in self.rounds:
            found = (yield from self._play_out(playing, games, length)) if playing else []
            for move, chances in zip(playing, found):
                first = move.values, move.chance, move.playouts
                self._settle(move, chances, games)
                if move in cleared and move.grade in FLAGGED:
                    # It is played out only because of what came later, which must not regrade it.
                    move.judge(first[0], str(move.best))
                    move.chance, move.playouts = first[1:]
            playing = [
                move
                for move in playing
                if move.playouts and (move.loss >= SUSPECT or move.saved >= SAVE)
            ]
        start = self.moves[0].number
        touched = {max(0, move.number - start - back) for move in batch for back in (0, 1)}
        for index in touched:
            self._weigh_spawn(index)
        return [self.moves[index] for index in sorted(touched)]

    def _play_out(self, moves: list[ReviewedMove], games: int, length: int) -> Steps[list[ByMove]]:
        tries = [(move, way) for move in moves for way in self.worth_playing_out(move)]
        views = [view_of(move.board, move.orientation) for move, _ in tries]
        ways = [move.orientation.in_view[way] for move, way in tries]
        shares = yield Question(self.model, "playouts", views, ways, games, _SEED, length)
        found: dict[ReviewedMove, ByMove] = {move: {} for move in moves}
        for (move, way), share in zip(tries, shares):
            found[move][way] = share
        for move in moves:
            # A direction that is not played out again stays as far from the best as it was.
            change = found[move][str(move.best)] - move.values[str(move.best)]
            for way, value in move.values.items():
                found[move].setdefault(way, min(1.0, max(0.0, value + change)))
        return [found[move] for move in moves]

    def _settle(self, move: ReviewedMove, chances: ByMove, playouts: int) -> None:
        """The best move stays the one that a hint gives; playouts only say what it is worth."""
        move.chance, move.playouts = self.own_chance(move, chances), playouts
        move.judge(chances, str(move.best))
