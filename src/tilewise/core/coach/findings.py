"""The faults of a position, and the one fault of a move."""

from __future__ import annotations

from tilewise.core.coach.orientation import BANNED, QUIET_BELOW
from tilewise.core.coach.risks import has_safe_permitted_move
from tilewise.core.coach.shape import NEIGHBOURS, anchor_place, release_drags
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

CROWDED_BELOW = 4
"""A board with fewer free cells is crowded."""
LARGE = 32
"""Smaller tiles come and go too fast for their order to matter."""
WALL = 8
"""A neighbour this many times a small tile is out of its reach."""
GAP_MATTERS_FROM = 256
"""With a smaller anchor, the engine finds a board with a gap in that row no worse for it."""


class Finding:
    """A fault: its `kind`, its `cells` and the `reason` that it is one.

    `advice` says what to do. That depends on the recommended move, so a `Reading` fills it in.
    """

    def __init__(self, kind: str, cells: Cells, reason: str) -> None:
        self.kind = kind
        self.cells = sorted(cells)
        self.reason = reason
        self.advice = ""

    def as_dict(self) -> dict[str, object]:
        return {
            "kind": self.kind,
            "cells": self.cells,
            "reason": self.reason,
            "advice": self.advice,
        }

    def __repr__(self) -> str:
        return f"<Finding {self.kind} at {self.cells}>"


def _anchor_loose(view: Cells, orientation: Orientation) -> Finding | None:
    place = anchor_place(view)
    if not place:
        return None
    return Finding(
        "anchor-loose",
        orientation.cells([0, place]),
        f"Your {view[place]} is out of the {orientation.corner} corner.",
    )


def _crowded(view: Cells, orientation: Orientation) -> Finding | None:
    free = [place for place in range(16) if not view[place]]
    if len(free) >= CROWDED_BELOW:
        return None
    pairs = [
        place
        for place, tile in enumerate(view)
        if tile and tile in [view[near] for near in NEIGHBOURS[place]]
    ]
    return Finding(
        "crowded",
        orientation.cells(free + pairs or range(16)),
        ("No cell is", "Only one cell is", "Only two cells are", "Only three cells are")[len(free)]
        + " free.",
    )


def _trapped_tile(view: Cells, orientation: Orientation) -> Finding | None:
    trapped = [
        place
        for place, tile in enumerate(view)
        if 0 < tile <= 4 and min([view[near] for near in NEIGHBOURS[place]]) >= WALL * tile
    ]
    if not trapped:
        return None
    return Finding(
        "trapped-tile",
        orientation.cells(trapped),
        f"A {min([view[place] for place in trapped])} is walled in by larger tiles.",
    )


def _two_halves(view: Cells, orientation: Orientation) -> Finding | None:
    anchor = anchor_place(view)
    least = max(QUIET_BELOW, view[anchor] // 4)
    joined = [anchor]
    for place in joined:
        joined.extend(
            [near for near in NEIGHBOURS[place] if view[near] >= least // 2 and near not in joined]
        )
    apart = [
        place
        for place, tile in enumerate(view)
        if tile >= least
        and place not in joined
        and abs(place // 4 - anchor // 4) + abs(place % 4 - anchor % 4) >= 4
    ]
    if not apart:
        return None
    other = max([view[place] for place in apart])
    return Finding(
        "two-halves",
        orientation.cells([anchor] + apart),
        f"Your {view[anchor]} and your {other} are on opposite sides of the board.",
    )


def _out_of_order(view: Cells, orientation: Orientation) -> Finding | None:
    # Only the anchor row is held to the snake: strong players keep the rest loose.
    for late in (1, 2, 3):
        for early in range(late):
            small, large = view[early], view[late]
            if 0 < small < large and LARGE <= large < max(view):
                return Finding(
                    "out-of-order",
                    orientation.cells([early, late]),
                    f"The {small} sits ahead of the {large} in the {orientation.edge}.",
                )
    return None


def _open_anchor_row(view: Cells, orientation: Orientation) -> Finding | None:
    holes = [place for place in range(4) if not view[place]]
    if not holes or max(view) < GAP_MATTERS_FROM:
        return None
    reason = f"The {orientation.edge} " + ("has a gap" if len(holes) < 4 else "is empty")
    if release_drags(view):
        reason += f", so {orientation.release} would drag it along"
    return Finding("open-anchor-row", orientation.cells(holes), reason + ".")


_FINDERS = (_anchor_loose, _trapped_tile, _two_halves, _out_of_order, _crowded, _open_anchor_row)
KINDS = (
    "panic-move",
    "anchor-loose",
    "trapped-tile",
    "two-halves",
    "out-of-order",
    "crowded",
    "open-anchor-row",
)
"""Every kind of finding, most urgent first."""


def find_faults(cells: Cells, orientation: Orientation) -> list[Finding]:
    """The faults of a position, most urgent first. An opening can be crowded, and nothing else."""
    view = orientation.view(cells)
    finders = _FINDERS if max(view) >= QUIET_BELOW else (_crowded,)
    return [finding for finding in [find(view, orientation) for find in finders] if finding]


def panic_move(cells: Cells, direction: str, orientation: Orientation) -> Finding | None:
    """The fault of a banned move that lifts a large tile off the anchor row without need.

    It was needed if every other move was blocked or could have ended the game.
    """
    if direction != orientation.banned or max(cells) < QUIET_BELOW:
        return None
    view = orientation.view(cells)
    slid = slide_cells(view, BANNED)[0]
    lifted = [place for place in range(4) if view[place] >= LARGE and not slid[place]]
    if not lifted or not has_safe_permitted_move(view):
        return None
    return Finding(
        "panic-move",
        orientation.cells(lifted),
        f"Pressing {direction} pulls your {max([view[place] for place in lifted])} off the "
        f"{orientation.edge}, and another move was open.",
    )
