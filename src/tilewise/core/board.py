"""A position, and what a slide does to it."""

from __future__ import annotations

from tilewise.core.errors import BoardError
from tilewise.core.slides import DIRECTIONS, LINES, slide_cells
from tilewise.core.tiles import checked_tile, from_hex, to_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from tilewise.core.slides import Cells


class Board:
    """Sixteen cells in reading order, each a tile's value or 0. Immutable and hashable."""

    __slots__ = ("_cells",)

    def __init__(self, cells: Iterable[int]) -> None:
        """Raises BoardError unless there are sixteen values, each a tile or 0."""
        self._cells = tuple([checked_tile(value) for value in cells])
        if len(self._cells) != 16:
            raise BoardError(f"A board has 16 cells, not {len(self._cells)}.")

    @classmethod
    def trusted(cls, cells: Cells) -> Board:
        """A board of cells that the rules produced, which need no checking."""
        board = object.__new__(cls)
        board._cells = cells
        return board

    @classmethod
    def from_hex(cls, text: str) -> Board:
        """The board that `hex` wrote. Raises BoardError."""
        return cls.trusted(from_hex(text))

    @classmethod
    def parse(cls, text: str) -> Board:
        """A board as people type or paste it, in values or in hex. Raises BoardError."""
        from tilewise.core.notation import parse_cells  # The page starts without it.

        return cls(parse_cells(text))

    @property
    def cells(self) -> Cells:
        return self._cells

    @property
    def hex(self) -> str:
        return to_hex(self._cells)

    @property
    def best_tile(self) -> int:
        return max(self._cells)

    def empty_cells(self) -> list[int]:
        return [cell for cell, tile in enumerate(self._cells) if not tile]

    def slide(self, direction: str) -> Slide:
        """The move before its spawn. Raises DirectionError."""
        cells, points = slide_cells(self._cells, direction)
        return Slide(self, direction, Board.trusted(cells), points)

    def legal_moves(self) -> list[str]:
        """The directions that change the board, in the order up, down, left, right."""
        cells = self._cells
        return [way for way in DIRECTIONS if slide_cells(cells, way)[0] != cells]

    def is_game_over(self) -> bool:
        cells = self._cells
        return all(slide_cells(cells, way)[0] == cells for way in DIRECTIONS)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self._cells == other._cells

    def __hash__(self) -> int:
        return hash(self._cells)

    def __str__(self) -> str:
        rows = [self._cells[start : start + 4] for start in range(0, 16, 4)]
        return "/".join([" ".join([str(tile) for tile in row]) for row in rows])

    def __repr__(self) -> str:
        return f'Board.parse("{self}")'


def checked_board(board: object) -> Board:
    """Raises BoardError for anything but a Board."""
    if not isinstance(board, Board):
        raise BoardError("Give a Board: Board.parse makes one from text, and a Game has one.")
    return board


class Slide:
    """A move before its spawn. Falsy when nothing moved."""

    __slots__ = ("before", "board", "direction", "points")

    def __init__(self, before: Board, direction: str, board: Board, points: int) -> None:
        self.before = before
        self.direction = direction
        self.board = board
        self.points = points

    def __bool__(self) -> bool:
        return self.board != self.before

    @property
    def motions(self) -> list[tuple[int, int]]:
        """For every tile, moved or not, the cell that it left and the cell that it reached.

        Two motions that end in one cell are a merge; the leading tile's comes first.
        """
        before, after = self.before.cells, self.board.cells
        motions = []
        for line in LINES[self.direction]:
            place = arrived = 0
            for source in line:
                if before[source]:
                    motions.append((source, line[place]))
                    arrived += before[source]
                    if arrived == after[line[place]]:
                        place, arrived = place + 1, 0
        return motions

    @property
    def merges(self) -> list[int]:
        """The cells of the new board that hold a merged tile."""
        before, after = self.before.cells, self.board.cells
        return sorted({to for source, to in self.motions if before[source] != after[to]})

    def __repr__(self) -> str:
        return f"<Slide {self.direction} to {self.board}, {self.points} points>"
