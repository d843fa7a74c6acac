"""The players who follow one simple rule, compiled: whole games with no Python in the loop."""

from __future__ import annotations

from tilewise.core.spawns import LARGEST_SEED, OPENING_TILES
from tilewise.engine.bitboard import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    exponent_at,
    legal_moves,
    opening,
    plays_randomly,
    random_move,
    slide,
    spawned,
)
from tilewise.engine.compiler.jit import inlined, int64s, stack_space, uint8s
from tilewise.lab import players
from tilewise.lab.array_steps import turn_byte

_GREEDY, _CORNER = (players.SIMPLE_PLAYERS.index(name) for name in ("greedy", "corner"))
_LANES = 256
_lane_space = stack_space(8 * _LANES)


@inlined
def _unsigned(seed: int) -> int:
    """The seed as it is, but known to the compiler as not negative, which makes dealing cheaper."""
    return seed & LARGEST_SEED


@inlined
def _corner_move(legal: int) -> int:
    if legal >> DOWN & 1:
        return DOWN
    if legal >> LEFT & 1:
        return LEFT
    return RIGHT if legal >> RIGHT & 1 else UP


@inlined
def _richest_moves(board: int, high: int, legal: int) -> int:
    """The legal moves that score most. Opposite moves always score the same."""
    vertical, horizontal = slide(board, high, UP)[2], slide(board, high, LEFT)[2]
    if vertical == horizontal:
        return legal
    return 1 << UP | 1 << DOWN if vertical > horizontal else 1 << LEFT | 1 << RIGHT


@inlined
def _choice(
    rule: int, noise: float, board: int, high: int, legal: int, seed: int, move: int
) -> int:
    if not (noise and plays_randomly(seed, move, noise)):
        if rule == _CORNER:
            return _corner_move(legal)
        if rule == _GREEDY:
            legal = _richest_moves(board, high, legal)
    return random_move(seed, move, legal)


def play_out(
    rule: int,
    noise: float,
    start_board: int,
    start_high: int,
    start_score: int,
    start_moves: int,
    count: int,
    seeds_at: int,
    scores_at: int,
    moves_at: int,
    exponents_at: int,
    turns_at: int,
) -> int:
    """Play `count` seeds to their ends, filling in the columns of a `Games` at these addresses.

    `rule` indexes SIMPLE_PLAYERS. An empty start stands for the opening. Unless `turns_at` is 0,
    the moves' column must hold the games' lengths already, and their turns are written there end
    to end, as `Record.packed` holds them.
    """
    seeds, scores, moves = int64s(seeds_at), int64s(scores_at), int64s(moves_at)
    exponents, turns = uint8s(exponents_at), uint8s(turns_at)
    # Each step of a move waits for the one before it. Taking that step in many games in a row
    # gives the processor other work meanwhile, and is half as fast again.
    games, lane_seeds, firsts = int64s(_lane_space()), int64s(_lane_space()), int64s(_lane_space())
    boards, highs, points = int64s(_lane_space()), int64s(_lane_space()), int64s(_lane_space())
    legals, directions = int64s(_lane_space()), int64s(_lane_space())
    turns_before = 0
    for first in range(0, count, _LANES):
        live, made = min(_LANES, count - first), 0
        for lane in range(live):
            games[lane], lane_seeds[lane], firsts[lane] = (
                first + lane,
                seeds[first + lane],
                turns_before,
            )
            boards[lane] = start_board if start_board | start_high else opening(lane_seeds[lane])
            highs[lane], points[lane] = start_high, start_score
            turns_before += moves[first + lane]
        while live:
            for lane in range(live):
                legals[lane] = legal_moves(boards[lane], highs[lane])
            for lane in range(live - 1, -1, -1):
                if not legals[lane]:
                    game = games[lane]
                    scores[game], moves[game] = points[lane], made
                    for cell in range(16):
                        exponents[16 * game + cell] = exponent_at(boards[lane], highs[lane], cell)
                    live -= 1
                    games[lane], lane_seeds[lane] = games[live], lane_seeds[live]
                    firsts[lane], points[lane] = firsts[live], points[live]
                    boards[lane], highs[lane], legals[lane] = (
                        boards[live],
                        highs[live],
                        legals[live],
                    )
            move = start_moves + made
            for lane in range(live):
                board, high, seed = boards[lane], highs[lane], _unsigned(lane_seeds[lane])
                directions[lane] = _choice(rule, noise, board, high, legals[lane], seed, move)
            for lane in range(live):
                boards[lane], highs[lane], scored = slide(
                    boards[lane], highs[lane], directions[lane]
                )
                points[lane] += scored
            for lane in range(live):
                slid, seed = boards[lane], _unsigned(lane_seeds[lane])
                boards[lane] = spawned(slid, highs[lane], seed, move + OPENING_TILES)
                if turns_at:
                    turns[firsts[lane] + made] = turn_byte(directions[lane], slid, boards[lane])
            made += 1
    return 0


def noise_move(noise: float, seed: int, move: int, board: int, high: int) -> int:
    """The direction that a player with this `noise` takes at random here, or -1 if it chooses."""
    return (
        random_move(seed, move, legal_moves(board, high))
        if plays_randomly(seed, move, noise)
        else -1
    )
