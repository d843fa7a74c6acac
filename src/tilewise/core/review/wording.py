"""A review in words, for the command line and the page alike."""

from __future__ import annotations

from tilewise.core.review.grades import (
    BAD_LUCK,
    FLAGGED,
    FORCED,
    GRADES,
    MISTAKE,
    WITHHELD,
    grade_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.review.moves import ReviewedMove
    from tilewise.core.review.report import Review

PATTERN_NAMES = {
    "panic-move": "A panic move",
    "trapped-tile": "A trapped tile",
    "out-of-order": "A chain out of order",
    "two-halves": "Large tiles in two halves",
    "crowded": "A crowded board",
}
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
    if move.loss:
        sentences += [f"{_capital(str(move.best))} is best.", move.why or ""]
    return " ".join(sentences).strip()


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


def figures_of(review: Review) -> list[tuple[str, str]]:
    """The headline figures, each with its label."""
    figures = [("Score", f"{review.score:,}")]
    if review.accuracy is None:
        return figures
    return figures + [
        ("Accuracy", f"{review.accuracy:.1f}"),
        ("Mean loss", share_text(review.mean_loss or 0)),
        ("Luck", ("+" if review.luck >= 0 else "−") + f"{int(abs(review.luck) * 100 + 0.5):,}%"),
    ]


def grades_of(review: Review) -> list[tuple[str, int]]:
    """Each grade that was given, the best first, and to how many moves."""
    grades = GRADES + (FORCED, WITHHELD)
    return [(grade, review.counts[grade]) for grade in grades if review.counts[grade]]


def _balance(review: Review) -> str:
    tiles = "gave back" if review.luck > 0 else "cost"
    figures = (
        f"Move by move, your choices gave up {share_text(review.loss)} of the points still to "
        f"come, and the tiles {tiles} {share_text(review.luck)}."
    )
    if not review.over or review.counts[WITHHELD]:
        return figures
    if review.luck < -review.loss:
        return f"It was {'more ' if review.loss >= MISTAKE else ''}the tiles. {figures}"
    return f"It was {'more ' if review.luck <= BAD_LUCK else ''}the moves. {figures}"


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
