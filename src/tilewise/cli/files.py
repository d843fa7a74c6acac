"""What a command is given: typed tiles, a file, or standard input."""

import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from tilewise.core.board import Board
from tilewise.core.errors import BoardError, RecordError
from tilewise.core.notation import parse_tiles
from tilewise.core.records.reading import LARGEST_FILE, check_size, read_game

BoardArgument = Annotated[
    list[str],
    typer.Argument(
        metavar="BOARD", help="Sixteen tiles or hex digits; or a save, replay or record, or -."
    ),
]

# Left to choose among every code page, charset-normalizer takes replays, and tables that are
# mostly digits, for Chinese or Baltic text, even when they are sound UTF-8. Latin-1 fits any bytes.
ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "latin_1"]


def read_text(name: str | Path, encoding: str | None = None) -> str:
    """The text of a file, or of standard input for `-`. Raises OSError or TilewiseError."""
    from charset_normalizer import from_bytes

    if str(name) == "-":
        data = sys.stdin.buffer.read(LARGEST_FILE + 1) if sys.stdin else b""
    else:
        with Path(name).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    check_size(len(data))
    if encoding:
        try:
            return data.decode(encoding)
        except (LookupError, UnicodeError) as error:
            raise RecordError(f"This file cannot be read as {encoding}: {error}.") from None
    fitting = from_bytes(data, cp_isolation=ENCODINGS, threshold=100)
    return str(min(fitting, key=lambda match: ENCODINGS.index(match.encoding)))


def text_of(source: list[str], encoding: str | None = None) -> str:
    """The arguments themselves if they are tiles, or else the text of the file that they name."""
    typed = " ".join(source)
    if typed == "-":
        return read_text(typed, encoding)
    try:
        parse_tiles(typed)
    except BoardError:
        if len(source) > 1 and all(map(os.path.isfile, source)):
            raise RecordError("Give one file at a time.") from None
        # Unlike Path.exists, this is False for text too long to be a name.
        if os.path.exists(typed) or os.path.splitext(typed)[1][1:].isalpha():  # noqa: PTH110, PTH122
            return read_text(typed, encoding)
    return typed


def board_of(source: list[str]) -> Board:
    """The board that the arguments spell, or on which the file that they name ends."""
    return read_game(text_of(source)).board
