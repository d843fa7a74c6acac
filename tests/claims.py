"""Checks what a message of the coach claims against its board, with none of the coach's code.

Words have their everyday meanings here. A new kind of message fails until it has a check.
"""

import inspect
import itertools
import random
from functools import cache

from pytest import approx

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
SIDES = {"top": "up", "bottom": "down", "left": "left", "right": "right"}


def line(way, index):
    """The cells of a row or column, leading edge first."""
    cells = range(4 * index, 4 * index + 4) if STEPS[way][1] else range(index, 16, 4)
    return list(cells)[:: -sum(STEPS[way])]


@cache
def pushed(tiles):
    """Four tiles pushed toward the first, where each tile goes, and the tile of each merge."""
    result, places, merged, fresh = [], {}, [], False
    for place, tile in enumerate(tiles):
        if tile and result[-1:] == [tile] and not fresh:
            result[-1], fresh = 2 * tile, True
            merged.append(tile)
        elif tile:
            result.append(tile)
            fresh = False
        places[place] = len(result) - 1 if tile else place
    return result + [0] * (4 - len(result)), places, merged


LINES = {way: [line(way, index) for index in range(4)] for way in STEPS}


def slide(cells, way):
    after = [0] * 16
    for own in LINES[way]:
        for cell, tile in zip(own, pushed(tuple(cells[cell] for cell in own))[0], strict=True):
            after[cell] = tile
    return tuple(after)


def destination(cells, way, cell):
    own = next(own for own in LINES[way] if cell in own)
    return own[pushed(tuple(cells[one] for one in own))[1][own.index(cell)]]


def merges(cells, way):
    return [tile for own in LINES[way] for tile in pushed(tuple(cells[cell] for cell in own))[2]]


def mergeable(cells):
    return {tile for way in STEPS for tile in merges(cells, way)}


def pairs(cells):
    return len(merges(cells, "right") + merges(cells, "down"))


def runs(cells, made=None):
    """The tiles that come of merging the size just made at every slide, with no spawns."""
    return {
        tile
        for way in STEPS
        for pair in merges(cells, way)
        if made in (None, pair)
        for tile in (2 * pair, *runs(slide(cells, way), 2 * pair))
    }


def legal(cells):
    return [way for way in STEPS if slide(cells, way) != cells]


def room(cells, way):
    """The free cells after this slide and the best one after it."""
    return max(slide(slide(cells, way), then).count(0) for then in STEPS)


def spawns(cells):
    return [
        ((*cells[:cell], tile, *cells[cell + 1 :]), chance / cells.count(0))
        for cell in range(16)
        for tile, chance in ((2, 0.9), (4, 0.1))
        if not cells[cell]
    ]


def ends(slid, more=0):
    """The chance that the game is over after the spawn and `more` moves, played to last."""
    if slid.count(0) > more + 1:
        return 0
    return sum(
        chance * min((ends(slide(after, way), more - 1) for way in legal(after)), default=1)
        for after, chance in spawns(slid)
    )


def distance(a, b):
    return abs(a // 4 - b // 4) + abs(a % 4 - b % 4)


TOUCHING = [[other for other in range(16) if distance(cell, other) == 1] for cell in range(16)]


def touch(cells, a, b):
    return any(
        cells[near] == b for cell in range(16) if cells[cell] == a for near in TOUCHING[cell]
    )


def places(cells, tile):
    return [cell for cell in range(16) if cells[cell] == tile]


def apart(cells, a, b):
    ends = itertools.product(places(cells, a), places(cells, b))
    return min(distance(one, other) for one, other in ends if one != other)


def far_apart(cells, a, b):
    """More than the board's width, which is three steps."""
    return any(distance(one, other) > 3 for one in places(cells, a) for other in places(cells, b))


def walled_in(cells, tile):
    """The cells of such tiles that have a larger one on every side, however much larger."""
    return [
        cell for cell in places(cells, tile) if all(cells[near] > tile for near in TOUCHING[cell])
    ]


class Scene:
    """A board, the player's corner, the move that is recommended, and each move's figure."""

    def __init__(self, cells, corner, along, best, figures, before=None):
        self.cells, self.best, self.figures, self.before = cells, best, figures, before or cells
        level, side = corner.split("-")
        edge, end = (level, side) if along == "row" else (side, level)
        self.toward = [SIDES[edge], SIDES[end]]
        self.banned, self.release = (OPPOSITE[way] for way in self.toward)
        self.names = {"corner": corner, "edge": f"{edge} {along}", "best": best}
        self.names |= {"banned": self.banned, "release": self.release}
        self.row = line(SIDES[end], 0 if edge in ("top", "left") else 3)
        self.corner = self.row[0]
        self.legal = legal(cells)
        self.after = {way: slide(cells, way) for way in self.legal}
        self.risk = {way: ends(slid) for way, slid in self.after.items()}
        self.subject = None
        """The direction, or the values of the finding, that "it" and "that" stand for."""

    def tiles(self, cells):
        return [cells[cell] for cell in self.row]

    def locked(self, cells):
        row = self.tiles(cells)
        return all(row) and all(a != b for a, b in itertools.pairwise(row))

    def home(self, cells):
        return cells[self.corner] == max(cells)

    def near_home(self, cells, tile):
        return any(
            cells[cell] == tile and destination(cells, way, cell) == self.corner
            for cell in range(16)
            for way in STEPS
        )

    def ahead(self, cells, small, large):
        row = self.tiles(cells)
        return small < large and small in row and large in row[row.index(small) :]

    def drags(self):
        return self.tiles(slide(self.cells, self.release)) != self.tiles(self.cells)

    def lifts(self, cells, tile):
        return any(
            cells[cell] == tile and destination(cells, self.banned, cell) != cell
            for cell in self.row
        )

    def behind(self, cells, small, large):
        """The cells of small tiles with a large one between them and the far side."""
        return [
            near
            for own in LINES[self.toward[0]]
            for near, far in itertools.pairwise(own)
            if (cells[near], cells[far]) == (small, large)
        ]

    def from_corner(self, way, tile):
        return min(distance(cell, self.corner) for cell in places(self.after[way], tile))

    def jumps(self, way):
        """The doublings from tile to tile along the rows, after a move on the board before."""
        slid = slide(self.before, way)
        rows = [
            [slid[cell].bit_length() for cell in own if slid[cell]] for own in LINES[self.release]
        ]
        return sum(abs(a - b) for row in rows for a, b in itertools.pairwise(row))

    def forces(self, way):
        return sum(p for after, p in spawns(self.after[way]) if legal(after) == [self.banned])

    def safe_permitted(self, cells):
        return any(way != self.banned and not ends(slide(cells, way)) for way in legal(cells))

    def cascades(self, ways, tile):
        """Whether each of these moves merges, and the last makes the tile, whatever spawns."""
        dice = random.Random(tile)
        for _ in range(4):
            cells = self.cells
            for count, way in enumerate(ways):
                if tile >> len(ways) - count not in merges(cells, way):
                    return False
                cells = dice.choice(spawns(slide(cells, way)))[0]
        return True


def _ends(s, played, risk, less):
    return (s.risk[played], s.risk[s.best]) == approx((risk, less)) and less < risk


def _advice(s):
    """For what only advises, and claims nothing."""
    return True


# A check gets the scene, and those of the message's values that it names. The values that the scene
# knows, such as `best` and `edge`, are checked for every message.
CLAIMS = {
    # The recommended move.
    "no-move": lambda s: not s.legal,
    "makes": lambda s, tile: s.after[s.best].count(tile) > s.cells.count(tile),
    "forced": lambda s: s.legal == [s.best],
    "exception": lambda s: s.best == s.banned and len(s.legal) > 1,
    "all-risk": lambda s, risk: all(one == approx(risk) for one in s.risk.values()),
    "own-risk": lambda s, risk: s.risk[s.best] == approx(risk),
    "leads": lambda s, chance, rest: (
        s.figures[s.best] == chance > rest == max(s.figures[w] for w in s.legal if w != s.best)
    ),
    "brings-home": lambda s, tile: (
        s.cells[s.corner] != tile == s.after[s.best][s.corner] == max(s.cells)
    ),
    "merges": lambda s, tile: tile in merges(s.cells, s.best),
    "lines-up": lambda s, tile: tile in mergeable(s.after[s.best]),
    "locks": lambda s: s.locked(s.after[s.best]) and not s.locked(s.cells),
    "presses": lambda s: s.best in s.toward,
    "spares-row": lambda s: s.tiles(s.after[s.best]) == s.tiles(s.cells),
    "keeps-ban": lambda s: all(destination(s.cells, s.best, cell) in s.row for cell in s.row),
    "gather": _advice,
    "cascade": lambda s, tile, ways: ways[0] == s.best and s.cascades(ways, tile),
    # One move against it.
    "misses-goal": lambda s, tile, played: (
        s.after[s.best].count(tile) > max(s.cells.count(tile), s.after[played].count(tile))
    ),
    "ends-more": lambda s, played, risk, less: _ends(s, played, risk, less),
    "ends-alone": lambda s, played, risk: _ends(s, played, risk, 0),
    "loses-more": lambda s, played, less: _ends(s, played, 1, less),
    "loses-alone": lambda s, played: _ends(s, played, 1, 0),
    "ends-soon": lambda s, played, risk, less: (
        (ends(s.after[played], 2), ends(s.after[s.best], 2)) == approx((risk, less))
    ),
    "panic": lambda s, played, tile: played == s.banned != s.best and s.lifts(s.cells, tile),
    "pulls-out": lambda s, played, tile: (
        s.cells[s.corner] == tile
        and destination(s.cells, played, s.corner) != s.corner
        and s.after[s.best][s.corner] >= tile
    ),
    "leaves-out": lambda s, played, tile: (
        tile in s.after[played] and s.after[played][s.corner] < tile <= s.after[s.best][s.corner]
    ),
    "stays-loose": lambda s, played, tile: (
        s.after[s.best][s.corner] < tile == max(s.after[s.best])
        and s.near_home(s.after[s.best], tile)
        and not s.near_home(s.after[played], tile)
    ),
    "leaves-walled-in": lambda s, played, tile: (
        walled_in(s.after[played], tile) and not walled_in(s.after[s.best], tile)
    ),
    "leaves-far-apart": lambda s, played, large, other: far_apart(s.after[played], large, other),
    "leaves-out-of-order": lambda s, played, small, large: (
        s.ahead(s.after[played], small, large) and not s.ahead(s.after[s.best], small, large)
    ),
    "forces-banned": lambda s, played, chance: (
        s.forces(played) == approx(chance) and chance > s.forces(s.best)
    ),
    "breaks-formation": lambda s, played, tile: (
        (six := sorted(range(16), key=s.cells.__getitem__)[-6:])
        and all(destination(s.cells, s.best, cell) == cell for cell in six)
        and any(s.cells[c] == tile and destination(s.cells, played, c) != c for c in six)
    ),
    "drags-row": lambda s, played, tile: (
        played == s.release
        and any(s.cells[cell] == tile and not s.after[played][cell] for cell in s.row)
    ),
    "parts-pair": lambda s, played, tile: (
        tile in merges(s.cells, s.best)
        and tile not in {*merges(s.cells, played), *mergeable(s.after[played])}
    ),
    "misses-pair": lambda s, played, tile: (
        tile in mergeable(s.after[s.best]) - mergeable(s.after[played])
    ),
    "less-space": lambda s, played, count, more: (
        s.after[played].count(0) == count < more == s.after[s.best].count(0)
    ),
    "unlocks": lambda s, played: (
        any(s.tiles(s.after[played]))
        and not s.locked(s.after[played])
        and s.locked(s.after[s.best])
    ),
    "buries": lambda s, played, small, large: (
        any(
            all(s.after[played][near] for near in TOUCHING[cell])
            for cell in s.behind(s.after[played], small, large)
        )
        and not s.behind(s.after[s.best], small, large)
    ),
    "breaks-step": lambda s, played, tile, double: (
        apart(s.after[played], tile, double) > 1 == apart(s.after[s.best], tile, double)
    ),
    "misses-run": lambda s, played, tile: (
        tile in runs(s.after[s.best]) - runs(s.after[played])
        and tile // 2 not in mergeable(s.after[s.best])
    ),
    "fewer-pairs": lambda s, played, count, fewer: (
        pairs(s.after[s.best]) == count > fewer == pairs(s.after[played])
    ),
    "strands-twin": lambda s, played, tile: (
        apart(s.after[played], tile, tile) > apart(s.after[s.best], tile, tile)
    ),
    "stuck-row": lambda s, played: (
        s.locked(s.after[played])
        and any(a < b for a, b in itertools.pairwise(s.tiles(s.after[played])))
        and not s.locked(s.after[s.best])
    ),
    "exposes": lambda s, played, tile: (
        touch(s.after[played], tile, 0) and not touch(s.after[s.best], tile, 0)
    ),
    "smaller-corner": lambda s, played, tile: (
        s.after[played][s.corner] < tile == s.after[s.best][s.corner]
    ),
    "misfit": lambda s, played, small, large: (
        touch(s.after[played], small, large) and not touch(s.after[s.best], small, large)
    ),
    "further-from-corner": lambda s, played, tile: (
        s.from_corner(played, tile) > s.from_corner(s.best, tile)
    ),
    "further-from-next": lambda s, played, small, large: (
        apart(s.after[played], small, large) > apart(s.after[s.best], small, large)
    ),
    "puts-off-merge": lambda s, played, tile: (
        tile in merges(s.cells, s.best) and tile not in merges(s.cells, played)
    ),
    "held-banned": lambda s, played: played == s.banned != s.best,
    # Findings, and what to do about them.
    "panicked": lambda s, played, tile: (
        played == s.banned and s.lifts(s.before, tile) and s.safe_permitted(s.before)
    ),
    "undo": _advice,
    "out-of-corner": lambda s, tile: max(s.cells) == tile != s.cells[s.corner],
    "puts-home": lambda s: s.home(s.after[s.best]),
    "build-beside": lambda s, tile: (
        not s.near_home(s.cells, max(s.cells))
        and s.cells[s.corner] == tile
        and max(s.cells) in [s.cells[near] for near in TOUCHING[s.corner]]
    ),
    "keep-together": lambda s: not s.near_home(s.cells, max(s.cells)),
    "nears-home": lambda s: (
        not s.home(s.after[s.best]) and s.near_home(s.after[s.best], max(s.cells))
    ),
    "even-so": _advice,
    "few-free": lambda s, count: s.cells.count(0) == count,
    "none-free": lambda s: all(s.cells),
    "no-merge": lambda s: not mergeable(s.cells),
    "walled-in": lambda s, tile: walled_in(s.cells, tile),
    "frees-tile": lambda s: not walled_in(s.after[s.best], s.subject["tile"]),
    "shift-wall": lambda s, wall: any(
        s.cells[near] == wall
        for cell in walled_in(s.cells, s.subject["tile"])
        for near in TOUCHING[cell]
    ),
    "far-apart": lambda s, large, other: far_apart(s.cells, large, other),
    "build-once": _advice,
    "out-of-order": lambda s, small, large: s.ahead(s.cells, small, large),
    "build-up": lambda s, small, large: s.ahead(s.cells, small, large),
    "mends-order": lambda s: not s.ahead(s.after[s.best], s.subject["small"], s.subject["large"]),
    "gap": lambda s: 0 < s.tiles(s.cells).count(0) < 4,
    "row-empty": lambda s: not any(s.tiles(s.cells)),
    "gap-drags": lambda s: 0 in s.tiles(s.cells) and s.drags(),
    "fills-gap": lambda s: all(s.tiles(s.after[s.best])),
    "keep-corner": lambda s, tile: not s.cells[s.corner] and tile == max(s.cells),
    "fill-first": lambda s: s.release != s.best and s.drags(),
    "fill-later": lambda s: 0 in s.tiles(s.cells),
    # About one habit.
    "slip-corner": lambda s, played: (
        not s.home(slide(s.before, played))
        and any(s.home(slide(s.before, way)) for way in legal(s.before))
    ),
    "slip-ban": lambda s, played: played == s.banned and len(legal(s.before)) > 1,
    "slip-space": lambda s: (
        max(room(s.before, way) for way in legal(s.before)) > room(s.before, s.subject)
    ),
    "slip-order": lambda s: min(s.jumps(way) for way in legal(s.before)) < s.jumps(s.subject),
    "avoid": lambda s: s.banned != s.best,
    "would-pull-out": lambda s, way, tile: (
        s.cells[s.corner] == tile and destination(s.cells, way, s.corner) != s.corner
    ),
    # A direction's verdict.
    "blocked": lambda s, way: way not in s.legal,
    "row-stays": lambda s: s.tiles(s.after[s.subject]) == s.tiles(s.cells),
    "toward-corner": lambda s: s.subject in s.toward,
    "banned-forced": lambda s: s.legal == [s.subject] == [s.banned],
    "banned-safest": lambda s: (
        s.subject == s.banned and not s.risk[s.banned] and not s.safe_permitted(s.cells)
    ),
    "banned-best": lambda s: s.subject == s.banned == s.best,
    "banned": lambda s: s.subject == s.banned != s.best,
    "can-end": lambda s, risk: s.risk[s.subject] == approx(risk),
    "can-force": lambda s, chance: s.forces(s.subject) == approx(chance),
    "drags": lambda s: s.subject == s.release and s.drags(),
}


@cache
def _named_by(claim):
    return list(inspect.signature(claim).parameters)[1:]


def check(message, scene):
    """Asserts a message, and gives its kind."""
    assert message.kind in CLAIMS, f"No check knows {message!r}."
    claim, values = CLAIMS[message.kind], message.values
    named = all(values.get(name, value) == value for name, value in scene.names.items())
    holds = named and claim(scene, *[values[name] for name in _named_by(claim)])
    assert holds, f'"{message}" is false of {scene.cells}, {scene.names}'
    assert "{" not in str(message)
    return message.kind


def check_reading(reading, figures, before=None):
    """Asserts all that a reading says, and why each other move is worse. Gives the kinds."""
    orientation, cells = reading.orientation, reading.board.cells
    scene = Scene(cells, orientation.corner, orientation.along, reading.best, figures, before)
    advice, warning = reading.advice, reading.warning
    against = filter(None, map(advice.against, scene.legal))
    said = [(warning and warning.message.values, [*reading.remarks, *advice.reasons, *against])]
    said += [(one.message.values, [one.message, *one.remedy]) for one in reading.findings]
    said += [(way, [verdict.message]) for way, verdict in reading.verdicts.items()]
    kinds = []
    for scene.subject, messages in said:
        kinds += [check(message, scene) for message in messages]
    return kinds
