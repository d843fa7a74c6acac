"""What the page can ask of the coach."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.coach.coach import Coach
from tilewise.core.coach.findings import CROWDED_BELOW
from tilewise.core.coach.reading import read_board
from tilewise.core.coach.report import (
    kind_text,
    progress_text,
    ranked_verdicts,
    shape_rows,
    verdict_text,
)
from tilewise.core.turn import Turn
from tilewise.web.api.coach_drawing import coach_drawing
from tilewise.web.api.play import sessions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.coach.reading import Reading

_coaches: dict[str, tuple[tuple[str, str | None, str | None], Coach]] = {}


def _advice(reading: Reading, quiet: bool) -> dict[str, Any]:
    return {
        "sentence": reading.sentence,
        "alert": reading.warning.kind if reading.warning else None,
        "drawing": coach_drawing(reading, quiet),
        "free": reading.shape.free_cells,
        "crowded": reading.shape.free_cells < CROWDED_BELOW,
        "progress_text": progress_text(reading.progress),
        "directions": [
            {
                "direction": verdict.direction,
                "best": verdict.direction == reading.best,
                "kind": verdict.kind,
                "label": kind_text(verdict),
                "text": verdict_text(verdict),
            }
            for verdict in ranked_verdicts(reading)
        ],
    }


def read(board: str, corner: str | None = None, along: str | None = None) -> dict[str, Any]:
    """The whole reading of a board in hex. Raises a TilewiseError."""
    reading = read_board(Board.from_hex(board), corner, along)
    advice = reading.as_dict()
    advice.update(_advice(reading, quiet=False))
    advice["shape"] = shape_rows(reading)
    return advice


def _caught_up(
    game_id: str, states: list[Any], corner: str | None, along: str | None
) -> tuple[Coach, Turn | None]:
    """The game's coach, shown the turns that it has missed, and the last of them."""
    session = sessions[game_id]
    subject = session.name, corner, along
    if game_id in _coaches and _coaches[game_id][0] == subject:
        turns = [_turn_of(state) for state in states]
    else:
        _coaches[game_id] = subject, Coach(corner, along)
        turns = list(session.game.record.turns())
    coach = _coaches[game_id][1]
    for turn in turns:
        coach.orient(turn.board, turn)
    return coach, turns[-1] if turns else None


def _turn_of(state: Any) -> Turn:
    turn = state["turn"]
    before, after = tuple(turn["before"]), tuple(state["cells"])
    return Turn(before, turn["direction"], turn["points"], turn["spawn"], after, state["score"])


def advise(
    game_id: str, states: list[Any], corner: str | None = None, along: str | None = None
) -> dict[str, Any]:
    """What to show beside a game. `states` are its moves' messages since the last call."""
    coach, turn = _caught_up(game_id, states, corner, along)
    game = sessions[game_id].game
    undoable = turn if turn and game.can_undo and turn.board == game.board else None
    reading = coach.read(game.board, undoable)
    return _advice(reading, quiet=True)


def hold(
    game_id: str,
    direction: str,
    states: list[Any],
    corner: str | None = None,
    along: str | None = None,
) -> str | None:
    """What the guard says as it holds this move back, or None to let it pass."""
    coach, _ = _caught_up(game_id, states, corner, along)
    reason = coach.holds(sessions[game_id].game.board, direction)
    return reason and f"{reason} Repeat the move to play it."
