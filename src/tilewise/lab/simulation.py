"""Many games of one player or several. Game n of a run is the game of seed `seed + n`."""

from __future__ import annotations

import math
import time
import warnings
from contextlib import ExitStack
from numbers import Integral
from typing import TYPE_CHECKING

from tilewise.core.board import checked_board
from tilewise.core.errors import SeedError
from tilewise.core.spawns import LARGEST_SEED, checked_seed
from tilewise.lab.batches import play_games, warm_up
from tilewise.lab.errors import SimulationError
from tilewise.lab.games import Games, Start
from tilewise.lab.players import COMPILED_PLAYERS, as_player
from tilewise.lab.results import Comparison, Results
from tilewise.lab.scheduling import run_batches
from tilewise.lab.sending import BatchTask
from tilewise.lab.workers import local_jobs, local_workers

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from concurrent.futures import Executor

    from tilewise.core.board import Board
    from tilewise.core.records.record import Record
    from tilewise.lab.batches import Batch
    from tilewise.lab.players import Player, Strategy

EXECUTOR_JOBS = 64
"""The workers assumed of a given executor, since an executor does not say how many it has."""


def compare(
    players: Sequence[Player | str | Strategy],
    games: int = 1000,
    *,
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    board: Board | None = None,
    score: int = 0,
    moves: int = 0,
    records: bool = False,
    on_games: Callable[[list[Games]], None] | None = None,
) -> Comparison:
    """Let every player play the same `games` seeds, keeping only the figures.

    `jobs` workers play at once: every core by default, or those of `executor`. `board`, `score`
    and `moves` start each game from a position, as for `Game`. `on_games` is given each batch in
    order of seed, as a `Games` for each player, with their turns if `records` is set.

    After Ctrl+C the result covers the seeds that every player finished, if there are any, and is
    marked `interrupted`. Raises SimulationError, PlayerError, or what `Game` raises.
    """
    if isinstance(players, str) or not players:
        raise SimulationError('Give a list of players, such as ["random", "corner"].')
    checked = [as_player(player) for player in players]
    seeds = checked_seeds(seed, games)
    start = _checked_start(board, score, moves)
    run = Comparison(checked, seeds.start)
    # A policy's moves may depend on which games it sees together, so those never vary.
    unit = math.lcm(*[player.batch or 1 for player in checked])

    def take(batch: Batch) -> None:
        run.add(batch)
        if on_games:
            on_games([played for played, _ in batch])

    with ExitStack() as stack:
        if jobs is not None:
            jobs = _checked_count(jobs, "jobs")
        if executor is None:
            jobs = local_jobs(jobs, len(seeds[::unit]))
            compiled = all(player.strategy in COMPILED_PLAYERS for player in checked)
            if compiled or jobs == 1:
                for player in checked:
                    warm_up(player)
            executor = stack.enter_context(local_workers(jobs, threads=compiled))
        # A second batch waits behind each worker's, so that no worker waits for this thread.
        window = 1 if jobs == 1 else 2 * (jobs or EXECUTOR_JOBS)
        began = time.perf_counter()
        try:
            run_batches(BatchTask(checked, start, records), seeds, executor, window, take, unit)
        except KeyboardInterrupt:
            if not run.games:
                raise
            run.interrupted = True
        run.seconds = time.perf_counter() - began
    if run.interrupted:
        warnings.warn(Interrupted(f"Stopped after {run.games:,} of {games:,} games."), stacklevel=2)
    return run


class Interrupted(UserWarning):
    """Ctrl+C cut a run short."""


def simulate(
    player: Player | str | Strategy,
    games: int = 1000,
    *,
    seed: int = 0,
    jobs: int | None = None,
    executor: Executor | None = None,
    board: Board | None = None,
    score: int = 0,
    moves: int = 0,
    records: bool = False,
) -> Results:
    """As `compare`, for one player, and keeping each game's result and, if asked, its record."""
    parts: list[Games] = []
    run = compare(
        [player],
        games,
        seed=seed,
        jobs=jobs,
        executor=executor,
        board=board,
        score=score,
        moves=moves,
        records=records,
        on_games=parts.extend,
    )
    return Results(run, Games.joined(parts))


def play(
    player: Player | str | Strategy,
    seed: int,
    board: Board | None = None,
    score: int = 0,
    moves: int = 0,
) -> Record:
    """The record of one game, played to its end in this thread."""
    start = _checked_start(board, score, moves)
    return next(play_games(as_player(player), start, True, checked_seeds(seed, 1)).records())


def _checked_count(count: int, things: str, least: int = 1) -> int:
    if not isinstance(count, Integral) or count < least:
        raise SimulationError(f"The number of {things} is a whole number, {least} or more.")
    return int(count)


def checked_seeds(seed: int, games: int) -> range:
    """The seeds of a run. Raises SeedError or SimulationError."""
    first = checked_seed(seed)
    seeds = range(first, first + _checked_count(games, "games"))
    if seeds[-1] > LARGEST_SEED:
        raise SeedError(f"This run would pass the last seed, {LARGEST_SEED}: start it lower.")
    return seeds


def _checked_start(board: Board | None, score: int, moves: int) -> Start:
    game = Start(None if board is None else checked_board(board), score).game(0)
    return Start(board, game.score, _checked_count(moves, "moves", least=0))
