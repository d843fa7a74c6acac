"""The drill on the screen. Each function answers with all that the view shows."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.endgames import BLOCK, SNAKE, TILES, starting_board
from tilewise.core.coach.orientation import Orientation
from tilewise.core.drill import Drill, DrillError
from tilewise.core.spawns import checked_seed
from tilewise.core.typed_text import is_digits
from tilewise.core.words import Message, t
from tilewise.web.api.advisor import advisor
from tilewise.web.api.animation import animation_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = dict[str, Any]

_open: dict[str, Drill] = {}


def _dealt(address: dict[str, str], seed: int) -> Board:
    formation, tile = address.get("formation", BLOCK), address.get("tile", str(TILES[0]))
    if formation not in (BLOCK, SNAKE) or tile not in [str(one) for one in TILES]:
        raise DrillError(Message("no-drill", "A drill is a block or a snake, for 256 or 512."))
    chosen = {name: address[name] for name in ("corner", "along") if address.get(name)}
    return starting_board(formation, int(tile), seed, Orientation(**chosen))


def start(address: dict[str, str]) -> Json:
    """Open the drill that an address names; docs/practice.md lists its parameters."""
    digits = address["seed"]
    seed = checked_seed(int(digits) if is_digits(digits) and len(digits) < 20 else -1)
    board = Board.from_hex(address["board"]) if "board" in address else _dealt(address, seed)
    drill = _open["drill"] = Drill(board, seed, address.get("moves", ""))
    endgame = drill.endgame
    kind = {"formation": endgame.formation, "tile": endgame.tile}
    return dict(_state(drill), kind=dict(kind, **endgame.orientation.as_dict()))


def move(direction: str) -> Json | None:
    """None if nothing moves."""
    drill = _open["drill"]
    turn = drill.play(direction)
    return dict(_state(drill), turn=animation_of(turn.slide, turn.cell)) if turn else None


def judge() -> Json:
    """Judge the move that is `waiting`, if the figures for its `position` have come."""
    drill = _open["drill"]
    if turn := drill.unjudged:
        drill.judge(advisor(turn.before.cells, drill.endgame.orientation))
    return _state(drill)


def retry() -> Json:
    drill = _open["drill"]
    drill.retry()
    return _state(drill)


def _words(drill: Drill, over: bool) -> tuple[str, str]:
    """The answer, and the line under it."""
    tile, latest = drill.endgame.tile, drill.latest
    if drill.won:
        return t("You made the {tile}!", tile=tile), ""
    if drill.lost and not drill.board.is_game_over():
        return t("Almost no chance is left."), str(latest.reason) if latest else ""
    if over:
        return t("No move is left."), str(latest.verdict) if latest and latest.miss else ""
    if latest:
        return str(latest.verdict), str(latest.reason)
    if drill.retrying:
        return t("Find a better move."), ""
    return t("Make a second {tile}.", tile=tile), t("Keep the six large tiles still while you can.")


def _state(drill: Drill) -> Json:
    """`position` is the next board to get chances for. `waiting` means that a move is unjudged."""
    turn, over, (best, count) = drill.unjudged, drill.over, drill.tally
    answer, reason = _words(drill, over)
    asked = turn.before if turn else drill.board
    tally = t(
        "Best moves: {best} of {count} ({share:percent})",
        count=count,
        best=best,
        share=best / max(count, 1),
    )
    return {
        "cells": drill.board.cells,
        "position": dict(drill.endgame.orientation.as_dict(), board=asked.hex),
        "waiting": bool(turn),
        "over": over,
        "won": drill.won,
        "missed": bool(drill.latest and drill.latest.miss),
        "answer": answer,
        "reason": reason,
        "tally": tally if count else "",
        "retry": None if drill.retrying else drill.last_miss,
        "log": drill.log,
    }
