"""Splits a run's seeds into batches, and keeps an executor busy with them."""

from __future__ import annotations

import signal
import threading
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, wait
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tilewise.lab.errors import SimulationError
from tilewise.waiting import CHECK_SECONDS

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from concurrent.futures import Executor, Future

    from tilewise.lab.batches import Batch

BATCH_SECONDS = 0.1
"""Long enough to hide the cost of a task; short enough for Ctrl+C and the progress bar."""

MOST_GAMES = 1 << 16
_GROWTH = 8


def run_batches(
    play: Callable[[range], Batch],
    seeds: range,
    executor: Executor,
    window: int,
    take: Callable[[Batch], None],
    unit: int = 1,
) -> None:
    """Play every seed, at most `window` batches at once, and hand them to `take` in order.

    Every batch but the last is a multiple of `unit` games, however fast they are played.
    On Ctrl+C or a failure, the batches that had finished are handed over before it is raised.
    """
    fair_share = min(MOST_GAMES, -(-len(seeds) // (2 * window)))
    size = unit
    submitted: list[Future[Batch]] = []
    running: set[Future[Batch]] = set()
    first_tries: dict[Future[Batch], range] = {}
    try:
        while seeds or submitted:
            while seeds and len(running) < window:
                submitted.append(executor.submit(play, seeds[:size]))
                running.add(submitted[-1])
                first_tries[submitted[-1]], seeds = seeds[:size], seeds[size:]
            finished, running = wait(running, CHECK_SECONDS, FIRST_COMPLETED)
            for future in finished:
                its_seeds = first_tries.pop(future, None)
                # Dask's executor raises this if a worker dies just as its result is fetched.
                if its_seeds and type(future.exception()) is ValueError:
                    again = submitted[submitted.index(future)] = executor.submit(play, its_seeds)
                    running.add(again)
                    continue
                batch = future.result()
                games, seconds = len(batch[0][0]), sum(seconds for _, seconds in batch)
                fitting = int(games * BATCH_SECONDS / seconds)
                size = max(1, min(fitting, games * _GROWTH, fair_share) // unit) * unit
            while submitted and submitted[0] not in running:
                with _interrupts_held():
                    take(submitted.pop(0).result())
    except BrokenExecutor as error:
        raise SimulationError(
            "A worker died, or could not load the player. If memory ran out, use fewer jobs."
        ) from error
    finally:
        with _interrupts_held():
            for future in submitted:
                if not future.done():
                    future.cancel()
                elif not future.cancelled() and future.exception() is None:
                    take(future.result())


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Keep Ctrl+C and a handled `kill` waiting, so that no batch is half counted or written."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}
    usual = {number: handler for number, handler in handlers.items() if callable(handler)}
    arrived = []
    for number in usual:
        signal.signal(number, lambda number, _frame: arrived.append(number))
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
    if arrived:
        signal.raise_signal(arrived[0])
