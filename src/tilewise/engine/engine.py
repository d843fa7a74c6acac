"""The engine, as Python sees it."""

from __future__ import annotations

import struct
import time
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from numbers import Integral, Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from tilewise.core.board import Board, checked_board
from tilewise.core.errors import BoardError
from tilewise.core.game import Game
from tilewise.core.slides import DIRECTIONS
from tilewise.engine.arena import ANSWER_DOUBLES, CHANCES, MOST_BOARDS, PLAY, PLAY_OUT, PREPARE
from tilewise.engine.calibrating import quick_calibration
from tilewise.engine.errors import SearchError, WeightsError
from tilewise.engine.formation.weights import FORMATIONS, SHIPPED_FORMATIONS
from tilewise.engine.model import Answer, Model, by_direction, checked_list, exponents_of
from tilewise.engine.network.weights import (
    CALIBRATION,
    ENDGAME,
    SHIPPED_CALIBRATION,
    SHIPPED_ENDGAME,
    load_weights,
)
from tilewise.engine.packing import pack, unpack
from tilewise.engine.search import arena

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

HINT_DEPTH = arena.HINT_DEPTH
PLAY_DEPTH = arena.PLAY_DEPTH
MOST_MS = 60_000
_BRIEF_DEPTH, _BRIEF_MS = 7, 50

_GAME = struct.Struct("5qd")


class Hint(NamedTuple):
    """What the engine makes of a position. Only legal directions appear."""

    best: str | None
    values: dict[str, float]
    """Each move's rating. It compares this position's moves, and is no forecast of the score."""
    death: dict[str, float]
    """The exact chance that the spawn after each move ends the game."""
    depth: int

    def as_dict(self) -> dict[str, object]:
        return self._asdict()


class Playout(NamedTuple):
    """A game played to its end: the last board, the points scored, and each move's direction."""

    board: Board
    points: int
    directions: bytes
    """A place in `DIRECTIONS` for each move."""


def checked_effort(depth: int | None, ms: float | None, default: int) -> tuple[int, float]:
    """The depth, or 0 and the time, to search for. Raises SearchError."""
    if ms is None:
        depth = default if depth is None else depth
        if not (isinstance(depth, Integral) and 1 <= depth <= arena.MOST_DEPTH):
            raise SearchError(f"A depth is a whole number from 1 to {arena.MOST_DEPTH}.")
        return int(depth), 0.0
    if depth is not None:
        raise SearchError("Give a depth or a time, not both.")
    if not (isinstance(ms, Real) and 0 < ms <= MOST_MS):
        raise SearchError(f"The time for a move is above 0 and at most {MOST_MS:,} milliseconds.")
    return 0, float(ms)


class Engine(Model):
    """Judges and plays positions with the shipped network, or one from `tilewise train`.

    Depth 1 judges the four slides as they stand, and each further level adds a spawn and a move.
    At a given depth every answer is a pure function of the question. `ms` is instead the average
    processor time to spend on a move. With `prune=False` the search is plain expectimax.

    A pickled engine holds the path of its weights, and loads only while that file has the same
    network. Raises WeightsError or OSError.
    """

    def __init__(self, weights: Path | str | None = None, *, prune: bool = True) -> None:
        super().__init__(arena.RUN, arena.SIZE)
        self.weights = None if weights is None else Path(weights)
        self._memory[arena.EXHAUSTIVE] = not prune
        self._has_endgame = self._has_calibration = False
        self.known_tile = load_weights(self.weights, self._memory[arena.FILE :])
        """The largest tile that the network knows well; larger ones are downgraded for it."""
        self._source = self.weights and self.weights.absolute()
        network = self._memory[arena.FILE : arena.ENDGAME_FILE]
        self.checksum = zlib.crc32(network) if self.weights else None
        """Of the network that it loaded, unless that is the shipped one."""
        self._call(PREPARE)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self._source, not self._memory[arena.EXHAUSTIVE], self.checksum)

    def hint(self, board: Board, depth: int | None = None, ms: float | None = None) -> Hint:
        """The best move, and the value of each; at depth 4 by default. Raises SearchError."""
        depth, ms = checked_effort(depth, ms, HINT_DEPTH)
        [answer] = self._ask(arena.JUDGE, exponents_of([board]), depth=depth, ms=ms)
        values = by_direction(answer)
        death = {way: answer[arena.DEATH + DIRECTIONS.index(way)] for way in values}
        best = DIRECTIONS[int(answer[arena.BEST])] if values else None
        return Hint(best, values, death, int(answer[arena.DEPTH_REACHED]))

    def values(
        self, boards: Iterable[Board] | Iterable[ArrayLike], depth: int = PLAY_DEPTH
    ) -> list[dict[str, float]]:
        """For each of many boards or observations, the `values` of its hint.

        Raises SearchError or BoardError.
        """
        return [by_direction(answer) for answer in self._many_answers(arena.JUDGE, boards, depth)]

    def action_values(
        self, boards: Iterable[Board] | Iterable[ArrayLike], depth: int = PLAY_DEPTH
    ) -> NDArray[np.float64]:
        """`values` as an array: a column for each action, and minus infinity if it is blocked."""
        import numpy as np

        answers = np.fromiter(
            self._many_answers(arena.JUDGE, boards, depth), (float, ANSWER_DOUBLES)
        )
        return np.where(answers[:, :4] >= 0, answers[:, :4], -np.inf)

    def play(
        self,
        seed: int,
        depth: int | None = None,
        ms: float | None = None,
        noise: float = 0.0,
        board: Board | None = None,
        moves: int = 0,
    ) -> Playout:
        """Play `Game(seed, board, moves=moves)` to its end; at depth 2 by default.

        `noise` is the share of moves made at random. Raises SearchError, SeedError or BoardError.
        """
        depth, ms = checked_effort(depth, ms, PLAY_DEPTH)
        if not 0 <= noise <= 1:
            raise SearchError("The share of random moves is from 0 to 1.")
        game, directions = Game(seed, board), bytearray()
        cells = checked_board(game.board).cells
        with self._lock:
            self._load_endgame()
            start = *pack(cells), game.seed, moves, 0, noise
            _GAME.pack_into(self._memory, arena.GAME, *start)
            while made := self._call(PLAY, depth=depth, ms=ms):
                directions += self._moves_made(made)
            end, high, _, _, points, _ = _GAME.unpack_from(self._memory, arena.GAME)
        return Playout(Board.trusted(unpack(end, high)), points, bytes(directions))

    def chances(self, boards: Iterable[Board], depth: int = HINT_DEPTH) -> list[dict[str, float]]:
        """After each legal move, how often `play` makes the next goal tile.

        Weights that a user trained take about twenty seconds the first time.
        """
        return [by_direction(one) for one in self._many_answers(CHANCES, boards, depth)]

    def stretch(
        self, tiles: tuple[int, int], seed: int, moves: int, noise: float = 0.0
    ) -> tuple[tuple[int, int], tuple[float, ...] | None]:
        """Play so many moves on from packed tiles, for a calibration to be fitted to.

        Gives the tiles reached and, if the game lasted, the `reading_of` the last slide.
        """
        with self._lock:
            self._load_endgame()
            _GAME.pack_into(self._memory, arena.GAME, *tiles, seed, 0, 0, noise)
            lasted = self._call(PLAY, moves, depth=PLAY_DEPTH) == moves
            reading = next(self._answers(1))[:4] if lasted else None
            return _GAME.unpack_from(self._memory, arena.GAME)[:2], reading

    def _many_answers(self, job: int, boards: Iterable[Any], depth: int) -> Iterator[Answer]:
        depth, _ = checked_effort(depth, None, PLAY_DEPTH)
        # Deep searches go one at a time, so that Ctrl+C need not wait for many.
        size, remaining = MOST_BOARDS if depth <= HINT_DEPTH else 1, iter(checked_list(boards))
        while batch := list(islice(remaining, size)):
            read = exponents_of if isinstance(batch[0], Board | str) else _observed_exponents
            yield from self._ask(job, read(batch), depth=depth)

    def _ask(self, job: int, exponents: bytes, **settings: float) -> Iterator[Answer]:
        with self._lock:
            if job in (CHANCES, PLAY_OUT):
                self._load_calibration()
            if job != arena.JUDGE or max(exponents) >= arena.ENDGAME_FROM:
                self._load_endgame()
            return super()._ask(job, exponents, **settings)

    def _load_calibration(self) -> None:
        if not self._has_calibration:
            source = quick_calibration(self) if self.weights else SHIPPED_CALIBRATION
            CALIBRATION.read(source, self._memory[arena.CALIBRATION_FILE :])
            self._has_calibration = True

    def _load_endgame(self) -> None:
        """Few hints need the endgames' networks, so the others do not wait for it."""
        if not self._has_endgame and self.known_tile == 1 << arena.ENDGAME_FROM:
            ENDGAME.read(SHIPPED_ENDGAME, self._memory[arena.ENDGAME_FILE :])
            places = arena.BLOCK_FILE, arena.SNAKE_FILE
            for kind, path, place in zip(FORMATIONS, SHIPPED_FORMATIONS, places, strict=True):
                kind.read(path, self._memory[place:])
            self._call(arena.PREPARE_ENDGAME)
            self._has_endgame = True

    def _call(self, job: int, count: int = 0, **settings: float) -> int:
        """Compiled code cannot see Ctrl+C, so a long search has a thread, and is told to stop."""
        if settings.get("depth", 0) <= _BRIEF_DEPTH and settings.get("ms", 0) <= _BRIEF_MS:
            return self._timed(job, count, settings)
        from concurrent.futures import ThreadPoolExecutor, wait

        from tilewise.waiting import result_of

        with ThreadPoolExecutor(1) as pool:
            search = pool.submit(self._timed, job, count, settings)
            try:
                return result_of(search)
            finally:
                while not search.done():
                    struct.pack_into("d", self._memory, arena.WORK_LIMIT, 0)
                    wait([search], 0.01)

    def _timed(self, job: int, count: int, settings: dict[str, float]) -> int:
        start = time.thread_time()
        result = super()._call(job, count, **settings)
        if "depth" in settings or "games" in settings:
            super()._call(arena.CLOCK, ms=1000 * (time.thread_time() - start))
        return result


def _unpickled(weights: Path | None, prune: bool, checksum: int | None) -> Engine:
    engine = Engine(weights, prune=prune)
    if engine.checksum != checksum:
        raise WeightsError(
            f"{weights} has changed since this engine loaded it. Make a new Engine, from a copy "
            "of the file if it is still being trained."
        )
    return engine


def _observed_exponents(observations: list[Any]) -> bytes:
    from tilewise.engine.observations import checked_exponents  # Boards need not wait for NumPy.

    # Each row of a single observation would otherwise pass for one of a batch.
    exponents = checked_exponents(observations)
    if exponents.ndim != 3:
        raise BoardError("Give a batch of observations, N × 4 × 4; for one, [observation].")
    return exponents.tobytes()
