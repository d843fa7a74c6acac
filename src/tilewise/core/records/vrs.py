"""Replays from 2048verse (`.vrs`), described in docs/formats.md."""

from __future__ import annotations

from tilewise.core.board import Board
from tilewise.core.errors import RecordError
from tilewise.core.records.native import check_length
from tilewise.core.records.record import Record
from tilewise.core.slides import DIRECTIONS
from tilewise.core.spawns import OPENING_TILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from tilewise.core.records.native import StoredTurn

ALPHABET = (
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
    + "".join([chr(code) for code in range(0xC0, 0x100)])
    + "¤¾"
)
_VALUE_OF = {symbol: value for value, symbol in enumerate(ALPHABET)}
_TIME_BASES = (0, 256, 1024, 4096, 16384, 65536, 266734, 1053166)
_TIME_STEPS = (1, 3, 12, 48, 192, 768, 3072, 12288)
_UNTIMED = 0x7FF


def size_of(text: str) -> str | None:
    """The board size in a replay's header, such as `4×4`; None if `text` has no such header."""
    size, dash, _ = text[:8].partition("-")
    rows, _, columns = size.partition("x")
    if dash and rows and columns and not (rows + columns).strip("0123456789"):
        return f"{rows}×{columns}"
    return None


def open_replay(text: str) -> tuple[Record, int, Iterator[StoredTurn]]:
    """A record of the opening, the number of moves, and the turns, decoded as they are asked for.

    Raises RecordError or LimitError, and so do the turns.
    """
    size = size_of(text)
    if size != "4×4":
        raise RecordError(f"This replay is of a {size} game, and Tilewise plays 4×4.")
    symbols = text.partition("_")[2]
    for space in " \t\r\n":  # Mail and editors wrap long lines.
        symbols = symbols.replace(space, "")
    moves = (len(symbols) + 2) // 3 - OPENING_TILES
    if moves < 0:
        raise RecordError("This replay ends before its two opening tiles. Download it again.")
    check_length(moves)
    turns = _decoded(symbols)
    cells = [0] * 16
    for _ in range(OPENING_TILES):
        _, cell, tile, _ = next(turns)
        if cells[cell]:
            raise RecordError("This replay's two opening tiles are in the same cell.")
        cells[cell] = tile
    return Record(Board(cells)), moves, turns


def _decoded(symbols: str) -> Iterator[StoredTurn]:
    move, bits, held = 1 - OPENING_TILES, 0, 0
    for symbol in symbols:
        value = _VALUE_OF.get(symbol)
        if value is None:
            raise _damaged(
                move,
                f"holds U+{ord(symbol):04X}, which is not one of the format's symbols. "
                "Use the .vrs file as it was downloaded, which is in Latin-1",
            )
        bits, held = bits << 7 | value, held + 1
        if held < 3:
            continue
        column, row, band = bits >> 4 & 7, bits >> 7 & 7, bits >> 10 & 7
        if bits & 8:
            raise _damaged(move, "spawns a tile that is neither a 2 nor a 4")
        if row > 3 or column > 3:
            raise _damaged(move, "spawns a tile outside the board")
        ms = _TIME_BASES[band] + _TIME_STEPS[band] * (bits >> 13)
        tile = 4 if bits & 4 else 2
        yield DIRECTIONS[bits & 3], 4 * row + column, tile, None if bits >> 10 == _UNTIMED else ms
        move, bits, held = move + 1, 0, 0
    if held:
        raise _damaged(move, "is cut short. Download the replay again")


def _damaged(move: int, fault: str) -> RecordError:
    place = f"Move {move}" if move > 0 else "The opening"
    return RecordError(f"{place} of this replay {fault}.")
