"""Finished games, a column for each fact."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.board import Board
from tilewise.core.game import Game
from tilewise.core.tiles import EXPONENTS
from tilewise.lab.errors import SimulationError

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from numpy.typing import NDArray

    from tilewise.core.records.record import Record

_TILES = np.array(sorted(EXPONENTS))


@dataclass(frozen=True)
class Start:
    """Where games begin: `Game`'s arguments other than the seed."""

    board: Board | None = None
    score: int = 0
    moves: int = 0

    def game(self, seed: int) -> Game:
        return Game(seed, self.board, self.score, self.moves)


@dataclass(eq=False)
class Games:
    """One player's games, in order of seed.

    `moves` counts those made since `start`. `exponents` has a row of sixteen for each final
    board. `turns` holds every game's `Record.packed`, end to end, if records were asked for.
    """

    start: Start
    seeds: NDArray[np.int64]
    scores: NDArray[np.int64]
    moves: NDArray[np.int64]
    exponents: NDArray[np.uint8]
    turns: bytes | None

    @classmethod
    def blank(cls, start: Start, seeds: range) -> Games:
        """The games of `seeds`, as they start; with an empty board if that is their opening."""
        scores, moves = np.zeros((2, len(seeds)), np.int64)
        numbers = np.arange(seeds.start, seeds.stop, dtype=np.int64)
        exponents = np.zeros((len(seeds), 16), np.uint8)
        if start.board:
            exponents[:] = [EXPONENTS[tile] for tile in start.board.cells]
        return cls(start, numbers, scores + start.score, moves, exponents, None)

    def enter(self, index: int, board: Board, score: int, moves: int) -> None:
        self.scores[index], self.moves[index] = score, moves
        self.exponents[index] = [EXPONENTS[tile] for tile in board.cells]

    @classmethod
    def joined(cls, parts: Sequence[Games]) -> Games:
        return cls(
            parts[0].start,
            np.concatenate([part.seeds for part in parts]),
            np.concatenate([part.scores for part in parts]),
            np.concatenate([part.moves for part in parts]),
            np.concatenate([part.exponents for part in parts]),
            None if parts[0].turns is None else b"".join(part.turns or b"" for part in parts),
        )

    def __len__(self) -> int:
        return len(self.seeds)

    @property
    def best_tiles(self) -> NDArray[np.int64]:
        return np.asarray(_TILES[self.exponents.max(axis=1)])

    def boards(self) -> list[Board]:
        """The final boards."""
        return [Board.trusted(tuple(cells)) for cells in _TILES[self.exponents].tolist()]

    def records(self) -> Iterator[Record]:
        """Each game's record. Raises SimulationError unless the run was asked to keep them."""
        if self.turns is None:
            raise SimulationError("This run kept no records: pass records=True.")
        end = 0
        for seed, moves in zip(self.seeds.tolist(), self.moves.tolist(), strict=True):
            record = self.start.game(seed).record
            record.autoplayed = True
            record.packed += self.turns[end : end + moves]
            record.times = [None] * moves
            end += moves
            yield record
