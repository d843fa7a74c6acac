"""Files and text that a player brings into the page."""

from __future__ import annotations

from tilewise.core.records.reading import Reading, check_size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from tilewise.core.records.reading import SavedGame


def check_file(size: int) -> None:
    """Raises LimitError for a file too large to be worth reading."""
    check_size(size)


def read_in_slices(text: str | list[str]) -> Generator[float, None, SavedGame]:
    """`read_game` for a job, of a text or its pieces: yields the share of moves checked so far."""
    reading = Reading(text if isinstance(text, str) else "".join(text))
    while not reading.step(1000):
        yield reading.done / reading.total
    return reading.game
