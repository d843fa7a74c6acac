"""What the lab refuses."""

from __future__ import annotations

from importlib.util import find_spec

from tilewise.core.errors import TilewiseError


class PlayerError(TilewiseError):
    """A player that cannot be made, or a user's function that fails or breaks the rules."""


class SimulationError(TilewiseError):
    """A run that cannot start as asked, or whose workers are lost."""


class EnvironmentUseError(TilewiseError):
    """A setting or a reset that the Gymnasium environment does not take."""


class MissingExtraError(TilewiseError):
    """A feature whose optional dependencies are not installed."""


def require_extra(extra: str, module: str) -> None:
    """Raises MissingExtraError unless `module`, which this extra brings, can be imported."""
    if find_spec(module) is None:
        raise MissingExtraError(f'This needs {module}: run pip install "tilewise[{extra}]".')
