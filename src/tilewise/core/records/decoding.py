"""Which encoding a file is read in. The commands and the page both ask here."""

from __future__ import annotations

HEAD = 10_000
"""Bytes at the start of a file that settle it."""

_MARKS = (
    (b"\xff\xfe\x00\x00", "utf-32le"),
    (b"\x00\x00\xfe\xff", "utf-32be"),
    (b"\xff\xfe", "utf-16le"),
    (b"\xfe\xff", "utf-16be"),
    (b"\xef\xbb\xbf", "utf-8"),
)
_NOT_ASCII = bytes(range(0x80, 0x100))

SINGLE_BYTES = "windows-1252"
"""For what is not Unicode: 2048verse's replays are in it, and digits are alike in any code page."""


def encoding_of(data: bytes) -> str:
    """The encoding of a file that begins with these bytes, by the name that browsers know too."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # The head may end within a character.
    head = data[:HEAD].rstrip(_NOT_ASCII) if len(data) >= HEAD else data
    try:
        head.decode("utf-8")
    except UnicodeError:
        return SINGLE_BYTES
    return "utf-8"
