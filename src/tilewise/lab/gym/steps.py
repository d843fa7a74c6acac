"""The environment's compiled step, for any number of games.

The games' state is one array: a row for each of the fields below, and a column for each game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from tilewise.core.spawns import LARGEST_SEED, OPENING_TILES
from tilewise.engine.bitboard import legal_moves, opening, slide, spawned
from tilewise.engine.compiler.jit import cached, inlined, wrapping_product
from tilewise.engine.observations import PLANES
from tilewise.lab.byte_boards import flags_of, write_exponents

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Fields = NDArray[np.int64]

FIELDS = BOARD, HIGH, SEED, MOVES, SCORE, STEPS, ENDED = range(7)
"""STEPS counts blocked moves too. ENDED asks for a new game at the next step."""

NEVER = NEXT_SEED = -1


@inlined
def _show(
    board: int, high: int, game: int, exponents: NDArray[np.int64], masks: NDArray[np.int32]
) -> int:
    """Write a game's sixteen exponents and four flags, a byte each; returns its legal moves."""
    write_exponents(exponents, game, board, high)
    legal = legal_moves(board, high)
    masks[game] = flags_of(legal)
    return legal


@inlined
def _new_game(fields: Fields, game: int, seed: int) -> None:
    if seed == NEXT_SEED:
        # Knuth's multiplier: the seeds run through all 2**53 values before one comes again.
        seed = wrapping_product(fields[SEED, game], 6364136223846793005) + 1 & LARGEST_SEED
    for field in range(len(fields)):
        fields[field, game] = 0
    fields[SEED, game], fields[BOARD, game] = seed, opening(seed)


@cached()
def new_game(fields: Fields, game: int, seed: int) -> None:
    """Start the game of `seed`, or for NEXT_SEED, of the seed that follows this game's."""
    _new_game(fields, game, seed)


@cached()
def observe(fields: Fields, exponents: NDArray[np.uint8], masks: NDArray[np.int8]) -> None:
    """Fill in every game's board and legal moves."""
    boards, flags = exponents.reshape(-1).view(np.int64), masks.reshape(-1).view(np.int32)
    for game in range(fields.shape[1]):
        _show(fields[BOARD, game], fields[HIGH, game], game, boards, flags)


@inlined
def _move(fields: Fields, game: int, direction: int) -> int:
    """Play a move, which changes nothing if it is blocked; returns its points."""
    board, high = fields[BOARD, game], fields[HIGH, game]
    slid, slid_high, points = slide(board, high, direction)
    dealt = spawned(slid, slid_high, fields[SEED, game], fields[MOVES, game] + OPENING_TILES)
    moved = (slid != board) | (slid_high != high)
    fields[BOARD, game], fields[HIGH, game] = dealt if moved else board, slid_high
    fields[MOVES, game] += moved
    fields[SCORE, game] += points
    return points


@cached()
def step_one(
    fields: Fields, direction: int, exponents: NDArray[np.uint8], mask: NDArray[np.int8]
) -> tuple[int, bool]:
    """Play a move in the first game and observe it; returns its points and whether it is over."""
    points = _move(fields, 0, direction)
    boards, flags = exponents.reshape(-1).view(np.int64), mask.view(np.int32)
    return points, not _show(fields[BOARD, 0], fields[HIGH, 0], 0, boards, flags)


@cached()
def step_all(
    fields: Fields,
    directions: NDArray[np.int64],
    most_steps: int,
    exponents: NDArray[np.uint8],
    masks: NDArray[np.int8],
    rewards: NDArray[np.float64],
    terminated: NDArray[np.bool_],
    truncated: NDArray[np.bool_],
) -> bool:
    """Step every game, or restart it if its last step ended it, and observe them all.

    Returns False, with nothing changed, unless every direction is 0 to 3.
    """
    bits = 0
    for direction in directions:
        bits |= direction
    if bits >> 2:
        return False
    for game in range(len(directions)):
        if fields[ENDED, game]:
            _new_game(fields, game, NEXT_SEED)
            rewards[game] = 0
        else:
            rewards[game] = _move(fields, game, directions[game])
            fields[STEPS, game] += 1
    boards, flags = exponents.reshape(-1).view(np.int64), masks.reshape(-1).view(np.int32)
    for game in range(len(directions)):
        terminated[game] = not _show(fields[BOARD, game], fields[HIGH, game], game, boards, flags)
        truncated[game] = fields[STEPS, game] == most_steps
        fields[ENDED, game] = terminated[game] | truncated[game]
    return True


@cached()
def one_hot(exponents: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """A last axis with a 1 at each cell's exponent."""
    planes = np.zeros((*exponents.shape, PLANES), np.uint8)
    flat = planes.reshape(-1)
    for cell, exponent in enumerate(exponents.reshape(-1)):
        flat[np.uint64(cell * PLANES + exponent)] = 1
    return planes
