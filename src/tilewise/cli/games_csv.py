"""A table of games as spreadsheets save it, read a row at a time."""

from __future__ import annotations

import csv
import io
import re
from typing import TYPE_CHECKING, NamedTuple

from tilewise.core.errors import LimitError, TilewiseError
from tilewise.core.fours.counting import Spawns, count_spawns
from tilewise.core.fours.tally import Pooled
from tilewise.core.records.typed import column_name, find_header, is_fence

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tilewise.cli.files import Source

MOST_LINES = 2_000_000
MOST_COLUMNS = 500
MOST_CELLS = 50_000_000
MOST_LINES_IN_A_ROW = 1000


_ROUNDED = re.compile(r"\s*[\d.,]+[Ee]\+\d+\s*")
_ZEROS_DROPPED = re.compile(r"\s*[1-9](\d{9,10}|\d{12,14})\s*")
"""Hex that has lost its leading zeros, and has the length of no board."""


class TableError(TilewiseError):
    """A table that cannot be read, or a row that does not fit its header."""


class Row(NamedTuple):
    """One game: its number as a spreadsheet shows it, its cells, and its spawns or its fault."""

    number: int
    cells: list[str]
    spawns: Spawns | None
    error: str


class GamesCsv:
    """CSV with `board` and `score` columns. Raises TableError or LimitError."""

    def __init__(self, source: Source) -> None:
        text, self.carrier = source.text.removeprefix("\ufeff"), source.carrier
        self.marked = source.text.startswith("\ufeff")
        header = find_header(text)
        if header is None:
            raise TableError("A table needs a header with board and score columns.")
        if max(text.count("\n"), text.count("\r")) > MOST_LINES:
            raise LimitError(f"This table is too long: the limit is {MOST_LINES:,} lines.")
        self._header_line, self._delimiter = header
        self._lines = io.StringIO(text, newline="").readlines()
        self.headings = next(self._records())
        if len(self.headings) > MOST_COLUMNS:
            raise LimitError(f"This table is too wide: the limit is {MOST_COLUMNS} columns.")
        if len(self.headings) * len(self._lines) > MOST_CELLS:
            raise LimitError(f"This table is too large: the limit is {MOST_CELLS:,} cells.")
        self._names = [column_name(heading) for heading in self.headings]
        for name in ("board", "score"):
            if self._names.count(name) != 1:
                raise TableError(
                    f"A table needs one column named {name}, and the header in row "
                    f"{self._header_line + 1} has {self._names.count(name)}."
                )
        self.board_column, self.score_column = map(self._names.index, ("board", "score"))
        self._seed_column = self._names.index("seed") if "seed" in self._names else None
        self._games = self._fours = self._twos = self.repeats = 0

    def rows(self) -> Iterator[Row]:
        """Every row but empty ones and repeats of the header."""
        self._games = self._fours = self._twos = self.repeats = 0
        seeds: set[str] = set()
        width = len(self.headings)
        for number, cells in enumerate(self._records(), self._header_line + 1):
            if not "".join(cells).strip() or (len(cells) == 1 and is_fence(cells[0])):
                continue
            cells += [""] * (width - len(cells))
            if column_name(cells[self.board_column]) == "board":
                continue
            try:
                spawns = self._spawns(cells)
            except TilewiseError as error:
                yield Row(number, cells, None, str(error))
            else:
                seed = "" if self._seed_column is None else _seed(cells[self._seed_column])
                if seed and seed in seeds:
                    self.repeats += 1
                else:
                    seeds.add(seed)
                    self._games += 1
                    self._fours += spawns.fours
                    self._twos += spawns.twos
                yield Row(number, cells[:width], spawns, "")

    def pooled(self) -> Pooled:
        """The games that `rows` has given so far, together.

        Games of one seed are dealt the same tiles, so all but the first are only `repeats`.
        """
        return Pooled(self._fours, self._twos, self._games)

    def _spawns(self, cells: list[str]) -> Spawns:
        if "".join(cells[len(self.headings) :]).strip():
            raise TableError(
                f"It has {len(cells)} cells under {len(self.headings)} headings. Put quotes "
                f"around a board or score that holds {self._delimiter!r}."
            )
        board, score = cells[self.board_column], cells[self.score_column]
        if not board.strip() or not score.strip():
            raise TableError(f"Its {'score' if board.strip() else 'board'} is missing.")
        if _ROUNDED.fullmatch(board) or _ZEROS_DROPPED.fullmatch(board):
            raise TableError("A spreadsheet made a number of its board. Format the column as text.")
        return count_spawns(board, score)

    def _records(self) -> Iterator[list[str]]:
        """The cells of the header and of each row after it."""
        lines, delimiter = self._lines, self._delimiter
        at = quoted_until = self._header_line
        while at < len(lines):
            # Lines that a stray quote ran over stand alone, so that none is read many times.
            span = 1 if at < quoted_until else MOST_LINES_IN_A_ROW
            reader = csv.reader(
                map(lines.__getitem__, range(at, min(at + span, len(lines)))),
                delimiter=delimiter,
                skipinitialspace=True,
                strict=True,
            )
            try:
                cells, taken = next(reader), reader.line_num
            except csv.Error:  # A stray quote must not swallow the rows below it.
                cells, taken = [cell.strip('" \r\n') for cell in lines[at].split(delimiter)], 1
                quoted_until = max(quoted_until, at + reader.line_num - 1)
            at += taken
            yield cells


def _seed(cell: str) -> str:
    """The seed in a cell; empty for `NA`, `-`, `-1` and the like, and for one that was rounded."""
    seed = cell.strip().removesuffix(".0")
    known = any(map(str.isdigit, seed)) and seed != "-1" and not _ROUNDED.fullmatch(seed)
    return seed if known else ""
