"""A position, and what a slide does to it."""

from __future__ import annotations

from tilewise.core.errors import BoardError
from tilewise.core.notation import parse_cells
from tilewise.core.slides import DIRECTIONS, LINES, checked_direction, slide_cells
from tilewise.core.tiles import checked_tile, from_hex, tile_of_exponent, to_hex

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from tilewise.core.slides import Cells, Direction


class Board:
    """Sixteen cells in reading order, each a tile's value or 0. Immutable and hashable."""

    __slots__ = ("_cells",)

    def __init__(self, cells: Iterable[int] | Iterable[Iterable[int]]) -> None:
        """From tiles, with 0 for an empty cell: a list or an array, flat or in rows.

        Raises BoardError.
        """
        self._cells = tuple([checked_tile(value) for value in _flattened(cells)])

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
    def from_exponents(cls, exponents: Iterable[int] | Iterable[Iterable[int]]) -> Board:
        """The board of an observation: 0 for an empty cell, 1 for a 2, 11 for 2048.

        Raises BoardError.
        """
        return cls([tile_of_exponent(exponent) for exponent in _flattened(exponents)])

    @classmethod
    def parse(cls, text: str) -> Board:
        """A board as people type or paste it, in values or in hex. Raises BoardError."""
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

    def slide(self, direction: Direction) -> Slide:
        """The move before its spawn. Raises DirectionError."""
        direction = checked_direction(direction)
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


def _flattened(values: Any) -> list[Any]:
    """The sixteen values of a list or an array that is flat or in rows."""
    values = values.tolist() if hasattr(values, "tolist") else values
    try:
        values = list(values)
        rows = [list(row) for row in values] if values and _is_row(values[0]) else []
    except TypeError:
        raise BoardError("A board is a list or an array of tiles, flat or in rows.") from None
    for number, row in enumerate(rows, 1):
        if len(row) != 4:
            raise BoardError(f"Row {number} has {len(row)} cells, not 4.")
    flat = [value for row in rows for value in row] or values
    if len(flat) != 16:
        raise BoardError(f"A board has 16 cells, not {len(flat)}.")
    return flat


def _is_row(value: object) -> bool:
    return isinstance(value, (list, tuple)) or getattr(value, "ndim", 0) > 0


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
