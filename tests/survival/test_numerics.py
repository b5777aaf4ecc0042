"""The fast sums against their definitions."""

import numpy as np
import pytest
from pytest import approx

from radstat_server.numerics.survival import error_laws
from radstat_server.numerics.survival.concordance import _signed_sums, concordance, net_agreement
from radstat_server.numerics.survival.cox import PartialLikelihood
from radstat_server.numerics.survival.follow_up import FollowUp
from radstat_server.numerics.survival.risk_sets import RiskSets


def random_sets(seed):
    """With a matrix that says which row is in which set."""
    rng = np.random.default_rng(seed)
    n = int(rng.integers(5, 200))
    stop = rng.integers(1, rng.integers(3, 150), n).astype(float)
    start = np.floor(stop * rng.random(n)) * (seed % 2)
    strata, event = rng.integers(0, 1 + seed % 3 * 2, n), rng.random(n) < 0.7
    rows = FollowUp.of(start if seed % 2 else None, stop, event, rng.uniform(0.5, 2, n), strata)
    sets = RiskSets.of(rows)
    t, s = sets.time[:, None], sets.stratum[:, None]
    return rng, sets, (start < t) & (t <= stop) & (strata == s), event & (t == stop) & (strata == s)


@pytest.mark.parametrize("seed", range(18))
def test_sums_over_risk_sets_keep_their_digits_when_risks_differ_widely(seed):
    rng, sets, member, _ = random_sets(seed)
    by_row, by_set = (np.exp(rng.normal(0, 40, size)) for size in member.shape[::-1])
    assert sets.sum_at_risk(by_row) == approx(member @ by_row, rel=1e-12, abs=0)
    assert sets.sum_while_at_risk(by_set) == approx(by_set @ member, rel=1e-12, abs=0)


@pytest.mark.parametrize("seed", range(18))
def test_concordance_counts_every_pair(seed):
    rng, sets, member, failing = random_sets(seed)
    score = rng.integers(0, 12, len(sets.event)).astype(float)
    pairs = (1.0 * failing.T @ (member & ~failing)) * np.outer(sets.weights, sets.weights)
    agree = (np.sign(score[:, None] - score) + 1) / 2
    c = (pairs * agree).sum() / pairs.sum()
    excess = pairs * (agree - c) / pairs.sum()
    variance = ((excess.sum(axis=0) + excess.sum(axis=1)) ** 2).sum()
    assert concordance(
        sets, net_agreement(sets, np.unique(score, return_inverse=True)[1]), None
    ) == approx((c, variance))


@pytest.mark.parametrize("n", [1, 8192, 8193, 40_000])
def test_signed_sums_on_either_side_of_the_block_size(n):
    rng = np.random.default_rng(n)
    ranks, weights, failing = rng.integers(0, n // 2 + 1, n), rng.random(n), rng.random(n) < 0.5
    later, earlier = _signed_sums(ranks, weights, failing)
    for i in [n - 1, *rng.integers(0, n, 50)]:
        signed = weights * np.sign(ranks[i] - ranks)
        assert later[i] == approx(signed[i:].sum(), abs=1e-7)
        assert earlier[i] == approx(signed[:i] @ failing[:i], abs=1e-7)


@pytest.mark.parametrize("efron", [False, True])
@pytest.mark.parametrize(("n", "times"), [(4096, 10**9), (4097, 40), (13_000, 2), (13_000, 5000)])
def test_sorted_rows_taken_in_blocks_give_the_same_likelihood(n, times, efron):
    rng = np.random.default_rng(n)
    stop, x = rng.integers(0, times, n).astype(float), rng.normal(size=(n, 3))
    event = (rng.random(n) < 0.7) | (stop == stop.max())
    sets = RiskSets.of(FollowUp.of(None, stop, event, rng.uniform(0.5, 2, n), np.zeros(n, int)))
    in_order, order = sets.in_order_of_exit()
    whole = PartialLikelihood(sets, x, np.zeros(n), efron)
    blocked = PartialLikelihood(in_order, x[order], np.zeros(n), efron)
    assert blocked.events._tails
    assert not whole.events._tails
    beta = np.array([0.5, -1, 2])
    assert blocked(beta).means == approx(whole(beta).means, abs=1e-10)


@pytest.mark.parametrize("name", ["EXTREME_VALUE", "LOGISTIC", "NORMAL"])
def test_each_law_agrees_with_itself(name):
    law, z, h = getattr(error_laws, name), np.linspace(-8, 3, 23), 1e-5
    for function in (law.density, law.survival, law.distribution):
        slopes = (function(z + h) - function(z - h))[:2] / (2 * h)
        assert function(z)[1:] == approx(slopes, rel=1e-6, abs=1e-8)
    p = np.exp(law.distribution(z)[0])
    assert p + np.exp(law.survival(z)[0]) == approx(1)
    assert law.quantile(p) == approx(z, abs=1e-6)
