"""What every study works with: the seeds, the workers, and the players that it is about."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from tilewise.lab.players import Player
from tilewise.lab.simulation import simulate

if TYPE_CHECKING:
    from collections.abc import Callable
    from concurrent.futures import Executor
    from pathlib import Path

    import numpy as np
    from numpy.typing import NDArray

    from tilewise.lab.players import Strategy

Outcome = TypeVar("Outcome")

WEAK = Player("corner", noise=0.05)
MIDDLING = Player("coach", noise=0.02)
ENGINE_DEPTH = 2

ABOUT_COACH = "a program that follows the coach"
ABOUT_WEAK = "a program that tries down, left, right, up in turn, and moves at random 1 time in 20"
ABOUT_MIDDLING = "a program that follows the coach, but moves at random 1 time in 50"

_CHUNK = 10


@dataclass
class Experiment:
    seeds: range
    executor: Executor
    jobs: int
    weights: Path | None
    _scores: dict[Player | str | Strategy, NDArray[np.int64]] = field(default_factory=dict)

    def scores(self, player: Player | str | Strategy) -> NDArray[np.int64]:
        """The player's final score on each seed. Several studies ask for the coach's."""
        if player not in self._scores:
            games, seed = len(self.seeds), self.seeds.start
            results = simulate(player, games, seed=seed, jobs=self.jobs, executor=self.executor)
            if results.interrupted:
                raise KeyboardInterrupt
            self._scores[player] = results.scores
        return self._scores[player]

    def each_seed(self, trial: Callable[[int], Outcome]) -> list[Outcome]:
        return list(self.executor.map(trial, self.seeds, chunksize=_CHUNK))
