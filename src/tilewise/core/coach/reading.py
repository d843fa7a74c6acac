"""Everything that the coach has to say about one position, and the little that it says aloud."""

from __future__ import annotations

from tilewise.core.board import checked_board
from tilewise.core.coach.findings import find_faults, panic_move
from tilewise.core.coach.orientation import QUIET_BELOW, infer_orientation
from tilewise.core.coach.progress import Progress
from tilewise.core.coach.ranking import ranked_moves
from tilewise.core.coach.shape import Shape
from tilewise.core.coach.verdicts import Verdict
from tilewise.core.slides import DIRECTIONS, slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from tilewise.core.board import Board
    from tilewise.core.coach.findings import Finding
    from tilewise.core.coach.orientation import Orientation


class Reading:
    """The coach's reading of `board`.

    `findings` come most urgent first, after `panic` if one is given. `verdicts` has every
    direction, `ranking` the legal ones from best to worst, and `best` is None when none is left.
    `warning` is the one finding that is worth interrupting a player for, or None; it is never
    of a kind that the player has `heard` enough of.
    """

    def __init__(
        self,
        board: Board,
        orientation: Orientation,
        panic: Finding | None = None,
        heard: Container[str] = (),
    ) -> None:
        cells = board.cells
        self.board = board
        self.orientation = orientation
        self.shape = Shape(cells, orientation)
        self.findings = ([panic] if panic else []) + find_faults(cells, orientation)
        self.verdicts = {way: Verdict(cells, way, orientation) for way in DIRECTIONS}
        self.ranking = ranked_moves(cells, orientation)
        self.best = self.ranking[0] if self.ranking else None
        self.progress = Progress(cells)
        urgent = [one for one in self.findings if one.kind not in heard and self._is_urgent(one)]
        self.warning = urgent[0] if urgent else None

    def _is_urgent(self, finding: Finding) -> bool:
        if finding.kind == "panic-move":
            return True
        if self.shape.anchor < QUIET_BELOW or self.shape.cascade or not self.best:
            return False
        if finding.kind == "anchor-loose":
            # Behind a tile that is already growing in its row, the anchor is on the mend.
            view = self.orientation.view(self.board.cells)
            return view[0] <= 4 or self.shape.anchor not in view[:4]
        if finding.kind == "crowded":
            return any(verdict.ends_game for verdict in self.verdicts.values())
        if finding.kind == "open-anchor-row":
            # Gaps open with every merge in the row. One matters when the best move leaves it.
            slid = slide_cells(self.board.cells, self.best)[0]
            return 0 in self.orientation.view(slid)[:4]
        return True

    @property
    def sentence(self) -> str:
        """What the coach says beside the board."""
        shape, orientation = self.shape, self.orientation
        if not self.best:
            return "No move is left." if shape.anchor else "The board is empty."
        if self.warning:
            return f"{self.warning.reason} {self.warning.advice}"
        if shape.anchor < QUIET_BELOW:
            return f"Gather your largest tiles in the {orientation.corner} corner."
        if self.verdicts[self.best].forced:
            return f"Only {self.best} moves: it is forced, and no fault of yours."
        if shape.cascade:
            return f"Ready to make {shape.cascade_tile}: {', '.join(shape.cascade_moves)}."
        lock = "is locked" if shape.anchor_row_locked else "can still slide"
        return f"The {orientation.edge} {lock}, and {self.best} leaves the best shape."

    def as_dict(self) -> dict[str, object]:
        orientation = self.orientation
        report: dict[str, object] = {
            "board": self.board.hex,
            "corner": orientation.corner,
            "along": orientation.along,
            "banned": orientation.banned,
            "release": orientation.release,
            "path": list(orientation.path),
            "findings": [finding.as_dict() for finding in self.findings],
            "warning": self.warning.as_dict() if self.warning else None,
            "verdicts": {way: verdict.as_dict() for way, verdict in self.verdicts.items()},
            "ranking": self.ranking,
            "best": self.best,
            "progress": self.progress.as_dict(),
            "sentence": self.sentence,
        }
        report.update(self.shape.as_dict())
        return report

    def __repr__(self) -> str:
        return f"<Reading of {self.board}: {self.sentence}>"


def read_board(
    board: Board, corner: str | None = None, along: str | None = None, move: str | None = None
) -> Reading:
    """The reading of one position; `corner` and `along` are inferred unless given.

    With `move`, the findings also say whether playing it here would be a panic move.
    Raises BoardError, OrientationError or DirectionError.
    """
    orientation = infer_orientation(checked_board(board).cells, corner, along)
    panic = None
    if move is not None and board.slide(move):
        panic = panic_move(board.cells, move, orientation)
    return Reading(board, orientation, panic)
