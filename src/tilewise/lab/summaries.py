"""One player's figures, in memory that does not grow with the number of games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from tilewise.core.tiles import EXPONENTS, WINNING_TILE
from tilewise.lab.estimates import Estimate, Tally

if TYPE_CHECKING:
    from tilewise.lab.games import Games
    from tilewise.lab.players import Player


class Summary:
    """One player's scores and best tiles. `seconds` is the time that workers spent on them."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.scores = Tally()
        self.best_tiles = Tally()
        self.moves = 0
        self.seconds = 0.0

    def add(self, games: Games, seconds: float) -> None:
        self.scores.add(games.scores)
        self.best_tiles.add(games.best_tiles)
        self.moves += int(games.moves.sum())
        self.seconds += seconds

    def mean_score(self) -> Estimate:
        return self.scores.mean(floor=0)

    def reached(self) -> dict[int, Estimate]:
        """The share of games that made each tile, up to 2048 or the best that any made."""
        top = max(WINNING_TILE, *self.best_tiles.counts)
        return {tile: self.best_tiles.at_least(tile) for tile in EXPONENTS if 0 < tile <= top}

    def tiles_to_report(self) -> list[int]:
        """The tiles from the largest that 99% of games made to the largest that any made."""
        tally = self.best_tiles
        top = max(tally.counts)
        return [tile for tile in EXPONENTS if tile <= top and tally.at_least(2 * tile).value < 0.99]

    def as_dict(self) -> dict[str, Any]:
        mean, median, reached = self.mean_score(), self.scores.median(), self.reached()
        return {
            "player": self.player.name,
            "games": len(self.scores),
            "mean_score": mean.value,
            "mean_interval": mean.interval,
            "median_score": median.value,
            "median_interval": median.interval,
            "best_score": max(self.scores.counts),
            "reached": {str(tile): part.value for tile, part in reached.items()},
            "reached_intervals": {str(tile): part.interval for tile, part in reached.items()},
            "moves": self.moves,
            "moves_per_job_second": self.moves / self.seconds,
        }
