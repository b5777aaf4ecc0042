"""Every fold's path meets the conditions for a minimum, on all columns and at every penalty."""

import itertools

import numpy as np
import pytest
from scipy.special import expit

from radstat_server.numerics import elastic_net, foretold_path, lasso_kinks, penalty_path
from radstat_server.numerics.losses import Logistic, Partial, Squares
from radstat_server.numerics.penalty_path import Grid, Penalised
from radstat_server.numerics.survival.follow_up import FollowUp

FOLDS = 3
NEAR = 1.2e-3  # The paths are held to 1e-3, mostly in single precision.


def awkward(random):
    """With a copy, a column that only one fold has, and a value far from all others."""
    x = random.normal(size=(45, 12))
    x[:, 4], x[:, 5], x[0, 6] = -2 * x[:, 1], np.arange(45) == 1, 1e7
    return x


DESIGNS = {
    "tall": lambda random: random.normal(size=(120, 8)),
    "wide": lambda random: random.normal(size=(36, 90)) + random.normal(size=(36, 1)),
    "correlated": lambda random: random.normal(size=(60, 25)).cumsum(axis=1),  # Columns leave.
    "tied": lambda _: np.array(list(itertools.product([-1.0, 1.0], repeat=6))),
    "awkward": awkward,
}


def problem(x, family, alpha, random):
    """The model, whose first feature is not penalised, and its rows' residuals for given η."""
    n, signal = len(x), x[:, 1] - x[:, 2]
    weights, none = random.integers(1, 3, n).astype(float), np.zeros(n)
    if family == "cox":
        times, exits = np.unique(
            np.ceil(9 * random.exponential(np.exp(-signal / 2))), return_inverse=True
        )
        y = random.random(n) < 0.6
        loss = Partial.following(FollowUp(times, 0 * exits - 1, exits, y, weights, 0 * exits), none)
    elif family == "binomial":
        loss = Logistic(weights, none, y := 1.0 * (signal + random.logistic(size=n) > 0))
    else:
        loss = Squares(weights, none, y := signal + random.integers(-2, 3, n))

    def residuals(eta, rows):
        if family != "cox":
            return y[rows] - (expit(eta) if family == "binomial" else eta)
        at_risk, risk = exits[rows, None] >= exits[rows], np.exp(eta)
        steps = (weights * y)[rows] / ((weights[rows] * risk) @ at_risk)
        return y[rows] - risk * (steps @ at_risk.T)

    first = family != "cox"
    x = np.column_stack([np.ones(n), x]) if first else x
    return Penalised(x, loss, alpha, np.arange(x.shape[1]) > first, first), residuals


def worst_miss(model, residuals, rows, path):
    """As a share of the penalty's greatest slope."""
    x, shares = model.x[rows], model.loss.weights[rows] / model.loss.weights[rows].sum()
    sizes = np.sqrt(shares @ (x - shares @ x) ** 2)
    sizes[sizes < 1e-12] = 1
    beta, unit = path.coefficients * sizes, 1
    if isinstance(model.loss, Squares):
        unit = np.sqrt(shares @ (model.loss.y[rows] - shares @ model.loss.y[rows]) ** 2)
    scores = (shares * residuals(path.coefficients @ x.T, rows)) @ x / sizes
    factors = model.penalised * (len(sizes) - model.has_intercept) / model.penalised.sum()
    penalties = np.outer(path.penalties, factors)
    pull = penalties * (model.alpha * np.sign(beta) + (1 - model.alpha) * beta / unit)
    excess = np.abs(scores - pull) - model.alpha * penalties * (beta == 0)
    slopes = np.maximum(np.abs(pull), model.alpha * penalties).max(axis=1)
    return (excess.max(axis=1)[1:] / slopes[1:]).max()  # Ridge starts from an endless penalty.


def misses(design, family, alpha, seed=0):
    random = np.random.default_rng(seed)
    model, residuals = problem(DESIGNS[design](random), family, alpha, random)
    folds = np.arange(len(model.x)) % FOLDS
    with np.errstate(all="ignore"):
        paths = list(model.paths(Grid(count=25), folds))
    assert len(paths) == FOLDS + 1
    return [worst_miss(model, residuals, folds != i, path) for i, path in enumerate(paths, -1)]


@pytest.mark.parametrize("alpha", [1, 0.1, 0])
@pytest.mark.parametrize("family", ["gaussian", "binomial", "cox"])
@pytest.mark.parametrize("design", DESIGNS)
def test_every_path_is_of_minima(design, family, alpha):
    assert max(misses(design, family, alpha)) < NEAR


@pytest.mark.parametrize("design", DESIGNS)
@pytest.mark.parametrize("seed", range(3))
def test_the_linear_lasso_needs_no_steps_and_is_exact(monkeypatch, design, seed):
    monkeypatch.delattr(foretold_path, "paths")
    monkeypatch.setattr(elastic_net, "_SINGLE_ERROR", np.inf)
    assert max(misses(design, "gaussian", 1, seed)) < 1e-7


def test_columns_in_their_own_units_all_meet_their_own_thresholds():
    random = np.random.default_rng(0)
    x = random.normal(size=(40, 60)) * 10.0 ** random.integers(-3, 4, 60)
    loss = Squares(np.ones(40), np.zeros(40), y := x[:, 0] / x[:, 0].std() + random.normal(size=40))
    [path] = Penalised(x, loss, 0.9, np.ones(60, dtype=bool), False, False).paths(Grid(count=40))
    scores = (y - path.coefficients @ x.T) @ x / 40
    assert np.abs(scores).max(axis=1) == pytest.approx(0.9 * path.penalties, rel=2e-3)


def test_the_steps_take_over_where_the_kinks_miss_a_minimum(monkeypatch):
    monkeypatch.setattr(lasso_kinks, "_LEAST_SHARE", 0.5)  # Which keeps out columns that belong.
    assert max(misses("wide", "gaussian", 1)) < NEAR


def test_folds_that_do_not_fit_side_by_side_take_turns(monkeypatch):
    monkeypatch.setattr(penalty_path, "_MOST_ROWS", 3 * 36)
    assert max(misses("wide", "binomial", 1)) < NEAR
