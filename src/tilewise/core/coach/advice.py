"""The one move that Tilewise recommends: the coach's, unless another is clearly better."""

from __future__ import annotations

from tilewise.core.coach.merges import lined_up_pairs, merged_pairs
from tilewise.core.coach.mistakes import why_mistake
from tilewise.core.coach.orientation import QUIET_BELOW
from tilewise.core.coach.progress import goal_of
from tilewise.core.coach.ranking import best_move, ranked_moves
from tilewise.core.coach.shape import is_locked
from tilewise.core.figures import percent
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

    ByMove: TypeAlias = dict[str, float]
    """A figure for each legal direction of the board."""

LAST_GOAL = 4096
"""A board that holds this tile has no chances. The engine's values stand in for them."""
CLEARLY_BETTER = 0.02
"""The lead in chance that overrules the coach."""
_CLEARLY_MORE_POINTS = 0.005
"""The same for the engine's values, as a share of the highest."""


def has_chances(cells: Cells) -> bool:
    return max(cells) < LAST_GOAL


def from_view(figures: ByMove, orientation: Orientation) -> ByMove:
    """Figures by the directions of a view, as figures by those of its board."""
    return {orientation.on_board[way]: figure for way, figure in figures.items()}


def recommended_move(
    cells: Cells,
    orientation: Orientation,
    chances: ByMove | None = None,
    values: ByMove | None = None,
) -> str | None:
    """The `best` of an `Advice`, found faster."""
    coached, figures = best_move(cells, orientation), chances or values
    if not coached or not figures:
        return coached
    half_goal = goal_of(cells) // 2
    if cells.count(half_goal) > 1:
        for way in ranked_moves(cells, orientation):
            if half_goal in merged_pairs(cells, way):
                return way
    highest = max(figures.values())
    lead = CLEARLY_BETTER if chances else _CLEARLY_MORE_POINTS * highest
    if highest - figures[coached] <= lead:
        return coached
    return next(way for way in ranked_moves(cells, orientation) if figures[way] == highest)


class Advice:
    """What to play on a board, and why.

    `chances` has each legal direction's chance of making `goal`. On a board that has no chances it
    is empty, `goal` is None, and the engine's `values` decide. With neither, the coach does.
    `best` is None when no move is left. It is an `exception` if it is banned but not forced.
    """

    def __init__(
        self,
        cells: Cells,
        orientation: Orientation,
        chances: ByMove | None = None,
        values: ByMove | None = None,
    ) -> None:
        self._cells, self._figures = cells, chances or values or {}
        self.orientation = orientation
        self.goal = goal_of(cells) if has_chances(cells) else None
        self.chances = chances or {}
        self.best = recommended_move(cells, orientation, chances, values)
        self.others = [way for way in ranked_moves(cells, orientation) if way != self.best]
        self.exception = self.best == orientation.banned and bool(self.others)

    @property
    def reason(self) -> str:
        best, cells = self.best, self._cells
        if not best:
            return "No move is left." if max(cells) else "The board is empty."
        if not self.others:
            return f"Only {best} moves."
        name = best[:1].upper() + best[1:]
        if goal_of(cells) // 2 in merged_pairs(cells, best):
            return f"{name} makes {goal_of(cells)}."
        why = why_mistake(cells, self.others[0], best, self.orientation)
        if self.exception:
            return f"{name} is an exception to the ban. {why or self._lead(best)}"
        return why or f"{name} {self._merit(best)}."

    def _lead(self, best: str) -> str:
        if not self.chances:
            return "The engine expects more points from it than from any other move."
        rival = max([self.chances[way] for way in self.others])
        return (
            f"It leaves a {percent(self.chances[best])} chance of {self.goal}, and no other move "
            f"more than {percent(rival)}."
        )

    def _merit(self, best: str) -> str:
        orientation, slid = self.orientation, slide_cells(self._cells, best)[0]
        merged, lined_up = merged_pairs(self._cells, best), lined_up_pairs(slid)
        if merged and max(merged) >= max(lined_up + [0]):
            return f"merges two {max(merged)}s"
        if lined_up:
            return f"leaves two {max(lined_up)}s lined up to merge"
        if max(slid) >= QUIET_BELOW and is_locked(orientation.view(slid)[:4]):
            return f"leaves the {orientation.edge} locked"
        return f"keeps to the ban on {orientation.banned}"

    def as_dict(self) -> dict[str, object]:
        return {
            "best": self.best,
            "goal": self.goal,
            "chances": self.chances,
            "reason": self.reason,
            "exception": self.exception,
            "corner": self.orientation.corner,
            "along": self.orientation.along,
        }

    def __repr__(self) -> str:
        return f"<Advice {self.best}: {self.reason}>"
