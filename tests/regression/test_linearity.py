"""The test of linearity where events are few."""

import numpy as np
import pytest
from pytest import approx

from benchmarks.levels import rates
from benchmarks.linear_errors import linearity


def both_tests(client, y, family):
    table = {"y": y, "x": np.random.default_rng(1).normal(size=len(y))}
    options = {"formula": "y ~ x", "family": family, "diagnostics": True}
    fits = (client.glm(table, as_r=as_r, **options) for as_r in (False, True))
    return [fit.diagnostics.linearity[0].statistic for fit in fits]


@pytest.mark.parametrize(
    ("pattern", "times", "family", "factor"),
    [
        ([1, 0, 0, 0, 0], 12, "binomial", 1 + 2.5 / 12),
        ([0, 1, 1, 1, 1], 12, "binomial", 1 + 2.5 / 12),
        ([2, 0, 0, 1, 0], 6, "poisson", 1 + 2.5 / 18),
        ([2, 30, 11, 7, 0], 5, "negative_binomial", 1 + 2.5 / 25),
        ([1, 0, 0, 0, 0], 50, "binomial", 1),
        ([9, 12, 8, 7, 14], 4, "poisson", 1),
        ([1, 0, 0, 0, 0], 12, "quasibinomial", 1),
    ],
)
def test_bartletts_factor_goes_by_the_events(client, pattern, times, family, factor):
    default, in_r = both_tests(client, np.tile(pattern, times), family)
    assert default == approx(in_r / factor)


def test_a_small_logistic_model_holds_the_level_that_r_misses():
    found = rates(linearity, 200, 0, family="binomial", n=50, base=-1, others=4)
    in_r, default = np.mean(list(found.values()), axis=0)
    assert default < 0.065 < 0.08 < in_r
