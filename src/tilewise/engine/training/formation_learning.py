"""Teaching a formation's network from an exact table, on boards that good play meets. Compiled.

Weights lie as in `formation.layout`, except that the rows are 32-bit floats. After them each row
has a float for its own share of the learning rate, and a count of its uses.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from tilewise.engine.bitboard import draw, spawned
from tilewise.engine.compiler.jit import (
    cached,
    float32s,
    float64s,
    inlined,
    int64s,
    lowest_bit,
    prefetch,
    stack_space,
)
from tilewise.engine.compiler.vectors import (
    float_reader,
    positive_bits,
    store,
    total,
    where_positive,
)
from tilewise.engine.formation import layout
from tilewise.engine.formation.network import (
    LEAST_BEHIND,
    OPEN,
    SHORTFALL_SCALE,
    WON,
    best_chance,
    find_rows,
    free_sum,
    outcome,
    own_offset,
    shortfall_of,
    stage_of,
    units_at,
    units_of,
)
from tilewise.engine.formation.views import slid_views
from tilewise.engine.training.formation_tables import CERTAIN, Numbering, place_of, view_at

_ROW_BYTES = 4 * layout.WIDTH
RATES = layout.FIRST_ROW + _ROW_BYTES * layout.ROWS
USES = RATES + 4 * layout.ROWS
SIZE = USES + 4 * layout.ROWS
_SHARED_ERROR = 0.8
"""This much of the error that all of a board's moves share is ignored, since it changes no move."""
_LAYER_RATE = 0.05  # Against that of the rows.
_CLOSE = 0.4
"""A move that both the table and the network put this far behind the best counts half."""
_MOST_ERROR = 0.3
_MOST_STRAY = 12  # In a hundred moves.

_row_at = float_reader(layout.WIDTH)
# A slide's rows, their sums and its units, kept from the way forward for the way back.
_SUMS = 8 * layout.READS
_UNITS = _SUMS + _ROW_BYTES
_PASS = _UNITS + 4 * layout.UNITS
_pass_space, _slope_space, _move_space = (stack_space(n) for n in (4 * _PASS, _ROW_BYTES, 32))


@inlined
def _forward(at: int, view: int, pass_at: int) -> float:
    rows = int64s(pass_at)
    sums = _row_at(at + layout.FIRST_ROW + _ROW_BYTES * rows[0])
    for read in range(1, layout.READS):
        sums = sums + _row_at(at + layout.FIRST_ROW + _ROW_BYTES * rows[read])
    store(pass_at + _SUMS, sums)
    units = units_of(at, view, pass_at + _SUMS, positive_bits(sums))
    store(pass_at + _UNITS, units)
    return shortfall_of(at, view, units)


@inlined
def _backward(at: int, view: int, pass_at: int, step: float) -> None:
    """Move the shortfall by about `step`."""
    units, sums, slopes_at = units_at(pass_at + _UNITS), _row_at(pass_at + _SUMS), _slope_space()
    outputs_at, biases_at = (
        at + layout.OUTPUTS + own_offset(view),
        at + layout.BIASES + own_offset(view),
    )
    slopes = where_positive(units, units_at(outputs_at)) * step
    store(outputs_at, units_at(outputs_at) + units * (step * _LAYER_RATE))
    store(biases_at, units_at(biases_at) + slopes * _LAYER_RATE)
    active = positive_bits(sums)
    while active:
        place = lowest_bit(active)
        weights_at = at + layout.LAYER + 4 * layout.UNITS * place
        weights, input_ = units_at(weights_at), float32s(pass_at + _SUMS)[place]
        float32s(slopes_at)[place] = total(weights * slopes)
        store(weights_at, weights + slopes * (input_ * np.float32(_LAYER_RATE)))
        active &= active - 1
    change = where_positive(sums, _row_at(slopes_at))
    for read in range(layout.READS):
        row = int64s(pass_at)[read]
        row_at = at + layout.FIRST_ROW + _ROW_BYTES * row
        store(row_at, _row_at(row_at) + change * float32s(at + RATES)[row])
        float32s(at + USES)[row] += 1


@inlined
def _restart(index: Numbering, table: Any, games: Any, seed: int) -> int:
    """A board to go on from: an empty one, another game's that is nearly done, or any with hope."""
    kind = draw(seed, 0, 10)
    for attempt in range(1, 40 if kind > 2 else 0):
        if kind > 5:
            view = games[draw(seed, attempt, len(games))]
            if 4 * free_sum(view) > 3 << stage_of(index.walls):
                return int(view)
        else:
            view = view_at(index, draw(seed, attempt, len(table) >> 1) << 1)
            if CERTAIN // 5 < table[place_of(index, view)] < CERTAIN:
                return spawned(view, 0, seed, 0)
    return spawned(index.walls, 0, seed, 0)


@inlined
def _teach(
    at: int, afters: Any, chances: Any, count: int, passes_at: int, rate: float
) -> tuple[int, int]:
    """Learn from one board's slides; gives the network's choice among them, and the table's."""
    guesses, targets, weights = (
        float64s(_move_space()),
        float64s(_move_space()),
        float64s(_move_space()),
    )
    own = best = 0
    for move in range(count):
        guesses[move] = _forward(at, afters[move], passes_at + _PASS * move)
        behind = LEAST_BEHIND + 1 - chances[move] / (best_chance(at, afters[move]) + 1e-9)
        targets[move] = SHORTFALL_SCALE * np.sqrt(np.sqrt(behind))
        own = move if guesses[move] < guesses[own] else own
        best = move if targets[move] < targets[best] else best
    shared = weight = 0.0
    for move in range(count):
        gap = min(targets[move] - targets[best], guesses[move] - guesses[own]) / _CLOSE
        weights[move] = 1 / (1 + gap * gap)
        shared += weights[move] * (targets[move] - guesses[move])
        weight += weights[move]
    for move in range(count):
        error = targets[move] - guesses[move] - _SHARED_ERROR * shared / weight
        step = rate * weights[move] * min(max(error, -_MOST_ERROR), _MOST_ERROR)
        _backward(at, afters[move], passes_at + _PASS * move, step)
    return own, best


@cached()
def learn_moves(at: int, index: Numbering, table: Any, games: Any, seed: int, rate: float) -> None:
    """Make one move in each of `games`, and learn from all the moves that each one had.

    Half the games follow the table and half the network; all stray now and then.
    """
    passes_at, afters, chances = _pass_space(), int64s(_move_space()), float64s(_move_space())
    for game in range(len(games)):
        # The table is far from any cache.
        for after in slid_views(games[(game + 1) % len(games)], index.shape):
            if outcome(after, index.walls) == OPEN:
                prefetch(table.ctypes.data + 2 * place_of(index, after))
        view, count, won = games[game], 0, False
        for after in slid_views(view, index.shape):
            result = outcome(after, index.walls)
            won |= result == WON
            if after != view and result == OPEN:
                afters[count], chances[count] = after, table[place_of(index, after)] / CERTAIN
                find_rows(after, index.shape, int64s(passes_at + _PASS * count))
                count += 1
        if won or not count:
            games[game] = _restart(index, table, games, seed + game)
            continue
        own, best = _teach(at, afters, chances, count, passes_at, rate)
        chosen = own if game & 1 else best
        if draw(seed + game, 100, 100) < game // 2 % _MOST_STRAY:
            chosen = draw(seed + game, 101, count)
        games[game] = spawned(afters[chosen], 0, seed + game, 1)
