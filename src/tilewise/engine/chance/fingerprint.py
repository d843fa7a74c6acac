"""A number that changes when the coach's ranking does, for what was measured with that ranking."""

from __future__ import annotations

import zlib
from itertools import product

from tilewise.core.coach import scores
from tilewise.core.coach.orientation import Orientation
from tilewise.core.coach.ranking import ranked_moves
from tilewise.core.game import Game

_GAMES = 8
_STRAY_EVERY = 7


def coach_fingerprint() -> int:
    """Of what the coach does, not of how it is written: its scores, and its rankings in games."""
    ideas, orientation = scores.ALL_IDEAS, Orientation()
    seen: list[object] = []
    for a, b, c, d in product((0, 1, 2, 5, 9), repeat=4):
        seen += [scores.row_score(a, b, c, d, row, bool(d % 2), ideas) for row in range(4)]
        seen.append(scores.column_score(a, b, c, d, ideas))
    seen += [scores.slide_score(0, free, 0.5, 0.25, ideas) for free in range(1, 16)]
    for seed in range(_GAMES):
        game, move = Game(seed), 0
        while ranking := ranked_moves(game.board.cells, orientation):
            seen.append(ranking)
            move += 1
            game.move(ranking[0 if move % _STRAY_EVERY else -1])
    return zlib.crc32(repr(seen).encode())
