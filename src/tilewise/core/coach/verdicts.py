"""What each direction would do to a position."""

from __future__ import annotations

from tilewise.core.coach.orientation import BANNED, RELEASE
from tilewise.core.coach.risks import has_safe_permitted_move, spawn_chances
from tilewise.core.coach.shape import release_drags
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells


class Verdict:
    """The `kind` of a direction (blocked, reinforcing, safe-release or risky), and the `reason`.

    `takes_corner`, `forces_banned` and `ends_game` are the exact chances that the spawn after the
    slide does so. `forced` marks a banned move that is the only legal one.
    Raises DirectionError.
    """

    def __init__(
        self, cells: Cells, direction: str, orientation: Orientation, best: str | None = None
    ) -> None:
        self.direction = direction
        self._recommended = direction == best
        self.takes_corner = self.forces_banned = self.ends_game = 0.0
        self.forced = False
        view, slid = orientation.view(cells), orientation.view(slide_cells(cells, direction)[0])
        if slid == view:
            self.kind, self.reason = "blocked", "Nothing moves."
            return
        self.takes_corner, self.forces_banned, self.ends_game = spawn_chances(slid)
        way = orientation.in_view[direction]
        self.forced = way == BANNED and all(
            slide_cells(view, other)[0] == view for other in orientation.on_board if other != way
        )
        risk = self._risk(view, way, orientation)
        if risk:
            self.kind, self.reason = "risky", risk
        elif way == RELEASE:
            self.kind, self.reason = "safe-release", f"The {orientation.edge} stays where it is."
        else:
            self.kind = "reinforcing"
            self.reason = f"It presses tiles toward the {orientation.corner} corner."

    def _risk(self, view: Cells, way: str, orientation: Orientation) -> str | None:
        if self.forced:
            return "It is banned, but forced: nothing else moves."
        if self.ends_game:
            return "It leaves one free cell, and no two equal tiles side by side."
        if way == BANNED:
            if not has_safe_permitted_move(view):
                return "It is banned, but every other move can end the game."
            if self._recommended:
                return "It is banned, but this board is an exception."
            return f"It is banned: it pulls away from the {orientation.edge}."
        if self.forces_banned:
            return "It leaves the tiles one short of a solid block."
        if way == RELEASE and release_drags(view):
            return f"It drags the {orientation.edge} away from the corner."
        return None

    def as_dict(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "reason": self.reason,
            "forced": self.forced,
            "takes_corner": self.takes_corner,
            "forces_banned": self.forces_banned,
            "ends_game": self.ends_game,
        }

    def __repr__(self) -> str:
        return f"<Verdict {self.direction} is {self.kind}>"
