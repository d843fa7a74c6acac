"""How games are lost, and how long before the end they could still be saved."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tilewise.core.coach.postmortem import PATTERNS, post_mortem
from tilewise.lab.advice.bench import ABOUT_MIDDLING, ABOUT_WEAK, MIDDLING, WEAK
from tilewise.lab.advice.charts import Bar, Chart
from tilewise.lab.estimates import share
from tilewise.lab.players import BOTTOM_LEFT, Player
from tilewise.lab.simulation import play, simulate

if TYPE_CHECKING:
    from collections.abc import Iterator

    from tilewise.lab.advice.bench import Bench

REWINDS = (1, 3, 10, 30, 100)
"""How many moves before its end a lost game is taken up again."""
SAVED_MOVES = 100
"""A game is saved if it then outlasts its first end by this many moves."""

_OTHER_SPAWNS = 1 << 31
_LABELS = {
    "panic-move": "A panic move",
    "trapped-tile": "A trapped tile",
    "out-of-order": "A chain out of order",
    "two-halves": "Two halves",
    "crowded": "Space passed up",
    None: "None of these",
}


def losing_pattern(player: Player, seed: int) -> str | None:
    return post_mortem(play(player, seed), BOTTOM_LEFT.corner, BOTTOM_LEFT.along).pattern


def endings(bench: Bench) -> Iterator[tuple[str, Chart]]:
    for name, player, about in (("weak", WEAK, ABOUT_WEAK), ("middling", MIDDLING, ABOUT_MIDDLING)):
        found = bench.each_seed(partial(losing_pattern, player))
        bars = [
            Bar(_LABELS[kind], share(found.count(kind), len(found)), facts={"kind": kind or "none"})
            for kind in (*PATTERNS, None)
        ]
        yield f"endings-{name}", Chart("What lost the game", about, "share", len(found), bars)


def rescues(rescuer: Player, seed: int) -> list[bool]:
    """For each of REWINDS, whether `rescuer` saves a middling game, given other spawns."""
    turns = list(play(MIDDLING, seed).turns())
    saved = []
    for rewind in REWINDS:
        left = turns[-rewind:]
        again = simulate(rescuer, 1, seed=seed ^ _OTHER_SPAWNS, jobs=1, board=left[0].before)
        if again.interrupted:
            raise KeyboardInterrupt
        saved.append(int(again.moves[0]) >= len(left) + SAVED_MOVES)
    return saved


def last_moves(bench: Bench) -> Iterator[tuple[str, Chart]]:
    engine = Player("engine", depth=1, weights=bench.weights)
    for name, rescuer, how in (
        ("decided", engine, "the engine takes over"),
        ("decided-again", MIDDLING, "the same player tries again"),
    ):
        games = bench.each_seed(partial(rescues, rescuer))
        bars = [
            Bar(f"{rewind} move{'s' * (rewind > 1)} before the end", share(sum(saved), len(games)))
            for rewind, saved in zip(REWINDS, zip(*games, strict=True), strict=True)
        ]
        title = f"Lost games that last {SAVED_MOVES} moves longer when {how}"
        yield name, Chart(title, ABOUT_MIDDLING, "share", len(games), bars)
