"""The rules, compiled small enough to be inlined: they play a first visit until Python has come."""

from tilewise.core.spawns import OPENING_TILES
from tilewise.engine.bitboard import exponent_at, opening, slide_by_lines, spawned
from tilewise.engine.compiler.jit import int64s, uint32s

_SCORE, _MOVES, _BITBOARD = 16, 17, 9


def run(at: int, seed: int, direction: int) -> int:
    """Make a move in game `seed`, or with a negative `direction` open it.

    The zeroed memory `at` comes to hold sixteen tiles, the score and the moves, in 32 bits each,
    and then the bitboard.
    """
    numbers, board = uint32s(at), int64s(at)[_BITBOARD]
    if direction < 0:
        board = opening(seed)
    else:
        slid, _, points = slide_by_lines(board, 0, direction)
        if slid != board:
            board = spawned(slid, 0, seed, int(numbers[_MOVES]) + OPENING_TILES)
            numbers[_SCORE] += points
            numbers[_MOVES] += 1
    int64s(at)[_BITBOARD] = board
    for cell in range(16):
        numbers[cell] = 1 << exponent_at(board, 0, cell) & ~1
    return 0
