"""Why one move is worse than another: the gravest difference between the boards that they leave."""

from __future__ import annotations

from tilewise.core.coach.mistakes import dangers, disorder, missed_merges, placing
from tilewise.core.coach.mistakes.move import Mistake, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

__all__ = ["Mistake", "find_mistake", "why_mistake"]

# Outright disasters come first, then the differences that most reliably mark the worse move.
_GRAVEST_FIRST = (
    missed_merges.misses_goal,
    dangers.ends_game,
    disorder.panic,
    disorder.anchor_loose,
    disorder.breaks_formation,
    dangers.ends_soon,
    disorder.stays_loose,
    disorder.new_fault,
    dangers.forces_banned,
    missed_merges.misses_run,
    disorder.drags_row,
    dangers.less_space,
    missed_merges.parts_pair,
    missed_merges.misses_pair,
    disorder.buries,
    disorder.unlocked_row,
    missed_merges.fewer_pairs,
    missed_merges.strands_twin,
    disorder.breaks_step,
    disorder.stuck_row,
    dangers.ends_sooner,
    placing.smaller_corner,
    placing.misfit,
    placing.further_from_corner,
    placing.further_from_next,
    placing.puts_off_merge,
    dangers.any_less_space,
    missed_merges.misses_small_pair,
    placing.exposes,
)


def find_mistake(cells: Cells, played: str, best: str, orientation: Orientation) -> Mistake | None:
    """What `played` does wrong and `best` does not, or None. Both are legal moves."""
    ours, theirs = Move(cells, played, orientation), Move(cells, best, orientation)
    for find in _GRAVEST_FIRST if played != best else ():
        mistake = find(ours, theirs)
        if mistake:
            return mistake
    return None


def why_mistake(cells: Cells, played: str, best: str, orientation: Orientation) -> str | None:
    """The sentence of `find_mistake`."""
    mistake = find_mistake(cells, played, best, orientation)
    return mistake.sentence if mistake else None
