"""The legal moves from best to worst, by the shape that each slide leaves and its spawn's chances.

There is no search: like a person, the coach looks at the board after each slide and no further.
"""

from __future__ import annotations

from tilewise.core.coach.chances import PERMITTED, spawn_chances
from tilewise.core.coach.findings import CROWDED_BELOW
from tilewise.core.coach.orientation import BANNED
from tilewise.core.coach.shape import is_locked
from tilewise.core.errors import TilewiseError
from tilewise.core.slides import slide_cells
from tilewise.core.tiles import EXPONENTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

IDEAS = ("corner", "ban", "locked-row", "snake", "space")

# The weights were tuned by self-play. They are whole numbers, so that every interpreter adds them
# alike. A tile's *bulk* is its exponent squared; tuples go by row, from the anchor row outward.
_DISTANCE = (-1, 8, 16, 16)  # corner: the bulk in each row
_OVERHANG = (4, 3, 7)  # corner: bulk that exceeds that of the tile one row nearer
_CORNER_TAKEN = 400  # corner: times the chance
_FORCED = 18_700  # ban: times the chance
_LOCKED = 326  # locked-row
_GAP = 73  # locked-row: each hole in the anchor row
_CLIMB = (19, 2, 0, 0)  # snake: bulk gained along the snake, which should only fall
_ZIGZAG = 6  # snake: bulk by which a row both rises and falls
_STEP = 36  # snake: each doubling between neighbours in a row
_DIP = 3  # snake: bulk by which a tile lies under both its neighbours
_PAIR = 43  # space: times the exponent of two tiles that can merge
_CROWDING = 32  # space: times the square of the free cells that are lacking

_REMEMBERED_LINES = 20_000


class _Judge:
    """Scores slides by the given ideas. A shape is the sum of its lines, each worked out once."""

    def __init__(self, ideas: list[str]) -> None:
        self.corner, self.ban, self.lock, self.snake, self.space = [idea in ideas for idea in IDEAS]
        self._rows: list[dict[Cells, int]] = [{}, {}, {}, {}]
        self._columns: dict[Cells, int] = {}

    def merit(self, slid: Cells, direction: str) -> tuple[float, bool, float]:
        """Larger for a better move: surviving comes first, then keeping the ban, then shape."""
        takes_corner, forces, ends = spawn_chances(slid)
        value: float = self._shape(slid)
        lacking = CROWDED_BELOW - slid.count(0)
        if lacking > 0 and self.space:
            value -= _CROWDING * lacking * lacking
        if takes_corner and self.corner:
            value -= _CORNER_TAKEN * takes_corner
        if forces and self.ban:
            value -= _FORCED * forces
        return -ends, not (direction == BANNED and self.ban), value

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
                known[row] = self._row(row, index)
            column = view[index], view[index + 4], view[index + 8], view[index + 12]
            if column not in self._columns:
                self._columns[column] = self._column(column)

    def _row(self, row: Cells, index: int) -> int:
        exponents = [EXPONENTS[tile] for tile in row]
        if index % 2:
            exponents.reverse()
        value = self._line(exponents)
        if self.corner:
            value -= _DISTANCE[index] * sum([exponent * exponent for exponent in exponents])
        if self.lock and not index:
            value += _LOCKED * is_locked(row) - _GAP * row.count(0)
        if self.snake:
            climb = sum(_rises(exponents))
            fall = climb + exponents[0] ** 2 - exponents[3] ** 2
            tiles = [exponent for exponent in exponents if exponent]
            steps = sum([abs(a - b) for a, b in zip(tiles, tiles[1:])])
            value -= _CLIMB[index] * climb + _ZIGZAG * min(climb, fall) + _STEP * steps
        return value

    def _column(self, column: Cells) -> int:
        exponents = [EXPONENTS[tile] for tile in column]
        value = self._line(exponents)
        if self.corner:
            value -= sum([weight * rise for weight, rise in zip(_OVERHANG, _rises(exponents))])
        return value

    def _line(self, exponents: list[int]) -> int:
        """What counts in a row and a column alike. Gaps do not part neighbours."""
        value = before = tile = 0
        for after in exponents:
            if not after:
                continue
            if after == tile and self.space:
                value += _PAIR * tile
            elif before > tile < after and self.snake:
                value -= _DIP * (min(before, after) ** 2 - tile * tile)
            before, tile = tile, after
        return value


def _rises(exponents: list[int]) -> list[int]:
    return [b * b - a * a if b > a else 0 for a, b in zip(exponents, exponents[1:])]


_judges: dict[tuple[str, ...], _Judge] = {}


def _judge(without: tuple[str, ...]) -> _Judge:
    if without not in _judges:
        for idea in without:
            if idea not in IDEAS:
                raise TilewiseError(f"{idea!r} is not one of the ideas: {', '.join(IDEAS)}.")
        _judges[without] = _Judge([idea for idea in IDEAS if idea not in without])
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
