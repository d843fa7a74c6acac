"""The legal moves from best to worst, by the shape that each slide leaves and its spawn's chances.

There is no search: like a person, the coach looks at the board after each slide and no further.
"""

from __future__ import annotations

from tilewise.core.coach.orientation import BANNED
from tilewise.core.coach.risks import PERMITTED, spawn_chances
from tilewise.core.coach.scores import BAN, IDEAS, column_score, row_score, slide_score
from tilewise.core.coach.shape import is_locked
from tilewise.core.errors import TilewiseError
from tilewise.core.slides import slide_cells
from tilewise.core.tiles import EXPONENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

_REMEMBERED_LINES = 20_000


class _Judge:
    """Scores slides by the given ideas. A shape is the sum of its lines, each worked out once."""

    def __init__(self, ideas: int) -> None:
        self.ideas, self.ban = ideas, bool(ideas & BAN)
        self._rows: list[dict[Cells, int]] = [{}, {}, {}, {}]
        self._columns: dict[Cells, int] = {}

    def merit(self, slid: Cells, direction: str) -> tuple[float, bool, float]:
        """Larger for a better move: surviving comes first, then keeping the ban, then shape."""
        takes_corner, forces, ends = spawn_chances(slid)
        score = slide_score(self._shape(slid), slid.count(0), takes_corner, forces, self.ideas)
        return -ends, not (direction == BANNED and self.ban), score

    def _shape(self, view: Cells) -> int:
        a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p = view  # noqa: E741
        (first, second, third, fourth), columns = self._rows, self._columns
        try:
            return (
                first[a, b, c, d]
                + second[e, f, g, h]
                + third[i, j, k, l]
                + fourth[m, n, o, p]
                + columns[a, e, i, m]
                + columns[b, f, j, n]
                + columns[c, g, k, o]
                + columns[d, h, l, p]
            )
        except KeyError:
            self._learn(view)
            return self._shape(view)

    def _learn(self, view: Cells) -> None:
        for known in self._rows + [self._columns]:
            if len(known) > _REMEMBERED_LINES:
                known.clear()
        for index, known in enumerate(self._rows):
            row = view[4 * index : 4 * index + 4]
            if row not in known:
                a, b, c, d = [EXPONENTS[tile] for tile in row]
                known[row] = row_score(a, b, c, d, index, is_locked(row), self.ideas)
            column = view[index], view[index + 4], view[index + 8], view[index + 12]
            if column not in self._columns:
                a, b, c, d = [EXPONENTS[tile] for tile in column]
                self._columns[column] = column_score(a, b, c, d, self.ideas)


_judges: dict[tuple[str, ...], _Judge] = {}


def _judge(without: tuple[str, ...]) -> _Judge:
    if without not in _judges:
        for idea in without:
            if idea not in IDEAS:
                raise TilewiseError(f"{idea!r} is not one of the ideas: {', '.join(IDEAS)}.")
        _judges[without] = _Judge(
            sum([1 << bit for bit, idea in enumerate(IDEAS) if idea not in without])
        )
    return _judges[without]


def ranked_moves(
    cells: Cells, orientation: Orientation, without: tuple[str, ...] = ()
) -> list[str]:
    """The legal moves, best first. The first is never one that the guard would hold back.

    `without` names IDEAS to ignore, to measure what they are worth. Raises TilewiseError.
    """
    judge, view = _judge(without), orientation.view(cells)
    merits = []
    for order, way in enumerate(PERMITTED + (BANNED,)):
        slid = slide_cells(view, way)[0]
        if slid != view:
            merits.append((judge.merit(slid, way), -order, orientation.on_board[way]))
    return [direction for _, _, direction in sorted(merits, reverse=True)]


def best_move(cells: Cells, orientation: Orientation, without: tuple[str, ...] = ()) -> str | None:
    """The first of `ranked_moves`, found faster; None if no move is legal."""
    judge, view = _judge(without), orientation.view(cells)
    best, most = None, (-2.0, False, 0.0)
    for way in PERMITTED:
        slid = slide_cells(view, way)[0]
        if slid != view:
            merit = judge.merit(slid, way)
            if merit > most:
                best, most = way, merit
    if best and not most[0] and judge.ban:
        return orientation.on_board[best]
    ranking = ranked_moves(cells, orientation, without)
    return ranking[0] if ranking else None
