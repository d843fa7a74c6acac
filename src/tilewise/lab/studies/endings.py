"""How games are lost, and how long before the end they could still be saved."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tilewise.core.coach.patterns import PATTERN_LABELS
from tilewise.core.game import Game
from tilewise.engine.review import post_mortem
from tilewise.lab.estimates import share
from tilewise.lab.players import BOTTOM_LEFT, Player, thread_engine
from tilewise.lab.simulation import play
from tilewise.lab.studies.charts import Bar, Chart
from tilewise.lab.studies.experiment import ABOUT_MIDDLING, ABOUT_WEAK, ENGINE_DEPTH, MIDDLING, WEAK

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from pathlib import Path

    from tilewise.core.board import Board
    from tilewise.lab.studies.experiment import Experiment

REWINDS = (1, 3, 10, 30, 100)
"""How many moves before its end a lost game is taken up again."""
SAVED_MOVES = 100
"""A game is saved if it then outlasts its first end by this many moves."""

_OTHER_SPAWNS = 1 << 31
_LABELS = PATTERN_LABELS | {"none": "None of these"}


def losing_pattern(player: Player, seed: int) -> str:
    ending = post_mortem(play(player, seed), BOTTOM_LEFT.corner, BOTTOM_LEFT.along)
    return ending.pattern or "none"


def endings(experiment: Experiment) -> Iterator[tuple[str, Chart]]:
    for name, player, about in (("weak", WEAK, ABOUT_WEAK), ("middling", MIDDLING, ABOUT_MIDDLING)):
        found = experiment.each_seed(partial(losing_pattern, player))
        bars = [
            Bar(_LABELS[kind], share(found.count(kind), len(found)), extras={"kind": kind})
            for kind in _LABELS
        ]
        yield f"endings-{name}", Chart("What lost the game", about, "share", len(found), bars)


def engine_lasts(weights: Path | None, seed: int, board: Board, moves: int) -> bool:
    """Whether the engine makes this many moves from `board`."""
    engine, game = thread_engine(weights), Game(seed, board)
    while game.moves < moves and (direction := engine.hint(game.board, ENGINE_DEPTH).best):
        game.move(direction)
    return game.moves == moves


def middling_lasts(seed: int, board: Board, moves: int) -> bool:
    return len(play(MIDDLING, seed, board)) >= moves


def rescues(lasts: Callable[[int, Board, int], bool], seed: int) -> list[bool]:
    """For each of REWINDS, whether a middling game is saved from there, given other spawns."""
    turns = list(play(MIDDLING, seed).turns())
    tails = [turns[-rewind:] for rewind in REWINDS]
    return [lasts(seed ^ _OTHER_SPAWNS, tail[0].before, len(tail) + SAVED_MOVES) for tail in tails]


def last_moves(experiment: Experiment) -> Iterator[tuple[str, Chart]]:
    for name, rescuer, how in (
        ("decided", partial(engine_lasts, experiment.weights), "the engine takes over"),
        ("decided-again", middling_lasts, "the same player tries again"),
    ):
        games = experiment.each_seed(partial(rescues, rescuer))
        bars = [
            Bar(f"{rewind} move{'s' * (rewind > 1)} before the end", share(sum(saved), len(games)))
            for rewind, saved in zip(REWINDS, zip(*games, strict=True), strict=True)
        ]
        title = f"Lost games that last {SAVED_MOVES} moves longer when {how}"
        yield name, Chart(title, ABOUT_MIDDLING, "share", len(games), bars)
