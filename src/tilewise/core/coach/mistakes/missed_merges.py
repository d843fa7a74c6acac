"""Moves that let a merge get away."""

from __future__ import annotations

from tilewise.core.coach.findings import CROWDED_BELOW, LARGE
from tilewise.core.coach.merges import run_of_merges
from tilewise.core.coach.mistakes.move import WORTH_NAMING, Mistake
from tilewise.core.coach.progress import goal_of
from tilewise.core.figures import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.mistakes.move import Move


def _gap(move: Move, tile: int) -> int:
    """The fewest steps between two such tiles; 0 without two."""
    cells = move.holding(tile)
    steps = [abs(a // 4 - b // 4) + abs(a % 4 - b % 4) for a in cells for b in cells if a < b]
    return min(steps) if steps else 0


def misses_goal(played: Move, best: Move) -> Mistake | None:
    goal = goal_of(played.before)
    if goal in best.cells and goal not in played.cells:
        return Mistake("misses-goal", None, f"{best.way} makes {goal}, and {played.way} does not.")
    return None


def misses_run(played: Move, best: Move) -> Mistake | None:
    tile = run_of_merges(best.cells)
    if tile < LARGE or tile // 2 in best.lined_up + played.merged:
        return None
    if tile <= run_of_merges(played.cells):
        return None
    return Mistake(
        "misses-run",
        "out-of-order",
        f"{best.way} lines up a run of merges to {tile}, and {played.way} does not.",
        played.holding(tile // 2),
    )


def parts_pair(played: Move, best: Move) -> Mistake | None:
    missed = [tile for tile in best.merged if tile >= WORTH_NAMING and tile not in played.merged]
    parted = [tile for tile in missed if tile not in played.lined_up]
    if not parted:
        return None
    tile = max(parted)
    return Mistake(
        "parts-pair",
        "out-of-order",
        f"{best.way} merges your two {tile}s, and {played.way} pulls them apart.",
        played.holding(tile),
    )


def misses_pair(played: Move, best: Move) -> Mistake | None:
    missed = [
        tile
        for tile in best.lined_up
        if tile >= WORTH_NAMING and tile not in played.lined_up and tile not in played.merged
    ]
    if not missed:
        return None
    tile = max(missed)
    crowded = played.free < CROWDED_BELOW
    return Mistake(
        "misses-pair",
        "crowded" if crowded else None,
        f"{best.way} leaves two {tile}s lined up to merge, and {played.way} does not.",
        played.holding(tile),
    )


def strands_twin(played: Move, best: Move) -> Mistake | None:
    for tile in sorted(set(played.cells), reverse=True):
        if tile >= WORTH_NAMING and 0 < _gap(best, tile) < _gap(played, tile):
            return Mistake(
                "strands-twin",
                "out-of-order",
                f"{played.way} leaves your {tile}s further apart than {best.way} does.",
                played.holding(tile),
            )
    return None


def fewer_pairs(played: Move, best: Move) -> Mistake | None:
    ours, theirs = len(played.lined_up), len(best.lined_up)
    if ours >= theirs or played.free > best.free:
        return None
    more, fewer = counted(theirs, "pair"), f"only {ours}" if ours else "none"
    return Mistake(
        "fewer-pairs",
        "crowded" if played.free < CROWDED_BELOW else None,
        f"{best.way} leaves {more} lined up to merge, and {played.way} {fewer}.",
    )
