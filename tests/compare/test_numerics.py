"""The distributions, against enumeration and against SciPy."""

import itertools
import math

import numpy as np
import pytest
from pytest import approx
from scipy import special, stats

from radstat_server.numerics import (
    correlation,
    multiplicity,
    polychoric,
    random_tables,
    rank_distributions,
    studentized_range,
    table_network,
)
from radstat_server.numerics.shapiro_wilk import shapiro_wilk


def assert_is_distribution_of(distribution, outcomes):
    outcomes = np.array(list(outcomes))
    for value in range(outcomes.max() + 1):
        expected = (outcomes <= value).mean(), (outcomes >= value).mean()
        assert distribution.tails(value) == approx(expected)
    for p in (0.013, 0.21, 0.49, 0.77, 0.99):
        assert distribution.quantile(p) == np.quantile(outcomes, p, method="inverted_cdf")


@pytest.mark.parametrize("n", range(1, 8))
def test_rank_distributions_by_enumeration(n):
    signs = itertools.product((0, 1), repeat=n)
    assert_is_distribution_of(
        rank_distributions.signed_rank(n), (np.arange(1, n + 1) @ s for s in signs)
    )
    for m in (1, 2, 5):
        wins = (sum(c) - math.comb(m, 2) for c in itertools.combinations(range(m + n), m))
        assert_is_distribution_of(rank_distributions.rank_sum(m, n), wins)
    orders = itertools.permutations(range(n))
    concordant = (sum(a < b for a, b in itertools.combinations(order, 2)) for order in orders)
    assert_is_distribution_of(rank_distributions.concordant_pairs(n), concordant)


def test_far_tails_keep_their_digits():
    assert rank_distributions.rank_sum(120, 90).tails(120 * 90)[1] * math.comb(210, 90) == approx(1)
    assert rank_distributions.signed_rank(300).tails(0)[0] * 2.0**300 == approx(1)
    assert rank_distributions.concordant_pairs(100).tails(1)[0] * math.factorial(100) == approx(100)


@pytest.mark.parametrize(("n", "grades"), [(3, 3), (50, 2), (257, 9), (5000, 10**5), (200_000, 3)])
def test_kendall_against_scipy(n, grades):
    x, y = np.random.default_rng(n).integers(grades, size=(2, n))
    found, expected = correlation.kendall(x, y), stats.kendalltau(x, y, method="asymptotic")
    assert found.tau == approx(expected.statistic)
    assert 2 * special.ndtr(-abs(found.score) / found.variance**0.5) == approx(expected.pvalue)


@pytest.mark.parametrize("df", [1, 2, 7, 300, 1e6])
def test_the_range_of_two_is_students_t(df):
    for t in (0, 0.3, 2, 9, 25):
        expected = 2 * stats.t.sf(t, df)
        assert studentized_range.upper(t * 2**0.5, 2, df) == approx(expected, rel=1e-7, abs=0)
    assert studentized_range.quantile(0.99, 2, df) == approx(stats.t.ppf(0.995, df) * 2**0.5)


@pytest.mark.parametrize("groups", [3, 10, 100])
@pytest.mark.parametrize("df", [1, 5, 400])
def test_the_studentized_range_against_scipy(groups, df):
    for q in (1, 3, 5, 7):
        expected = stats.studentized_range.sf(q, groups, df)
        assert studentized_range.upper(q, groups, df) == approx(expected, rel=1e-5)


@pytest.mark.parametrize("n", [3, 4, 5, 6, 11, 12, 5000])
def test_shapiro_wilk_against_scipy(n):
    values = np.random.default_rng(n).normal(size=n)
    assert shapiro_wilk(values) == approx(tuple(stats.shapiro(values)), rel=1e-4)


def tables_with(rows, columns):
    if len(columns) == 1:
        yield [rows]
        return
    for column in itertools.product(*(range(total + 1) for total in rows)):
        if sum(column) == columns[0]:
            yield from ([column, *rest] for rest in tables_with(rows - column, columns[1:]))


@pytest.mark.parametrize("shape", [(2, 3), (3, 3), (2, 7), (3, 4), (3, 5), (4, 4)])
@pytest.mark.parametrize("seed", range(3))
def test_the_network_by_enumeration(shape, seed):
    random = np.random.default_rng(seed)
    table = random.poisson(9 / math.prod(shape), shape)
    table[np.arange(shape[1]) % shape[0], np.arange(shape[1])] += 1
    every = np.array(list(tables_with(table.sum(axis=1), table.sum(axis=0))))
    weights = 1 / special.factorial(every).prod(axis=(1, 2))
    expected = weights[weights <= 1.0000001 / special.factorial(table).prod()].sum() / weights.sum()
    assert table_network.exact_p_value(table) == approx(expected, rel=1e-10)
    assert table_network.exact_p_value(table.T[::-1]) == approx(expected, rel=1e-10)


@pytest.mark.parametrize("size", [2_000, 60_000])
@pytest.mark.parametrize("times", [1, 40])
def test_random_tables_keep_the_margins(size, times):
    table = times * np.array([[3, 0, 5], [1, 7, 2], [4, 4, 0]])
    drawn = np.array([*random_tables.with_margins(table, size, np.random.default_rng(1))]).T
    assert (drawn.sum(axis=2) == table.sum(axis=0)).all()
    assert (drawn.sum(axis=1) == table.sum(axis=1)).all()
    for i, j in np.ndindex(table.shape):
        cell = stats.hypergeom(table.sum(), table[i].sum(), table[:, j].sum())
        found = np.bincount(drawn[:, j, i]).cumsum() / size
        assert found == approx(cell.cdf(np.arange(len(found))), abs=1.8 / size**0.5)


def test_random_tables_have_their_tails():
    table, size = np.array([[30, 70], [50, 150]]), 1_000_000
    drawn = next(random_tables.with_margins(table, size, np.random.default_rng(1)))[0]
    cell = stats.hypergeom(300, 100, 80)
    edges = [0, *np.arange(cell.ppf(1e-4), cell.isf(1e-4)) + 0.5, 80]
    expected = size * np.diff(cell.cdf(np.floor(edges)))
    assert stats.chisquare(np.histogram(drawn, edges)[0], expected).pvalue > 0.01


def test_random_tables_have_their_exact_probabilities():
    table, size = np.array([[3, 0, 1], [1, 2, 0], [0, 1, 1]]), 60_000
    drawn = np.array([*random_tables.with_margins(table, size, np.random.default_rng(2))])
    kinds, counts = np.unique(drawn, axis=2, return_counts=True)
    exact = stats.random_table(table.sum(axis=1), table.sum(axis=0)).pmf(kinds.transpose(2, 0, 1))
    assert stats.chisquare(counts, size * exact).pvalue > 0.01


@pytest.mark.parametrize("replicates", [3_000, 50_000])
def test_a_wide_tables_simulated_p_value_is_near_the_exact_one(replicates):
    table = np.array([[3, 0, 5, 2, 6], [4, 3, 2, 5, 1]])
    exact = table_network.exact_p_value(table)
    term = random_tables.improbability
    found = [random_tables.p_value(table, term, replicates, seed) for seed in range(10)]
    assert np.mean(found) == approx(exact, abs=3 * (exact / (10 * replicates)) ** 0.5)


def test_hommel_is_closed_testing_by_simes():
    p = np.random.default_rng(2).random(7) ** 4
    subsets = [s for size in range(1, 8) for s in itertools.combinations(p, size)]
    simes = {s: min(len(s) * x / i for i, x in enumerate(sorted(s), 1)) for s in subsets}
    expected = [max(value for s, value in simes.items() if x in s) for x in p]
    assert multiplicity.adjust(p, "hommel", 7) == approx(expected)


@pytest.mark.parametrize("jointly", [False, True])
def test_a_far_outlier_lowers_the_polychoric_correlation_without_breaking_it(jointly):
    table = 10**5 * np.eye(5, dtype=int) + 900 * (np.eye(5, k=1) + np.eye(5, k=-1)).astype(int)
    clean = polychoric.fit(table, jointly=jointly)
    table[0, -1] = 1
    spoilt = polychoric.fit(table, jointly=jointly)
    assert spoilt.converged
    assert 0.99 < spoilt.parameters[0] < clean.parameters[0] < 1
