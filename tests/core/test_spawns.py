from collections import Counter

import pytest
from scipy.stats import chisquare

from tilewise import Game
from tilewise.core.errors import SeedError
from tilewise.core.spawns import opening, spawn


def fairness(spawns, cells):
    """The p-value of (cell, tile) counts, against 10% fours on evenly chosen cells."""
    counts = Counter(spawns)
    assert set(counts) == {(cell, tile) for cell in cells for tile in (2, 4)}
    share = {2: 0.9, 4: 0.1}
    expected = [len(spawns) * share[tile] / len(cells) for _, tile in counts]
    return chisquare(list(counts.values()), expected).pvalue


@pytest.mark.parametrize("empty", [range(16), (0, 3, 5, 6, 10, 12, 15), (2, 9)])
def test_spawns_are_a_tenth_fours_and_uniform_over_the_empty_cells(empty):
    cells = tuple(0 if cell in empty else 8 for cell in range(16))
    assert fairness([spawn(cells, 7, number) for number in range(100_000)], empty) > 0.001


def test_the_openings_of_consecutive_seeds_are_fair():
    tiles = [pair for seed in range(10_000) for pair in enumerate(opening(seed)) if pair[1]]
    assert len(tiles) == 20_000
    assert fairness(tiles, range(16)) > 0.001


@pytest.mark.parametrize("seed", [-1, 2**53, 1.5, "7", float("nan")])
def test_a_seed_is_a_whole_number_in_range(seed):
    with pytest.raises(SeedError):
        Game(seed=seed)
