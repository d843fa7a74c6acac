"""Our own record as JSON, described in docs/formats.md."""

from __future__ import annotations

import json

from tilewise.core.board import Board
from tilewise.core.errors import LimitError, RecordError
from tilewise.core.game import checked_score
from tilewise.core.records.record import Record
from tilewise.core.slides import DIRECTIONS
from tilewise.core.spawns import checked_seed
from tilewise.core.tiles import HEX_DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FORMAT = "tilewise-record"
VERSION = 1
MOST_MOVES = 200_000

_LETTERS = {direction: direction[0].upper() for direction in DIRECTIONS}
_DIRECTION_OF = {letter: direction for direction, letter in _LETTERS.items()}
_CELL_OF = {HEX_DIGITS[cell]: cell for cell in range(16)}
_TILE_OF = {"2": 2, "4": 4}


def check_length(moves: int) -> None:
    """Raises LimitError for more moves than any game has."""
    if moves > MOST_MOVES:
        raise LimitError(f"This game has {moves:,} moves; the limit is {MOST_MOVES:,}.")


def turns_to_data(record: Record, start: int = 0, stop: int | None = None) -> dict[str, Any]:
    """Turns `start` to `stop` as four columns, with one character or number for each turn."""
    stop = len(record) if stop is None else stop
    turns = [record[index] for index in range(start, stop)]
    return {
        "moves": "".join([_LETTERS[turn[0]] for turn in turns]),
        "cells": "".join([HEX_DIGITS[turn[1]] for turn in turns]),
        "tiles": "".join([str(turn[2]) for turn in turns]),
        "times": record.times[start:stop],
    }


def append_turns(record: Record, data: dict[str, Any]) -> None:
    """Add the turns that `turns_to_data` wrote, without replaying them. Raises RecordError."""
    moves, cells, tiles = [field(data, name, str) for name in ("moves", "cells", "tiles")]
    times = field(data, "times", list)
    check_length(len(record) + len(times))
    if not len(moves) == len(cells) == len(tiles) == len(times):
        raise RecordError("This record's moves, cells, tiles and times differ in length.")
    for move, cell, tile, ms in zip(moves, cells, tiles, times):
        known = move in _DIRECTION_OF and cell in _CELL_OF and tile in _TILE_OF
        if not known or not (ms is None or (type(ms) is int and ms >= 0)):
            raise RecordError(f"Move {len(record) + 1} of this record is damaged.")
        record.append(_DIRECTION_OF[move], _CELL_OF[cell], _TILE_OF[tile], ms)


def field(data: Any, name: str, kind: type) -> Any:
    """`data[name]`, which must be of this kind and, if a number, not negative."""
    value = data.get(name) if isinstance(data, dict) else None
    if type(value) is not kind or (type(value) is int and value < 0):
        raise RecordError(f'This record\'s "{name}" is missing or damaged.')
    return value


def facts_to_data(record: Record) -> dict[str, Any]:
    """All of a record but its turns."""
    return {
        "format": FORMAT,
        "version": VERSION,
        "start": record.start.hex,
        "start_score": record.start_score,
        "seed": record.seed,
        "set_up": record.set_up,
        "autoplayed": record.autoplayed,
        "undos": record.undos,
        "hints": record.hints,
    }


def facts_from_data(data: dict[str, Any]) -> Record:
    """A record with no turns yet, from what `facts_to_data` wrote."""
    version = field(data, "version", int)
    if version != VERSION:
        raise RecordError(
            f"This record has version {version}, and this Tilewise reads version {VERSION}. "
            "Update Tilewise to open it."
        )
    record = Record(
        Board.from_hex(field(data, "start", str)),
        checked_score(field(data, "start_score", int)),
        None if data.get("seed") is None else checked_seed(field(data, "seed", int)),
        field(data, "set_up", bool),
    )
    record.autoplayed = field(data, "autoplayed", bool)
    record.undos = field(data, "undos", int)
    record.hints = field(data, "hints", int)
    return record


def from_data(data: dict[str, Any]) -> Record:
    """The record in parsed JSON. Its moves are checked when it is replayed."""
    record = facts_from_data(data)
    append_turns(record, data)
    return record


def to_json(record: Record) -> str:
    data = facts_to_data(record)
    data.update(turns_to_data(record))
    return json.dumps(data, separators=(",", ":"))
