"""What `compare` and `simulate` return."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

from tilewise.core.tiles import EXPONENTS
from tilewise.lab.estimates import Estimate, Tally
from tilewise.lab.outputs import GamesCsv, RecordsFolder, open_new
from tilewise.lab.plot import draw
from tilewise.lab.summaries import Summary

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    import numpy as np
    from matplotlib.figure import Figure
    from numpy.typing import NDArray

    from tilewise.core.records.record import Record
    from tilewise.lab.games import Games
    from tilewise.lab.players import Player


class Comparison:
    """A summary for each player, and for each after the first, its difference seed by seed.

    `seconds` is the whole run's time by the clock. `interrupted` says that Ctrl+C cut it short.
    """

    def __init__(self, players: Sequence[Player], seed: int) -> None:
        self.seed = seed
        self.summaries = [Summary(player) for player in players]
        self._differences = [Tally() for _ in players[1:]]
        self.seconds = 0.0
        self.interrupted = False

    def add(self, batch: Sequence[tuple[Games, float]]) -> None:
        """Count each player's games on the same seeds, and the seconds that they took."""
        for summary, (games, seconds) in zip(self.summaries, batch, strict=True):
            summary.add(games, seconds)
        for tally, (games, _) in zip(self._differences, batch[1:], strict=True):
            tally.add(games.scores - batch[0][0].scores)

    @property
    def games(self) -> int:
        """How many games each player finished."""
        return len(self.summaries[0].scores)

    @property
    def differences(self) -> list[Estimate]:
        """For each player after the first, its mean score less the first's."""
        return [tally.mean() for tally in self._differences]

    @property
    def moves_per_second(self) -> float:
        return sum(summary.moves for summary in self.summaries) / self.seconds

    def plot(self) -> Figure:
        """A Matplotlib figure of the run. Raises MissingExtraError."""
        return draw(self.summaries, f"{self.games:,} games a player, from seed {self.seed}")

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
        with open_new(Path(path)) as file:
            GamesCsv(file, [self.summary.player.name])([self._games])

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
