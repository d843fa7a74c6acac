"""The compiled engine's one entry point, for Python and the page."""

from __future__ import annotations

from tilewise.core.spawns import OPENING_TILES
from tilewise.engine.bitboard import legal_moves, plays_randomly, random_move, slide, spawned
from tilewise.engine.compiler.jit import float64s, inlined, int16s, int64s, stack_space, uint8s
from tilewise.engine.network import layout
from tilewise.engine.network.weights import BLOCK, HEADER_BYTES, KNOWN_AT
from tilewise.engine.search import arena
from tilewise.engine.search.expectimax import WORK, state_of
from tilewise.engine.search.root import ILLEGAL, clock, death_chance, judge, work_in

_MS_A_CALL = 20  # PLAY returns this often, so that it is clocked and can be interrupted.
_block_space = stack_space(2 * BLOCK)
_value_space = stack_space(32)


@inlined
def _unpack(at: int, main: bool) -> int:
    """Undo `weights.encode_weights` in place; gives the largest tile that the network knows."""
    file = at + (arena.FILE if main else arena.ENDGAME_FILE)
    weights, planes = int16s(file + HEADER_BYTES), uint8s(_block_space())
    for start in range(0, layout.SIZE, BLOCK):
        stored = uint8s(file + HEADER_BYTES + 2 * start)
        for place in range(2 * BLOCK):
            planes[place] = stored[place]
        for place in range(BLOCK):
            folded = int(planes[place]) | int(planes[BLOCK + place]) << 8
            weights[start + place] = folded >> 1 ^ -(folded & 1)
    if main:
        for place in range(layout.WIDE_START + layout.STAGE_SIZE, layout.SIZE):
            weights[place] += weights[place - layout.STAGE_SIZE]
    return int(1 << int64s(file + KNOWN_AT)[0])


@inlined
def _judge_board(at: int, number: int, depth: int, ms: float) -> None:
    exponents = uint8s(at + arena.BOARDS + 16 * number)
    board = high = 0
    for cell in range(16):
        board |= (int(exponents[cell]) & 15) << 4 * cell
        high |= int(exponents[cell]) >> 4 << 4 * cell
    answer_at = at + arena.ANSWERS + arena.ANSWER_BYTES * number
    answer = float64s(answer_at)
    answer[arena.BEST], answer[arena.DEPTH] = judge(at, board, high, depth, ms, answer_at, False)
    for direction in range(4):
        if answer[direction] != ILLEGAL:
            slid, slid_high, _ = slide(board, high, direction)
            answer[arena.DEATH + direction] = death_chance(slid, slid_high)


@inlined
def _play(at: int, depth: int, ms: float) -> int:
    """Go on with the arena's game for a while; gives the moves made, 0 once it is over."""
    game, noise, state = int64s(at + arena.GAME), float64s(at + arena.NOISE)[0], state_of(at)
    board, high, seed, first = game[0], game[1], game[2], game[3]
    pause, made = state[WORK] + work_in(at, _MS_A_CALL), 0
    while made < arena.MOST_MOVES and state[WORK] <= pause:
        if noise and plays_randomly(seed, first + made, noise) and legal_moves(board, high):
            direction = random_move(seed, first + made, legal_moves(board, high))
        else:
            direction, _ = judge(at, board, high, depth, ms, _value_space(), True)
        if direction < 0:
            break
        board, high, points = slide(board, high, direction)
        board = spawned(board, high, seed, first + made + OPENING_TILES)
        uint8s(at + arena.DIRECTIONS)[made] = direction
        game[4] += points
        made += 1
    game[0], game[1], game[3] = board, high, first + made
    return made


def run(job: int, at: int, count: int, depth: int, ms: float) -> int:
    """Do one of `arena`'s jobs in the arena at address `at`. A `depth` of 0 searches by `ms`.

    UNPACK and UNPACK_ENDGAME ready a weights file. JUDGE answers `count` boards. PLAY goes on with
    the arena's game. CLOCK says that the last job took `ms`.
    """
    if job == arena.UNPACK or job == arena.UNPACK_ENDGAME:
        return _unpack(at, job == arena.UNPACK)
    if job == arena.PLAY:
        return _play(at, depth, ms)
    if job == arena.CLOCK:
        clock(at, ms)
    else:
        for number in range(count):
            _judge_board(at, number, depth, ms)
    return 0
