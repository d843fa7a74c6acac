"""The original game's save: the JSON under its `gameState` storage key."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.errors import RecordError
from tilewise.core.records.header import field
from tilewise.core.scores import checked_score

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def read_save(data: dict[str, Any]) -> tuple[Board, int]:
    """The board and score of a parsed save; its flags are ignored. Raises TilewiseError."""
    grid = field(data, "grid", dict, "save")
    size = field(grid, "size", int, "save")
    if size != 4:
        raise RecordError(f"This save is of a {size}×{size} game, and Tilewise plays 4×4.")
    columns = field(grid, "cells", list, "save")
    if [isinstance(column, list) and len(column) for column in columns] != [4] * 4:
        raise RecordError('This save\'s "cells" are not four columns of four.')
    board = Board([_tile(columns[x][y], x, y) for y in range(4) for x in range(4)])
    if not board.best_tile:
        raise RecordError("This save has no tiles.")
    return board, checked_score(field(data, "score", int, "save"))


def _tile(cell: Any, x: int, y: int) -> int:
    if cell is None:
        return 0
    tile: int = field(cell, "value", int, "save")
    position = field(cell, "position", dict, "save")
    if (position.get("x"), position.get("y")) != (x, y):
        raise RecordError(
            f"The tile in row {y + 1}, column {x + 1} of this save gives another position."
        )
    return tile
