"""The compiled loops of `afterstates` and `policies`, over arrays given by their addresses."""

from __future__ import annotations

from tilewise.core.spawns import LARGEST_SEED, OPENING_TILES
from tilewise.engine.bitboard import (
    legal_moves,
    opening,
    plays_randomly,
    random_move,
    slide,
    slides,
    spawned,
)
from tilewise.engine.compiler.jit import inlined, int64s, lowest_bit, uint8s, uint32s
from tilewise.lab.byte_boards import flags_of, read_exponents, write_exponents

_BEYOND_BITBOARDS = 65536


def fill_afterstates(
    count: int, exponents_at: int, after_at: int, points_at: int, legal_at: int
) -> int:
    """Write the four slides of `count` boards, with their points and whether each moves a tile."""
    exponents, after = int64s(exponents_at), int64s(after_at)
    points, legal = uint32s(points_at), uint8s(legal_at)
    for index in range(count):
        board, high = read_exponents(exponents, index)
        slid, scored = slides(board)
        if high or scored[0] | scored[2] >= _BEYOND_BITBOARDS:
            for way in range(4):
                at = 4 * index + way
                moved, moved_high, points[at] = slide(board, high, way)
                write_exponents(after, at, moved, moved_high)
                legal[at] = moved != board or moved_high != high
        else:
            for way in range(4):
                at = 4 * index + way
                write_exponents(after, at, slid[way], 0)
                points[at], legal[at] = scored[way], slid[way] != board
    return 0


@inlined
def turn_byte(direction: int, slid: int, dealt: int) -> int:
    """A turn as `Record.packed` holds it, from the bitboards before and after its spawn."""
    bit = lowest_bit(dealt ^ slid)
    return direction | bit & 60 | (bit & 1) << 6


def advance(
    noise: float,
    first_seed: int,
    move: int,
    made: int,
    live: int,
    games_at: int,
    shown_at: int,
    masks_at: int,
    actions_at: int,
    turns_at: int,
    scores_at: int,
    moves_at: int,
    endings_at: int,
) -> int:
    """Play move number `move` in each of `live` games; with `made` at 0, start them instead.

    `games`, `shown` (exponents), `masks` and `actions` have a row for each game in play; those that
    end are dropped from them. The other arrays have a row for each game, whose seed is its row
    past `first_seed`. An empty board starts from its opening. Returns how many games play on, or
    `~row` for the first action that is not legal.
    """
    games, shown, masks = int64s(games_at), int64s(shown_at), uint32s(masks_at)
    actions, turns, endings = int64s(actions_at), uint8s(turns_at), int64s(endings_at)
    scores, moves = int64s(scores_at), int64s(moves_at)
    if made:
        for row in range(live):
            if actions[row] >> 2 or not masks[row] >> 8 * actions[row] & 1:
                return ~row
    for row in range(live):
        game, direction = games[row], actions[row]
        seed = first_seed + game & LARGEST_SEED
        board, high = read_exponents(shown, row)
        if made:
            if noise and plays_randomly(seed, move, noise):
                direction = random_move(seed, move, legal_moves(board, high))
            slid, high, points = slide(board, high, direction)
            board = spawned(slid, high, seed, move + OPENING_TILES)
            scores[game] += points
            turns[game] = turn_byte(direction, slid, board)
        elif not board | high:
            board = opening(seed)
        write_exponents(shown, row, board, high)
        masks[row] = flags_of(legal_moves(board, high))
    kept = 0
    for row in range(live):
        game, top, bottom = games[row], shown[2 * row], shown[2 * row + 1]
        if masks[row]:
            games[kept], masks[kept] = game, masks[row]
            shown[2 * kept], shown[2 * kept + 1] = top, bottom
            kept += 1
        else:
            moves[game], endings[2 * game], endings[2 * game + 1] = made, top, bottom
    return kept
