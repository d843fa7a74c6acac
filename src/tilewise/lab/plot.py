"""A run as a picture: how the scores spread, and how far the games got."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.palette import TILE_COLOURS
from tilewise.lab.errors import require_extra

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

    from tilewise.lab.summaries import Summary

_COLOURS = [TILE_COLOURS[tile][0] for tile in (32, 1024, 8192, 256, 64, 16, 512, 16384)]


def draw(summaries: list[Summary], title: str) -> Figure:
    """Raises MissingExtraError, since Matplotlib is optional."""
    require_extra("plot", "matplotlib")
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 4.4), dpi=150, layout="constrained")
    scores, tiles = figure.subplots(1, 2, sharey=True)
    for axes in (scores, tiles):
        axes.set_prop_cycle(color=_COLOURS)
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", alpha=0.25)
        axes.set_axisbelow(True)
    _draw_scores(scores, summaries)
    _draw_tiles(tiles, summaries)
    # A dollar sign would start a formula.
    names = [summary.player.name.replace("$", r"\$") for summary in summaries]
    figure.legend(scores.lines, names, loc="outside lower center", ncols=4, frameon=False)
    figure.suptitle(title)
    return figure


def _draw_scores(axes: Axes, summaries: list[Summary]) -> None:
    from matplotlib.ticker import EngFormatter, LogLocator, NullFormatter, PercentFormatter

    for summary in summaries:
        scores, counts = np.array(sorted(summary.scores.counts.items())).T
        above = 1 - np.cumsum([0, *counts]) / counts.sum()
        axes.step([scores[0], *scores], above, where="post", linewidth=2)
    axes.set(title="Games that scored at least", xscale="log", ylim=(0, 1.02))
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 3)))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.xaxis.set_minor_formatter(NullFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _draw_tiles(axes: Axes, summaries: list[Summary]) -> None:
    tiles = sorted({tile for summary in summaries for tile in summary.tiles_to_report()})
    width = 0.8 / len(summaries)
    for number, summary in enumerate(summaries):
        reached = [summary.best_tiles.at_least(tile) for tile in tiles]
        shares = np.array([part.value for part in reached])
        margins = abs(np.array([part.interval for part in reached]).T - shares)
        places = np.arange(len(tiles)) + (number + 0.5) * width - 0.4
        axes.bar(places, shares, width, yerr=margins, error_kw={"linewidth": 0.8})
    axes.set_xticks(range(len(tiles)), [str(tile) for tile in tiles])
    axes.set_title("Games that reached a tile, with 95% intervals")
