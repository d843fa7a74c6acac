"""A graded move in words, for the command line and the page alike."""

from __future__ import annotations

from tilewise.core.figures import capital, percent
from tilewise.core.review.grades import FLAGGED, FORCED, INACCURACY, UNCONFIRMED, WITHHELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.review.moves import ReviewedMove

_SAME = 0.03
"""Two chances this close are not told apart."""


def cost_clause(move: ReviewedMove) -> str:
    """What the move did to the chance. It names no other direction."""
    way = move.played
    after = move.values[way]
    if move.chance - after >= _SAME or (after - move.chance >= _SAME and not move.loss):
        change = f"from {percent(move.chance)} to {percent(after)}"
        return f"{way} took your chance of {move.goal} {change}"
    if move.loss < INACCURACY:
        return f"after {way}, your chance of {move.goal} was {percent(after)}"
    offered = percent(move.values[str(move.best)])
    return f"after {way}, your chance of {move.goal} was {percent(after)}, with {offered} on offer"


def spawn_clause(move: ReviewedMove) -> str:
    before = move.values[move.played]
    after = max(0.0, before + move.luck)
    return f"the new tile took your chance from {percent(before)} to {percent(after)}"


def move_text(move: ReviewedMove) -> str:
    """What the move did. For a flagged move, `answer_text` has the rest."""
    name = capital(move.played)
    if move.grade == WITHHELD:
        return f"{name} is not graded: no larger tile is left to make."
    if move.grade == UNCONFIRMED:
        return f"{name} is still being checked."
    if move.grade == FORCED:
        return f"{name} was the only move."
    return f"{capital(cost_clause(move))}."


def answer_text(move: ReviewedMove) -> str:
    """The better move of a flagged one, and the coach's reason if it has one."""
    best = str(move.best)
    if move.loss < _SAME:
        answer = "was better"
    elif move.chance - move.values[move.played] < _SAME:
        answer = "was the way"
    elif -_SAME < move.values[best] - move.chance < INACCURACY:
        answer = "kept it"
    else:
        answer = f"would have made it {percent(move.values[best])}"
    return f"{capital(best)} {answer}. {move.why or ''}".strip()


def luck_text(move: ReviewedMove) -> str | None:
    """What the spawn did, if it was bad luck."""
    return f"Bad luck: {spawn_clause(move)}." if move.unlucky else None


def save_text(move: ReviewedMove) -> str:
    """How far one of a win's best saves led the other moves."""
    rest = move.values[move.played] - move.saved
    left = f"more than {percent(rest)}" if rest > 1e-9 else "any chance"
    return f"A save: no other move left {left}."


def retry(move: ReviewedMove, direction: str) -> tuple[bool, str]:
    """Whether `direction` mends a flagged move, and feedback that keeps the answer back if not."""
    name = capital(direction)
    if direction not in move.values:
        return False, f"{name} moves nothing here. Try another way."
    if direction == move.played:
        return False, f"{name} is what you played. Try another way."
    if direction == move.best:
        return True, f"Yes: {direction} is the move."
    if move.grade_of(direction) in FLAGGED or move.loss_of(direction) >= move.loss:
        return False, f"{name} is not it ({percent(move.values[direction])}). Try another way."
    return True, f"Yes: {direction} is as good as {move.best}."
