import itertools

import numpy as np
import pytest

from radstat_server.numerics import lasso_kinks


def designs(random):
    yield random.normal(size=(60, 40))
    yield random.normal(size=(40, 30)).cumsum(axis=1)  # So correlated that columns leave again.
    yield np.array(list(itertools.product([-1.0, 1.0], repeat=5)))  # Kinks fall together.


@pytest.mark.parametrize("seed", range(5))
def test_each_line_meets_the_conditions_for_a_minimum(seed):
    random = np.random.default_rng(seed)
    for x in designs(random):
        gram, c = x.T @ x, x.T @ (x[:, 1] - x[:, 2] + random.integers(-2, 3, len(x)))
        lasso = np.append(0, random.choice([1.0, 2.0], len(c) - 1))
        penalties = np.append(np.abs(c).max() * np.geomspace(2, 1e-5, 60), 0)
        with np.errstate(all="ignore"):
            betas = lasso_kinks.coefficients(gram, c, lasso, penalties)
        thresholds = np.outer(penalties, lasso)
        excess = np.abs(c - betas @ gram - thresholds * np.sign(betas)) - thresholds * (betas == 0)
        assert excess.max() < 1e-10 * np.abs(c).max()


def test_dependent_columns_are_left_to_the_steps():
    assert lasso_kinks.coefficients(np.ones((2, 2)), np.ones(2), np.ones(2), np.ones(1)) is None
