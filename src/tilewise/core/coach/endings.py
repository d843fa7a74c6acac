"""The exact chance that a crowded game is over within a few moves, however well it is played."""

from __future__ import annotations

from tilewise.core.slides import DIRECTIONS, slide_cells
from tilewise.core.spawns import SPAWN_CHANCES, with_tile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.slides import Cells


def ends_within(slid: Cells, moves: int) -> float:
    """That chance after a slide, which is the first of these `moves`."""
    free = [cell for cell in range(16) if not slid[cell]]
    if len(free) > moves:
        return 0.0
    return sum(
        [
            chance * _least(with_tile(slid, cell, tile), moves - 1)
            for cell in free
            for tile, chance in SPAWN_CHANCES
        ]
    ) / len(free)


def _least(cells: Cells, moves: int) -> float:
    least = 1.0
    for way in DIRECTIONS:
        slid = slide_cells(cells, way)[0]
        if slid != cells:
            least = min(least, ends_within(slid, moves))
            if not least:
                break
    return least
