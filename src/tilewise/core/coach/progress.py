"""How far a game is from its next goal. The measure is the sum of the tiles, not the score."""

from __future__ import annotations

import math

from tilewise.core.spawns import SPAWN_CHANCES
from tilewise.core.tiles import LARGEST_TILE, WINNING_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.slides import Cells

MEAN_SPAWN = sum([tile * chance for tile, chance in SPAWN_CHANCES])


def goal_of(cells: Cells) -> int:
    """The tile to aim for: 2048, then each doubling."""
    return min(max(WINNING_TILE, 2 * max(cells)), LARGEST_TILE)


class Progress:
    """The `goal` tile, the `share` of it that is on the board, and the `moves_left`.

    `moves_left` is how many average spawns bring the rest, and at least 1 until the goal is made;
    gathering the last tiles takes a few moves more.
    """

    def __init__(self, cells: Cells) -> None:
        self.tile_sum = sum(cells)
        self.goal = goal_of(cells)
        self.share = min(1.0, self.tile_sum / self.goal)
        missing = math.ceil((self.goal - self.tile_sum) / MEAN_SPAWN)
        self.moves_left = 0 if self.goal in cells else max(1, missing)

    def as_dict(self) -> dict[str, object]:
        return {
            "goal": self.goal,
            "tile_sum": self.tile_sum,
            "share": self.share,
            "moves_left": self.moves_left,
        }
