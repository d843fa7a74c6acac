"""The moves and the points that it takes to make a tile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilewise.core.game import Game
from tilewise.lab.estimates import Tally
from tilewise.lab.players import follow_coach
from tilewise.lab.studies.charts import Bar, Chart
from tilewise.lab.studies.experiment import ABOUT_COACH

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tilewise.lab.studies.experiment import Experiment

TILES = (256, 512, 1024, 2048)


def milestones(seed: int) -> dict[int, dict[str, int]]:
    """The moves and points at which the coach's game first held each of TILES."""
    game = Game(seed)
    reached: dict[int, dict[str, int]] = {}
    for tile in TILES:
        while game.board.best_tile < tile:
            direction = follow_coach(game.board)
            if direction is None:
                return reached
            game.move(direction)
        reached[tile] = {"moves": game.moves, "points": game.score}
    return reached


def arithmetic(experiment: Experiment) -> Iterator[tuple[str, Chart]]:
    games = experiment.each_seed(milestones)
    for unit in ("moves", "points"):
        bars = []
        for tile in TILES:
            if taken := [game[tile][unit] for game in games if tile in game]:
                extras = {"games": len(taken), "least": min(taken), "most": max(taken)}
                bars.append(Bar(str(tile), Tally(taken).mean(), extras=extras))
        title = f"Mean {unit} when a tile is first made"
        yield f"{unit}-to-2048", Chart(title, ABOUT_COACH, unit, len(games), bars)
