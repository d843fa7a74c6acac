"""What lost a game: the earliest fault that was never repaired."""

from __future__ import annotations

from tilewise.core.coach.chances import safe_moves
from tilewise.core.coach.findings import find_faults, panic_move
from tilewise.core.coach.mistakes import space_passed_up
from tilewise.core.coach.orientation import OrientationTracker
from tilewise.core.coach.ranking import ranked_moves
from tilewise.core.coach.shape import anchor_place
from tilewise.core.records.record import as_record, played
from tilewise.core.slides import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.coach.findings import Finding
    from tilewise.core.game import Game
    from tilewise.core.records.reading import SavedGame
    from tilewise.core.records.record import Record
    from tilewise.core.turn import Turn

PATTERNS = ("panic-move", "trapped-tile", "out-of-order", "two-halves", "crowded")
"""The five ways to lose."""

_STRETCH = 100
_STORIES = {
    "panic-move": "a panic move broke the chain, and it never mended",
    "trapped-tile": "a small tile was walled in, and never got out",
    "out-of-order": "the chain fell out of order, and stayed so",
    "two-halves": "large tiles were on opposite sides, and never met",
    "crowded": "a merge that made space was passed up, and the board never cleared",
    "anchor-loose": "the largest tile was out of its corner, and never got back",
}


class PostMortem:
    """How a game was lost.

    `finding` is the earliest fault that lasted to the end, or None. It came with `move`, counted
    from 1, which is `turn` (0 and None if the game began with it), and its cells are on `board`.
    `pattern` is one of PATTERNS, or None if none fits. `safe_alternatives` are the directions that
    could not have ended the game in place of the last move. `over` is false for an unfinished game.
    """

    def __init__(self) -> None:
        self.finding: Finding | None = None
        self.pattern: str | None = None
        self.move: int | None = None
        self.turn: Turn | None = None
        self.board: Board | None = None
        self.over = False
        self.safe_alternatives: list[str] = []

    @property
    def summary(self) -> str:
        """The verdict, in two or three sentences."""
        story = "None of the guide's five ways to lose fits."
        if self.finding:
            when = f"At move {self.move:,}" if self.move else "From the start"
            fault = f"{when} {_STORIES[self.pattern or self.finding.kind]}."
            story = fault if self.pattern else f"{fault} {story}"
        if not self.over:
            return f"{story} The game is not over."
        if self.safe_alternatives:
            return f"{story} On the last move, {' or '.join(self.safe_alternatives)} was safe."
        return f"{story} The last move had no wholly safe alternative."

    def as_dict(self) -> dict[str, object]:
        return {
            "pattern": self.pattern,
            "move": self.move,
            "board": self.board.hex if self.board else None,
            "finding": self.finding.as_dict() if self.finding else None,
            "over": self.over,
            "safe_alternatives": self.safe_alternatives,
            "summary": self.summary,
        }

    def __repr__(self) -> str:
        return f"<PostMortem {self.summary}>"


class _Replay:
    """A game's turns by their number. It keeps one in a hundred, and replays to reach the rest."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._turns = record.turns()
        self._kept: list[Turn] = []
        self._stretch: list[Turn] = []
        self.length = 0

    def extend(self) -> Turn:
        """Replay one more move. Raises RecordError."""
        turn = next(self._turns)
        if not self.length % _STRETCH:
            self._kept.append(turn)
        self.length += 1
        return turn

    def turn(self, move: int) -> Turn:
        first, offset = self._kept[(move - 1) // _STRETCH], (move - 1) % _STRETCH
        if self._stretch[:1] != [first]:
            self._stretch = [first]
        while len(self._stretch) <= offset:
            last, index = self._stretch[-1], move - 1 - offset + len(self._stretch)
            direction, cell, tile = self._record[index]
            self._stretch.append(
                played(last.board.cells, last.score, direction, cell, tile, index + 1)
            )
        return self._stretch[offset]


class PostMortemJob:
    """A post-mortem that runs in slices. Raises OrientationError.

    It replays the game to learn each move's orientation, then looks for faults from the end
    backward, only as far as one of them reaches.
    """

    def __init__(self, record: Record, corner: str | None = None, along: str | None = None) -> None:
        self._start = self._end = record.start
        self._replay = _Replay(record)
        self._tracker = OrientationTracker(corner, along)
        self._orientations = [self._tracker.follow(record.start.cells)]
        self._length = self._move = len(record)
        self._lasting: list[str] | None = None
        self._result = PostMortem()

    def advance(self, moves: int) -> PostMortem | None:
        """Work through this many moves; None until the result is ready. Raises RecordError."""
        for _ in range(moves):
            if self._replay.length < self._length:
                turn = self._replay.extend()
                self._end = turn.board
                self._orientations.append(self._tracker.follow(self._end.cells, turn.direction))
            elif self._move >= 0 and self._lasting != []:
                self._step_back()
            else:
                return self._finished()
        return None

    def _board(self, move: int) -> Board:
        return self._replay.turn(move).board if move else self._start

    def _step_back(self) -> None:
        """Blame the position after `_move`, if it has a fault that every later position has."""
        move, board = self._move, self._board(self._move)
        faults = [
            fault
            for fault in find_faults(board.cells, self._orientations[move])
            if fault.kind in _STORIES and (self._lasting is None or fault.kind in self._lasting)
        ]
        self._lasting = [fault.kind for fault in faults]
        self._move -= 1
        structural = [fault for fault in faults if fault.kind != "crowded"]
        if structural:
            self._blame_structure(move, structural[0])
        elif faults and move < self._length:
            chosen = self._replay.turn(move + 1).direction
            # Space at any price loses more than it saves, so only a better move counts.
            ranking = ranked_moves(board.cells, self._orientations[move])
            better = ranking[: ranking.index(chosen)]
            if any(space_passed_up(board.cells, chosen, other) for other in better):
                self._blame("crowded", move + 1, faults[0], board)

    def _blame_structure(self, move: int, fault: Finding) -> None:
        if move:
            turn = self._replay.turn(move)
            panic = panic_move(turn.before.cells, turn.direction, self._orientations[move - 1])
            if panic:
                self._blame(panic.kind, move, panic, turn.before)
                return
        pattern: str | None = fault.kind
        if pattern == "anchor-loose":
            # In its row but behind a smaller tile, the anchor is a chain out of order.
            last = self._orientations[-1].view(self._end.cells)
            pattern = "out-of-order" if anchor_place(last) < 4 else None
        self._blame(pattern, move, fault, self._board(move))

    def _blame(self, pattern: str | None, move: int, fault: Finding, board: Board) -> None:
        result = self._result
        result.pattern, result.move, result.finding, result.board = pattern, move, fault, board
        result.turn = self._replay.turn(move) if move else None

    def _finished(self) -> PostMortem:
        result = self._result
        result.over = self._end.is_game_over()
        if self._length:
            last = self._replay.turn(self._length)
            safe = safe_moves(last.before.cells)
            result.safe_alternatives = [
                way for way in DIRECTIONS if way in safe and way != last.direction
            ]
        return result


def post_mortem(
    game: Game | SavedGame | Record, corner: str | None = None, along: str | None = None
) -> PostMortem:
    """How this game was lost. Raises RecordError or OrientationError."""
    job = PostMortemJob(as_record(game), corner, along)
    while True:
        result = job.advance(1000)
        if result:
            return result
