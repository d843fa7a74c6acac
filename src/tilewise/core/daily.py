"""The daily game: one seed for each calendar day, and a streak of days played."""

from __future__ import annotations

from tilewise.core.days import day_number, day_text, is_day, parse_day

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from datetime import date

_BASE = 2048 * 10**8
"""Above 32 bits, so that no seed that is drawn at random is a day's."""


def daily_seed(day: date | str) -> int:
    """The seed of that day's game: 2048 and the date's digits, as in 204820270131.

    `day` is a date, or text such as "2027-01-31". A datetime counts by its own calendar date,
    whatever its time zone. Raises DayError.
    """
    text = day.isoformat()[:10] if hasattr(day, "isoformat") else str(day)
    year, month, number = parse_day(text)
    return _BASE + year * 10_000 + month * 100 + number


def day_of_seed(seed: int) -> str | None:
    """The day whose game has this seed, if there is one."""
    digits = seed - _BASE
    text = day_text(digits // 10_000, digits // 100 % 100, digits % 100)
    return text if is_day(text) else None


def streaks(days: Iterable[str], today: str) -> tuple[int, int]:
    """The run of these days that is still going, and the longest run. Raises DayError.

    A run that ended yesterday is still going, since today is not over.
    """
    run = longest = previous = going = 0
    now = day_number(today)
    for number in sorted({day_number(day) for day in days}):
        run = run + 1 if number == previous + 1 else 1
        longest, previous = max(longest, run), number
        if abs(number - now) <= 1:  # Tomorrow too, for a player who has flown west.
            going = run
    return going, longest
