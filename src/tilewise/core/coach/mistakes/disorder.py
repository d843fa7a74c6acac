"""Moves that put large tiles out of place."""

from __future__ import annotations

from tilewise.core.coach.endgames import endgame_of
from tilewise.core.coach.finding import LARGE
from tilewise.core.coach.findings import panic_move
from tilewise.core.coach.mistakes.move import WORTH_NAMING, Mistake
from tilewise.core.coach.orientation import QUIET_BELOW
from tilewise.core.coach.patterns import Pattern
from tilewise.core.coach.shape import NEIGHBOURS, corner_reach, is_locked
from tilewise.core.words import Message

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
    tile = panic.message.values["tile"]
    message = Message(
        "panic",
        "{played:Direction} is a panic move: it pulls the {tile} off the {edge:edge}.",
        played=played.way,
        tile=tile,
        edge=played.orientation.edge,
    )
    return Mistake(panic.kind, panic.kind, message, played.holding(tile))


def anchor_loose(played: Move, best: Move) -> Mistake | None:
    anchor = max(played.view)
    if anchor < QUIET_BELOW or not played.view[0] < anchor <= best.view[0]:
        return None
    values = {"played": played.way, "best": best.way, "tile": anchor}
    if played.orientation.view(played.before)[0] == anchor:
        message = Message(
            "pulls-out",
            "{played:Direction} pulls the {tile} out of the corner, and {best:direction} does not.",
            **values,
        )
    else:
        message = Message(
            "leaves-out",
            "{played:Direction} leaves the {tile} out of the corner, and {best:direction} "
            "does not.",
            **values,
        )
    return Mistake("anchor-loose", "out-of-order", message, played.holding(anchor))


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
    message = Message(
        "stays-loose",
        "{best:Direction} leaves the {tile} one move from the corner, and {played:direction} "
        "does not.",
        played=played.way,
        best=best.way,
        tile=anchor,
    )
    return Mistake("anchor-loose", "out-of-order", message, played.holding(anchor))


def new_fault(played: Move, best: Move) -> Mistake | None:
    if max(best.view) < max(played.view):  # What counts as a fault goes by the largest tile.
        return None
    for fault in played.faults:
        if isinstance(fault, Pattern) and not fault.remains(best.view):
            message = fault.left_by(played.way, best.way)
            return Mistake(fault.kind, fault.kind, message, tuple(fault.cells))
    return None


def breaks_formation(played: Move, best: Move) -> Mistake | None:
    before, endgame = played.before, endgame_of(played.before)
    if not endgame or endgame.is_won(played.cells):
        return None
    moved = [before[cell] for cell in endgame.places if played.cells[cell] != before[cell]]
    if not moved or any(best.cells[cell] != before[cell] for cell in endgame.places):
        return None
    message = Message(
        "breaks-formation",
        "{played:Direction} moves the {tile}, and {best:direction} keeps the six large tiles "
        "still.",
        played=played.way,
        best=best.way,
        tile=moved[0],
    )
    return Mistake("breaks-formation", "out-of-order", message, played.holding(moved[0]))


def drags_row(played: Move, best: Move) -> Mistake | None:
    orientation = played.orientation
    row = orientation.view(played.before)[:4]
    moved = [place for place in range(4) if row[place] >= LARGE and not played.view[place]]
    if played.way != orientation.release or not moved:
        return None
    message = Message(
        "drags-row",
        "{played:Direction} drags the {tile} along the {edge:edge}, and a new tile can land "
        "behind it.",
        played=played.way,
        tile=row[moved[0]],
        edge=orientation.edge,
    )
    return Mistake("drags-row", "out-of-order", message, orientation.cells(moved))


def buries(played: Move, best: Move) -> Mistake | None:
    unavoidable = [large for large, _, _ in _buried(best.view)]
    buried = [
        (large, small, place)
        for large, small, place in _buried(played.view)
        if large not in unavoidable and all(played.view[near] for near in NEIGHBOURS[place])
    ]
    if not buried:
        return None
    large, small, place = max(buried)
    message = Message(
        "buries",
        "{played:Direction} buries the {small} behind the {large}, and {best:direction} does not.",
        played=played.way,
        best=best.way,
        small=small,
        large=large,
    )
    cells = played.orientation.cells([place, place + 4])
    return Mistake("buries-tile", "trapped-tile", message, cells)


def unlocked_row(played: Move, best: Move) -> Mistake | None:
    if max(played.before) < QUIET_BELOW or is_locked(played.view[:4]):
        return None
    if not any(played.view[:4]) or not is_locked(best.view[:4]):
        return None
    message = Message(
        "unlocks",
        "{played:Direction} leaves the {edge:edge} free to slide, and {best:direction} leaves it "
        "locked in place.",
        played=played.way,
        best=best.way,
        edge=played.orientation.edge,
    )
    return Mistake("open-anchor-row", None, message, played.orientation.cells(range(4)))


def stuck_row(played: Move, best: Move) -> Mistake | None:
    row = list(played.view[:4])
    if row == sorted(row, reverse=True) or not is_locked(tuple(row)) or is_locked(best.view[:4]):
        return None
    message = Message(
        "stuck-row",
        "{played:Direction} leaves the {edge:edge} stuck in the wrong order, and {best:direction} "
        "loosens it.",
        played=played.way,
        best=best.way,
        edge=played.orientation.edge,
    )
    return Mistake("stuck-row", "out-of-order", message, played.orientation.cells(range(4)))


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
    message = Message(
        "breaks-step",
        "{played:Direction} leaves the {tile} apart from the {double}, and {best:direction} "
        "leaves them side by side.",
        played=played.way,
        best=best.way,
        tile=tile,
        double=2 * tile,
    )
    cells = played.holding(tile) + played.holding(2 * tile)
    return Mistake("breaks-chain", "out-of-order", message, cells)
