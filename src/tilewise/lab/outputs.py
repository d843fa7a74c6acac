"""A run's files: a table with a row for each game, and a record for each game."""

from __future__ import annotations

import csv
import errno
import os
import re
from itertools import repeat
from typing import IO, TYPE_CHECKING

from tilewise.atomic import open_atomically
from tilewise.core.records.native import to_json

if TYPE_CHECKING:
    from collections.abc import Sequence
    from contextlib import AbstractContextManager
    from pathlib import Path

    from tilewise.lab.games import Games

COLUMNS = ("player", "seed", "score", "moves", "best_tile", "board")


def open_new(path: Path) -> AbstractContextManager[IO[str]]:
    """A text file that appears whole or not at all. Raises OSError if there is one already."""
    if path.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
    return open_atomically(path)


class GamesCsv:
    """CSV, written as games finish: in order of seed, and within a seed in order of player."""

    def __init__(self, file: IO[str], names: Sequence[str]) -> None:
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
    """A record for each game, written as games finish, to PLAYER-SEED.json.

    Raises OSError at once if the folder cannot be made or written in.
    """

    def __init__(self, folder: Path, names: Sequence[str]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        try:  # Not with tempfile, which on Windows takes a refusal for a name in use, and goes on.
            (trial := folder / f"tilewise-{os.getpid()}.trial").touch()
            trial.unlink()
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(folder)) from None
        self._folder = folder
        self._stems = [re.sub(r"\W+", "-", name)[:100] for name in names]
        if len({stem.casefold() for stem in self._stems}) < len(names):
            self._stems = [f"{number}-{stem}" for number, stem in enumerate(self._stems, 1)]

    def __call__(self, batch: Sequence[Games]) -> None:
        for stem, games in zip(self._stems, batch, strict=True):
            for record in games.records():
                path = self._folder / f"{stem}-{record.seed}.json"
                with open_new(path) as file:
                    file.write(to_json(record))
