"""Our own record as JSON, described in docs/formats.md."""

from __future__ import annotations

import json

from tilewise.core.errors import LimitError, RecordError
from tilewise.core.records.header import field, header_from_data, header_to_data, is_count, plain
from tilewise.core.records.record import Record
from tilewise.core.slides import DIRECTIONS
from tilewise.core.tiles import HEX_DIGITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, TypeAlias

    StoredTurn: TypeAlias = tuple[str, int, int, int | None]
    """A direction, the spawn's cell and tile, and the move's milliseconds if they are known."""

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


def count_turns(data: dict[str, Any]) -> int:
    """How many turns `turns_to_data` wrote. Raises RecordError or LimitError."""
    lengths = [len(field(data, name, str)) for name in ("moves", "cells", "tiles")]
    lengths.append(len(field(data, "times", list)))
    check_length(max(lengths))
    if min(lengths) != max(lengths):
        raise RecordError("This record's moves, cells, tiles and times differ in length.")
    return lengths[0]


def read_turns(data: dict[str, Any], before: int = 0) -> Iterator[StoredTurn]:
    """The turns that `count_turns` counted, which follow `before` others. Raises RecordError."""
    columns = zip(data["moves"], data["cells"], data["tiles"], map(plain, data["times"]))
    for number, (move, cell, tile, ms) in enumerate(columns, before + 1):
        known = move in _DIRECTION_OF and cell in _CELL_OF and tile in _TILE_OF
        if not known or not (ms is None or is_count(ms)):
            raise RecordError(f"Move {number} of this record is damaged.")
        yield _DIRECTION_OF[move], _CELL_OF[cell], _TILE_OF[tile], ms


def append_turns(record: Record, data: dict[str, Any]) -> None:
    """Add the turns that `turns_to_data` wrote, without replaying them. Raises RecordError."""
    check_length(len(record) + count_turns(data))
    for direction, cell, tile, ms in read_turns(data, len(record)):
        record.append(direction, cell, tile, ms)


def from_data(data: dict[str, Any]) -> Record:
    """The record in parsed JSON. Its moves are checked when it is replayed."""
    record = header_from_data(data)
    append_turns(record, data)
    return record


def to_json(record: Record) -> str:
    data = header_to_data(record)
    data.update(turns_to_data(record))
    return json.dumps(data, separators=(",", ":"))
