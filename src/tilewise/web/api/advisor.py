"""The figures that advice needs come from compiled code, which only JavaScript can call.

So a function that gives advice is called through `consult`, again with each figure that it lacks.
It must change nothing before it has them all.
"""

from __future__ import annotations

from tilewise.core.coach.advice import ENGINE_DEPTH, Advice, from_view, has_chances
from tilewise.core.tiles import to_hex
from tilewise.web.api.bridge import find

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from tilewise.core.coach.advice import ByMove
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

_figures: dict[str, ByMove] = {}


class _LackingError(Exception):
    pass


def advisor(cells: Cells, orientation: Orientation) -> Advice:
    by_chance = has_chances(cells)
    key = to_hex(orientation.view(cells) if by_chance else cells)
    if key not in _figures:
        raise _LackingError({"hex": key, "depth": 0 if by_chance else ENGINE_DEPTH})
    if by_chance:
        return Advice(cells, orientation, from_view(_figures[key], orientation))
    return Advice(cells, orientation, values=_figures[key])


def consult(name: str, keywords: dict[str, Any], figures: dict[str, ByMove]) -> dict[str, Any]:
    """The `answer` of a function of this package, or what it `lacks` among the `figures`.

    That is the chances of the view `hex` or, given a `depth`, the engine's values of that board.
    Empty figures leave the coach to decide alone.
    """
    _figures.clear()
    _figures.update(figures)
    try:
        return {"answer": find(name)(**keywords)}
    except _LackingError as lacking:
        return {"lacks": lacking.args[0]}
