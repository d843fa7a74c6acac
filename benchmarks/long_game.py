"""Legal games longer than any player manages, from a beam search that also places the spawns."""

import functools
import operator

import numpy as np
from numba import njit

from tilewise import Board, Record
from tilewise.core.sizes import size_of
from tilewise.core.slides import DIRECTIONS
from tilewise.core.spawns import with_tile
from tilewise.engine.bitboard import exponent_at, slide

_SNAKE = (0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12)
_BEAM = 48


@njit(cache=True)
def _disorder(board, high):
    """Low when the tiles fall along the snake, and are few."""
    total, last = 0, 1 << 20
    for cell in _SNAKE:
        tile = 1 << exponent_at(board, high, cell) & ~1
        total += max(0, tile - last) + 64 * (tile > 0)
        last = tile
    return total


@njit(cache=True)
def _search(exponents):
    """From a 2 in the first cell: for each spawn, its cell and the slide that follows it."""
    steps = np.zeros((len(exponents), _BEAM, 3), np.int8)
    lines = [(1, 0)]
    for level, exponent in enumerate(exponents):
        reached = [(0, 0, 0, 0) for _ in range(0)]
        for line, (board, high) in enumerate(lines):
            for cell in range(16):
                for direction in range(0 if exponent_at(board, high, cell) else 4):
                    spawned = board | exponent << 4 * cell
                    slid, slid_high, _ = slide(spawned, high, direction)
                    if slid != spawned or slid_high != high:
                        step = line << 6 | cell << 2 | direction
                        reached.append((_disorder(slid, slid_high), slid, slid_high, step))
        if not reached:
            raise RuntimeError("Every line of play ended.")
        ranks = np.array([way[0] * 4096 + (way[1] * 31 + way[2]) % 4093 for way in reached])
        lines = lines[:0]
        for index in np.argsort(ranks):
            _, board, high, step = reached[index]
            if len(lines) < _BEAM and (not lines or lines[-1] != (board, high)):
                steps[level, len(lines)] = step >> 6, step >> 2 & 15, step & 3
                lines.append((board, high))
    path, line = np.zeros((len(exponents), 2), np.int64), 0
    for level in range(len(exponents) - 1, -1, -1):
        path[level], line = steps[level, line, 1:], steps[level, line, 0]
    return path


@functools.cache
def long_record(moves):
    """A legal game of this many moves, up to 50,000, with one 4 in ten."""
    exponents = 1 + (np.random.default_rng(0).random(moves + 1) < 0.1)
    cells, directions = _search(exponents).T.tolist()
    tiles = (2**exponents).tolist()
    record = Record(Board([2] + [tiles[0] * (cell == cells[0]) for cell in range(1, 16)]))
    for direction, cell, tile in zip(directions[:-1], cells[1:], tiles[1:], strict=True):
        record.append(DIRECTIONS[direction], cell, tile, 100 + 37 * len(record) % 900)
    return record


@functools.cache
def long_5x5_record(moves):
    """A legal 5×5 game of this many moves, whose spawns fall where they are wanted."""
    size = size_of("5x5")
    snake = [5 * row + (4 - at if row % 2 else at) for row in range(5) for at in range(5)]
    along = operator.itemgetter(*snake)
    cells = (2, 2, *[0] * 23)
    record = Record(Board(cells))
    while len(record) < moves:
        slides = [(size.slide(cells, way)[0], way) for way in DIRECTIONS]
        slid, way = max((it for it in slides if it[0] != cells), key=lambda it: along(it[0]))
        cell = next(cell for cell in snake if not slid[cell])
        cells = with_tile(slid, cell, 2)
        record.append(way, cell, 2, 100 + 37 * len(record) % 900)
    return record
