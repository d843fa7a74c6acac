"""Legal games longer than any player manages, from a beam search that also places the spawns."""

import functools

import numpy as np
from numba import njit

from tilewise import Board, Record
from tilewise.core.sizes import size_of
from tilewise.core.slides import DIRECTIONS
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
    return _best_path(steps)


@njit(cache=True)
def _best_path(steps):
    path, line = np.zeros((len(steps), 2), np.int64), 0
    for level in range(len(steps) - 1, -1, -1):
        path[level], line = steps[level, line, 1:], steps[level, line, 0]
    return path


def _record(path, tiles, count):
    cells, directions = path.T.tolist()
    record = Record(Board([2] + [tiles[0] * (cell == cells[0]) for cell in range(1, count)]))
    for direction, cell, tile in zip(directions[:-1], cells[1:], tiles[1:], strict=True):
        record.append(DIRECTIONS[direction], cell, tile, 100 + 37 * len(record) % 900)
    return record


@functools.cache
def long_record(moves):
    """A legal game of this many moves, up to 50,000, with one 4 in ten."""
    exponents = 1 + (np.random.default_rng(0).random(moves + 1) < 0.1)
    return _record(_search(exponents), (2**exponents).tolist(), 16)


@njit(cache=True)
def _push(cells, lines):
    """Slides `cells` in place; a Record's replay checks it against the rules."""
    for line in lines:
        filled = unmerged = 0
        for cell in line:
            tile, cells[cell] = cells[cell], 0
            if tile and tile == unmerged:
                cells[line[filled - 1]], unmerged = 2 * tile, 0
            elif tile:
                cells[line[filled]] = unmerged = tile
                filled += 1


@njit(cache=True)
def _search_5x5(levels, lines, snake):
    """As `_search`, on arrays of tiles, and with 2s alone."""
    steps = np.zeros((levels, _BEAM, 3), np.int8)
    boards, width = np.zeros((_BEAM, 25), np.int64), 1
    boards[0, 0] = 2
    reached, ways = np.zeros((100 * _BEAM, 25), np.int64), np.zeros((100 * _BEAM, 4), np.int64)
    for level in range(levels):
        found = 0
        for line in range(width):
            for cell in [cell for cell in snake if not boards[line, cell]][:6]:
                for direction in range(4):
                    cells = reached[found]
                    cells[:], moved, disorder, mixed, last = boards[line], False, 0, 0, 1 << 30
                    cells[cell] = 2
                    _push(cells, lines[direction])
                    for at in snake:
                        moved |= cells[at] != (2 if at == cell else boards[line, at])
                        disorder += max(0, cells[at] - last) + 64 * (cells[at] > 0)
                        mixed, last = (mixed * 31 + cells[at]) & 0xFFFFF, cells[at]
                    ways[found] = disorder << 20 | mixed, line, cell, direction
                    found += moved
        if not found:
            raise RuntimeError("Every line of play ended.")
        width, rank = 0, -1
        for index in np.argsort(ways[:found, 0]):
            if width < _BEAM and ways[index, 0] != rank:
                boards[width], steps[level, width] = reached[index], ways[index, 1:]
                width, rank = width + 1, ways[index, 0]
    return _best_path(steps)


@functools.cache
def long_5x5_record(moves):
    """A legal 5×5 game of this many moves."""
    lines = np.array([size_of("5x5").lines[way] for way in DIRECTIONS])
    snake = np.array([5 * row + (4 - at if row % 2 else at) for row in range(5) for at in range(5)])
    return _record(_search_5x5(moves + 1, lines, snake), [2] * (moves + 1), 25)
