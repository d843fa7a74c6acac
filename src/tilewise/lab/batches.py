"""What a worker does: play a range of seeds."""

from __future__ import annotations

import random
import time
from contextlib import contextmanager
from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.errors import DirectionError
from tilewise.core.slides import DIRECTIONS
from tilewise.engine.compiler.cache import Entry
from tilewise.engine.packing import pack
from tilewise.lab.errors import PlayerError
from tilewise.lab.games import Games, Start
from tilewise.lab.players import COACH_PLAYERS, COMPILED_PLAYERS, SIMPLE_PLAYERS, thread_engine

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from tilewise.core.game import Game
    from tilewise.lab.players import Player, Strategy

Batch = list[tuple[Games, float]]
"""For each player, its games and the seconds that they took."""

_PLAY_OUT = Entry("tilewise.lab.simple_players:play_out", ("int64", "float64", *["int64"] * 10))
_NOISE_MOVE = Entry("tilewise.lab.simple_players:noise_move", ("float64", *["int64"] * 4))


def play_batch(players: Sequence[Player], start: Start, records: bool, seeds: range) -> Batch:
    batch = []
    for player in players:
        warm_up(player)
        began = time.perf_counter()
        games = play_games(player, start, records, seeds)
        batch.append((games, time.perf_counter() - began))
    return batch


def warm_up(player: Player) -> None:
    """Load or compile what `player` needs, which is no part of its speed."""
    if player.strategy == "engine":
        thread_engine(player.weights)
    elif player.strategy in COMPILED_PLAYERS:
        play_games(player, Start(), False, range(0))
    elif player.batch:
        from tilewise.lab.policies import load_steps

        load_steps()


def play_games(player: Player, start: Start, records: bool, seeds: range) -> Games:
    """Raises PlayerError if a user's function fails."""
    games = Games.blank(start, seeds)
    if player.strategy in SIMPLE_PLAYERS:
        turns = _play_simply(player, games, records)
    elif player.strategy in COACH_PLAYERS:
        from tilewise.lab.coach_players import play_coached

        turns = play_coached(player, games, records)
    elif player.strategy == "engine":
        turns = _play_by_engine(player, games, records)
    elif player.batch:
        turns = _play_by_policy(player, player.batch, games, records)
    else:
        turns = _play_by_function(player, games, records)
    games.turns = turns if records else None
    return games


def _play_simply(player: Player, games: Games, records: bool) -> bytes:
    from tilewise.engine.compiler.machine_code import (
        native,  # Other players need not wait for LLVM.
    )

    rule, start = SIMPLE_PLAYERS.index(player.strategy), games.start
    position = (*pack(start.board.cells if start.board else ()), start.score, start.moves)

    def turns_of_games(room: int) -> bytes:
        turns = np.empty(room, np.uint8)
        columns = games.seeds, games.scores, games.moves, games.exponents
        addresses = [column.ctypes.data for column in columns] + [room and turns.ctypes.data]
        native(_PLAY_OUT)(rule, player.noise, *position, len(games), *addresses)
        return turns.tobytes()

    # The games are the same each time, so a first pass tells how much room their turns need.
    turns_of_games(0)
    return turns_of_games(int(games.moves.sum())) if records else b""


def _play_by_engine(player: Player, games: Games, records: bool) -> bytes:
    engine, start, turns = thread_engine(player.weights), games.start, bytearray()
    for index, seed in enumerate(games.seeds.tolist()):
        end = engine.play(seed, player.depth, player.ms, player.noise, start.board, start.moves)
        games.enter(index, end.board, start.score + end.points, len(end.directions))
        if records:
            game = start.game(seed)
            for direction in end.directions:
                game.move(direction)
            turns += game.record.packed
    return bytes(turns)


def _play_by_policy(player: Player, batch: int, games: Games, records: bool) -> bytes:
    from tilewise.lab.policies import play_side_by_side

    turns = bytearray()
    with _random_state_restored():
        for first in range(0, len(games), batch):
            _seed_random_state(int(games.seeds[first]))
            turns += play_side_by_side(player, games, slice(first, first + batch), records)
    return bytes(turns)


def _play_by_function(player: Player, games: Games, records: bool) -> bytes:
    choose = player.function()
    turns = bytearray()
    with _random_state_restored():
        for index, seed in enumerate(games.seeds.tolist()):
            _seed_random_state(seed)
            game = games.start.game(seed)
            _finish(game, choose, player)
            games.enter(index, game.board, game.score, len(game.record))
            if records:
                turns += game.record.packed
    return bytes(turns)


def _seed_random_state(seed: int) -> None:
    random.seed(seed)
    np.random.seed(seed % 2**32)


@contextmanager
def _random_state_restored() -> Iterator[None]:
    ours, numpys = random.getstate(), np.random.get_state()
    try:
        yield
    finally:
        random.setstate(ours)
        np.random.set_state(numpys)


def _finish(game: Game, choose: Strategy, player: Player) -> None:
    while not game.over:
        board = game.board
        try:
            direction = (player.noise and _noise_move(game, player.noise)) or choose(board)
        except (Exception, SystemExit) as error:
            raise player.failure(f"{board} (seed {game.seed})", error) from error
        try:
            turn = game.move(direction)
        except DirectionError:
            turn = None
        if not turn:
            raise PlayerError(
                f"The player {player.name} chose {repr(direction)[:40]} on {board} "
                f"(seed {game.seed}). It must return one of {board.legal_moves()}."
            )


def _noise_move(game: Game, noise: float) -> str | None:
    from tilewise.engine.compiler.machine_code import native

    direction = native(_NOISE_MOVE)(noise, game.seed, game.moves, *pack(game.board.cells))
    return DIRECTIONS[direction] if direction >= 0 else None
