"""The one move that Tilewise recommends: the coach's, unless another is clearly better."""

from __future__ import annotations

from tilewise.core.coach.endings import ends_within
from tilewise.core.coach.merges import lined_up_pairs, merged_pairs
from tilewise.core.coach.mistakes import why_mistake
from tilewise.core.coach.progress import goal_of
from tilewise.core.coach.ranking import best_move, ranked_moves
from tilewise.core.coach.shape import is_locked, release_drags
from tilewise.core.figures import capital, percent
from tilewise.core.slides import checked_direction, slide_cells
from tilewise.core.tiles import LARGEST_TILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells, Direction

    ByMove: TypeAlias = dict[str, float]
    """A figure for each legal direction of the board."""
    Advisor: TypeAlias = Callable[[Cells, Orientation], "Advice"]
    """Gets the figures for a board, and gives its advice. `Advice` itself is one that has none."""

ENGINE_TILE = 4096
"""From this tile up a chance is the engine's, and no longer the steady player's."""
ENGINE_DEPTH = 4
"""How deep the engine then searches."""
CLEARLY_BETTER = 0.02
"""The lead in chance that overrules the coach."""
_ENGINE_LEAD = 0.005
"""The same for the engine, as a share of the highest chance: its goals are many moves away."""


def is_for_engine(cells: Cells) -> bool:
    return max(cells) >= ENGINE_TILE


def from_view(figures: ByMove, orientation: Orientation) -> ByMove:
    """Figures by the directions of a view, as figures by those of its board."""
    return {orientation.on_board[way]: figure for way, figure in figures.items()}


def clearly_better(
    coached: str, figures: ByMove, orientation: Orientation, lead: float = CLEARLY_BETTER
) -> str:
    """The move with the highest figure if that leads the coach's by more than `lead`."""
    highest = max(figures.values())
    if highest - figures[coached] <= lead:
        return coached
    ways = orientation.reinforcing + (orientation.release, orientation.banned)
    return next(way for way in ways if figures.get(way) == highest)


def lead_needed(cells: Cells, chances: ByMove) -> float:
    return _ENGINE_LEAD * max(chances.values()) if is_for_engine(cells) else CLEARLY_BETTER


def recommended_move(
    cells: Cells,
    orientation: Orientation,
    chances: ByMove | None = None,
    coached: str | None = None,
) -> str | None:
    """The `best` of an `Advice`, found faster. A move that makes the goal is never put off.

    `coached` is the coach's own move, if that is known already.
    """
    coached = coached or best_move(cells, orientation)
    if not coached or not chances:
        return coached
    half_goal = goal_of(cells) // 2
    if cells.count(half_goal) > 1:
        for way in ranked_moves(cells, orientation):
            if half_goal in merged_pairs(cells, way):
                return way
    return clearly_better(coached, chances, orientation, lead_needed(cells, chances))


class Advice:
    """What to play on a board, and why.

    `chances` has each legal direction's chance of making `goal`. If it is empty, the coach decides
    alone: so with a 131072, which leaves no `goal`.
    `best` is None when no move is left. It is an `exception` if it is banned but not forced.
    `ranking` has the legal moves: `best`, then the others by their chances.
    """

    def __init__(
        self,
        cells: Cells,
        orientation: Orientation,
        chances: ByMove | None = None,
    ) -> None:
        self.cells, self.orientation = cells, orientation
        self.goal = goal_of(cells) if max(cells) < LARGEST_TILE else None
        self.chances = chances = chances if chances and self.goal else {}
        self.best = best = recommended_move(cells, orientation, chances)
        order = [
            (way != best, -chances.get(way, 0), place, way)
            for place, way in enumerate(ranked_moves(cells, orientation))
        ]
        self.ranking = [way for _, _, _, way in sorted(order)]
        self.exception = best == orientation.banned and len(order) > 1

    @property
    def makes_goal(self) -> bool:
        cells = self.cells
        return bool(self.best and goal_of(cells) // 2 in merged_pairs(cells, self.best))

    def risk(self, direction: str) -> float:
        """The exact chance that the spawn after a legal move ends the game."""
        return ends_within(slide_cells(self.cells, direction)[0], 1)

    def why_not(self, direction: Direction) -> str | None:
        """What is wrong with a move that is not `best`, if the boards show it."""
        direction = checked_direction(direction)
        if direction not in self.ranking:
            return "Nothing moves."
        return why_mistake(self.cells, direction, self.best or direction, self.orientation)

    @property
    def reason(self) -> str:
        best = self.best
        if not best:
            return "No move is left." if max(self.cells) else "The board is empty."
        if self.makes_goal:
            return f"{capital(best)} makes {goal_of(self.cells)}."
        if len(self.ranking) == 1:
            return f"Only {best} moves, so it is forced."
        why = self._risks(best) or self._lead(best)
        if self.exception:
            return f"{capital(best)} is an exception to the ban. {why}"
        return why or f"{capital(best)} {self._merit(best)}."

    def _risks(self, best: str) -> str | None:
        """Which move can end the game, if any can."""
        own = self.risk(best)
        riskier = [(self.risk(way), way) for way in self.ranking if self.risk(way) > own]
        if riskier:
            worst = max(riskier)[0]
            return self.why_not(next(way for risk, way in riskier if risk == worst))
        if not own:
            return None
        if all(self.risk(way) == own for way in self.ranking):
            return f"Every move ends the game {percent(own)} of the time."
        return f"{capital(best)} ends the game {percent(own)} of the time. {self._figure(best)}"

    def _lead(self, best: str) -> str | None:
        """Why the nearest rival falls short, if it clearly does or the ban is broken for it."""
        chances, rival = self.chances, self.ranking[1]
        if not self.exception and (
            not chances
            or rival == self.orientation.banned
            or chances[best] - chances[rival] <= lead_needed(self.cells, chances)
        ):
            return None
        return self.why_not(rival) or self._figure(best)

    def _figure(self, best: str) -> str:
        if not self.chances:
            return "The coach ranks it first."
        ours, theirs = percent(self.chances[best]), percent(self.chances[self.ranking[1]])
        return f"Your chance of {self.goal} is {ours} after {best}, and at most {theirs} otherwise."

    def _merit(self, best: str) -> str:
        orientation, slid = self.orientation, slide_cells(self.cells, best)[0]
        before, after = orientation.view(self.cells), orientation.view(slid)
        merged, lined_up = merged_pairs(self.cells, best), lined_up_pairs(slid)
        if before[0] < max(before) == after[0] and max(before) not in merged:
            return f"brings your {after[0]} to the {orientation.corner} corner"
        if merged and max(merged) >= max(lined_up + [0]):
            return f"merges two {max(merged)}s"
        if lined_up:
            return f"leaves two {max(lined_up)}s lined up to merge"
        if is_locked(after[:4]) and not is_locked(before[:4]):
            return f"locks the {orientation.edge}"
        if best in orientation.reinforcing:
            return f"presses tiles toward the {orientation.corner} corner"
        if any(before[:4]) and not release_drags(before):
            return f"leaves the {orientation.edge} where it is"
        return "keeps to the ban"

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
