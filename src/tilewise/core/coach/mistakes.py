"""Why one move is worse than another: the gravest difference between the boards that they leave."""

from __future__ import annotations

from tilewise.core.coach.chances import spawn_chances
from tilewise.core.coach.endings import ends_within
from tilewise.core.coach.findings import CROWDED_BELOW, LARGE, find_faults, panic_move
from tilewise.core.coach.merges import lined_up_pairs, merged_pairs
from tilewise.core.coach.orientation import QUIET_BELOW
from tilewise.core.coach.progress import goal_of
from tilewise.core.coach.shape import NEIGHBOURS, is_locked
from tilewise.core.figures import capital, percent
from tilewise.core.slides import slide_cells

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypeAlias

    from tilewise.core.coach.orientation import Orientation
    from tilewise.core.slides import Cells

    Found: TypeAlias = "Mistake | None"

_CLEAR_RISK = 0.1
_WORTH_NAMING = 8


class Mistake:
    """What a move does wrong: its `kind`, its losing `pattern` or None, and a `sentence`.

    `cells` are those that the sentence points at, on the board that the move's slide leaves.
    """

    def __init__(self, kind: str, pattern: str | None, sentence: str, cells: Cells = ()) -> None:
        self.kind = kind
        self.pattern = pattern
        self.sentence = capital(sentence)
        self.cells = sorted(cells)

    def __repr__(self) -> str:
        return f"<Mistake {self.kind}: {self.sentence}>"


class _Move:
    """A direction, and what its slide leaves: `cells` on the board, and their `view`."""

    def __init__(self, before: Cells, way: str, orientation: Orientation) -> None:
        self.way, self.before, self.orientation = way, before, orientation
        self.cells = slide_cells(before, way)[0]
        self.view = orientation.view(self.cells)
        self.free = self.cells.count(0)
        self.merged = merged_pairs(before, way)
        self.lined_up = lined_up_pairs(self.cells)
        self.faults = {fault.kind: fault for fault in find_faults(self.cells, orientation)}
        _, self.forces, self.ends = spawn_chances(self.view)

    def holding(self, tile: int) -> Cells:
        return tuple([cell for cell in range(16) if self.cells[cell] == tile])


def _risk_text(chance: float, other: str) -> str:
    return f"{other} only {percent(chance)}" if chance else f"{other} never does"


def _misses_goal(played: _Move, best: _Move) -> Found:
    goal = goal_of(played.before)
    if goal in best.cells and goal not in played.cells:
        return Mistake("misses-goal", None, f"{best.way} makes {goal}, and {played.way} does not.")
    return None


def _ends_game(played: _Move, best: _Move) -> Found:
    if played.ends <= best.ends:
        return None
    if played.ends < 1:
        risk = f"ends the game {percent(played.ends)} of the time, and "
        risk += _risk_text(best.ends, best.way)
    elif best.ends:
        risk = f"loses for certain, and {best.way} only {percent(best.ends)} of the time"
    else:
        risk = f"loses for certain, and {best.way} cannot end the game"
    return Mistake("ends-game", "crowded", f"{played.way} {risk}.", played.holding(0))


def _panic(played: _Move, best: _Move) -> Found:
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


def _ends_soon(played: _Move, best: _Move) -> Found:
    ours = ends_within(played.cells, 3)
    if ours < _CLEAR_RISK:
        return None
    theirs = ends_within(best.cells, 3)
    if ours < theirs + _CLEAR_RISK:
        return None
    other = f"only {percent(theirs)}" if theirs else "it need not"
    return Mistake(
        "ends-soon",
        "crowded",
        f"After {played.way}, the game ends within two more moves {percent(ours)} of the time, "
        f"however you play. After {best.way}, {other}.",
        played.holding(0),
    )


def _anchor_loose(played: _Move, best: _Move) -> Found:
    if "anchor-loose" not in played.faults or best.view[0] != max(best.view):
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


def _new_fault(played: _Move, best: _Move) -> Found:
    for kind in ("trapped-tile", "two-halves", "out-of-order"):
        if kind in played.faults and kind not in best.faults:
            cells = tuple(played.faults[kind].cells)
            tiles = sorted([played.cells[cell] for cell in cells])
            if kind == "trapped-tile":
                harm = f"a {tiles[0]} walled in by larger tiles"
            elif kind == "two-halves":
                harm = f"your {tiles[-1]} and your {tiles[-2]} on opposite sides"
            else:
                harm = f"the {tiles[0]} ahead of the {tiles[1]} in the {played.orientation.edge}"
            sentence = f"{played.way} leaves {harm}, and {best.way} does not."
            return Mistake(kind, kind, sentence, cells)
    return None


def _forces_banned(played: _Move, best: _Move) -> Found:
    if max(played.before) < QUIET_BELOW or played.forces <= best.forces:
        return None
    return Mistake(
        "forces-banned",
        None,
        f"After {played.way}, the new tile forces {played.orientation.banned} "
        f"{percent(played.forces)} of the time.",
        played.holding(0),
    )


def _drags_row(played: _Move, best: _Move) -> Found:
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


def _passes_merge(played: _Move, best: _Move, least: int) -> Found:
    missed = [tile for tile in best.merged if tile >= least and tile not in played.merged]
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


def _misses_pair(played: _Move, best: _Move, least: int) -> Found:
    missed = [
        tile
        for tile in best.lined_up
        if tile >= least and tile not in played.lined_up and tile not in played.merged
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


def _large_pair(played: _Move, best: _Move) -> Found:
    return _passes_merge(played, best, _WORTH_NAMING) or _misses_pair(played, best, _WORTH_NAMING)


def _less_space(played: _Move, best: _Move) -> Found:
    if played.free >= min(best.free, CROWDED_BELOW):
        return None
    cells = ("one free cell", "two free cells", "three free cells")[played.free - 1]
    return Mistake(
        "crowded",
        "crowded",
        f"{played.way} leaves only {cells}, and {best.way} leaves {best.free}.",
        played.holding(0),
    )


def _unlocked_row(played: _Move, best: _Move) -> Found:
    if max(played.before) < QUIET_BELOW or is_locked(played.view[:4]):
        return None
    if not is_locked(best.view[:4]):
        return None
    return Mistake(
        "open-anchor-row",
        None,
        f"{played.way} leaves the {played.orientation.edge} free to slide, and {best.way} "
        "leaves it locked.",
        played.orientation.cells(range(4)),
    )


def _buried(view: Cells) -> list[tuple[int, int, int]]:
    """Each tile that lies between the anchor row's edge and one at least four times as large."""
    return [
        (view[place + 4], view[place], place)
        for place in range(12)
        if 0 < 4 * view[place] <= view[place + 4] >= 2 * _WORTH_NAMING
    ]


def _buries(played: _Move, best: _Move) -> Found:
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


def _small_pair(played: _Move, best: _Move) -> Found:
    return _misses_pair(played, best, 2) if played.free < CROWDED_BELOW else None


def _steps(view: Cells) -> list[int]:
    """Each tile that touches one of twice its size, which is where its own merge should land."""
    return [
        tile
        for place, tile in enumerate(view)
        if tile >= 4 and 2 * tile in [view[near] for near in NEIGHBOURS[place]]
    ]


def _breaks_step(played: _Move, best: _Move) -> Found:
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


_GRAVEST_FIRST = (
    _misses_goal,
    _ends_game,
    _panic,
    _anchor_loose,
    _ends_soon,
    _new_fault,
    _forces_banned,
    _drags_row,
    _less_space,
    _large_pair,
    _buries,
    _unlocked_row,
    _breaks_step,
    _small_pair,
)


def find_mistake(cells: Cells, played: str, best: str, orientation: Orientation) -> Found:
    """What `played` does wrong and `best` does not, or None. Both are legal moves."""
    ours, theirs = _Move(cells, played, orientation), _Move(cells, best, orientation)
    for find in _GRAVEST_FIRST if played != best else ():
        mistake = find(ours, theirs)
        if mistake:
            return mistake
    return None


def why_mistake(cells: Cells, played: str, best: str, orientation: Orientation) -> str | None:
    """The sentence of `find_mistake`."""
    mistake = find_mistake(cells, played, best, orientation)
    return mistake.sentence if mistake else None
