"""A review in words, for the command line and the page alike."""

from __future__ import annotations

from tilewise.core.review.grades import (
    BAD_LUCK,
    FLAGGED,
    FORCED,
    GRADES,
    WITHHELD,
    grade_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.postmortem import PostMortem
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.report import Review

PATTERN_NAMES = {
    "panic-move": "A panic move",
    "trapped-tile": "A trapped tile",
    "out-of-order": "A chain out of order",
    "two-halves": "Large tiles in two halves",
    "crowded": "A crowded board",
}
GLOSSARY = (
    ("Loss", "The share of the points still to come that a move gave up against the best move."),
    (
        "Accuracy",
        "How far your moves were from random ones (0) toward the best ones (100), on the same "
        "boards. Pushing blindly into a corner gets about 40, and a strong player about 90.",
    ),
    (
        "Luck",
        "What the new tiles gained or cost against average ones, in the unit of loss, summed "
        "over the game. Over many games it averages nothing.",
    ),
    (
        "Turning point",
        "The mistake that did most to bring the final danger. The coach looks further back, to the "
        "first fault of shape that was never repaired.",
    ),
    ("Fatal move", "The last move, if a safe and better one existed."),
)
_LEAST_LUCK = 0.005  # Less shows as 0%.
_CLEAR_LEAD = 1.25
_PLURALS = {"inaccuracy": "inaccuracies", "mistake": "mistakes", "blunder": "blunders"}
_VERDICTS = {
    "best": "is the best move",
    "good": "is a good move",
    "inaccuracy": "is an inaccuracy",
    "mistake": "is a mistake",
    "blunder": "is a blunder",
}


def share_text(share: float) -> str:
    """The size of a loss or of luck, as a percentage with the digits that matter."""
    percentage = abs(share) * 100
    if percentage >= 9.95 or not percentage:
        return f"{int(percentage + 0.5):,}%"
    return "under 0.01%" if percentage < 0.01 else f"{percentage:.{1 if percentage >= 1 else 2}f}%"


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _cost_text(move: ReviewedMove, direction: str) -> str:
    loss = move.loss_of(direction)
    verdict = f"{_capital(direction)} {_VERDICTS[grade_of(loss)]}"
    return f"{verdict}: it gives up {share_text(loss)}." if loss else f"{verdict}."


def move_text(move: ReviewedMove) -> str:
    """The grade and its cost, the better move, and the coach's reason if it has one."""
    if move.grade == WITHHELD:
        return f"{_capital(move.played)} is not graded: this board is beyond the engine."
    if move.grade == FORCED:
        return f"{_capital(move.played)} is the only move."
    sentences = [_cost_text(move, move.played)]
    if move.why:
        sentences.append(move.why)
    if move.loss:
        sentences.append(f"{_capital(str(move.best))} is best.")
    return " ".join(sentences)


def luck_text(move: ReviewedMove) -> str | None:
    """What the spawn did, if that is worth a mention."""
    if move.luck <= BAD_LUCK:
        return f"Bad luck: the new tile cost {share_text(move.luck)}."
    if move.luck >= -BAD_LUCK:
        return f"Good luck: the new tile gained {share_text(move.luck)}."
    return None


def retry(move: ReviewedMove, direction: str) -> tuple[bool, str]:
    """Whether `direction` mends a graded move, and feedback that keeps the answer back if not."""
    if direction not in move.values:
        return False, f"{_capital(direction)} moves nothing here. Try another way."
    loss = move.loss_of(direction)
    if grade_of(loss) in FLAGGED or loss >= move.loss > 0:
        again = "That is what you played. " if direction == move.played else ""
        return False, f"{again}{_cost_text(move, direction)} Try another way."
    better = f"{_capital(str(move.best))} is best." if loss else move.why or ""
    return True, f"{_cost_text(move, direction)} {better}".strip()


def _signed(share: float) -> str:
    return ("−" if share < 0 else "+") + f"{int(abs(share) * 100 + 0.5):,}%"


def coach_text(post_mortem: PostMortem) -> str:
    return f"The coach, on faults of shape: {post_mortem.summary}"


def figures_of(review: Review) -> list[tuple[str, str]]:
    """The headline figures, each with its label; none if no move was graded."""
    if review.mean_loss is None:
        return []
    return [
        ("Accuracy", f"{review.accuracy:.0f} of 100"),
        ("Mean loss", share_text(review.mean_loss)),
        ("Luck", _signed(review.luck)),
    ]


def grades_of(review: Review) -> list[tuple[str, int, str]]:
    """Each grade that was given, the best first: to how many moves, and its name for so many."""
    counts = [(grade, review.counts[grade]) for grade in GRADES + (FORCED, WITHHELD)]
    return [
        (grade, count, _PLURALS.get(grade, grade) if count > 1 else grade)
        for grade, count in counts
        if count
    ]


def _times(ratio: float) -> str:
    return f"{int(ratio + 0.5):,} times" if ratio >= 3 else f"{ratio:.1f} times"


def _balance(review: Review) -> str:
    """The total loss against the total luck."""
    loss, bad_luck = review.loss, -review.luck
    if bad_luck < _LEAST_LUCK:
        blame, words = "the moves", "fair" if bad_luck > -_LEAST_LUCK else "kind"
        words = f"on balance, the tiles were {words}."
    elif not loss:
        blame, words = "the tiles", "your moves gave up nothing, and luck was against you."
    elif loss > _CLEAR_LEAD * bad_luck:
        blame = "mostly the moves"
        words = f"your moves cost {_times(loss / bad_luck)} as much as bad luck did."
    elif bad_luck > _CLEAR_LEAD * loss:
        blame = "mostly the tiles"
        words = f"bad luck cost {_times(bad_luck / loss)} as much as your moves did."
    else:
        blame = "both the moves and the tiles"
        words = "your moves cost about as much as bad luck did."
    if review.over and not review.counts[WITHHELD] and (loss or bad_luck >= _LEAST_LUCK):
        return f"It was {blame}. {_capital(words)}"
    return _capital(words)


def summary_of(review: Review) -> str:
    withheld = review.counts[WITHHELD]
    sentences = [] if review.mean_loss is None else [_balance(review)]
    if withheld:
        moves = "1 move is" if withheld == 1 else f"{withheld:,} moves are"
        sentences.append(
            f"This game went beyond the engine, which has rarely seen a tile above "
            f"{review.known_tile}, so {moves} not graded."
        )
    return " ".join(sentences) or "There was no choice to grade."
