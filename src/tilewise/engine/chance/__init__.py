"""A move's chance: how often the steady player makes the goal tile after it."""

from tilewise.engine.chance.model import ChanceModel

__all__ = ["ChanceModel"]
