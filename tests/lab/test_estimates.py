import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from tilewise.lab.estimates import Tally, student_t

samples = st.lists(st.integers(-10_000, 4_000_000), min_size=2, max_size=60)


@pytest.mark.parametrize("freedom", [*range(1, 12), 30, 1000, 10**7])
def test_students_percentile_agrees_with_scipy(freedom):
    assert student_t(freedom) == pytest.approx(stats.t.ppf(0.975, freedom), rel=2e-4)


@given(samples)
def test_the_mean_has_students_interval(values):
    mean, (low, high) = Tally(values).mean()
    margin = stats.t.ppf(0.975, len(values) - 1) * np.std(values, ddof=1) / len(values) ** 0.5
    assert mean == pytest.approx(np.mean(values))
    assert (mean - low, high - mean) == pytest.approx((margin, margin), rel=2e-4, abs=1e-6)


@given(samples)
def test_the_median_is_the_middle_value(values):
    assert Tally(values).median().value == np.median(values)


def test_the_medians_interval_covers_it_95_times_in_100():
    for count in [*range(6, 300), 1000, 100_000]:
        low, high = Tally(np.arange(1, count + 1)).median().interval
        coverage = stats.binom.cdf(high - 1, count, 0.5) - stats.binom.cdf(low - 1, count, 0.5)
        assert 0.95 <= coverage <= (0.97 if count > 150 else 1), count


def test_too_few_games_give_no_interval():
    assert Tally([8]).mean() == (8, None)
    assert Tally([4, 8, 12, 16, 20]).median() == (12, None)


def test_a_share_has_wilsons_interval():
    value, interval = Tally([128] * 13 + [256] * 5 + [512] * 2).at_least(256)
    assert value == 0.35
    assert interval == pytest.approx(stats.binomtest(7, 20).proportion_ci(method="wilson"))


@given(samples, samples)
def test_figures_do_not_depend_on_how_values_were_batched(first, second):
    parts = Tally(second)
    parts.add(first)
    whole = Tally(first + second)
    assert (parts.mean(), parts.median()) == (whole.mean(), whole.median())
