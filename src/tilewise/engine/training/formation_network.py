"""Training a formation's network from nothing: its tables, its schedule, and its rounding."""

from __future__ import annotations

from collections.abc import Callable
from itertools import cycle
from pathlib import Path

import numpy as np

from tilewise.engine.formation import layout
from tilewise.engine.formation.weights import FORMATIONS
from tilewise.engine.training import FIRST_SEED
from tilewise.engine.training.formation_learning import RATES, SIZE, USES, learn_moves
from tilewise.engine.training.formation_tables import CERTAIN, numbering, solved

_STAGES = {
    layout.BLOCK: (9, 8, 9, 4, 9, 7, 9, 8, 9, 6, 9, 4, 9, 8, 9, 5, 9, 7, 9, 8, 9, 4, 9),
    layout.SNAKE: (8, 9, 7, 8, 9, 8, 9),
}
"""The stages in the order that they take turns. A game has many snakes with a 256."""
_BATCHES, _BATCH = 16, 256
_RATE = 0.2
_USUAL_SHARE, _ROW_RATES = 0.005, (0.15, 4.0)
"""A row that this share of moves use has the usual rate. Rarer ones learn faster."""
_PARTS, _DROPPING, _ROUNDING = 200, 50, 190
"""The parts of a run, and those at which the file is made small."""
_KEPT_ROWS = 23_000
_STEP = 1 / 20
"""What one counts for in a stored row."""
_COARSENESS = 0.45
"""A quad's weights are rounded to about this share of their usual size."""


class FormationTrainer:
    """A network in training. Its tables are solved into `folder`, unless they are there."""

    def __init__(self, shape: int, folder: Path) -> None:
        self._stages = _STAGES[shape]
        self._memory = np.zeros(SIZE // 4, np.float32)
        parts = np.split(self._memory, [layout.FIRST_ROW // 4, RATES // 4, USES // 4])
        self._floats, rows, self._rates, self._uses = parts
        self._rows = rows.reshape(layout.ROWS, layout.WIDTH)
        self._learning = np.ones(layout.ROWS, bool)
        rng = np.random.default_rng(0)
        for part in self._floats[: layout.BESTS // 4], self._rows[: layout.QUADS_START]:
            part[:] = rng.normal(0, 0.1, part.shape)
        bests = self._floats[layout.BESTS // 4 :].reshape(layout.LEVELS, -1)
        self._tables = {
            stage: (numbering(shape, stage), solved(shape, stage, folder))
            for stage in set(self._stages)
        }
        for stage, (index, table) in self._tables.items():
            best = np.maximum.reduceat(table, index.starts[:-1, 0, 0]) / CERTAIN
            bests[stage, : len(best)] = best

    def learn(self, moves: int, advance: Callable[[int], object] = int) -> None:
        """The whole run, whose rate falls steadily to 0. It is always the same."""
        # Each turn takes the next batch, so that one board's lesson is not followed by its like.
        batches = {
            stage: cycle(np.full((_BATCHES, _BATCH), index.walls))
            for stage, (index, _) in self._tables.items()
        }
        turns, stages = moves // (_PARTS * _BATCH) + 1, cycle(self._stages)
        for part in range(_PARTS):
            if part == _DROPPING:
                self._drop_rare_rows()
            if part == _ROUNDING:
                self._round_quads()
            shares = (self._uses + 1) / (part * turns * _BATCH + 1)
            self._rates[:] = self._learning * np.clip(np.sqrt(_USUAL_SHARE / shares), *_ROW_RATES)
            for turn, stage in zip(range(part * turns, (part + 1) * turns), stages, strict=False):
                games, seed = next(batches[stage]), FIRST_SEED + turn * _BATCH
                rate = _RATE * (1 - turn / (_PARTS * turns))
                learn_moves(self._memory.ctypes.data, *self._tables[stage], games, seed, rate)
            advance(moves // _PARTS)

    def stored(self) -> bytes:
        """The weights as `formation.layout` has them."""
        floats = self._floats.astype("<f4")
        floats[: layout.BIASES // 4] *= _STEP
        rows = np.clip(np.rint(self._rows / _STEP), -127, 127).astype(np.int8)
        return b"".join([floats.tobytes(), rows.tobytes()])

    def _drop_rare_rows(self) -> None:
        """This and the rounding keep the file small; what still learns makes up for both."""
        rare = np.argsort(self._uses, kind="stable")[:-_KEPT_ROWS]
        self._rows[rare], self._learning[rare] = 0, False

    def _round_quads(self) -> None:
        quads = self._rows[layout.QUADS_START :]
        usual = quads[self._learning[layout.QUADS_START :]].std()
        step = _STEP * max(round(_COARSENESS * usual / _STEP), 1)
        quads[:], self._learning[layout.QUADS_START :] = np.rint(quads / step) * step, False


def train(shape: int, folder: Path, moves: int, advance: Callable[[int], object] = int) -> bytes:
    """The weights file after this many moves. Its tables are kept in `folder`."""
    trainer = FormationTrainer(shape, folder)
    trainer.learn(moves, advance)
    return FORMATIONS[shape].encode(trainer.stored())
