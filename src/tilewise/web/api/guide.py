"""The guide's live boards: small games, each with a remark on one topic after every move."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.chances import safe_moves
from tilewise.core.coach.findings import panic_move
from tilewise.core.coach.orientation import Orientation
from tilewise.core.coach.progress import Progress
from tilewise.core.coach.reading import Reading
from tilewise.core.coach.report import progress_text
from tilewise.core.fours.counting import count_spawns
from tilewise.web.api import play
from tilewise.web.api.coach_drawing import coach_drawing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.game import Game

HOME = Orientation("bottom-left", "row")
"""The orientation that the guide is written for."""


def _rules(game: Game, turn: Any) -> dict[str, Any]:
    cells = game.board.cells
    made = " and ".join([str(cells[cell]) for cell in turn["merges"]])
    slide = f"You made {made}, for {turn['points']:,} points." if made else "Nothing merged."
    ending = " No move is left." if game.over else ""
    return {"remark": f"{slide} A new {cells[turn['spawn']]} appeared.{ending}"}


def _escaped(turn: Any) -> bool:
    before = Board(turn["before"])
    safe = safe_moves(before.cells)
    return turn["direction"] in safe and len(safe) < len(before.legal_moves())


def _coach(game: Game, turn: Any) -> dict[str, Any]:
    panic = panic_move(turn["before"], turn["direction"], HOME)
    reading = Reading(game.board, HOME, panic)
    remark = f"{panic.reason} Start again to take it back." if panic else reading.sentence
    alert = bool(reading.warning)
    if game.over:
        remark = "No move is left. Start again, and try another way."
    elif _escaped(turn) and not panic:
        remark, alert = "Well found: that move was safe, and another could have lost.", False
    return {"remark": remark, "alert": alert, "drawing": coach_drawing(reading)}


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


_REMARKS = {"rules": _rules, "coach": _coach, "progress": _progress, "fours": _fours}


def move(name: str, direction: str, topic: str) -> dict[str, Any]:
    """Move in game `name`: the message of `play.move`, with a `remark`. A win stops nothing."""
    play.keep_playing(name)
    message = play.move(name, direction)
    if message["event"] == "blocked":
        message["remark"] = "Nothing moved, so no new tile came: that press was free."
    else:
        message.update(_REMARKS[topic](play.sessions[name].game, message["turn"]))
    return message
