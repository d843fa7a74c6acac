"""Sends a run's players to workers in other processes."""

from __future__ import annotations

import pickle
import threading
import uuid
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from tilewise.lab.batches import play_batch
from tilewise.lab.errors import PlayerError, described

if TYPE_CHECKING:
    from collections.abc import Sequence

    from tilewise.lab.batches import Batch
    from tilewise.lab.games import Start
    from tilewise.lab.players import Player

_WAY_OUT = (
    'Play with jobs=1; or give the player as "module:function", so that each worker imports it.'
)
_this_thread = threading.local()


class BatchTask:
    """`play_batch` for one run, as a function of the seeds that any executor can be given.

    A player may hold a network that is slow to copy, so it is pickled at most once a run, and
    unpickled once by each worker. If either fails, the call raises PlayerError.
    """

    def __init__(self, players: Sequence[Player], start: Start, records: bool) -> None:
        self._players, self._start, self._records = players, start, records

    def __call__(self, seeds: range) -> Batch:
        return play_batch(self._players, self._start, self._records, seeds)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial, self._remote_call

    @cached_property
    def _remote_call(self) -> tuple[Any, ...]:
        import cloudpickle  # Unlike pickle, it takes lambdas, and functions of a notebook.

        pickles = []
        for player in self._players:
            try:
                pickles.append((player.name, cloudpickle.dumps(player)))
            except Exception as error:
                # Raised here, it would reach the user wrapped in each executor's own way.
                return _refuse, _unsendable(player.name, error)
        return _play_sent, uuid.uuid4(), pickles, self._start, self._records


def _unsendable(name: str, error: Exception) -> PlayerError:
    return PlayerError(
        f"The player {name} cannot be sent to a worker ({described(error)}). {_WAY_OUT}"
    )


def _refuse(error: PlayerError, _seeds: range) -> Batch:
    raise error


def _play_sent(
    run: uuid.UUID, pickles: list[tuple[str, bytes]], start: Start, records: bool, seeds: range
) -> Batch:
    if getattr(_this_thread, "run", None) != run:
        players = []
        for name, pickled in pickles:
            try:
                players.append(pickle.loads(pickled))
            except Exception as error:
                raise _unsendable(name, error) from error
        _this_thread.run, _this_thread.players = run, players
    return play_batch(_this_thread.players, start, records, seeds)
