"""A whole game in words: what it made, and whether the moves or the tiles lost it."""

from __future__ import annotations

from tilewise.core.figures import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.review.ledger import Ledger

_STEADY_TERMS = (
    (
        "Chance",
        "How often a steady player makes the goal tile from here, in your corner. A steady player "
        "follows the coach, but slips once in twenty moves.",
    ),
    (
        "Moves",
        "The points of chance that your moves gained or cost against a steady player's. "
        "Play without slips, and they gain.",
    ),
)
_ENGINE_TERMS = (
    ("Chance", "How often the engine makes the goal tile from here, looking two moves ahead."),
    ("Moves", "The points of chance that your moves gained or cost against the engine's."),
)
_TERMS = (
    ("Tiles", "The points that the new tiles gained or cost against average ones."),
    (
        "Accuracy",
        "How far your moves were from random ones (0) toward the recommended ones (100), on the "
        "same boards.",
    ),
    ("Turning point", "The mistake that lost most of what you never won back."),
    ("Fatal move", "The last move, if a safer one was the better."),
)
_CLEAR_LEAD = 1.5
_MINOR = 0.1
_SLIGHT = 2  # Points.


def glossary(by_engine: bool) -> tuple[tuple[str, str], ...]:
    return (_ENGINE_TERMS if by_engine else _STEADY_TERMS) + _TERMS


def blame(skill: float, luck: float) -> str:
    """What lost a game, given what its moves and its tiles each did."""
    moves, tiles = max(0.0, -skill), max(0.0, -luck)
    larger, smaller = max(moves, tiles), min(moves, tiles)
    if larger <= _CLEAR_LEAD * smaller:
        return "both the moves and the tiles"
    culprit = "the moves" if moves > tiles else "the tiles"
    return culprit if smaller <= _MINOR * larger else f"mostly {culprit}"


def _effect(points: int) -> str:
    if not points:
        return "changed nothing"
    return f"{'gained' if points > 0 else 'cost'} {counted(abs(points), 'point')}"


def ledger_text(ledger: Ledger, named: bool) -> str:
    _, skill, luck, _ = ledger.points()
    chance = "It" if named else f"Your chance of {ledger.goal}"
    return (
        f"{chance} began at {percent(ledger.opening)}: "
        f"your moves {_effect(skill)}, and the tiles {_effect(luck)}."
    )


def win_text(tile: int, move: int) -> str:
    return f"You made {tile} at move {move:,}!"


def outcome_text(ledger: Ledger, over: bool, after_a_win: bool) -> str:
    """How the run for a goal that was not made stands, or what ended it."""
    if not over:
        return f"Your chance of {ledger.goal} is now {percent(ledger.result)}."
    _, skill, luck, _ = ledger.points()
    if min(skill, luck) >= -_SLIGHT:
        return f"There was hardly a chance of {ledger.goal} to lose."
    culprit = blame(skill, luck)
    return (
        f"What kept you from {ledger.goal} was {culprit}." if after_a_win else f"It was {culprit}."
    )
