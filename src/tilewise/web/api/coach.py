"""What the page can ask of the coach. What gives advice is called through `advisor.consult`."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.coach import Coach
from tilewise.core.coach.findings import CROWDED_BELOW
from tilewise.core.coach.reading import read_board
from tilewise.core.coach.report import (
    chance_text,
    headline,
    kind_text,
    progress_text,
    ranked_verdicts,
    ranking_note,
    shape_rows,
    verdict_text,
)
from tilewise.core.figures import percent
from tilewise.core.turn import Turn
from tilewise.web.api.advisor import advisor
from tilewise.web.api.coach_drawing import coach_drawing, news_drawing
from tilewise.web.api.play import sessions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.coach.reading import Reading
    from tilewise.web.api.session import Session


class _Following:
    """A coach, the game that it follows, and the last turn that it saw."""

    def __init__(self, session: Session, corner: str | None, along: str | None) -> None:
        self.session, self.choice = session, (corner, along)
        self.coach = Coach(corner, along, advisor)
        self.turn: Turn | None = None


_following: list[_Following] = []
"""One at most: that of the game on the board."""


def _turn_of(state: Any) -> Turn:
    turn = state["turn"]
    before, after = tuple(turn["before"]), tuple(state["cells"])
    return Turn(before, turn["direction"], turn["points"], turn["spawn"], after, state["score"])


def follow(game_id: str, states: list[Any], corner: str | None, along: str | None) -> Any:
    """Show the coach a game's moves since the last call; gives the orientation that it sees."""
    session, own = sessions[game_id], _following[0] if _following else None
    turns = [_turn_of(state) for state in states]
    if not own or own.session is not session or own.choice != (corner, along):
        own = _Following(session, corner, along)
        _following[:] = [own]
        if len(turns) < len(session.game.record):
            turns = list(session.game.record.turns())
    for turn in turns:
        own.coach.orient(turn.board, turn)
        own.turn = turn
    orientation = own.coach.orient(session.game.board)
    return {"corner": orientation.corner, "along": orientation.along}


def _directions(reading: Reading) -> list[dict[str, Any]]:
    chances = reading.advice.chances
    return [
        {
            "direction": one.direction,
            "best": one.direction == reading.best,
            "kind": one.kind,
            "label": kind_text(one),
            "text": verdict_text(one),
            "chance": chances.get(one.direction),
            "chance_text": percent(chances[one.direction]) if one.direction in chances else "",
        }
        for one in ranked_verdicts(reading)
    ]


def beside() -> dict[str, Any]:
    """What to show beside the game that the coach follows."""
    [own] = _following
    game, turn = own.session.game, own.turn
    undoable = turn if turn and game.can_undo and turn.board == game.board else None
    reading = own.coach.read(game.board, undoable)
    card = {
        "news": reading.news or "",
        "alert": reading.warning.kind if reading.warning else "",
        "chance": chance_text(reading.advice),
        "free": reading.shape.free_cells,
        "crowded": reading.shape.free_cells < CROWDED_BELOW,
        "progress": f"~{reading.progress.moves_left:,} moves",
        "progress_text": progress_text(reading.progress),
        "directions": _directions(reading),
    }
    card.update(news_drawing(reading))
    return card


def hint() -> dict[str, Any]:
    [own] = _following
    board = own.session.game.board
    advice = advisor(board.cells, own.coach.orient(board))
    return {"best": advice.best, "headline": headline(advice), "reason": advice.reason}


def hold(direction: str) -> str | None:
    """What the guard says as it holds this move back, or None to let it pass."""
    [own] = _following
    reason = own.coach.holds(own.session.game.board, direction)
    return reason and f"{reason} To play {direction} anyway, repeat it."


def read(board: str, corner: str | None = None, along: str | None = None) -> dict[str, Any]:
    """The whole reading of a board in hex. Raises a TilewiseError."""
    reading = read_board(Board.from_hex(board), corner, along, None, advisor)
    advice = reading.advice
    faults = reading.findings if reading.best else []
    whole = {
        "best": reading.best,
        "goal": advice.goal if advice.chances else None,
        "headline": headline(advice),
        "reason": advice.reason,
        "note": ranking_note(advice),
        "directions": _directions(reading),
        "findings": [
            (one.kind, one.reason, "" if one.advice == advice.reason else one.advice)
            for one in faults
        ],
        "shape": shape_rows(reading),
    }
    whole.update(coach_drawing(reading, faults[0] if faults else None, reading.cascading))
    return whole
