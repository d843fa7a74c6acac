"""A slide and the spawn that followed it."""

from __future__ import annotations

from tilewise.core.board import Board, Slide
from tilewise.core.sizes import STANDARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.sizes import Size
    from tilewise.core.slides import Cells


class Turn:
    """One move as it was played: `tile` spawned in `cell`, and the score became `score`.

    Boards are built when asked for, since most callers of `Game.move` never look.
    """

    __slots__ = ("_after", "_before", "_size", "cell", "direction", "points", "score")

    def __init__(
        self,
        before: Cells,
        direction: str,
        points: int,
        cell: int,
        after: Cells,
        score: int,
        size: Size = STANDARD,
    ) -> None:
        self._before = before
        self.direction = direction
        self.points = points
        self.cell = cell
        self._after = after
        self.score = score
        self._size = size

    @property
    def before(self) -> Board:
        """The position that the player saw."""
        return Board.trusted(self._before, self._size)

    @property
    def slide(self) -> Slide:
        return self.before.slide(self.direction)

    @property
    def tile(self) -> int:
        return self._after[self.cell]

    @property
    def board(self) -> Board:
        """The position after the spawn."""
        return Board.trusted(self._after, self._size)

    def __repr__(self) -> str:
        return f"<Turn {self.direction}, {self.points} points, a {self.tile} in cell {self.cell}>"
