"""What each direction would do to a position, and which moves the guard holds back."""

from __future__ import annotations

from tilewise.core.coach.chances import has_safe_permitted_move, safe_moves, spawn_chances
from tilewise.core.coach.orientation import BANNED, RELEASE
from tilewise.core.figures import percent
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

    def __init__(self, cells: Cells, direction: str, orientation: Orientation) -> None:
        self.direction = direction
        self.takes_corner = self.forces_banned = self.ends_game = 0.0
        self.forced = False
        view, slid = orientation.view(cells), orientation.view(slide_cells(cells, direction)[0])
        if slid == view:
            self.kind, self.reason = "blocked", "Nothing moves, so it costs nothing."
            return
        self.takes_corner, self.forces_banned, self.ends_game = spawn_chances(slid)
        way = orientation.in_view[direction]
        self.forced = way == BANNED and all(
            slide_cells(view, other)[0] == view for other in orientation.on_board if other != way
        )
        risk = self._risk(view, slid, way, orientation)
        if risk:
            self.kind, self.reason = "risky", risk
        elif way == RELEASE:
            self.kind, self.reason = "safe-release", f"The {orientation.edge} stays where it is."
        else:
            self.kind = "reinforcing"
            self.reason = f"It presses tiles toward the {orientation.corner} corner."

    def _risk(self, view: Cells, slid: Cells, way: str, orientation: Orientation) -> str | None:
        if self.forced:
            return "It is banned, but forced: nothing else moves."
        if self.ends_game:
            return "It leaves one free cell, and no merge in hand."
        if way == BANNED:
            if has_safe_permitted_move(view):
                return f"It is banned: it pulls away from the {orientation.edge}."
            return "It is banned, but every other move can end the game."
        if self.forces_banned:
            return "It leaves the tiles one short of a solid block."
        if way == RELEASE and slid[:4] != view[:4]:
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


def objection(cells: Cells, direction: str, orientation: Orientation, banning: bool) -> str | None:
    """Why the guard holds a move back, or None. Raises DirectionError.

    It holds a move that can end the game when a safe one exists and, if `banning`, an unforced
    banned move.
    """
    verdict = Verdict(cells, direction, orientation)
    banned = banning and direction == orientation.banned
    if verdict.kind == "blocked" or not (banned or verdict.ends_game):
        return None
    view = orientation.view(cells)
    safe = [orientation.on_board[way] for way in safe_moves(view)]
    if verdict.ends_game and safe:
        return (
            f"Pressing {direction} ends the game {percent(verdict.ends_game)} of the time, "
            f"and {safe[0]} is safe."
        )
    if banned and has_safe_permitted_move(view):
        return f"Pressing {direction} is banned here, and {safe[0]} is open."
    return None
