"""The steady player, whom every chance is about: it follows the coach, but now and then slips."""

from __future__ import annotations

from tilewise.core.coach.orientation import BANNED

SLIPS = 0.05
"""The share of its moves that are a random permitted one."""


def steady_share(is_coached: bool, is_permitted: bool, permitted: int) -> float:
    """How often it makes a move, where this many are permitted. A forced move is permitted."""
    return (1 - SLIPS) * is_coached + SLIPS * is_permitted / permitted


def steady_chance(chances: dict[str, float], coach: str | None) -> float:
    """A view's chance before its move, from that after each legal move, and the coach's move."""
    legal = sorted(chances)
    permitted = [way for way in legal if way != BANNED] or legal
    count = len(permitted)
    return sum(
        [chances[way] * steady_share(way == coach, way in permitted, count) for way in legal]
    )
