"""A file, or standard input, as text."""

import sys
from pathlib import Path

from tilewise.core.errors import RecordError
from tilewise.core.records.reading import LARGEST_FILE, check_size

# Left to choose among every code page, charset-normalizer takes replays, and tables that are
# mostly digits, for Chinese or Baltic text, even when they are sound UTF-8. Latin-1 fits any bytes.
ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252", "latin_1"]


def read_text(name: str | Path, encoding: str | None = None) -> str:
    """The text of a file, or of standard input for `-`. Raises OSError or TilewiseError."""
    from charset_normalizer import from_bytes

    if str(name) == "-":
        data = sys.stdin.buffer.read(LARGEST_FILE + 1)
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
