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
def test_the_sum_over_the_same_pairs(seed):
    random = np.random.default_rng(seed)
    is_diseased = random.random(150) < 0.4
    values = [np.round(x * (random.normal(size=150) + is_diseased)) for x in (0, 1, 8, 1e6)]
    values.append(np.maximum(values[-1], 1e6))
    read = random.random((5, 150)) < (1, 0.7, 0.2)[seed % 3]
    scores = np.array(
        [
            np.outer(own[is_diseased], own[~is_diseased])
            * (np.sign(v[is_diseased, None] - v[~is_diseased]) + 1)
            for v, own in zip(values, read, strict=True)
        ]
    ).reshape(5, -1)
    ratings = [
        roc.Ratings.of(v[own], is_diseased[own]) for v, own in zip(values, read, strict=True)
    ]
    found = pair_sums.of_areas([*map(np.flatnonzero, read)], ratings, 150)
    assert (found.sums[0, 0] == scores @ scores.T / 4).all()


def test_many_binormal_refits_agree_with_each_alone():
    random = np.random.default_rng(3)
    is_diseased = random.random(500) < 0.4
    ratings = roc.Ratings.of(random.normal(1.2 * is_diseased), is_diseased).merged()
    tables = ratings.counts[:, :, None] * random.poisson(2, (2, len(ratings.values), 100))
    together = binormal.fit(*tables).area
    for j in (0, 50, 99):
        assert together[j] == pytest.approx(binormal.fit(*tables[:, :, [j]]).area[0], rel=1e-8)


LONG_SCALES = {
    "usual": (700, lambda z, ill: z + ill),
    "nearly apart": (2400, lambda z, ill: z + 2.7 * ill),
    "nearly vertical": (2600, lambda z, ill: np.where(ill, 0.5 + z / 12, z)),
    "heavy tails": (800, lambda z, ill: np.sinh(2 * z) + 2 * ill),
    "a wide tie": (900, lambda z, ill: np.where(abs(z + ill - 0.5) < 0.12, 0.5, z + ill)),
}


@pytest.mark.parametrize("scale", LONG_SCALES)
def test_the_interpolated_jackknife_is_that_of_every_refit(scale):
    (n, rate), random, tables = LONG_SCALES[scale], np.random.default_rng(1), []
    is_diseased, unit = random.random(n) < 0.45, random.permutation(n)
    ratings = roc.Ratings.of(rate(random.normal(size=n), is_diseased), is_diseased).merged()

    def area(healthy, diseased):
        tables.append(healthy.shape[1])
        return binormal.fit(healthy, diseased).area

    with np.errstate(all="ignore"):
        found = leave_out.refitted(area, ratings, unit, smooth=True)
        assert sum(tables) < 0.75 * np.count_nonzero(ratings.counts)
        expected = leave_out.refitted(area, ratings, unit, smooth=False)
    assert found.std() == pytest.approx(expected.std(), rel=5e-5)
    assert (found - expected).std() < 5e-4 * expected.std()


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
