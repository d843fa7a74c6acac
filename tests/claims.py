"""Checks what a sentence of the coach claims against its board, with none of the coach's code.

Every sentence must fit one of the patterns here, so a new one fails until it has a check.
"""

import itertools
import random
import re
from functools import cache

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
OPPOSITE = {"up": "down", "down": "up", "left": "right", "right": "left"}
SIDES = {"top": "up", "bottom": "down", "left": "left", "right": "right"}
COUNTS = {"no": 0, "none": 0, "one": 1, "two": 2, "three": 3}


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


def apart(cells, tile):
    own = [cell for cell in range(16) if cells[cell] == tile]
    return min(distance(a, b) for a, b in itertools.combinations(own, 2))


def walled_in(cells):
    return [
        cell
        for cell in range(16)
        if cells[cell] in (2, 4) and all(cells[near] >= 8 * cells[cell] for near in TOUCHING[cell])
    ]


def opposite_sides(cells, a, b):
    return any(
        (cells[one], cells[other]) == (a, b) and distance(one, other) >= 4
        for one in range(16)
        for other in range(16)
    )


def about(chance, text):
    """Whether a percentage, as it is worded, stands for this chance."""
    if text in ("0%", "100%"):
        return abs(100 * chance - int(text[:-1])) < 1e-4
    if text[0] in "<>":
        return 0 < chance < 0.01 if text[0] == "<" else 0.99 < chance < 1
    return abs(100 * chance - int(text[:-1])) < 0.5001


class Scene:
    """A board, the player's corner, the move that is recommended, and each move's figure."""

    def __init__(self, cells, corner, along, best, figures, before=None):
        self.cells, self.best, self.figures, self.before = cells, best, figures, before or cells
        level, side = corner.split("-")
        edge, end = (level, side) if along == "row" else (side, level)
        self.names = {"corner": corner, "edge": f"{edge} {along}"}
        self.toward = [SIDES[edge], SIDES[end]]
        self.banned, self.release = (OPPOSITE[way] for way in self.toward)
        self.row = line(SIDES[end], 0 if edge in ("top", "left") else 3)
        self.corner = self.row[0]
        self.legal = legal(cells)
        self.after = {way: slide(cells, way) for way in self.legal}
        self.risk = {way: ends(slid) for way, slid in self.after.items()}
        self.subject = None
        """The direction or the finding's sentence that "it" and "that" stand for."""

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

    def buried(self, cells, large):
        """The smaller tiles that have this one right behind them, seen from the anchor's edge."""
        return [
            cells[near]
            for own in LINES[self.toward[0]]
            for near, far in itertools.pairwise(own)
            if cells[far] == large and 0 < 4 * cells[near] <= large
        ]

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

    def note(self, *subject):
        self.subject = subject
        return True


# In a pattern, {w} is any direction, {best} the recommended one, {n} a number and {p} a
# percentage. The check gets the scene, and all of them but {best}.
CLAIMS = {
    # The recommended move.
    "No move is left": lambda s: not s.legal,
    "{best} makes {n}": lambda s, n: n in s.after[s.best] and n not in s.cells,
    "Only {best} moves, so it is forced": lambda s: s.legal == [s.best],
    "{best} is an exception to the ban": lambda s: s.best == s.banned and len(s.legal) > 1,
    "Every move ends the game {p} of the time": lambda s, p: all(
        about(risk, p) for risk in s.risk.values()
    ),
    "{best} ends the game {p} of the time": lambda s, p: about(s.risk[s.best], p),
    "Your chance of {n} is {p} after {best}, and at most {p} otherwise": lambda s, n, p, q: (
        n == max(2048, 2 * max(s.cells))
        and about(s.figures[s.best], p)
        and about(max(s.figures[way] for way in s.legal if way != s.best), q)
    ),
    "The coach ranks it first": lambda s: not s.figures,
    "{best} brings your {n} to the {corner} corner": lambda s, n: (
        s.cells[s.corner] != n == s.after[s.best][s.corner] == max(s.cells)
    ),
    "{best} merges two {n}s": lambda s, n: n in merges(s.cells, s.best),
    "{best} leaves two {n}s lined up to merge": lambda s, n: n in mergeable(s.after[s.best]),
    "{best} locks the {edge}": lambda s: s.locked(s.after[s.best]) and not s.locked(s.cells),
    "{best} presses tiles toward the {corner} corner": lambda s: s.best in s.toward,
    "{best} leaves the {edge} where it is": lambda s: s.tiles(s.after[s.best]) == s.tiles(s.cells),
    "{best} keeps to the ban": lambda s: s.best != s.banned,
    "Gather your largest tiles in the {corner} corner": lambda s: True,
    "Ready to make {n}: {ways}": lambda s, n, ways: ways[0] == s.best and s.cascades(ways, n),
    # One move against it.
    "{best} makes {n}, and {w} does not": lambda s, n, w: (
        n in s.after[s.best] and n not in s.after[w]
    ),
    "{w} ends the game {p} of the time, and {best} never does": lambda s, w, p: (
        about(s.risk[w], p) and not s.risk[s.best]
    ),
    "{w} ends the game {p} of the time, and {best} only {p}": lambda s, w, p, q: (
        about(s.risk[w], p) and about(s.risk[s.best], q) and s.risk[s.best] < s.risk[w]
    ),
    "{w} loses for certain, and {best} cannot end the game": lambda s, w: (
        about(s.risk[w], "100%") and not s.risk[s.best]
    ),
    "{w} loses for certain, and {best} only {p} of the time": lambda s, w, p: (
        about(s.risk[w], "100%") and about(s.risk[s.best], p) and p != "100%"
    ),
    "After {w}, the game ends within two more moves {p} of the time, however you play": (
        lambda s, w, p: about(ends(s.after[w], 2), p)
    ),
    "After {best}, only {p}": lambda s, p: about(ends(s.after[s.best], 2), p),
    "After {best}, it need not": lambda s: not ends(s.after[s.best], 2),
    "{w} is a panic move: it pulls your {n} off the {edge}": lambda s, w, n: (
        w == s.banned != s.best and s.lifts(s.cells, n)
    ),
    "{w} pulls your {n} out of the corner, and {best} does not": lambda s, w, n: (
        s.cells[s.corner] == n
        and destination(s.cells, w, s.corner) != s.corner
        and s.after[s.best][s.corner] >= n
    ),
    "{w} leaves your {n} out of the corner, and {best} does not": lambda s, w, n: (
        n in s.after[w] and s.after[w][s.corner] < n <= s.after[s.best][s.corner]
    ),
    "{w} leaves a {n} walled in by larger tiles, and {best} does not": lambda s, w, n: (
        n in [s.after[w][cell] for cell in walled_in(s.after[w])] and not walled_in(s.after[s.best])
    ),
    "{w} leaves your {n} and your {n} on opposite sides of the board": lambda s, w, a, b: (
        opposite_sides(s.after[w], a, b)
    ),
    "{w} leaves the {n} ahead of the {n} in the {edge}, and {best} does not": lambda s, w, a, b: (
        s.ahead(s.after[w], a, b) and not s.ahead(s.after[s.best], a, b)
    ),
    "After {w}, the new tile forces {w} {p} of the time": lambda s, w, forced, p: (
        forced == s.banned and about(s.forces(w), p) and s.forces(w) > s.forces(s.best)
    ),
    "{w} drags your {n} along the {edge}, and a new tile can land behind it": lambda s, w, n: (
        w == s.release and any(s.cells[cell] == n and not s.after[w][cell] for cell in s.row)
    ),
    "{best} merges your two {n}s, and {w} pulls them apart": lambda s, n, w: (
        n in merges(s.cells, s.best) and n not in {*merges(s.cells, w), *mergeable(s.after[w])}
    ),
    "{best} leaves two {n}s lined up to merge, and {w} does not": lambda s, n, w: (
        n in mergeable(s.after[s.best]) - mergeable(s.after[w])
    ),
    "{w} leaves only {count} free cells?, and {best} leaves {count}": lambda s, w, few, more: (
        s.after[w].count(0) == few < more == s.after[s.best].count(0)
    ),
    "{w} leaves the {edge} free to slide, and {best} leaves it locked": lambda s, w: (
        any(s.tiles(s.after[w])) and not s.locked(s.after[w]) and s.locked(s.after[s.best])
    ),
    "{w} buries a {n} behind your {n}, and {best} does not": lambda s, w, small, large: (
        small in s.buried(s.after[w], large) and not s.buried(s.after[s.best], large)
    ),
    "{w} leaves your {n} apart from your {n}, and {best} leaves them side by side": (
        lambda s, w, a, b: (
            {a, b} <= set(s.after[w])
            and not touch(s.after[w], a, b)
            and touch(s.after[s.best], a, b)
        )
    ),
    "{best} lines up a run of merges to {n}, and {w} does not": lambda s, n, w: (
        n in runs(s.after[s.best]) - runs(s.after[w]) and n // 2 not in mergeable(s.after[s.best])
    ),
    "{best} leaves your {n} one slide from the corner, and {w} does not": lambda s, n, w: (
        s.after[s.best][s.corner] < n == max(s.after[s.best])
        and s.near_home(s.after[s.best], n)
        and not s.near_home(s.after[w], n)
    ),
    "{best} leaves {count} pairs? lined up to merge, and {w} (?:only )?{count}": (
        lambda s, more, w, few: pairs(s.after[s.best]) == more > few == pairs(s.after[w])
    ),
    "{w} leaves your {n}s further apart than {best} does": lambda s, w, n: (
        apart(s.after[w], n) > apart(s.after[s.best], n)
    ),
    "{w} is banned here": lambda s, w: w == s.banned != s.best,
    "Play {best}": lambda s: True,
    # Findings, and what to do about them.
    "Pressing {w} pulls your {n} off the {edge}, and another move was open": lambda s, w, n: (
        w == s.banned and s.lifts(s.before, n) and s.safe_permitted(s.before)
    ),
    "Undo it, and look for another move": lambda s: True,
    "Your {n} is out of the {corner} corner": lambda s, n: max(s.cells) == n != s.cells[s.corner],
    "{best} puts your largest tile in the corner": lambda s: s.home(s.after[s.best]),
    "No slide brings it back yet, so build up the {n} beside it": lambda s, n: (
        not s.near_home(s.cells, max(s.cells))
        and s.cells[s.corner] == n
        and max(s.cells) in [s.cells[near] for near in TOUCHING[s.corner]]
    ),
    "No slide brings it back yet, so keep your large tiles together": lambda s: (
        not s.near_home(s.cells, max(s.cells))
    ),
    "{best} leaves it one slide from there": lambda s: (
        not s.home(s.after[s.best]) and s.near_home(s.after[s.best], max(s.cells))
    ),
    "Even so, play {best}": lambda s: True,
    "(?:Only )?{count} cells? (?:is|are) free": lambda s, n: s.cells.count(0) == n,
    "No move merges anything": lambda s: not mergeable(s.cells),
    "A {n} is walled in by larger tiles": lambda s, n: (
        n in [s.cells[cell] for cell in walled_in(s.cells)] and s.note(n)
    ),
    "{best} leaves no tile walled in": lambda s: not walled_in(s.after[s.best]),
    "Look for a way to shift or merge the {n} beside it": lambda s, n: any(
        (s.cells[cell],) == s.subject and s.cells[near] == n
        for cell in walled_in(s.cells)
        for near in TOUCHING[cell]
    ),
    "Your {n} and your {n} are on opposite sides of the board": lambda s, a, b: opposite_sides(
        s.cells, a, b
    ),
    "Build one chain only, and bring the two together": lambda s: True,
    "The {n} sits ahead of the {n} in the {edge}": lambda s, a, b: (
        s.ahead(s.cells, a, b) and s.note(a, b)
    ),
    "Build up the {n} until it matches the {n}": lambda s, a, b: s.subject == (a, b),
    "{best} mends that": lambda s: not s.ahead(s.after[s.best], *s.subject),
    "The {edge} has a gap": lambda s: 0 < s.tiles(s.cells).count(0) < 4,
    "The {edge} is empty": lambda s: not any(s.tiles(s.cells)),
    "The {edge} has a gap, so {w} would drag it along": lambda s, w: (
        0 in s.tiles(s.cells) and w == s.release and s.drags()
    ),
    "{best} fills it": lambda s: all(s.tiles(s.after[s.best])),
    "Keep the corner for your {n}": lambda s, n: not s.cells[s.corner] and n == max(s.cells),
    "Fill it before you press {w}": lambda s, w: w == s.release != s.best and s.drags(),
    "Fill it when you can": lambda s: 0 in s.tiles(s.cells),
    # A direction's verdict.
    "Nothing moves": lambda s: s.subject not in s.legal,
    "The {edge} stays where it is": lambda s: s.tiles(s.after[s.subject]) == s.tiles(s.cells),
    "It presses tiles toward the {corner} corner": lambda s: s.subject in s.toward,
    "It is banned, but forced: nothing else moves": lambda s: s.legal == [s.subject] == [s.banned],
    "It is banned, but every other move can end the game": lambda s: (
        s.subject == s.banned and not s.risk[s.banned] and not s.safe_permitted(s.cells)
    ),
    "It is banned, but this board is an exception": lambda s: s.subject == s.banned == s.best,
    "It is banned: it pulls away from the {edge}": lambda s: s.subject == s.banned != s.best,
    "It leaves one free cell, and no two equal tiles side by side": lambda s: (
        s.after[s.subject].count(0) == 1
        and not any(touch(s.after[s.subject], tile, tile) for tile in s.after[s.subject])
    ),
    "It leaves the tiles one short of a solid block": lambda s: s.forces(s.subject) > 0,
    "It drags the {edge} away from the corner": lambda s: s.subject == s.release and s.drags(),
}

_WAY = "up|down|left|right"
_SLOTS = {
    "w": (_WAY, str),
    "best": (_WAY, str),
    "ways": (f"(?:{_WAY}|, )+", lambda text: text.split(", ")),
    "n": (r"\d+", int),
    "count": (
        r"none|no|one|two|three|\d+",
        lambda text: COUNTS[text] if text in COUNTS else int(text),
    ),
    "p": (r"[<>]?\d+%", str),
    "corner": (r"\w+-\w+", str),
    "edge": (r"\w+ row|\w+ column", str),
}
_PATTERNS = {
    claim: re.compile(re.sub(r"{(\w+)}", lambda slot: f"({_SLOTS[slot[1]][0]})", claim.lower()))
    for claim in CLAIMS
}


@cache
def _parsed(sentence):
    for claim, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(sentence.lower()):
            slots = zip(re.findall(r"{(\w+)}", claim), match.groups(), strict=True)
            return claim, [(slot, _SLOTS[slot][1](text)) for slot, text in slots]
    raise AssertionError(f"No check knows the sentence {sentence!r}.")


def check(text, scene):
    """Asserts each sentence of the text, and gives their patterns."""
    claims = []
    for sentence in text.removesuffix(".").split(". "):
        claim, slots = _parsed(sentence)
        fixed = scene.names | {"best": scene.best}
        holds = all(fixed[slot] == value for slot, value in slots if slot in fixed) and CLAIMS[
            claim
        ](scene, *[value for slot, value in slots if slot not in fixed])
        assert holds, f"{sentence!r} is false of {scene.cells}, {fixed}: {text}"
        claims.append(claim)
    return claims


def check_reading(reading, figures, before=None):
    """Asserts all that a reading says, and why each other move is worse. Gives the patterns."""
    orientation, cells = reading.orientation, reading.board.cells
    scene = Scene(cells, orientation.corner, orientation.along, reading.best, figures, before)
    texts = [reading.sentence, reading.advice.reason]
    texts += [f"{finding.reason} {finding.advice}" for finding in reading.findings]
    texts += filter(None, map(reading.advice.why_not, scene.legal))
    claims = [claim for text in texts for claim in check(text, scene)]
    for scene.subject, verdict in reading.verdicts.items():
        claims += check(verdict.reason, scene)
    return claims
