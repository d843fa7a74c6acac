"""What the coach draws over a board, as SVG: for the play view, Analyse and the guide's diagrams.

Marks keep to the gaps between tiles, so that no number is hidden. One unit is one cell.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from tilewise.core.coach.reading import Reading

_ARROWHEAD = {
    1: "m.57 0l-.13-.11v.22z",
    -1: "m-.57 0l.13-.11v.22z",
    4: "m0 .57l-.11-.13h.22z",
    -4: "m0-.57l-.11.13h.22z",
}
_BANNED_EDGE = {
    "up": "M-.3-.52h3.6",
    "down": "M-.3 3.52h3.6",
    "left": "M-.52-.3v3.6",
    "right": "M3.52-.3v3.6",
}


def _sheet(marks: list[str]) -> str:
    """Lays cell units over a board's layer (see board.css)."""
    body = "".join(marks)
    return f'<g class="coach-marks" transform="translate(13.55 13.55) scale(24.3)">{body}</g>'


def _rings(kind: str, cells: Iterable[int]) -> list[str]:
    return [
        f'<rect class="{kind}" data-cell="{cell}" transform="translate({cell % 4} {cell // 4})" '
        'x="-.465" y="-.465" width=".93" height=".93" rx=".145"/>'
        for cell in cells
    ]


def _links(kind: str, cells: Sequence[int]) -> str:
    """An arrowhead in each gap along these cells, pointing to the one before."""
    heads = [f"M{at % 4} {at // 4}{_ARROWHEAD[to - at]}" for to, at in zip(cells, cells[1:])]
    return f'<path class="{kind}" d="' + "".join(heads) + '"/>'


def fault_drawing(cells: Sequence[int]) -> str:
    """Rings around the cells of a finding."""
    return _sheet(_rings("fault", cells))


def coach_drawing(reading: Reading, quiet: bool = True) -> str:
    """The banned edge, the anchor, the snake toward it with its chain and cascade, and a fault.

    The fault is the warning; unless `quiet`, the first finding stands in where there is none.
    """
    shape, path = reading.shape, reading.orientation.path
    marks = [f'<path class="banned" d="{_BANNED_EDGE[reading.orientation.banned]}"/>']
    if shape.anchor_cell is not None:
        marks += _rings("anchor", [shape.anchor_cell])
    if reading.warning or (reading.findings and not quiet):
        marks += _rings("fault", (reading.warning or reading.findings[0]).cells)
    marks.append(_links("snake", path[max(0, len(shape.chain) - 1) :]))
    marks.append(_links("chain", shape.chain))
    marks.append(_links("cascade", list(reversed(shape.cascade))))
    return _sheet(marks)
