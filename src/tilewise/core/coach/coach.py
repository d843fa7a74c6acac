"""A coach that stays beside one game."""

from __future__ import annotations

from tilewise.core.coach.findings import panic_move
from tilewise.core.coach.orientation import QUIET_BELOW, Compass
from tilewise.core.coach.reading import Reading
from tilewise.core.coach.verdicts import objection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.board import Board
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.turn import Turn


class Coach:
    """Reads the positions of a game in turn, holding its orientation steady.

    `corner` and `along` are inferred unless given. Raises OrientationError.
    """

    def __init__(self, corner: str | None = None, along: str | None = None) -> None:
        self._compass = Compass(corner, along)
        self._chosen = bool(corner)
        self._seen: Board | None = None

    def orient(self, board: Board) -> Orientation:
        """The orientation at `board`. Seeing the same position again does not count as a move."""
        held = self._compass.held
        if held is None or board != self._seen:
            self._seen, held = board, self._compass.follow(board.cells)
        return held

    def read(self, board: Board, turn: Turn | None = None) -> Reading:
        """The reading of `board`. Given the `turn` that led to it, it can call that a panic."""
        panic = None
        if turn:
            orientation = self._compass.held or self.orient(turn.before)
            panic = panic_move(turn.before.cells, turn.direction, orientation)
        return Reading(board, self.orient(board), panic)

    def holds(self, board: Board, direction: str) -> str | None:
        """Why the guard would hold this move back, or None. Raises DirectionError.

        In an opening with no chosen corner, no direction is banned yet.
        """
        banning = self._chosen or board.best_tile >= QUIET_BELOW
        return objection(board.cells, direction, self.orient(board), banning)
