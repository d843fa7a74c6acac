"""Games of a policy: a user's function that chooses the moves of many games in one call."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from tilewise.core.board import Board
from tilewise.engine.compiler.cache import Entry
from tilewise.engine.compiler.machine_code import native
from tilewise.engine.observations import PLANES
from tilewise.lab.actions import action_numbers
from tilewise.lab.errors import PlayerError

if TYPE_CHECKING:
    from collections.abc import Callable

    from numpy.typing import NDArray

    from tilewise.lab.games import Games
    from tilewise.lab.players import Player

_ADVANCE = Entry("tilewise.lab.array_steps:advance", ("float64", *["int64"] * 12))

_ONE_HOT = np.eye(PLANES, dtype=np.uint8)


def load_steps() -> Callable[..., int]:
    """`array_steps.advance`, compiled."""
    return native(_ADVANCE)


def play_side_by_side(player: Player, games: Games, rows: slice, records: bool) -> bytes:
    """Play these rows of `games` to their ends; gives their turns if asked. Raises PlayerError."""
    policy, start, seeds = player.function(), games.start, games.seeds[rows]
    count, moves = len(seeds), games.moves[rows]
    playing, actions = np.arange(count, dtype=np.int64), np.zeros(count, np.int64)
    shown, masks = games.exponents[rows].reshape(-1, 4, 4).copy(), np.zeros((count, 4), np.bool_)
    turns, history = np.zeros(count, np.uint8), bytearray()
    arrays = playing, shown, masks, actions, turns, games.scores[rows], moves, games.exponents[rows]
    advance, addresses = load_steps(), [array.ctypes.data for array in arrays]

    made, first_seed = 0, int(seeds[0])
    live = advance(0.0, first_seed, 0, made, count, *addresses)
    while live > 0:
        # Copies, which the policy may keep or change.
        one_hot = player.observation == "one_hot"
        observations = _ONE_HOT.take(shown[:live], axis=0) if one_hot else shown[:live].copy()
        try:
            answer = np.asarray(policy(observations, masks[:live].copy()))
        except (Exception, SystemExit) as error:
            raise player.failure(f"a batch from seed {first_seed}", error) from error
        actions[:live] = _actions(player, answer, masks[:live])
        live = advance(player.noise, first_seed, start.moves + made, made + 1, live, *addresses)
        made += 1
        if records:
            history += turns.data
    if live < 0:
        row = ~live
        board, seed = Board.from_exponents(shown[row]), seeds[playing[row]]
        raise PlayerError(
            f"The player {player.name} chose {actions[row]} on {board} (seed {seed}). "
            f"It must choose one of {np.flatnonzero(masks[row]).tolist()}, as its mask shows."
        )
    if not records:
        return b""
    by_game = np.frombuffer(history, np.uint8).reshape(made, count).T
    return by_game[np.arange(made) < moves[:, None]].tobytes()


def _actions(player: Player, answer: NDArray[Any], masks: NDArray[np.bool_]) -> NDArray[Any]:
    """A policy's answer as action numbers. Raises PlayerError."""
    kind, count = answer.dtype.kind, len(masks)
    if answer.shape == (count,) and (numbers := action_numbers(answer)) is not None:
        return numbers
    if answer.shape == (count, 4) and kind in "iuf":
        # A legal move outranks a blocked one even if its value is minus infinity.
        values = np.where(masks, np.maximum(answer, np.finfo(np.float64).min), -np.inf)
        if np.isnan(values).any():
            raise PlayerError(f"The player {player.name} gave a legal move the value NaN.")
        return np.asarray(values.argmax(axis=1))
    raise PlayerError(
        f"The player {player.name} answered {count:,} boards with {answer.dtype} of shape "
        f"{answer.shape}. It must return {count:,} actions, or {count:,} × 4 values."
    )
