"""A game as the history keeps it: a short entry and its record's text; and when two are one."""

from __future__ import annotations

import hashlib

from tilewise.core.game import Game
from tilewise.core.records.native import from_data
from tilewise.web.api.import_game import read_in_slices
from tilewise.web.api.saves import session_of, text_in_pieces, whole_record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeAlias

    from tilewise.core.board import Board
    from tilewise.core.records.record import Record

    Stored: TypeAlias = dict[str, Any]
    """A game's `entry`, and its record: as `text` to be stored, as `record` when sent back."""

VERSION = 2
"""Of an entry. One of version 1 is read as it is: it lacks only `side` and `marks`."""

_OPENING = 12
"""Two records that share this many moves and spawns did not come by them apart."""


def _digest(record: Record, moves: int) -> str:
    played = record.start.hex.encode() + bytes(record.packed[:moves])
    return hashlib.sha256(played).digest()[:12].hex()


def _is_ranked(entry: dict[str, Any]) -> bool:
    return not (entry["set_up"] or entry["autoplayed"] or entry["side"])


def stored(
    record: Record, board: Board, score: int, origin: dict[str, Any]
) -> Generator[Any, None, Stored]:
    """Ends a job: a game at `board` and `score`. `origin` has its id, date, imported and side.

    Any record of the same game has its id, its fingerprint, or one of its `marks`.
    """
    game = Game(0, board, score)
    dealer = [] if record.seed is None else [f"{_digest(record, 0)} {record.seed}"]
    entry = {
        "version": VERSION,
        "board": board.hex,
        "score": score,
        "moves": len(record),
        "best_tile": board.best_tile,
        "won": game.won,
        "over": game.over,
        "set_up": record.set_up,
        "autoplayed": record.autoplayed,
        "fingerprint": _digest(record, len(record)),
        "marks": [_digest(record, _OPENING)] + dealer,
    }
    entry.update(origin)
    entry["ranked"] = _is_ranked(entry)
    yield from text_in_pieces(record)
    return {"entry": entry}


def from_save(head: Any, chunks: list[Any], archived: Any) -> Generator[Any, None, Stored]:
    """A job: a game played here. If the browser has `lost` chunks, only its last moves."""
    session = session_of(head)
    whole = yield from whole_record(head, chunks, archived)
    game = session.game
    game.record.set_up = True
    origin = {"id": session.id, "date": session.started}
    origin.update({"imported": session.imported, "side": session.side})
    found = yield from stored(
        game.record if whole is None else whole, game.board, game.score, origin
    )
    found["lost"] = whole is None
    return found


def from_text(text: list[str], now: int, side: bool) -> Generator[Any, None, Stored]:
    """A job: an imported game, checked move by move; or, if it has no moves, its `position`."""
    game = yield from read_in_slices(text)
    record, score = game.record, game.score or 0
    if record is None or not len(record):
        return {"position": {"board": game.board.hex, "score": score}}
    name = f"imported-{_digest(record, len(record))}"
    origin = {"id": name, "date": now, "imported": True, "side": side}
    return (yield from stored(record, game.board, score, origin))


def _leads_to(earlier: Record, later: Record) -> bool:
    """Whether playing on could make one record of the other. An undo may change the last move."""
    kept = max(0, len(earlier) - (later.undos > earlier.undos))
    return earlier.start == later.start and earlier.packed[:kept] == later.packed[:kept]


def _claim(entry: dict[str, Any]) -> tuple[bool, bool]:
    return not entry.get("side"), not entry["imported"]


def merge(new: Stored, known: list[Stored]) -> dict[str, Any]:
    """Where an imported game goes, given the `known` games that share an id or a mark with it.

    It gives the `entry` to store, the id of the game that this `replaces` if it is no new one, and
    whether the moves are the `newer` game's. Two games that were each played under an id of their
    own are never one. Of two records of one game, the longer has the moves, and the one that is
    more the player's own has the id.
    """
    entry, record = new["entry"], from_data(new["record"])
    for other in known:
        held, moves = other["entry"], from_data(other["record"])
        named_alike = entry["id"] in (held["id"], held["id"].rpartition("_")[0])
        if not (named_alike or held["imported"] or entry["imported"]):
            continue
        goes_on = _leads_to(moves, record)
        if goes_on or _leads_to(record, moves):
            newer = goes_on and (len(record), record.undos) > (len(moves), moves.undos)
            owner = entry if _claim(entry) > _claim(held) else held
            merged = dict(entry if newer else held)
            merged.update({key: owner[key] for key in ("id", "date", "imported")})
            merged["side"] = owner.get("side", False)
            merged["ranked"] = _is_ranked(merged)
            return {"entry": merged, "replaces": held["id"], "newer": newer}
    if any(other["entry"]["id"] == entry["id"] for other in known):  # It went two ways.
        entry["id"] += "_" + entry["fingerprint"][:8]
    return {"entry": entry, "replaces": None, "newer": True}
