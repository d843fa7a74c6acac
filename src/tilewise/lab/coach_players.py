"""Games of the two players who follow the coach: `coach` always, and `steady` but for its slips."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.board import Board
from tilewise.core.coach.steady import SLIPS
from tilewise.engine.chance import arena
from tilewise.engine.compiler.cache import Entry
from tilewise.engine.compiler.machine_code import native
from tilewise.lab.actions import action_number
from tilewise.lab.players import follow_coach

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from tilewise.lab.games import Games
    from tilewise.lab.players import Player

_FILL_TABLES = Entry("tilewise.lab.coach_steps:fill_tables", ("int64",))
_PLAY_ON = Entry("tilewise.lab.coach_steps:play_on", ("float64", "float64", *["int64"] * 8))
_MOVES_A_CALL = 4096


@cache
def _tables() -> NDArray[np.uint8]:
    """The chance model's arena, as far as the ranking needs it."""
    tables = np.zeros(arena.SIGMOID, np.uint8)
    native(_FILL_TABLES)(tables.ctypes.data)
    return tables


def play_coached(player: Player, games: Games, records: bool) -> bytes:
    """Play `games` to their ends; gives their turns if asked."""
    play_on, tables, turns = native(_PLAY_ON), _tables(), bytearray()
    settings = player.noise, SLIPS if player.strategy == "steady" else 0.0, tables.ctypes.data
    latest = np.empty(_MOVES_A_CALL, np.uint8)
    room = latest.ctypes.data, len(latest)
    exponents_at, scores_at = games.exponents.ctypes.data, games.scores.ctypes.data
    for row, seed in enumerate(games.seeds.tolist()):
        position = exponents_at + 16 * row, scores_at + 8 * row
        moves, coached = 0, -1
        while True:
            status = play_on(*settings, seed, games.start.moves + moves, coached, *position, *room)
            made = max(status, ~status)
            moves += made
            if records:
                turns += latest[:made].data
            if status >= 0:
                break
            coached = action_number(follow_coach(Board.from_exponents(games.exponents[row])))
        games.moves[row] = moves
    return bytes(turns)
