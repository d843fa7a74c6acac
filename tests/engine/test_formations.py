import json
import random
from functools import cache

import numba
import numpy as np
import pytest

from tests.engine import reference
from tests.engine.test_endgame import share_made
from tilewise import Board
from tilewise.core.coach.orientation import ORIENTATIONS
from tilewise.engine.errors import WeightsError
from tilewise.engine.formation.layout import BLOCK, SHAPES, SNAKE
from tilewise.engine.formation.network import formation_chance
from tilewise.engine.formation.views import swapped
from tilewise.engine.formation.weights import FILE_SIZE, FORMATIONS
from tilewise.engine.packing import pack
from tilewise.engine.training import formation_network
from tilewise.engine.training.formation_tables import CERTAIN, numbering, place_of, solved, view_at
from tilewise.engine.weights_file import HEADER_BYTES

HELD = {
    BLOCK: {0: 32768, 1: 16384, 2: 8192, 4: 4096, 5: 2048, 6: 32},
    SNAKE: {0: 32768, 1: 16384, 2: 8192, 3: 4096, 7: 2048, 6: 32},
}
BESIDE = {BLOCK: (7, 10), SNAKE: (5, 10)}
each_shape = pytest.mark.parametrize("shape", [BLOCK, SNAKE], ids=SHAPES)


def free_sum(shape, cells):
    return sum(cells) - sum(HELD[shape].values())


def filled(shape, rng, tiles):
    return tuple(HELD[shape].get(cell) or rng.choice(tiles) for cell in range(16))


def looked_up(shape, table, index, cells):
    return table[place_of(index, swapped(pack(cells)[0], shape))] / CERTAIN


@cache
def exact(shape, slid):
    """The chance of a second 32 beside the first, by plain recursion on the rules."""
    if any(slid[cell] != tile for cell, tile in HELD[shape].items() if cell != 6) or slid[6] < 32:
        return 0
    if 32 in [slid[cell] for cell in BESIDE[shape]] or slid[6] > 32:
        return 1
    empty, total = [cell for cell in range(16) if not slid[cell]], 0
    for cell in empty:
        for tile, odds in (2, 0.9), (4, 0.1):
            board = Board((*slid[:cell], tile, *slid[cell + 1 :]))
            if free_sum(shape, board.cells) <= 94:
                slides = (board.slide(way).board.cells for way in board.legal_moves())
                total += odds * max((exact(shape, to) for to in slides), default=0) / len(empty)
    return total


@numba.njit
def network_chance(at, shape, view):
    return formation_chance(at, shape, view, view)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("formations")


def table_of(shape, folder):
    return solved(shape, 5, folder / f"{SHAPES[shape]}-tables"), numbering(shape, 5)


@each_shape
def test_a_table_agrees_with_plain_recursion(folder, shape):
    (table, index), rng, doubtful = table_of(shape, folder), random.Random(0), 0
    while doubtful < 20:
        cells = filled(shape, rng, (0, 2, 4, 8, 16, 16))
        if 84 <= free_sum(shape, cells) <= 94:
            chance = looked_up(shape, table, index, cells)
            assert chance == pytest.approx(exact(shape, cells), abs=1e-4)
            doubtful += 0.01 < chance < 0.99


@pytest.mark.parametrize("stage", [4, 9])
def test_every_place_of_a_table_is_one_boards(stage):
    index = numbering(BLOCK, stage)
    for place in random.Random(0).sample(range(index.starts[-1, 0, 0]), 300):
        assert place_of(index, view_at(index, place)) == place


def test_a_table_that_is_cut_short_is_refused(tmp_path):
    (tmp_path / "block-32.table").write_bytes(b"short")
    with pytest.raises(WeightsError, match="cut short"):
        solved(BLOCK, 5, tmp_path)


@each_shape
def test_the_command_trains_a_network_that_has_learned(cli, folder, monkeypatch, shape):
    monkeypatch.setitem(formation_network._STAGES, shape, (5,))
    out = folder / SHAPES[shape]
    status, report, _ = cli("train", f"--{SHAPES[shape]}", out, "--moves", 300_000, "--json")
    assert (status, json.loads(report)["bytes"]) == (0, out.stat().st_size)
    weights = np.zeros(FILE_SIZE, np.uint8)
    FORMATIONS[shape].read(out, weights.data)
    (table, index), rng, pairs = table_of(shape, folder), random.Random(0), []
    while len(pairs) < 1000:
        cells = filled(shape, rng, (0, 0, 2, 4, 8, 16))
        if 50 <= free_sum(shape, cells) <= 80:
            view = swapped(pack(cells)[0], shape)
            guess = network_chance(weights.ctypes.data + HEADER_BYTES, shape, view)
            pairs.append((guess, looked_up(shape, table, index, cells)))
    assert np.corrcoef(np.transpose(pairs))[0, 1] > 0.25  # An untrained network has about 0.


@pytest.mark.parametrize(
    ("text", "tile", "least"),
    [
        ("edb2ca9332110010", 32768, 0.65),
        ("dca2b98332110010", 16384, 0.93),
        ("edb2ca3232110010", 32768, 0.55),
        ("edc2b32121100000", 32768, 0.4),
    ],
)
def test_the_block_is_won(engine, text, tile, least):
    assert share_made(engine, text, tile, 40, 3) >= least


def test_the_block_is_played_alike_in_every_orientation_and_beside_a_32768(engine):
    cells = Board.parse("edb2ca9364213110").cells
    [expected] = engine.chances([Board(cells)], 3)
    assert engine.chances([Board.parse("fec2dba364213110")], 3) == [expected]
    for orientation in ORIENTATIONS:
        [chances] = engine.chances([Board(orientation.view(cells))], 3)
        on_board = {orientation.on_board[way]: chance for way, chance in chances.items()}
        assert on_board == pytest.approx(expected, abs=0.005)


def test_a_snake_lives_to_merge(engine):
    # The other networks alone live through these moves in 90% of games.
    tiles = pack(Board.parse("acde983221100010").cells)
    lived = [engine.stretch(tiles, seed, 230)[1] is not None for seed in range(1000)]
    assert sum(lived) >= 935


@pytest.mark.parametrize("text", ["edcb328912100100", "fedc327912100100"])
def test_a_sound_snake_is_held_alike_in_every_orientation(engine, text):
    cells = Board.parse(text).cells
    expected = engine.hint(Board(cells), 2).values
    assert expected["down"] < 1 < min(expected["up"], expected["left"], expected["right"])
    for orientation in ORIENTATIONS:
        values = engine.hint(Board(orientation.view(cells)), 2).values
        on_board = {orientation.on_board[way]: value for way, value in values.items()}
        assert on_board == pytest.approx(expected)


def test_a_snake_that_cannot_be_held_is_played_by_the_other_networks(engine):
    board = Board.parse("dcb9457812120000")
    assert engine.hint(board, 2).values == pytest.approx(reference.expectimax(board, 2))


@pytest.mark.parametrize("text", ["dcba678953211301", "dcba678953201302"])
def test_moves_that_win_every_playout_keep_the_networks_order(engine, text):
    # Up wins a hint's few dozen playouts, but only 390 of 400; the best move wins all 400.
    board = Board.parse(text)
    [chances] = engine.chances([board])
    assert chances["up"] < 0.995 * chances[engine.hint(board).best]
