"""Which tiles a slide merges, and which are in line to merge next."""

from __future__ import annotations

from tilewise.core.slides import LINES
from tilewise.core.tiles import LARGEST_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.slides import Cells


def merged_pairs(cells: Cells, direction: str) -> list[int]:
    """The tile of each pair that this slide merges."""
    pairs = []
    for line in LINES[direction]:
        waiting = 0
        for cell in line:
            tile = cells[cell]
            if tile == waiting != 0 and tile != LARGEST_TILE:
                pairs.append(tile)
                waiting = 0
            elif tile:
                waiting = tile
    return pairs


def lined_up_pairs(cells: Cells) -> list[int]:
    """The tile of each pair that one slide or another would merge."""
    return merged_pairs(cells, "left") + merged_pairs(cells, "up")
