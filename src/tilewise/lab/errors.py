"""What the lab refuses."""

from __future__ import annotations

import sysconfig
import traceback
from importlib.util import find_spec
from pathlib import Path

from tilewise.core.errors import TilewiseError


class PlayerError(TilewiseError):
    """A player that cannot be made, or a user's function that fails or breaks the rules."""


class SimulationError(TilewiseError):
    """A run that cannot start as asked, or whose workers are lost."""


class EnvironmentUseError(TilewiseError):
    """A setting or a reset that the Gymnasium environment does not take."""


class MissingExtraError(TilewiseError):
    """A feature whose optional dependencies are not installed."""


def described(error: BaseException) -> str:
    """An error of a user's function, with the last of the user's own lines that led to it."""
    others = str(Path(__file__).parents[1]), sysconfig.get_path("stdlib"), "<"
    places = [
        f" ({frame.filename}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith(others) and "site-packages" not in frame.filename
    ]
    return f"{type(error).__name__}: {error}{places[-1] if places else ''}"


def require_extra(extra: str, module: str) -> None:
    """Raises MissingExtraError unless `module`, which this extra brings, can be imported."""
    if find_spec(module) is None:
        raise MissingExtraError(
            f'This needs {module}: in your clone of Tilewise, run pip install ".[{extra}]".'
        )
