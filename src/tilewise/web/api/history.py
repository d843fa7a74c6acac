"""A game as the history keeps it: a short entry, and its record's text."""

from __future__ import annotations

import hashlib

from tilewise.core.records.native import to_json
from tilewise.core.tiles import WINNING_TILE
from tilewise.web.api.import_game import read_in_slices
from tilewise.web.api.saves import record_of, session_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from tilewise.core.board import Board
    from tilewise.core.records.record import Record

VERSION = 1


def _filed(record: Record, board: Board, score: int) -> dict[str, Any]:
    digest = hashlib.sha256(record.start.hex.encode() + bytes(record.packed)).digest()
    entry = {
        "version": VERSION,
        "board": board.hex,
        "score": score,
        "moves": len(record),
        "best_tile": board.best_tile,
        "won": board.best_tile >= WINNING_TILE,
        "over": board.is_game_over(),
        "set_up": record.set_up,
        "autoplayed": record.autoplayed,
        "ranked": not (record.set_up or record.autoplayed),
        "fingerprint": digest[:12].hex(),
    }
    return {"entry": entry, "text": to_json(record)}


def from_save(head: Any, chunks: list[Any]) -> dict[str, Any]:
    """A game that was played here. If the browser has `lost` chunks, only its last moves."""
    session, lost = session_of(head), None in chunks
    game = session.game
    record = game.record if lost else record_of(head, chunks)
    record.set_up = record.set_up or lost
    filed = _filed(record, game.board, game.score)
    filed["entry"].update({"id": session.name, "date": session.started, "imported": False})
    filed["lost"] = lost
    return filed


def from_text(text: list[str]) -> Generator[float, None, dict[str, Any]]:
    """A job: an imported game, checked move by move; or, if it has no moves, an address's part."""
    game = yield from read_in_slices(text)
    score = game.score or 0
    if game.record is None:
        return {"position": f"board={game.board.hex}&score={score}"}
    return _filed(game.record, game.board, score)
