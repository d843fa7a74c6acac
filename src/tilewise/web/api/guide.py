"""The guide's live boards: small games, each with a remark on one topic after every move."""

from __future__ import annotations

from tilewise.core.coach.findings import panic_move
from tilewise.core.coach.orientation import Orientation
from tilewise.core.coach.progress import Progress
from tilewise.core.coach.reading import WORTH_A_WORD, Reading
from tilewise.core.coach.report import progress_text
from tilewise.core.figures import capital, percent
from tilewise.core.fours.counting import count_spawns
from tilewise.web.api import play
from tilewise.web.api.advisor import advisor
from tilewise.web.api.coach_drawing import coach_drawing, news_drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.coach.advice import Advice
    from tilewise.core.game import Game

HOME = Orientation("bottom-left", "row")
"""The orientation that the guide is written for."""


def _rules(game: Game, turn: Any) -> dict[str, Any]:
    cells = game.board.cells
    made = " and ".join([str(cells[cell]) for cell in turn["merges"]])
    slide = f"You made {made}, for {turn['points']:,} points." if made else "Nothing merged."
    ending = " No move is left." if game.over else ""
    return {"remark": f"{slide} A new {cells[turn['spawn']]} appeared.{ending}"}


def _judged(before: Advice, played: str, game: Game) -> tuple[str, str]:
    """The tone and the words that a move has earned, if it has earned any."""
    best, chances = str(before.best), before.chances
    if played != best and (
        before.risk(played) > before.risk(best)
        or panic_move(before.cells, played, HOME)
        or (chances and chances[best] - chances[played] >= WORTH_A_WORD)
    ):
        why = before.why_not(played) or f"{capital(best)} was clearly better."
        return "wrong", f"{why} Press Again to take it back."
    if game.over:
        return "", "No move is left. Press Again to start afresh."
    if game.board.best_tile > max(before.cells):
        return "right", f"You made {game.board.best_tile}."
    if played == best and (before.exception or any(map(before.risk, before.ranking))):
        return "right", f"Well found. {before.reason}"
    return "", ""


def _coach(game: Game, turn: Any) -> dict[str, Any]:
    """The tone is for the move that was played; a fault of the board that it left has none."""
    tone, words = _judged(advisor(tuple(turn["before"]), HOME), turn["direction"], game)
    reading = Reading(game.board, HOME, advice=advisor(game.board.cells, HOME))
    remark = {"remark": words or reading.sentence, "tone": tone}
    remark.update(coach_drawing(reading) if words else news_drawing(reading))
    return remark


def _chance(game: Game, turn: Any) -> dict[str, Any]:
    before, played = advisor(tuple(turn["before"]), HOME), turn["direction"]
    tone, words = _judged(before, played, game)
    figures = ", ".join(
        [f"{way} {percent(before.chances[way])}" for way in before.ranking if before.chances]
    )
    chances = f"Your chance of {before.goal} after each move: {figures}." if figures else ""
    return {"remark": f"You played {played}. {chances} {words}".strip(), "tone": tone}


def _progress(game: Game, _turn: Any) -> dict[str, Any]:
    progress = Progress(game.board.cells)
    return {
        "remark": f"Score {game.score:,}. The tiles add up to {progress.tile_sum:,}: "
        f"{progress_text(progress)}."
    }


def _fours(game: Game, _turn: Any) -> dict[str, Any]:
    spawns = count_spawns(game.board, game.score)
    return {
        "remark": f"The tiles are worth {spawns.ceiling:,} and the score is {game.score:,}, "
        f"so the count of spawned 4s is {spawns.fours:,} and of 2s {spawns.twos:,}."
    }


_REMARKS = {
    "rules": _rules,
    "coach": _coach,
    "chance": _chance,
    "progress": _progress,
    "fours": _fours,
}


def move(name: str, direction: str) -> dict[str, Any]:
    """Move in game `name`, and give the message of `play.move`. A win stops nothing."""
    play.keep_playing(name)
    return play.move(name, direction)


def remark(name: str, topic: str, turn: Any = None) -> dict[str, Any]:
    """The `remark` on the turn just made, if one was. It is called through `advisor.consult`."""
    if not turn:
        return {"remark": "Nothing moved, so no new tile came: that press was free."}
    return _REMARKS[topic](play.sessions[name].game, turn)
