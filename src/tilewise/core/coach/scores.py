"""What the coach's ranking thinks a row, a column and a slide are worth.

The engine compiles these very functions into the steady player, so they take only numbers: a
line's four exponents, nearest the corner first, and `ideas`, a bit for each of IDEAS that counts.
"""

from __future__ import annotations

from tilewise.core.coach.findings import CROWDED_BELOW

IDEAS = ("corner", "ban", "locked-row", "snake", "space")
CORNER, BAN, LOCKED_ROW, SNAKE, SPACE = 1, 2, 4, 8, 16
ALL_IDEAS = (1 << len(IDEAS)) - 1

# The weights were tuned by self-play. They are whole numbers, so that every interpreter adds them
# alike. A tile's *bulk* is its exponent squared; tuples go by row, from the anchor row outward.
_DISTANCE = (-1, 8, 16, 16)  # corner: the bulk in each row
_OVERHANG = (4, 3, 7)  # corner: bulk that exceeds that of the tile one row nearer
_CORNER_TAKEN = 400  # corner: times the chance
_FORCED = 18_700  # ban: times the chance
_LOCKED = 326  # locked-row
_GAP = 73  # locked-row: each hole in the anchor row
_CLIMB = (19, 2, 0, 0)  # snake: bulk gained along the snake, which should only fall
_ZIGZAG = 6  # snake: bulk by which a row both rises and falls
_STEP = 36  # snake: each doubling between neighbours in a row
_DIP = 3  # snake: bulk by which a tile lies under both its neighbours
_PAIR = 43  # space: times the exponent of two tiles that can merge
_CROWDING = 32  # space: times the square of the free cells that are lacking


def rise(near: int, far: int) -> int:
    """The bulk by which the further tile exceeds the nearer."""
    return far * far - near * near if far > near else 0


def line_score(a: int, b: int, c: int, d: int, step: int, ideas: int) -> int:
    """What counts in a row and a column alike, less `step` for each doubling between neighbours.

    Gaps do not part neighbours.
    """
    score = before = tile = 0
    for after in (a, b, c, d):
        if not after:
            continue
        if after == tile and ideas & SPACE:
            score += _PAIR * tile
        elif before > tile < after and ideas & SNAKE:
            score -= _DIP * rise(tile, min(before, after))
        if tile and ideas & SNAKE:
            score -= step * abs(after - tile)
        before, tile = tile, after
    return score


def row_score(a: int, b: int, c: int, d: int, index: int, locked: bool, ideas: int) -> int:
    """The worth of a row, `index` rows from the anchor row."""
    if index % 2:
        a, b, c, d = d, c, b, a
    score = line_score(a, b, c, d, _STEP, ideas)
    if ideas & CORNER:
        score -= _DISTANCE[index] * (a * a + b * b + c * c + d * d)
    if ideas & LOCKED_ROW and not index:
        score += _LOCKED * locked - _GAP * ((not a) + (not b) + (not c) + (not d))
    if ideas & SNAKE:
        climb = rise(a, b) + rise(b, c) + rise(c, d)
        fall = climb + a * a - d * d
        score -= _CLIMB[index] * climb + _ZIGZAG * min(climb, fall)
    return score


def column_score(a: int, b: int, c: int, d: int, ideas: int) -> int:
    score = line_score(a, b, c, d, 0, ideas)
    if ideas & CORNER:
        score -= _OVERHANG[0] * rise(a, b) + _OVERHANG[1] * rise(b, c) + _OVERHANG[2] * rise(c, d)
    return score


def slide_score(lines: int, free: int, takes_corner: float, forces: float, ideas: int) -> float:
    """The worth of a slide, from that of its eight lines, its free cells and `spawn_chances`."""
    lacking = CROWDED_BELOW - free
    if lacking > 0 and ideas & SPACE:
        lines -= _CROWDING * lacking * lacking
    score = float(lines)
    if takes_corner and ideas & CORNER:
        score -= _CORNER_TAKEN * takes_corner
    if forces and ideas & BAN:
        score -= _FORCED * forces
    return score
