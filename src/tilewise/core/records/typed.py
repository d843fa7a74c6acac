"""What people put around a board or a table: a title, a score, a row of column names."""

from __future__ import annotations

from tilewise.core.errors import BoardError, LimitError, ScoreError
from tilewise.core.notation import LONGEST_TEXT, SPACES, parse_cells, parse_score, parse_tiles
from tilewise.core.tiles import EXPONENTS

_DELIMITERS = ",;\t|"
_TILE_NUMBERS = [str(tile) for tile in EXPONENTS]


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
        if line and not (word and _is_title(line) and not _holds_tiles(line)):
            lines.append(line)
    if len(scores) > 1:
        raise ScoreError("This text gives more than one score. Keep the one that is the board's.")
    return "\n".join(_without_titles(lines)), scores.pop() if scores else None


def _without_titles(lines: list[str]) -> list[str]:
    """The lines of tiles. A title that may hold some stays, for the reader of tiles to refuse."""
    first = 0
    while first < len(lines) and _is_title(lines[first]):
        first += 1
    titles, body = lines[:first], lines[first:]
    if _is_board(body):
        return body
    if titles and _holds_tiles(titles[-1]):  # A label may lead the first row: `board = [[0, 2,`.
        label = titles[-1]
        start = min([label.find(digit) for digit in "0123456789" if digit in label])
        if _is_board([label[start:]] + body):
            return [label[start:]] + body
    row = body[0] if body else ""
    if any(_is_board([cell]) for mark in _DELIMITERS if mark in row for cell in row.split(mark)):
        raise BoardError("If this is a table, give it a header with columns named board and score.")
    return [title for title in titles if _holds_tiles(title)] + body or titles[-1:]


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


def _holds_tiles(line: str) -> bool:
    """Whether a line has several numbers that could be tiles. One may be a name: `My 2048`."""
    numbers = "".join([mark if "0" <= mark <= "9" else " " for mark in line]).split()
    return len([number for number in numbers if number in _TILE_NUMBERS]) > 1


def _is_board(lines: list[str]) -> bool:
    try:
        parse_cells("\n".join(lines))
    except BoardError:
        return False
    return True
