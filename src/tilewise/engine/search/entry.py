"""The compiled engine's one entry point, for Python and the page."""

from __future__ import annotations

from typing import Any

from tilewise.core.spawns import LARGEST_SEED, OPENING_TILES
from tilewise.core.tiles import LARGEST_TILE
from tilewise.engine.bitboard import (
    legal_moves,
    plays_randomly,
    random_move,
    slide,
    slides,
    spawned,
)
from tilewise.engine.compiler.jit import float64s, inlined, int16s, int64s, stack_space, uint8s
from tilewise.engine.network import layout
from tilewise.engine.network.calibration import reading_of
from tilewise.engine.network.weights import BLOCK, HEADER_BYTES
from tilewise.engine.search import arena
from tilewise.engine.search.aiming import (
    choose_network,
    goal_exponent,
    is_due,
    top_exponent,
    want_chances,
)
from tilewise.engine.search.expectimax import HIDDEN, WORK, rate, state_of
from tilewise.engine.search.root import ILLEGAL, clock, death_chance, judge, work_in

_MS_A_CALL = 20  # PLAY returns this often, so that it is clocked and can be interrupted.
_FINEST_GAP = 0.01
_CASCADES, _CASCADE_MOVES = 100, 64
_block_space = stack_space(2 * BLOCK)
_value_space = stack_space(32)


@inlined
def _unpack(at: int, main: bool) -> None:
    """Undo `weights.encode_weights` in place."""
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


@inlined
def _given(at: int, number: int) -> tuple[int, int]:
    exponents = uint8s(at + arena.BOARDS + 16 * number)
    board = high = 0
    for cell in range(16):
        board |= (int(exponents[cell]) & 15) << 4 * cell
        high |= int(exponents[cell]) >> 4 << 4 * cell
    return board, high


@inlined
def _keep_order(chances: Any, ratings: Any, best: int) -> None:
    """No chance passes that of the best-rated move, and a small gap in rating carries over.

    The calibration cannot tell close moves apart: one who follows it alone drifts into its errors.
    """
    for direction in range(4):
        if 0 < chances[direction] < 1 and ratings[best] > 0:
            gap = min(1 - ratings[direction] / ratings[best], _FINEST_GAP)
            chances[direction] = min(chances[direction], chances[best] * (1 - gap))


@inlined
def _play_out(at: int, board: int, high: int, direction: int, seed: int, moves: int) -> float:
    """1 for the goal and 0 for a loss; or else the chance after `moves` more than this one."""
    values_at, goal = _value_space(), goal_exponent(board, high)
    for move in range(moves + 1):
        board, high, points = slide(board, high, direction)
        if points >= 1 << goal and top_exponent(board, high) == goal:
            return 1.0
        board = spawned(board, high, seed, move)
        direction, _ = judge(at, board, high, arena.PLAY_DEPTH, 0.0, values_at, arena.PLAY)
        if direction < 0:
            return 0.0
    judge(at, board, high, arena.PLAY_DEPTH, 0.0, values_at, arena.CHANCES)
    return float(float64s(values_at)[direction])


@inlined
def _play_out_board(at: int, number: int, games: int, moves: int) -> None:
    board, high = _given(at, number)
    answer = float64s(at + arena.ANSWERS + arena.ANSWER_BYTES * number)
    for direction in range(4):
        answer[direction] = ILLEGAL
        if legal_moves(board, high) >> direction & 1:
            total = 0.0
            for game in range(games):  # Past the largest seed: no real game has these spawns.
                total += _play_out(at, board, high, direction, LARGEST_SEED + 1 + game, moves)
            answer[direction] = total / games


@inlined
def _judge_board(at: int, job: int, number: int, depth: int, ms: float) -> None:
    board, high = _given(at, number)
    answer_at = at + arena.ANSWERS + arena.ANSWER_BYTES * number
    answer = float64s(answer_at)
    if (
        job == arena.CHANCES
        and 32768 <= 1 << top_exponent(board, high) < LARGEST_TILE
        and is_due(board, high)
    ):
        # No network has learned a cascade of such tiles, but it is short enough to play out.
        _play_out_board(at, number, _CASCADES, _CASCADE_MOVES)
        return
    answer[arena.BEST], answer[arena.DEPTH] = judge(at, board, high, depth, ms, answer_at, job)
    if job == arena.CHANCES and answer[arena.BEST] >= 0:
        ratings_at = _value_space()
        best, _ = judge(at, board, high, depth, ms, ratings_at, arena.JUDGE)
        _keep_order(answer, float64s(ratings_at), best)
    for direction in range(4):
        if answer[direction] != ILLEGAL:
            slid, slid_high, _ = slide(board, high, direction)
            answer[arena.DEATH + direction] = death_chance(slid, slid_high)


@inlined
def _read_slide(at: int, board: int, high: int, direction: int) -> None:
    """Answer with the calibration's reading of a slide of these true tiles."""
    searched, goal = choose_network(at, board, high)
    wanted, value_at = want_chances(at, board, high, searched), _value_space()
    int64s(value_at)[0] = slid = slides(searched)[0][direction]
    rate(at, value_at, 1)
    hidden, answer = int(state_of(at)[HIDDEN]), float64s(at + arena.ANSWERS)
    reading = reading_of(slid, int64s(value_at)[0], hidden, wanted, goal != 0)
    answer[0], answer[1], answer[2], answer[3] = reading


@inlined
def _play(at: int, count: int, depth: int, ms: float) -> int:
    """Go on with the arena's game for a while; gives the moves made, 0 once it is over.

    Given a `count`, it makes that many if it can, and answers with the reading of the last.
    """
    game, noise, state = int64s(at + arena.GAME), float64s(at + arena.NOISE)[0], state_of(at)
    board, high, seed, first = game[0], game[1], game[2], game[3]
    pause, made = state[WORK] + work_in(at, _MS_A_CALL), 0
    while made < (count or arena.MOST_MOVES) and (count or state[WORK] <= pause):
        if noise and plays_randomly(seed, first + made, noise) and legal_moves(board, high):
            direction = random_move(seed, first + made, legal_moves(board, high))
        else:
            direction, _ = judge(at, board, high, depth, ms, _value_space(), arena.PLAY)
        if direction < 0:
            break
        if made + 1 == count:
            _read_slide(at, board, high, direction)
        board, high, points = slide(board, high, direction)
        board = spawned(board, high, seed, first + made + OPENING_TILES)
        uint8s(at + arena.DIRECTIONS)[made] = direction
        game[4] += points
        made += 1
    game[0], game[1], game[3] = board, high, first + made
    return made


def run(job: int, at: int, count: int, depth: int, ms: float) -> int:
    """Do one of `arena`'s jobs in the arena at address `at`. A `depth` of 0 searches by `ms`.

    UNPACK and UNPACK_ENDGAME ready a weights file. JUDGE and CHANCES answer `count` boards, and so
    does PLAY_OUT, by `depth` games of `ms` moves. PLAY goes on with the arena's game. CLOCK says
    that the last job took `ms`.
    """
    if job == arena.PLAY:
        return _play(at, count, depth, ms)
    if job == arena.UNPACK or job == arena.UNPACK_ENDGAME:
        _unpack(at, job == arena.UNPACK)
    elif job == arena.CLOCK:
        clock(at, ms)
    elif job == arena.PLAY_OUT:
        for number in range(count):
            _play_out_board(at, number, depth, int(ms))
    else:
        for number in range(count):
            _judge_board(at, job, number, depth, ms)
    return 0
