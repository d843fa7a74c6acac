"""Where the engine's endgame network takes over from its main one, with ratings on another scale.

That is when the tiles of a certain size or more lack only one such tile to add up to the goal.
Before a 16384 the main network keeps the boards of its own formation, which it plays better.
"""

from __future__ import annotations

LAST_TILE_OF_16384, LAST_TILE_OF_32768 = 256, 1024
MOST_SPARE = 2048
"""It has learned no board whose tiles exceed the goal by this much."""
ROW_TILE = 1024
"""In that formation, tiles of this size or more fill one of the EDGES, or all lie along one."""
EDGES = (0, 1, 2, 3), (12, 13, 14, 15), (0, 4, 8, 12), (3, 7, 11, 15)


def is_endgame_of_16384(cells: tuple[int, ...]) -> bool:
    """Whether these tiles, which are at most 8192, are the endgame network's to play."""
    if 8192 not in cells or sum(cells) >= 16384 + MOST_SPARE:
        return False
    large = [cell for cell in range(16) if cells[cell] >= ROW_TILE]
    if any(sum([cell in large for cell in edge]) == min(4, len(large)) for edge in EDGES):
        return False
    return sum([tile for tile in cells if tile >= LAST_TILE_OF_16384]) + LAST_TILE_OF_16384 >= 16384
