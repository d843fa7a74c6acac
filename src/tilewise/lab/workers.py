"""Where batches run: in this thread, in threads, in processes, or on a Dask cluster."""

from __future__ import annotations

import os
import signal
import sys
import threading
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from tilewise.lab.errors import SimulationError, require_extra

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from multiprocessing.connection import Connection

CONNECT_SECONDS = 10
MOST_LOCAL_JOBS = 512


class _ThisThread(Executor):
    """Runs each task as it is submitted, where a debugger or a profiler can follow it."""

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(function(*args, **kwargs))
        return future


def local_jobs(jobs: int | None, games: int) -> int:
    """How many workers to start: by default, one for each core that this process may use."""
    if jobs is None:
        from loky import cpu_count

        return min(int(cpu_count()), games)
    if min(jobs, games) > MOST_LOCAL_JOBS:
        raise SimulationError(f"One machine takes at most {MOST_LOCAL_JOBS} jobs.")
    return min(jobs, games)


def _start_worker(parent: Connection) -> None:
    """Leave Ctrl+C, which reaches every process in the terminal, and the output to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=_exit_with, args=[parent], daemon=True).start()


def _exit_with(parent: Connection) -> None:
    """Nothing is ever sent down this pipe, but the system closes it however the parent ends."""
    with suppress(EOFError, OSError):
        parent.recv_bytes()
    os._exit(1)


@contextmanager
def local_workers(jobs: int, *, threads: bool) -> Iterator[Executor]:
    """An executor for `jobs` tasks at once. Use `threads` for short tasks that release the GIL."""
    if jobs == 1:
        yield _ThisThread()
    elif threads:
        with ThreadPoolExecutor(jobs) as pool:
            yield pool
    else:
        from multiprocessing import Pipe

        from loky import ProcessPoolExecutor

        theirs, ours = Pipe(duplex=False)
        with theirs, ours:
            processes = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=[theirs])
            try:
                yield processes
            finally:
                processes.shutdown(kill_workers=True)


@contextmanager
def dask_workers(address: str) -> Iterator[tuple[Executor, int | None]]:
    """An executor on the Dask scheduler at `address`, and its threads if it has any yet.

    Dask gives a lost worker's batches to another. Raises SimulationError or MissingExtraError.
    """
    require_extra("dask", "distributed")
    distributed: Any = import_module("distributed")
    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise SimulationError(
            f"No Dask scheduler answers at {address} ({error}). "
            "Give the address that `dask scheduler` prints, such as tcp://127.0.0.1:8786."
        ) from error
    with client:
        try:
            yield client.get_executor(pure=False), sum(client.nthreads().values()) or None
        except distributed.KilledWorker as error:
            raise SimulationError(
                "The same games killed several workers in turn. See the workers' logs."
            ) from error
        except (CancelledError, distributed.comm.CommClosedError) as error:
            raise SimulationError(f"The Dask scheduler at {address} was lost.") from error
