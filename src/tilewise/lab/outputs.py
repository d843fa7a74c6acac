"""A run's files: a table with a row for each game, and a record for each game."""

from __future__ import annotations

import csv
import re
from itertools import repeat
from typing import TYPE_CHECKING, TextIO

from tilewise.core.records.native import to_json

if TYPE_CHECKING:
    from collections.abc import Sequence
    from pathlib import Path

    from tilewise.lab.games import Games

COLUMNS = ("player", "seed", "score", "moves", "best_tile", "board")


class GamesCsv:
    """CSV, written as games finish: in order of seed, and within a seed in order of player."""

    def __init__(self, file: TextIO, names: Sequence[str]) -> None:
        self._file = file
        self._names = names
        self._writer = csv.writer(file)
        self._writer.writerow(COLUMNS)

    def __call__(self, batch: Sequence[Games]) -> None:
        players = [
            zip(
                repeat(name),
                games.seeds.tolist(),
                games.scores.tolist(),
                games.moves.tolist(),
                games.best_tiles.tolist(),
                games.boards(),
            )
            for name, games in zip(self._names, batch, strict=True)
        ]
        self._writer.writerows(row for rows in zip(*players, strict=True) for row in rows)
        self._file.flush()


class RecordsFolder:
    """A record for each game, written as games finish, to PLAYER-SEED.json."""

    def __init__(self, folder: Path, names: Sequence[str]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._stems = [re.sub(r"\W+", "-", name)[:100] for name in names]
        if len({stem.casefold() for stem in self._stems}) < len(names):
            self._stems = [f"{number}-{stem}" for number, stem in enumerate(self._stems, 1)]

    def __call__(self, batch: Sequence[Games]) -> None:
        for stem, games in zip(self._stems, batch, strict=True):
            for record in games.records():
                path = self._folder / f"{stem}-{record.seed}.json"
                with path.open("x", encoding="utf-8") as file:
                    file.write(to_json(record))
