"""Bad input to the engine."""

from tilewise.core.errors import TilewiseError


class WeightsError(TilewiseError):
    """A weights file or checkpoint that is damaged, foreign, or in the way."""


class SearchError(TilewiseError):
    """A depth, time or share of random moves that the engine cannot play with."""
