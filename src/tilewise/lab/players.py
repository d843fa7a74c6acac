"""Who plays: our own players, and users' functions."""

from __future__ import annotations

import inspect
import threading
from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass
from numbers import Integral
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from tilewise.core.board import Board
from tilewise.core.coach.orientation import Orientation
from tilewise.core.coach.ranking import best_move
from tilewise.lab.errors import PlayerError, described

if TYPE_CHECKING:
    from tilewise.engine.engine import Engine

Strategy = Callable[..., Any]
"""A function from a Board to a direction, or from observations and masks to actions."""

SIMPLE_PLAYERS = ("random", "greedy", "corner")
COACH_PLAYERS = ("coach", "steady")
COMPILED_PLAYERS = (*SIMPLE_PLAYERS, *COACH_PLAYERS)
NAMES = (*COMPILED_PLAYERS, "engine")
OBSERVATIONS = ("exponents", "one_hot")

BOTTOM_LEFT = Orientation()
_this_thread = threading.local()


@dataclass(frozen=True)
class Player:
    """A way to choose moves. Raises PlayerError, or what `Engine` raises.

    `strategy` is one of NAMES, a function from a Board to a legal direction, or such a function's
    address as "module:function". A share `noise` of its moves is made at random instead. `depth`
    or `ms`, and `weights`, set up the engine. A user's function finds `random` and
    `numpy.random` seeded with the game's seed.

    With `batch`, the function is a policy, which plays that many games side by side. It is given
    the `observation` and the action mask of each game still in play, as two arrays, and returns an
    action for each, or a value for each action of each. Its seed is that of the first game.
    """

    strategy: str | Strategy
    _: KW_ONLY
    noise: float = 0.0
    depth: int | None = None
    ms: float | None = None
    weights: str | Path | None = None
    batch: int | None = None
    observation: str = "exponents"

    def __post_init__(self) -> None:
        if not (isinstance(self.noise, int | float) and 0 <= self.noise <= 1):
            raise PlayerError("The share of random moves is a number from 0 to 1, such as 0.05.")
        if self.strategy == "engine":
            self._check_engine()
        elif (self.depth, self.ms, self.weights) != (None, None, None):
            raise PlayerError("Depth, ms and weights are settings of the engine player only.")
        if self.batch is not None:
            self._check_policy()
        elif self.observation != "exponents":
            raise PlayerError("Only a policy is given observations: set batch too, such as 1024.")
        if self.strategy not in NAMES:
            self.function()

    def _check_policy(self) -> None:
        if self.strategy in NAMES:
            raise PlayerError("Batch is a setting of your own function only.")
        if isinstance(self.batch, bool) or not isinstance(self.batch, Integral) or self.batch < 1:
            raise PlayerError("Batch is the number of games played side by side, such as 1024.")
        if self.observation not in OBSERVATIONS:
            raise PlayerError('The observation is "exponents" or "one_hot".')

    def _check_engine(self) -> None:
        from tilewise.engine.engine import PLAY_DEPTH, checked_effort
        from tilewise.engine.network.weights import load_weights

        checked_effort(self.depth, self.ms, PLAY_DEPTH)
        if self.weights is not None:
            load_weights(Path(self.weights))

    def function(self) -> Strategy:
        """The user's function, imported if it was given by its address."""
        function = self.strategy
        if isinstance(function, str) and ":" in function:
            try:
                function = resolve_name(function)
            except (Exception, SystemExit) as error:
                file, _, name = str(self.strategy).rpartition(":")
                if file.endswith(".py"):
                    raise PlayerError(
                        f"Name the module, not the file: {Path(file).stem}:{name}, from its folder."
                    ) from error
                raise PlayerError(
                    f"Cannot load the player {self.strategy}: {described(error)}"
                ) from error
        if not callable(function):
            raise PlayerError(
                f"{self.strategy!r} is not a player: use {', '.join(NAMES)} or module:function."
            )
        return function

    def failure(self, where: str, error: BaseException) -> PlayerError:
        """What to raise when the user's function has raised `error`."""
        message = f"The player {self.name} failed on {where}: {described(error)}"
        if isinstance(error, TypeError) and not _takes(self.function(), 2 if self.batch else 1):
            message += (
                ". A function takes a Board. A policy takes observations and masks, and is given "
                "as Player(policy, batch=1024), or to the command as module:policy,batch=1024."
            )
        return PlayerError(message)

    @property
    def name(self) -> str:
        """The player as `tilewise simulate --player` takes it."""
        strategy = self.strategy
        if not isinstance(strategy, str):
            strategy = getattr(strategy, "__name__", type(strategy).__name__)
        settings = {
            "depth": self.depth,
            "ms": self.ms and f"{self.ms:g}",
            "weights": self.weights,
            "batch": self.batch,
            "observation": self.observation != "exponents" and self.observation,
            "noise": self.noise and f"{self.noise:g}",
        }
        return ",".join([strategy, *(f"{key}={value}" for key, value in settings.items() if value)])


def _takes(function: Strategy, arguments: int) -> bool:
    try:
        inspect.signature(function).bind(*range(arguments))
    except (TypeError, ValueError):
        return False
    return True


def as_player(player: Player | str | Strategy) -> Player:
    return player if isinstance(player, Player) else Player(player)


def follow_coach(board: Board) -> str | None:
    """The move that the coach ranks first for a player who has picked the bottom-left corner."""
    return best_move(board.cells, BOTTOM_LEFT)


def thread_engine(weights: str | Path | None) -> Engine:
    """This thread's engine, loaded again only when it is given other weights."""
    from tilewise.engine.engine import Engine

    path = None if weights is None else Path(weights)
    # Training rewrites its file, and a cluster's workers outlive a run.
    version = path and (path, path.stat().st_mtime_ns)
    if not hasattr(_this_thread, "engine") or _this_thread.version != version:
        _this_thread.engine, _this_thread.version = Engine(path), version
    engine: Engine = _this_thread.engine
    return engine
