"""What a board in the page needs to animate a move."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.board import Slide


def animation_of(slide: Slide, spawn: int | None = None) -> dict[str, Any]:
    """The `Animation` of static/lib/types.d.ts; `spawn` is the new tile's cell, if one came."""
    return {
        "before": slide.before.cells,
        "motions": slide.motions,
        "merges": slide.merges if slide.points else [],
        "spawn": spawn,
    }
