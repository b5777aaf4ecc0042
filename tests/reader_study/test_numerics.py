"""The shortcuts against plain refitting, on tables full of ties."""

import numpy as np
import pytest
from scipy import optimize, stats

from radstat_server.numerics import binormal, leave_out, pair_sums, roc


def draw(seed, n=40):
    random = np.random.default_rng(seed)
    is_diseased = np.arange(n) % 2 == 0
    rating = np.round((random.normal(size=n) + is_diseased) * random.choice([1, 3, 100]))
    return rating, is_diseased, np.unique(random.integers(n, size=n), return_inverse=True)[1]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("fpr", [0, 0.1, 0.25, 0.77, 1])
def test_leaving_a_unit_out_of_a_partial_area(seed, fpr):
    rating, is_diseased, unit = draw(seed)
    rests = (roc.Ratings.of(rating[unit != u], is_diseased[unit != u]) for u in np.unique(unit))
    expected = [roc.area_up_to(fpr, rest.healthy, rest.diseased) for rest in rests]
    found = leave_out.area_up_to(fpr, roc.Ratings.of(rating, is_diseased), unit)
    np.testing.assert_allclose(found, expected, atol=1e-14)


@pytest.mark.parametrize("seed", range(12))
def test_both_routes_to_the_sum_over_the_same_pairs(seed):
    (x, is_diseased, _), (y, _, _) = draw(seed), draw(seed + 100)
    scores = [(np.sign(v[is_diseased, None] - v[~is_diseased]) + 1) / 2 for v in (x, y)]
    expected = (scores[0] * scores[1]).sum()
    a, b = (roc.Ratings.of(v, is_diseased) for v in (x, y))
    assert pair_sums.same_pair_by_sorting(a.category, b.category, is_diseased) == expected
    assert (
        pair_sums.same_pair_by_scoring([np.arange(40)] * 2, [a, b], is_diseased)[0, 1] == expected
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_binormal_fit_is_the_maximum(seed):
    random = np.random.default_rng(seed)
    healthy = random.multinomial(80, [0.4, 0.3, 0.15, 0.1, 0.05])
    diseased = random.multinomial(60, [0.1, 0.1, 0.15, 0.25, 0.4])

    def deviance(parameters):
        a, b, cutoffs = *parameters[:2], np.cumsum([parameters[2], *np.exp(parameters[3:])])
        p0, p1 = (np.diff([0, *stats.norm.cdf(z), 1]) for z in (cutoffs, b * cutoffs - a))
        return -(healthy @ np.log(p0) + diseased @ np.log(p1))

    with np.errstate(all="ignore"):
        expected = optimize.minimize(deviance, [1, 1, 0, -1, -1, -1], method="SLSQP", tol=1e-12).x
        found = binormal.fit(healthy[:, None].astype(float), diseased[:, None].astype(float))
    np.testing.assert_allclose([found.a[0], found.b[0]], expected[:2], atol=1e-4)
