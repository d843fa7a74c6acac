"""Advice and readings in words, for the command and the page alike."""

from __future__ import annotations

from tilewise.core.coach.advice import is_for_engine
from tilewise.core.figures import percent
from tilewise.core.slides import DIRECTIONS
from tilewise.core.words import said, t, tn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import Advice
    from tilewise.core.coach.progress import Progress
    from tilewise.core.coach.reading import BoardReading
    from tilewise.core.coach.verdicts import Verdict


def headline(advice: Advice) -> str:
    if advice.best:
        return t("Play {way:direction}.", way=advice.best)
    return t("The game is over.") if max(advice.cells) else ""


def chance_text(advice: Advice) -> str:
    """The chance after the best move, and whose it is; nothing if there is none to give."""
    if not (advice.best and advice.chances):
        return ""
    goal, chance = advice.goal, advice.chances[advice.best]
    if is_for_engine(advice.cells):
        return t("The engine's chance of {goal}: {chance:percent}", goal=goal, chance=chance)
    return t("A good player's chance of {goal}: {chance:percent}", goal=goal, chance=chance)


def chance_figure(advice: Advice, direction: str) -> str:
    """A move's chance, if it has one. A move that ties with the best shows the best's figure."""
    if direction in advice.ties:
        figure = percent(advice.chances[str(advice.best)])
        return figure if figure[0] in "<>" else f"≈\xa0{figure}"
    return percent(advice.chances[direction]) if direction in advice.chances else ""


def progress_text(progress: Progress) -> str:
    share, goal = int(progress.share * 100) / 100, progress.goal
    if progress.share < 1 and progress.moves_left > 1:
        return tn(
            "{share:percent} of the way to {goal}, about {count:,} move to go",
            "{share:percent} of the way to {goal}, about {count:,} moves to go",
            progress.moves_left,
            share=share,
            goal=goal,
        )
    return t("{share:percent} of the way to {goal}", share=share, goal=goal)


def verdict_text(verdict: Verdict) -> str:
    """The reason, and the chance that the new tile takes the corner."""
    if not verdict.takes_corner:
        return verdict.reason
    corner = t(
        "The new tile takes the corner {chance:percent} of the time.", chance=verdict.takes_corner
    )
    return said([verdict.reason, corner])


def ranked_verdicts(reading: BoardReading) -> list[Verdict]:
    """Best first, and the blocked directions last."""
    blocked = [way for way in DIRECTIONS if way not in reading.ranking]
    return [reading.verdicts[way] for way in reading.ranking + blocked]
