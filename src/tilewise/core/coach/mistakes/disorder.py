"""Moves that spoil the chain."""

from __future__ import annotations

from tilewise.core.coach.findings import LARGE, panic_move
from tilewise.core.coach.mistakes.move import WORTH_NAMING, Mistake
from tilewise.core.coach.orientation import QUIET_BELOW
from tilewise.core.coach.shape import NEIGHBOURS, corner_reach, is_locked

TYPE_CHECKING = False
if TYPE_CHECKING:
    from tilewise.core.coach.mistakes.move import Move
    from tilewise.core.slides import Cells


def _buried(view: Cells) -> list[tuple[int, int, int]]:
    """Each tile that lies between the anchor row's edge and one at least four times as large."""
    return [
        (view[place + 4], view[place], place)
        for place in range(12)
        if 0 < 4 * view[place] <= view[place + 4] >= 2 * WORTH_NAMING
    ]


def _steps(view: Cells) -> list[int]:
    """Each tile that touches one of twice its size, which is where its own merge should land."""
    return [
        tile
        for place, tile in enumerate(view)
        if tile >= 4 and 2 * tile in [view[near] for near in NEIGHBOURS[place]]
    ]


def panic(played: Move, best: Move) -> Mistake | None:
    panic = panic_move(played.before, played.way, played.orientation)
    if not panic:
        return None
    tile = max([played.before[cell] for cell in panic.cells])
    return Mistake(
        panic.kind,
        panic.kind,
        f"{played.way} is a panic move: it pulls your {tile} off the {played.orientation.edge}.",
        played.holding(tile),
    )


def anchor_loose(played: Move, best: Move) -> Mistake | None:
    if "anchor-loose" not in played.faults or best.view[0] < max(played.view):
        return None
    anchor = max(played.view)
    was_home = played.orientation.view(played.before)[0] == anchor
    harm = f"pulls your {anchor} out of" if was_home else f"leaves your {anchor} out of"
    return Mistake(
        "anchor-loose",
        "out-of-order",
        f"{played.way} {harm} the corner, and {best.way} does not.",
        played.holding(anchor),
    )


def stays_loose(played: Move, best: Move) -> Mistake | None:
    anchor = max(played.view)
    if (
        anchor < QUIET_BELOW
        or corner_reach(played.view) >= anchor
        or corner_reach(best.view) < anchor
    ):
        return None
    if best.view[0] >= anchor or anchor != max(best.view):
        return None
    return Mistake(
        "anchor-loose",
        "out-of-order",
        f"{best.way} leaves your {anchor} one slide from the corner, and {played.way} does not.",
        played.holding(anchor),
    )


def new_fault(played: Move, best: Move) -> Mistake | None:
    if max(best.view) < max(played.view):  # What counts as a fault goes by the largest tile.
        return None
    for kind in ("trapped-tile", "two-halves", "out-of-order"):
        if kind in played.faults and kind not in best.faults:
            cells = tuple(played.faults[kind].cells)
            tiles = sorted([played.cells[cell] for cell in cells])
            if kind == "two-halves":
                harm = f"your {tiles[-1]} and your {tiles[-2]} on opposite sides of the board"
                return Mistake(kind, kind, f"{played.way} leaves {harm}.", cells)
            if kind == "trapped-tile":
                harm = f"a {tiles[0]} walled in by larger tiles"
            else:
                harm = f"the {tiles[0]} ahead of the {tiles[1]} in the {played.orientation.edge}"
            sentence = f"{played.way} leaves {harm}, and {best.way} does not."
            return Mistake(kind, kind, sentence, cells)
    return None


def drags_row(played: Move, best: Move) -> Mistake | None:
    orientation = played.orientation
    row = orientation.view(played.before)[:4]
    moved = [place for place in range(4) if row[place] >= LARGE and not played.view[place]]
    if played.way != orientation.release or not moved:
        return None
    return Mistake(
        "drags-row",
        "out-of-order",
        f"{played.way} drags your {row[moved[0]]} along the {orientation.edge}, and a new tile "
        "can land behind it.",
        orientation.cells(moved),
    )


def buries(played: Move, best: Move) -> Mistake | None:
    unavoidable = [large for large, _, _ in _buried(best.view)]
    buried = [one for one in _buried(played.view) if one[0] not in unavoidable]
    if not buried:
        return None
    large, small, place = max(buried)
    return Mistake(
        "buries-tile",
        "trapped-tile",
        f"{played.way} buries a {small} behind your {large}, and {best.way} does not.",
        played.orientation.cells([place, place + 4]),
    )


def unlocked_row(played: Move, best: Move) -> Mistake | None:
    if max(played.before) < QUIET_BELOW or is_locked(played.view[:4]):
        return None
    if not any(played.view[:4]) or not is_locked(best.view[:4]):
        return None
    return Mistake(
        "open-anchor-row",
        None,
        f"{played.way} leaves the {played.orientation.edge} free to slide, and {best.way} "
        "leaves it locked.",
        played.orientation.cells(range(4)),
    )


def breaks_step(played: Move, best: Move) -> Mistake | None:
    kept = _steps(played.view)
    lost = [
        tile
        for tile in _steps(best.view)
        if tile not in kept and tile in played.view and 2 * tile in played.view
    ]
    if not lost:
        return None
    tile = max(lost)
    return Mistake(
        "breaks-chain",
        "out-of-order",
        f"{played.way} leaves your {tile} apart from your {2 * tile}, and {best.way} leaves "
        "them side by side.",
        played.holding(tile) + played.holding(2 * tile),
    )
