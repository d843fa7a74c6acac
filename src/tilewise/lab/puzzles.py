"""Making the puzzles that a newcomer starts with, from the games of imperfect players."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from tilewise.core.board import Board
from tilewise.core.coach.advice import recommended_move
from tilewise.core.coach.mistakes import find_mistake
from tilewise.core.coach.orientation import BANNED, PRESS, QUIET_BELOW, RELEASE, TUCK, Orientation
from tilewise.core.coach.progress import goal_of
from tilewise.core.coach.ranking import ranked_moves
from tilewise.core.coach.shape import Shape, chain_places
from tilewise.core.game import Game
from tilewise.core.practice.puzzles import LEVELS, cost_of
from tilewise.core.practice.themes import THEMES
from tilewise.engine.chance import ChanceModel

if TYPE_CHECKING:
    from tilewise.core.practice.puzzles import Puzzle

CLEAR_LEAD = 0.1
"""The chance by which the answer beats every other move."""
_PLAYOUTS, _PLAYOUT_MOVES = 1000, 100
_LEAST_CHANCE = 0.3
_PLAYERS = ("casual", "steady", "careless", "corner")
_GAMES_A_PUZZLE = 50  # After these, a rare theme is left short.
_HOME, _AS_VIEWED = Orientation(), Orientation("top-left")


def lead_of(best: str, chances: dict[str, float]) -> float:
    return chances[best] - max((p for way, p in chances.items() if way != best), default=1)


def _is_clear(best: str, chances: dict[str, float]) -> bool:
    return lead_of(best, chances) >= CLEAR_LEAD and chances[best] >= _LEAST_CHANCE


def play_out(
    model: ChanceModel, puzzle: Puzzle, games: int, seed: int, moves: int | None = None
) -> dict[str, float]:
    """Each legal move's chance, by `ChanceModel.playouts`."""
    view, ways = Board.from_hex(puzzle["view"]), list(puzzle["chances"])
    shares = model.playouts([view] * len(ways), ways, games, seed, moves)
    return dict(zip(ways, shares, strict=True))


def _theme(view: Board, best: str, lure: str) -> str | None:
    """None if the boards do not show why the lure is worse."""
    cascade = Shape(view.cells, _AS_VIEWED, best).cascade_moves
    if len(cascade) > 1 and cascade[0] == best != BANNED:
        return "cascade"
    mistake = find_mistake(view.cells, lure, best, _AS_VIEWED)
    if not mistake:
        return None
    if best == BANNED:
        return "exception"
    if mistake.kind in ("ends-game", "ends-soon"):
        return "tight-spot"
    # With the whole goal on the board, what counts is merging it, whatever the shape.
    return mistake.pattern if sum(view.cells) < goal_of(view.cells) else None


def _candidates(model: ChanceModel, seed: int) -> Iterator[Puzzle]:
    """A game's positions in which the network sees one clear answer."""
    game, views = Game(seed), []
    for direction in model.play(_PLAYERS[seed % len(_PLAYERS)], seed):
        if game.won:
            break
        if game.board.best_tile >= QUIET_BELOW:
            views.append(Board.trusted(_HOME.view(game.board.cells)))
        game.move(direction)
    # From a different move in each game, so that the puzzles are not all from one stage.
    start = seed * 97 % max(len(views), 1)
    views = views[start:] + views[:start]
    for view, chances in zip(views, model.chances(views), strict=True):
        best = max(chances, key=chances.__getitem__)
        if _is_clear(best, chances) and best == recommended_move(view.cells, _AS_VIEWED, chances):
            lure = next(way for way in ranked_moves(view.cells, _AS_VIEWED) if way != best)
            theme = _theme(view, best, lure)
            # Between a permitted move and the banned one there is little to find.
            if theme and (len(chances) > 2 or theme in ("panic-move", "exception")):
                yield {
                    "view": view.hex,
                    "chances": chances,
                    "best": best,
                    "lure": lure,
                    "theme": theme,
                }


def _hardness(puzzle: Puzzle) -> float:
    """Higher if the coach or habit misses it, the board is untidy, or moves are many or close."""
    best, chances, cells = puzzle["best"], puzzle["chances"], Board.from_hex(puzzle["view"]).cells
    coached = ranked_moves(cells, _AS_VIEWED)[0]
    habit = next(way for way in (PRESS, TUCK, RELEASE, BANNED) if way in chances)
    untidy = len(chain_places(cells)) < 2
    misses = 2 * (coached != best) + (habit != best) / 2
    return misses + 2 * untidy + len(chances) / 2 - 4 * cost_of(puzzle)


def make_puzzles(each: int, seed: int, found: Callable[[], object] = int) -> list[Puzzle]:
    """Up to `each` puzzles on each theme, easiest first. A game gives one a theme at most."""
    model, counts = ChanceModel(), Counter[str | None]()
    puzzles: dict[str, Puzzle] = {}
    for game in range(seed, seed + _GAMES_A_PUZZLE * each):
        wanted = {theme for theme in THEMES if counts[theme] < each}
        if not wanted:
            break
        for puzzle in _candidates(model, game):
            if (theme := puzzle["theme"]) in wanted and puzzle["view"] not in puzzles:
                wanted.discard(theme)
                chances = play_out(model, puzzle, _PLAYOUTS, 0, _PLAYOUT_MOVES)
                if _is_clear(puzzle["best"], chances):
                    puzzle["chances"] = {way: round(p, 3) for way, p in chances.items()}
                    puzzles[puzzle["view"]] = puzzle
                    counts[theme] += 1
                    found()
    ordered = sorted(puzzles.values(), key=_hardness)
    for place, puzzle in enumerate(ordered):
        puzzle["level"] = 1 + LEVELS * place // len(ordered)
    return ordered


def puzzles_text(puzzles: list[Puzzle], coach: int) -> str:
    """The file that the page reads, a puzzle a line; `coach` is the coach's fingerprint."""
    lines = ",\n".join(json.dumps(puzzle, separators=(",", ":")) for puzzle in puzzles)
    return f'{{"format":"tilewise-puzzles","version":1,"coach":{coach},"puzzles":[\n{lines}\n]}}\n'
