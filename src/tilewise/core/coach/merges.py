"""Which tiles a slide merges, and which are in line to merge next."""

from __future__ import annotations

from tilewise.core.slides import DIRECTIONS, LINES, slide_cells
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


def run_of_merges(cells: Cells, tile: int = 0) -> int:
    """The largest tile that comes of merging, at each slide, a pair of the size just made.

    It goes by the board as it stands, with no new tiles. The first pair is of `tile`, if given.
    """
    largest = tile
    for way in DIRECTIONS:
        for pair in set(merged_pairs(cells, way)):
            if tile in (0, pair):
                largest = max(largest, run_of_merges(slide_cells(cells, way)[0], 2 * pair))
    return largest
