"""Boards, lists of tiles and scores as people type or paste them (see docs/formats.md)."""

from __future__ import annotations

from tilewise.core.errors import BoardError, LimitError, ScoreError
from tilewise.core.scores import checked_score
from tilewise.core.tiles import EXPONENTS, from_hex

LONGEST_TEXT = 10_000
"""Characters in a typed board; one drawn with tall boxes has about 700."""

SPACES = " \x85\xa0\u202f\u3000\ufeff" + "".join([chr(code) for code in range(0x2000, 0x200C)])
_BLANK = SPACES + "\t\r\n"
_BRACKETS = "[](){}\"'`"
_BARS = "|│┃║"
_RULE_MARKS = "-–—+=:"
_GROUP_MARKS = ",.'’\xa0\u2009\u202f"

_TILE_OF = {str(tile): tile for tile in EXPONENTS}
_TILE_OF.update({mark: 0 for mark in ".-_·–—"})  # noqa: C420
_TILE_OF.update({f"{tile // k}k": tile for tile in EXPONENTS for k in (1000, 1024) if tile >= k})
_TILE_NAMES = set(_TILE_OF)

# What follows the mark in 1,024 to 131,072 is never a tile, so these have one reading.
_GROUPED = [(f"{tile:,}", str(tile)) for tile in EXPONENTS if tile >= 1000]


def parse_cells(text: str) -> tuple[int, ...]:
    """The sixteen cells of a board in values or in hex. Raises BoardError or LimitError."""
    _check_text(text)
    words = text.replace("/", " ").split()
    if len(words) == 16 and _TILE_NAMES.issuperset(words):  # As a table has it, row after row.
        return tuple([_TILE_OF[word] for word in words])
    rows = _rows(text)
    words = _words(rows)
    if _is_hex(words):
        return from_hex(words[0])
    cells = [_tile(word) for word in words]
    if len(cells) == 16:
        return tuple(cells)
    fields = [field for row in rows for field in row]
    in_shape = len(rows) == 1 or all(len(row) == 4 for row in rows)
    if in_shape and len(fields) == 16 and all(len(field.split()) < 2 for field in fields):
        return tuple([_tile(field) if field else 0 for field in fields])
    sizes = {len(row) if len(row) > 1 else len(row[0].split()) for row in rows}
    if len(rows) > 1 and len(sizes) == 1 and sizes != {1}:
        raise BoardError(f"This board is {len(rows)}×{sizes.pop()}, and Tilewise plays 4×4.")
    raise BoardError(
        f"A board has 16 cells, and this has {len(cells)}. Write 0 for each empty cell."
    )


def parse_tiles(text: str) -> list[int]:
    """The tiles of a board, a list, or counts such as `16, 2x8`; empty cells are left out.

    Raises BoardError, also for more than sixteen tiles, or LimitError.
    """
    _check_text(text)
    words = _words(_rows(text))
    if _is_hex(words):
        return [tile for tile in from_hex(words[0]) if tile]
    counted = []
    for word in " ".join(words).replace(" x", "x").replace("x ", "x").split():
        count, times, name = word.rpartition("x")
        if times and not (_is_digits(count) and len(count) < 7 and name):
            raise BoardError(f"{_quoted(word)} is not a count of tiles: write two 8s as 2x8.")
        counted.append((int(count) if times else 1, _tile(name)))
    check_tile_count(sum([count for count, tile in counted if tile]))
    return [tile for count, tile in counted if tile for _ in range(count)]


def check_tile_count(count: int) -> None:
    """Raises BoardError for more tiles than a board holds."""
    if count > 16:
        raise BoardError(f"A board holds at most sixteen tiles, and this has {count:,}.")


def parse_score(text: str) -> int:
    """A score such as `20168`, `20,168`, `20 168`, `20.168` or `20168.0`. Raises ScoreError."""
    digits = text[:LONGEST_TEXT]
    if not _is_digits(digits):
        digits = _narrowed(digits)
        for space in _BLANK:
            digits = digits.replace(space, " ")
        digits = _without_zero_decimals(digits.strip())
        for mark in _GROUP_MARKS + "_":
            digits = digits.replace(mark, " ")
        groups = digits.split(" ")
        # Groups of two in the middle are how India writes 1,20,168.
        if 0 < len(groups[0]) <= 3 == len(groups[-1]) and all(
            len(group) in (2, 3) for group in groups[1:]
        ):
            digits = "".join(groups)
    if not _is_digits(digits) or len(digits) > 20 or len(text) > LONGEST_TEXT:
        raise ScoreError(f"{_quoted(text)} is not a score: write a whole number, such as 20,168.")
    return checked_score(int(digits))


def _check_text(text: str) -> None:
    if not isinstance(text, str):
        raise BoardError("A typed board is text, such as 2 2 4 0/0 0 0 0/0 0 0 0/0 0 0 2.")
    if len(text) > LONGEST_TEXT:
        raise LimitError(f"This is too long for a board: the limit is {LONGEST_TEXT:,} characters.")


def _rows(text: str) -> list[list[str]]:
    """The fields of each row, in lower case, without brackets, rules or borders."""
    text = _narrowed(text)
    marks = set(text)
    for mark in _GROUP_MARKS:
        if mark in marks:
            for grouped, plain in _GROUPED:
                text = text.replace(grouped.replace(",", mark), plain)
    for mark in marks:
        if mark in _STAND_INS:
            text = text.replace(mark, _STAND_INS[mark])
        elif 0x2500 <= ord(mark) <= 0x257F:
            text = text.replace(mark, "==")
    rows = []
    for line in text.lower().split("\n"):
        line = line.strip()
        if "--" in line or "+" in line or "=" in line or "–" in line or "—" in line:
            line = _without_rules(line)
        if line.startswith("|") and line.endswith("|"):
            line = line[1:-1]
        if line:
            rows.append([field.strip() for field in line.replace("|", ",").split(",")])
    return rows


def _stand_ins() -> dict[str, str]:
    """The one mark that `_rows` uses for each kind of separator."""
    kinds = ((SPACES + _BRACKETS, " "), ("\t;", ","), (_BARS, "|"), ("\r/", "\n"), ("×*", "x"))
    return {mark: stand_in for marks, stand_in in kinds for mark in marks}


_STAND_INS = _stand_ins()


def _narrowed(text: str) -> str:
    """`text` with the full-width digits and marks of East Asian keyboards as plain ones."""
    if max(text or " ") > "\uff00":
        for mark in set(text):
            if "\uff00" < mark < "\uff5f":
                text = text.replace(mark, chr(ord(mark) - 0xFEE0))
    return text


def _without_rules(line: str) -> str:
    """`line` without its unbroken rules; empty if it held nothing else."""
    words = line.replace("|", " | ").replace(",", " , ").split()
    kept = [word for word in words if word in _TILE_OF or not set(word) <= set(_RULE_MARKS)]
    return " ".join(kept) if len(kept) == len(words) or set(kept) - {"|", ","} else ""


def _words(rows: list[list[str]]) -> list[str]:
    return " ".join([" ".join(row) for row in rows]).split()


def _is_hex(words: list[str]) -> bool:
    """Whether this is one word too long for a tile or a count, which can only be meant as hex."""
    return len(words) == 1 and len(words[0]) > 11 and max(words[0]) <= "z"


def _is_digits(text: str) -> bool:
    return text != "" and not text.strip("0123456789")


def _without_zero_decimals(number: str) -> str:
    for decimals in (".", ".0", ".00", ",0", ",00"):
        if number.endswith(decimals):
            return number[: -len(decimals)]
    return number


def _tile(word: str) -> int:
    tile = _TILE_OF.get(word)
    if tile is None:
        tile = _TILE_OF.get(_without_zero_decimals(word))
    if tile is None:
        raise BoardError(
            f"{_quoted(word)} is not a tile: tiles are the powers of two from 2 to 131072."
        )
    return tile


def _quoted(text: str) -> str:
    """The start of a user's text, fit for a message on a terminal."""
    shown = "".join([mark if " " <= mark < "\x7f" or mark > "\x9f" else "?" for mark in text[:20]])
    return f'"{shown}…"' if len(text) > 20 else f'"{shown}"'
