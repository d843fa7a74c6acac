"""Why one move was worse than another, in the guide's terms."""

from __future__ import annotations

from tilewise.core.coach.findings import CROWDED_BELOW, find_faults, panic_move
from tilewise.core.coach.orientation import QUIET_BELOW
from tilewise.core.coach.shape import is_locked
from tilewise.core.coach.verdicts import Verdict
from tilewise.core.figures import percent
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

_HARM = {
    "anchor-loose": "leaves your largest tile out of its corner",
    "trapped-tile": "leaves a small tile walled in",
    "two-halves": "leaves large tiles on opposite sides",
    "out-of-order": "leaves the chain out of order",
}


def space_passed_up(cells: Cells, played: str, other: str) -> int:
    """How many more cells `other` frees than `played` does on a crowded board; else 0."""
    if cells.count(0) >= CROWDED_BELOW:
        return 0
    return max(0, slide_cells(cells, other)[0].count(0) - slide_cells(cells, played)[0].count(0))


def why_mistake(cells: Cells, played: str, best: str, orientation: Orientation) -> str | None:
    """One sentence on what `played` does wrong and `best` does not; None if the coach sees nothing.

    Both are legal moves. Raises DirectionError.
    """
    if played == best:
        return None
    name = played[:1].upper() + played[1:]
    ours, theirs = Verdict(cells, played, orientation), Verdict(cells, best, orientation)
    if ours.ends_game > theirs.ends_game:
        other = f"only {percent(theirs.ends_game)}" if theirs.ends_game else "never"
        return f"{name} ends the game {percent(ours.ends_game)} of the time; {best}, {other}."
    if panic_move(cells, played, orientation):
        return f"{name} is a panic move: it pulls large tiles off the {orientation.edge}."

    left, better = slide_cells(cells, played)[0], slide_cells(cells, best)[0]
    unavoidable = [finding.kind for finding in find_faults(better, orientation)]
    for finding in find_faults(left, orientation):
        if finding.kind in _HARM and finding.kind not in unavoidable:
            return f"{name} {_HARM[finding.kind]}, and {best} does not."
    has_chain = max(cells) >= QUIET_BELOW
    if has_chain and ours.forces_banned > theirs.forces_banned:
        return (
            f"After {played}, the new tile forces {orientation.banned} "
            f"{percent(ours.forces_banned)} of the time."
        )
    space = space_passed_up(cells, played, best)
    if space:
        more = "one more cell" if space == 1 else f"{space} more cells"
        return f"The board is crowded, and {best} frees {more} than {played}."
    locks = [is_locked(orientation.view(slid)[:4]) for slid in (left, better)]
    if has_chain and locks == [False, True]:
        return f"{name} leaves the {orientation.edge} free to slide, and {best} leaves it locked."
    return None
