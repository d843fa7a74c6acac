"""A measurement as the guide draws it: one chart of bars, each with its 95% interval."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from tilewise.lab.estimates import Estimate, Tally

if TYPE_CHECKING:
    from collections.abc import Mapping

    from numpy.typing import ArrayLike


@dataclass(frozen=True)
class Bar:
    """`change` is the bar less the chart's first, game by game. `extras` are further figures."""

    label: str
    estimate: Estimate
    change: Estimate | None = None
    extras: Mapping[str, int | str] = field(default_factory=dict)


@dataclass(frozen=True)
class Chart:
    """`player` says whom the figures are about; `unit` is points, moves or share."""

    title: str
    player: str
    unit: str
    games: int
    bars: list[Bar]

    def as_dict(self) -> dict[str, Any]:
        digits = 4 if self.unit == "share" else None

        def figures(estimate: Estimate) -> dict[str, float | None]:
            low, high = [round(end, digits) for end in estimate.interval or ()] or (None, None)
            return {"value": round(estimate.value, digits), "low": low, "high": high}

        bars = [
            {"label": bar.label, **figures(bar.estimate), **bar.extras}
            | ({"change": figures(bar.change)} if bar.change else {})
            for bar in self.bars
        ]
        return vars(self) | {"bars": bars}


def score_chart(title: str, player: str, scores: Mapping[str, ArrayLike]) -> Chart:
    """The mean of each list of final scores, all from the same seeds."""
    first = np.asarray(next(iter(scores.values())))
    bars = [
        Bar(label, Tally(own).mean(), Tally(np.asarray(own) - first).mean() if number else None)
        for number, (label, own) in enumerate(scores.items())
    ]
    return Chart(title, player, "points", len(first), bars)
