"""A file, or standard input, as text."""

import sys
from pathlib import Path

from tilewise.core.errors import RecordError
from tilewise.core.records import vrs
from tilewise.core.records.reading import BINARY, LARGEST_FILE, check_size


def read_text(name: str | Path) -> str:
    """The text of a file, or of standard input for `-`. Raises OSError or TilewiseError."""
    if str(name) == "-":
        data = sys.stdin.buffer.read(LARGEST_FILE + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    check_size(len(data))

    from charset_normalizer import from_bytes

    if vrs.size_of(data[:8].decode("latin-1")):
        # A replay reads like no language, so a guess is no use. UTF-8 is one that was pasted.
        match = from_bytes(data, cp_isolation=["utf_8", "latin_1"], threshold=100).best()
    else:
        match = from_bytes(data).best()
    if match is None:
        raise RecordError(BINARY)
    return str(match)
