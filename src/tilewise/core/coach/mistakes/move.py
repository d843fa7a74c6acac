"""A move as it is set against another, and what can be found wrong with it."""

from __future__ import annotations

from tilewise.core.coach.findings import find_faults
from tilewise.core.coach.merges import lined_up_pairs, merged_pairs
from tilewise.core.coach.risks import spawn_chances
from tilewise.core.figures import capital
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

WORTH_NAMING = 8
"""Where smaller tiles lie is seldom the reason."""


class Mistake:
    """What a move does wrong: its `kind`, its losing `pattern` or None, and a `sentence`.

    `cells` are those that the sentence points at, on the board that the move's slide leaves.
    """

    def __init__(self, kind: str, pattern: str | None, sentence: str, cells: Cells = ()) -> None:
        self.kind = kind
        self.pattern = pattern
        self.sentence = capital(sentence)
        self.cells = sorted(cells)

    def __repr__(self) -> str:
        return f"<Mistake {self.kind}: {self.sentence}>"


class Move:
    """A direction, and what its slide leaves: `cells` on the board, and their `view`."""

    def __init__(self, before: Cells, way: str, orientation: Orientation) -> None:
        self.way, self.before, self.orientation = way, before, orientation
        self.cells = slide_cells(before, way)[0]
        self.view = orientation.view(self.cells)
        self.free = self.cells.count(0)
        self.merged = merged_pairs(before, way)
        self.lined_up = lined_up_pairs(self.cells)
        self.faults = {fault.kind: fault for fault in find_faults(self.cells, orientation)}
        _, self.forces, self.ends = spawn_chances(self.view)

    def holding(self, tile: int) -> Cells:
        return tuple([cell for cell in range(16) if self.cells[cell] == tile])
