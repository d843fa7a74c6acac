"""What a run found, in memory that does not grow with its length."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from tilewise.core.tiles import EXPONENTS, WINNING_TILE
from tilewise.lab.errors import require_extra
from tilewise.lab.estimates import Estimate, Tally
from tilewise.lab.outputs import GamesTable, RecordsFolder

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    import numpy as np
    from matplotlib.figure import Figure
    from numpy.typing import NDArray

    from tilewise.core.records.record import Record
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

    def telling_tiles(self) -> list[int]:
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


class Comparison:
    """A summary for each player, and for each after the first, its lead seed by seed.

    `seconds` is the whole run's time by the clock. `interrupted` says that Ctrl+C cut it short.
    """

    def __init__(self, players: Sequence[Player], seed: int) -> None:
        self.seed = seed
        self.summaries = [Summary(player) for player in players]
        self._leads = [Tally() for _ in players[1:]]
        self.seconds = 0.0
        self.interrupted = False

    def add(self, batch: Sequence[tuple[Games, float]]) -> None:
        """Count each player's games on the same seeds, and the seconds that they took."""
        for summary, (games, seconds) in zip(self.summaries, batch, strict=True):
            summary.add(games, seconds)
        for leads, (games, _) in zip(self._leads, batch[1:], strict=True):
            leads.add(games.scores - batch[0][0].scores)

    @property
    def games(self) -> int:
        """How many games each player finished."""
        return len(self.summaries[0].scores)

    @property
    def differences(self) -> list[Estimate]:
        """For each player after the first, its mean score less the first's."""
        return [leads.mean() for leads in self._leads]

    @property
    def moves_per_second(self) -> float:
        return sum(summary.moves for summary in self.summaries) / self.seconds

    def plot(self) -> Figure:
        """A Matplotlib figure of the run. Raises MissingExtraError."""
        require_extra("plot", "matplotlib")
        from tilewise.lab.plot import draw

        return draw(self)

    def as_dict(self) -> dict[str, Any]:
        """The first player's figures, and with several, `players` and `differences` too."""
        players = [summary.as_dict() for summary in self.summaries]
        data = players[0] | {
            "seed": self.seed,
            "seconds": self.seconds,
            "moves_per_second": self.moves_per_second,
            "interrupted": self.interrupted,
        }
        if len(players) > 1:
            data["players"] = players
            data["differences"] = [
                {
                    "player": player["player"],
                    "against": data["player"],
                    "mean": difference.value,
                    "interval": difference.interval,
                }
                for player, difference in zip(players[1:], self.differences, strict=True)
            ]
        return data


class Results:
    """One player's run: its figures, and an entry for each game, in order of seed."""

    def __init__(self, run: Comparison, games: Games) -> None:
        self._run = run
        self._games = games
        self.summary = run.summaries[0]
        self.interrupted = run.interrupted
        self.games = run.games
        self.moves_per_second = run.moves_per_second
        self.mean_score, self.mean_interval = self.summary.mean_score()
        self.median_score, self.median_interval = self.summary.scores.median()
        self.reached = {
            tile: self.summary.best_tiles.at_least(tile).value for tile in EXPONENTS if tile
        }
        self.seeds, self.scores, self.moves = games.seeds, games.scores, games.moves

    @property
    def best_tiles(self) -> NDArray[np.int64]:
        return self._games.best_tiles

    def records(self) -> Iterator[Record]:
        """Each game's record. Raises SimulationError unless the run was asked to keep them."""
        return self._games.records()

    def write_csv(self, path: str | Path) -> None:
        """A row for each game, in a new file. Raises OSError if there is one already."""
        with Path(path).open("x", newline="", encoding="utf-8") as file:
            GamesTable(file, [self.summary.player.name])([self._games])

    def write_records(self, folder: str | Path) -> None:
        """A new file for each game. Raises OSError, or SimulationError as `records` does."""
        RecordsFolder(Path(folder), [self.summary.player.name])([self._games])

    def plot(self) -> Figure:
        return self._run.plot()

    def as_dict(self) -> dict[str, Any]:
        return self._run.as_dict()

    def __repr__(self) -> str:
        name = self.summary.player.name
        return f"<Results of {name}: {self.games:,} games, mean score {self.mean_score:,.0f}>"
