"""The saved game: a small head, rewritten at every move, and chunks of turns, written once."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.errors import RecordError
from tilewise.core.game import Game
from tilewise.core.records.header import field, header_from_data, header_to_data
from tilewise.core.records.record import Record
from tilewise.web.api.session import CHUNK, Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSION = 1


def chunk_of(record: Record) -> dict[str, Any]:
    return {"turns": bytes(record.packed).hex(), "times": record.times}


def _append(record: Record, chunk: Any) -> None:
    turns, times = bytes.fromhex(field(chunk, "turns", str)), field(chunk, "times", list)
    if not len(turns) == len(times) <= CHUNK:
        raise RecordError("Some moves of this saved game are damaged.")
    record.packed.extend(turns)
    record.times.extend(times)


def head_of(session: Session) -> dict[str, Any]:
    game = session.game
    return {
        "version": VERSION,
        "id": session.name,
        "started": session.started,
        "facts": header_to_data(session.facts),
        "chunks": session.chunks,
        "base": game.record.start.hex,
        "base_score": game.record.start_score,
        "tail": chunk_of(game.record),
        "can_undo": game.can_undo,
        "win_seen": session.win_seen,
        "time": session.time,
        # For the page to draw before Python has loaded.
        "cells": game.board.cells,
        "score": game.score,
    }


def session_of(head: Any) -> Session:
    """The game that `head_of` saved, checked by replaying its tail. Raises a TilewiseError."""
    facts = header_from_data(field(head, "facts", dict))
    base = Board.from_hex(field(head, "base", str))
    tail = Record(base, field(head, "base_score", int), facts.seed)
    _append(tail, field(head, "tail", dict))
    game = Game.resume(tail, field(head, "chunks", int) * CHUNK, field(head, "can_undo", bool))
    drawn = field(head, "cells", list), field(head, "score", int)
    if drawn != (list(game.board.cells), game.score):
        raise RecordError("This saved game's board is not the one that its moves give.")
    session = Session(field(head, "id", str), field(head, "started", int), game, facts)
    session.win_seen = field(head, "win_seen", bool)
    session.time = field(head, "time", int)
    return session


def record_of(head: Any, chunks: list[Any]) -> Record:
    """The whole record of a saved game, not yet replayed. Raises a TilewiseError."""
    record = header_from_data(field(head, "facts", dict))
    if None in chunks:
        raise RecordError("The browser has not kept the earlier moves of this game.")
    for chunk in chunks + [field(head, "tail", dict)]:
        _append(record, chunk)
    return record
