"""Means, medians and shares, each with its 95% interval."""

from __future__ import annotations

import math
from collections import Counter
from statistics import NormalDist
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from tilewise.core.fours.odds import wilson_interval

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

_Z = NormalDist().inv_cdf(0.975)
_SMALL_T = (12.7062, 4.3027, 3.1824, 2.7764)


class Estimate(NamedTuple):
    """A figure and its 95% interval, which is None where there are too few games for one."""

    value: float
    interval: tuple[float, float] | None


def student_t(freedom: int) -> float:
    """The 97.5th percentile of Student's t, to four figures."""
    if freedom <= len(_SMALL_T):
        return _SMALL_T[freedom - 1]
    # Fisher's series in 1 / freedom, about the normal distribution's percentile.
    z = _Z
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


def mean_estimate(mean: float, variance: float, count: int) -> Estimate:
    """Student's interval about the mean of `count` values, whose variance divides by `count`."""
    if count < 2:
        return Estimate(mean, None)
    margin = student_t(count - 1) * math.sqrt(variance / (count - 1))
    return Estimate(mean, (mean - margin, mean + margin))


def share(hits: int, count: int) -> Estimate:
    """`hits` out of `count`, with Wilson's interval."""
    return Estimate(hits / count, wilson_interval(hits, count))


class Tally:
    """How often each whole number came up.

    Its size depends on the range of the numbers, not on how many there were, and its figures are
    exact, so they do not depend on the order in which the numbers came.
    """

    def __init__(self, values: ArrayLike = ()) -> None:
        self.counts: Counter[int] = Counter()
        self.add(values)

    def add(self, values: ArrayLike) -> None:
        distinct, counts = np.unique(values, return_counts=True)
        self.counts.update(dict(zip(distinct.tolist(), counts.tolist(), strict=True)))

    def __len__(self) -> int:
        return self.counts.total()

    def mean(self, floor: float = -math.inf) -> Estimate:
        """The mean, with an interval that stops at `floor`, the least that a number can be."""
        count = len(self)
        total = sum(value * times for value, times in self.counts.items())
        squares = sum(value * value * times for value, times in self.counts.items())
        variance = (count * squares - total * total) / count**2
        mean, interval = mean_estimate(total / count, variance, count)
        return Estimate(mean, interval and (max(floor, interval[0]), interval[1]))

    def median(self) -> Estimate:
        """The median, between the two ranks that hold it 95% of the time whatever the shape."""
        count = len(self)
        values = sorted(self.counts)
        ends = np.cumsum([self.counts[value] for value in values])

        def at(rank: int) -> int:
            return values[int(np.searchsorted(ends, rank))]

        middle = (at((count + 1) // 2) + at(count // 2 + 1)) / 2
        rank = math.floor((count + 1 - _Z * math.sqrt(count)) / 2)
        return Estimate(middle, (at(rank), at(count + 1 - rank)) if rank >= 1 else None)

    def at_least(self, floor: int) -> Estimate:
        """The share of the numbers that are `floor` or more."""
        hits = sum(times for value, times in self.counts.items() if value >= floor)
        return share(hits, len(self))
