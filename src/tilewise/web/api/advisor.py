"""The figures that advice needs come from compiled code, which only JavaScript can call.

So a function that gives advice is called through `consult`, again with each figure that it lacks.
It must change nothing before it has them all.
"""

from __future__ import annotations

from tilewise.core.coach.advice import ENGINE_DEPTH, Advice, from_view, is_for_engine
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
    key = to_hex(orientation.view(cells))
    if key not in _figures:
        raise _LackingError({"hex": key, "depth": ENGINE_DEPTH if is_for_engine(cells) else 0})
    return Advice(cells, orientation, from_view(_figures[key], orientation))


def consult(name: str, keywords: dict[str, Any], figures: dict[str, ByMove]) -> dict[str, Any]:
    """The `answer` of a function of this package, or what it `lacks` among the `figures`.

    That is the chances of the view `hex`: the engine's if a `depth` is given.
    Empty figures leave the coach to decide alone.
    """
    _figures.clear()
    _figures.update(figures)
    try:
        return {"answer": find(name)(**keywords)}
    except _LackingError as lacking:
        return {"lacks": lacking.args[0]}
