"""How a count of 4s stands against a fair dealer's: the binomial law at one 4 in ten."""

from __future__ import annotations

from math import exp, lgamma, log, sqrt

from tilewise.core.spawns import FOUR_CHANCE

_ODDS = FOUR_CHANCE / (1 - FOUR_CHANCE)
_LOG_FOUR, _LOG_TWO = log(FOUR_CHANCE), log(1 - FOUR_CHANCE)
_Z_95 = 1.959963984540054
_MOST_BARS = 41


def chance_of(fours: int, spawns: int) -> float:
    """The chance of exactly this many 4s."""
    twos = spawns - fours
    ways = lgamma(spawns + 1) - lgamma(fours + 1) - lgamma(twos + 1)
    return exp(ways + fours * _LOG_FOUR + twos * _LOG_TWO)


def tails(fours: int, spawns: int) -> tuple[float, float]:
    """The chance of this many 4s or fewer, and of this many or more."""
    exactly = chance_of(fours, spawns)
    if fours < spawns * FOUR_CHANCE:
        fewer = exactly * _tail(fours, spawns - fours, 1 / _ODDS)
        return exactly + fewer, 1 - fewer
    more = exactly * _tail(spawns - fours, fours, _ODDS)
    return 1 - more, exactly + more


def _tail(falling: float, rising: float, odds: float) -> float:
    """The chances of all counts further from the mean, as a multiple of this count's chance.

    Each step turns one of the `falling` spawns into one of the `rising` kind, which is `odds`
    times as likely. The terms only shrink, so the sum stops when they no longer show.
    """
    falling, rising, total, term = float(falling), float(rising), 0.0, 1.0
    while term > 1e-11:
        rising += 1.0
        term *= odds * falling / rising
        falling -= 1.0
        total += term
    return total


def wilson_interval(fours: int, spawns: int) -> tuple[float, float]:
    """The 95% Wilson score interval for the dealer's chance of a 4."""
    pull = _Z_95 * _Z_95
    centre = (fours + pull / 2) / (spawns + pull)
    reach = _Z_95 * sqrt(fours * (spawns - fours) / spawns + pull / 4) / (spawns + pull)
    return centre - reach if fours else 0.0, centre + reach if fours < spawns else 1.0


def distribution(fours: int, spawns: int) -> list[tuple[int, int, float]]:
    """Bars of equal width for a picture: the first and last count of each, and their chance.

    They span four standard deviations each way from the mean, and further to take in `fours`.
    """
    mean = spawns * FOUR_CHANCE
    reach = 4 * sqrt(mean * (1 - FOUR_CHANCE)) + 1
    low, high = max(0, int(mean - reach)), min(spawns, int(mean + reach))
    first, last = min(low, fours), max(high, fours)
    width = (last - first) // _MOST_BARS + 1
    bars = []
    for start in range(first, last + 1, width):
        stop = min(start + width - 1, spawns)
        below = tails(start - 1, spawns)[0] if start else 0.0
        bars.append((start, stop, max(0.0, tails(stop, spawns)[0] - below)))
    return bars
