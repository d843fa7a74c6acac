"""Moves that risk the game, or leave it less room."""

from __future__ import annotations

from tilewise.core.coach.endings import ends_within
from tilewise.core.coach.findings import CROWDED_BELOW
from tilewise.core.coach.mistakes.move import Mistake
from tilewise.core.coach.orientation import QUIET_BELOW
from tilewise.core.figures import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.mistakes.move import Move

_CLEAR_RISK = 0.1


def _risk_text(chance: float, other: str) -> str:
    return f"{other} only {percent(chance)}" if chance else f"{other} never does"


def ends_game(played: Move, best: Move) -> Mistake | None:
    if played.ends <= best.ends:
        return None
    if played.ends < 1:
        risk = f"ends the game {percent(played.ends)} of the time, and "
        risk += _risk_text(best.ends, best.way)
    elif best.ends:
        risk = f"loses for certain, and {best.way} only {percent(best.ends)} of the time"
    else:
        risk = f"loses for certain, and {best.way} cannot end the game"
    return Mistake("ends-game", "crowded", f"{played.way} {risk}.", played.holding(0))


def ends_soon(played: Move, best: Move) -> Mistake | None:
    ours = ends_within(played.cells, 3)
    if ours < _CLEAR_RISK:
        return None
    theirs = ends_within(best.cells, 3)
    if ours < theirs + _CLEAR_RISK:
        return None
    other = f"only {percent(theirs)}" if theirs else "it need not"
    return Mistake(
        "ends-soon",
        "crowded",
        f"After {played.way}, the game ends within two more moves {percent(ours)} of the time, "
        f"however you play. After {best.way}, {other}.",
        played.holding(0),
    )


def forces_banned(played: Move, best: Move) -> Mistake | None:
    if max(played.before) < QUIET_BELOW or played.forces <= best.forces:
        return None
    return Mistake(
        "forces-banned",
        None,
        f"After {played.way}, the new tile forces {played.orientation.banned} "
        f"{percent(played.forces)} of the time.",
        played.holding(0),
    )


def less_space(played: Move, best: Move) -> Mistake | None:
    if played.free >= min(best.free, CROWDED_BELOW):
        return None
    cells = ("one free cell", "two free cells", "three free cells")[played.free - 1]
    return Mistake(
        "crowded",
        "crowded",
        f"{played.way} leaves only {cells}, and {best.way} leaves {best.free}.",
        played.holding(0),
    )
