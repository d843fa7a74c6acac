"""A reading in words, as rows of a label and a text, for the command line and the page alike."""

from __future__ import annotations

from tilewise.core.figures import percent
from tilewise.core.slides import DIRECTIONS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.progress import Progress
    from tilewise.core.coach.reading import Reading
    from tilewise.core.coach.verdicts import Verdict


def progress_text(progress: Progress) -> str:
    text = f"{int(progress.share * 100)}% of {progress.goal}"
    if progress.share < 1 and progress.moves_left > 1:
        return f"{text}, about {progress.moves_left:,} moves to go"
    return f"{text}, with the last merges to go" if progress.moves_left else text


def shape_rows(reading: Reading) -> list[tuple[str, str]]:
    shape, orientation, cells = reading.shape, reading.orientation, reading.board.cells
    lock = "locked" if shape.anchor_row_locked else "not locked"
    rows = [
        ("Corner", f"{orientation.corner}, along the {orientation.edge} ({lock})"),
        ("Banned", orientation.banned),
        ("Release", orientation.release),
        ("Chain", " ".join([str(cells[cell]) for cell in shape.chain]) or "none"),
    ]
    if shape.cascade:
        rows.append(("Cascade", f"{', '.join(shape.cascade_moves)} makes {shape.cascade_tile}"))
    rows.append(("Free cells", str(shape.free_cells)))
    rows.append(("Progress", progress_text(reading.progress)))
    return rows


def kind_text(verdict: Verdict) -> str:
    return verdict.kind.replace("-", " ")


def verdict_text(verdict: Verdict) -> str:
    """The reason, and the chances that are not nil."""
    chances = [
        f"{what} ({percent(chance)})"
        for what, chance in (
            ("take the corner", verdict.takes_corner),
            ("force the banned move", verdict.forces_banned),
            ("end the game", verdict.ends_game),
        )
        if chance
    ]
    return verdict.reason + (f" The new tile may {' or '.join(chances)}." if chances else "")


def ranked_verdicts(reading: Reading) -> list[Verdict]:
    """Best first, and the blocked directions last."""
    blocked = [way for way in DIRECTIONS if way not in reading.ranking]
    return [reading.verdicts[way] for way in reading.ranking + blocked]


def direction_rows(reading: Reading) -> list[tuple[str, str]]:
    return [
        (
            verdict.direction + (" (best)" if verdict.direction == reading.best else ""),
            f"{kind_text(verdict)}: {verdict_text(verdict)}",
        )
        for verdict in ranked_verdicts(reading)
    ]
