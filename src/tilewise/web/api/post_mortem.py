"""The post-mortem of a saved game, as a job for the worker."""

from __future__ import annotations

from tilewise.core.coach.postmortem import PostMortemJob
from tilewise.web.api.coach_drawing import fault_drawing
from tilewise.web.api.saves import record_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

_SLICE = 500


def examine(
    head: Any, chunks: list[Any], corner: str | None = None, along: str | None = None
) -> Generator[int, None, dict[str, Any]]:
    """Yields the moves worked through, and returns the post-mortem. Raises a TilewiseError."""
    inquest, done = PostMortemJob(record_of(head, chunks), corner, along), 0
    while not (result := inquest.advance(_SLICE)):
        done += _SLICE
        yield done
    report: dict[str, Any] = result.as_dict()
    if result.board and result.finding:
        report["cells"] = result.board.cells
        report["drawing"] = fault_drawing(result.finding.cells)
    if result.turn:
        turn = result.turn
        report["retry"] = {"board": turn.before.hex, "score": turn.score - turn.points}
    return report
