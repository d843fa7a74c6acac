"""What to do about a fault. A remedy offers no move but the recommended one."""

from __future__ import annotations

from tilewise.core.coach.findings import find_faults
from tilewise.core.coach.merges import lined_up_pairs, merged_pairs
from tilewise.core.coach.shape import NEIGHBOURS, anchor_place, corner_reach, release_drags
from tilewise.core.figures import capital
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.advice import Advice
    from tilewise.core.coach.findings import Finding

_MENDS = {
    "anchor-loose": "puts your largest tile in the corner",
    "trapped-tile": "leaves no tile walled in",
    "out-of-order": "mends that",
    "open-anchor-row": "fills it",
}


def _anchor_loose(finding: Finding, advice: Advice) -> str:
    orientation = advice.orientation
    view = orientation.view(advice.cells)
    if corner_reach(view) >= max(view):
        return f"Even so, play {advice.best}."
    slid = orientation.view(slide_cells(advice.cells, str(advice.best))[0])
    if corner_reach(slid) >= max(slid) == max(view):
        return f"{capital(str(advice.best))} leaves it one slide from there."
    if view[0] and anchor_place(view) in NEIGHBOURS[0]:
        return f"No slide brings it back yet, so build up the {view[0]} beside it."
    return "No slide brings it back yet, so keep your large tiles together."


def _crowded(finding: Finding, advice: Advice) -> str:
    if any(advice.risk(way) for way in advice.ranking):
        return advice.reason
    if not lined_up_pairs(advice.cells):
        return "No move merges anything."
    merged = merged_pairs(advice.cells, str(advice.best))
    if merged:
        return f"{capital(str(advice.best))} merges two {max(merged)}s."
    return f"Even so, play {advice.best}."


def _trapped_tile(finding: Finding, advice: Advice) -> str:
    cells = advice.cells
    least = min([cells[cell] for cell in finding.cells])
    walls = [
        cells[near] for cell in finding.cells if cells[cell] == least for near in NEIGHBOURS[cell]
    ]
    return f"Look for a way to shift or merge the {min(walls)} beside it."


def _out_of_order(finding: Finding, advice: Advice) -> str:
    small, large = sorted([advice.cells[cell] for cell in finding.cells])
    return f"Build up the {small} until it matches the {large}."


def _open_anchor_row(finding: Finding, advice: Advice) -> str:
    release, view = advice.orientation.release, advice.orientation.view(advice.cells)
    if not view[0]:
        return f"Keep the corner for your {max(view)}."
    if release_drags(view) and advice.best != release:
        return f"Fill it before you press {release}."
    return "Fill it when you can."


_REMEDIES = {
    "anchor-loose": _anchor_loose,
    "crowded": _crowded,
    "trapped-tile": _trapped_tile,
    "out-of-order": _out_of_order,
    "open-anchor-row": _open_anchor_row,
}


def remedy(finding: Finding, advice: Advice) -> str:
    if finding.kind == "panic-move":
        return "Undo it, and look for another move."
    if not advice.best:
        return advice.reason
    if finding.kind in _MENDS:
        left = find_faults(slide_cells(advice.cells, advice.best)[0], advice.orientation)
        if finding.kind not in [fault.kind for fault in left]:
            return f"{capital(advice.best)} {_MENDS[finding.kind]}."
    if finding.kind == "two-halves":
        return "Build one chain only, and bring the two together."
    return _REMEDIES[finding.kind](finding, advice)
