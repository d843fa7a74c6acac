"""What people put around a board or a table: a title, a score, a row of column names."""

from __future__ import annotations

from tilewise.core.errors import BoardError, LimitError, ScoreError
from tilewise.core.notation import LONGEST_TEXT, SPACES, parse_score, parse_tiles

_DELIMITERS = ",;\t|"


def split_score(text: str) -> tuple[str, int | None]:
    """The tiles' part of typed text, and the number after its word `score`, if it has one.

    A title above the tiles, and a label such as `Board:`, are left out. Raises TilewiseError.
    """
    if len(text) > LONGEST_TEXT:
        raise LimitError(
            "This is not a save, a replay, a record or a table with board and score columns, and "
            f"it is too long for a typed board: the limit is {LONGEST_TEXT:,} characters."
        )
    lines: list[str] = []
    scores = set()
    for line in _lines(text):
        before, word, after = line.lower().partition("score")
        after = after.replace("\xa0", " ").strip(' \t:=,;|"')
        if word and "0" <= after[:1] <= "9":
            if before.strip(' \t"') not in ("best", "high", "top"):
                scores.add(parse_score(after.partition("best")[0].rstrip(" \t,;|")))
            line = before
        if line.lower().lstrip()[:6] in ("board:", "tiles:"):
            line = line.partition(":")[2]
        if line and not (word and _is_title(line)):
            lines.append(line)
    if len(scores) > 1:
        raise ScoreError("This text gives more than one score. Keep the one that is the board's.")
    while len(lines) > 1 and _is_title(lines[0]):
        del lines[0]
    return "\n".join(lines), scores.pop() if scores else None


def find_header(text: str) -> tuple[int, str] | None:
    """The line, counted from 0, that names a table's `board` column, and its delimiter.

    A line that also names `score` is preferred. None if the text does not begin like a table.
    """
    found = None
    for number, line in enumerate(_lines(text[:LONGEST_TEXT].lower())):
        for delimiter in _DELIMITERS if "board" in line else "":
            names = [column_name(name) for name in line.split(delimiter)]
            if "board" in names and "score" in names:
                return number, delimiter
            if "board" in names and any("a" <= name[:1] <= "z" for name in set(names) - {"board"}):
                found = found or (number, delimiter)
    return found


def column_name(heading: str) -> str:
    """A column's heading without its case, quotes or padding."""
    return heading.replace("\xa0", " ").replace("\ufeff", "").strip(" \t\"'").lower()


def _lines(text: str) -> list[str]:
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _is_title(line: str) -> bool:
    """Whether a line begins with a word or `#`, and so is no row of tiles, even a mistyped one."""
    for mark in SPACES + '",':
        line = line.replace(mark, " ")
    words = line.split()
    if not words or not (words[0][0] == "#" or words[0][0] > "@"):
        return False
    try:
        parse_tiles(words[0])
    except BoardError:
        # One letter among tiles is a slip, as O for 0; a word with digits in it may be hex.
        return words[0][0] == "#" or (len(words[0]) > 1 and not set(words[0]) & set("0123456789"))
    return False
