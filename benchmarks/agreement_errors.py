"""The level of the measures of agreement: `python -m benchmarks.agreement_errors`."""

import math
from functools import cache

import numpy as np
from numpy.random import Generator

from benchmarks.levels import (
    Choices,
    Outcome,
    Simulation,
    analyse,
    grid,
    main,
    misses,
    rejects,
    rejects_as_in_r,
)
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import bivariate_normal_cdf

CUTS = {"even": [0.01], "rare": [0.84], "five grades": [-1, -0.2, 0.5, 1.3]}


def _latent(random: Generator, n: int, raters: int, rho: float) -> Floats:
    shared, own = random.normal(size=n), random.normal(size=(raters, n))
    return math.sqrt(rho) * shared + math.sqrt(1 - rho) * own


def graded(random: Generator, n: int, raters: int, rho: float, scale: str) -> Ints:
    return np.digitize(_latent(random, n, raters, rho), CUTS[scale])


@cache
def joint_grades(rho: float, scale: str, bias: float) -> Floats:
    """Of two raters' grades. The second's cuts are higher by `bias`."""
    edges = np.array([-9, *CUTS[scale], 9])
    cells = np.diff(np.diff(bivariate_normal_cdf(edges[:, None], edges + bias, rho), axis=0))
    return np.asarray(np.maximum(cells, 0) / np.maximum(cells, 0).sum())


def _kappa(joint: Floats, weights: str) -> float:
    apart = np.abs(np.subtract.outer(*[np.arange(len(joint))] * 2))
    cost = {"unweighted": apart > 0, "linear": apart, "quadratic": apart**2}[weights]
    return float(1 - (joint * cost).sum() / (joint.sum(axis=1) @ cost @ joint.sum(axis=0)))


def cohen(
    random: Generator, n: int, rho: float, scale: str, bias: float, weights: str = "unweighted"
) -> Outcome:
    joint = joint_grades(rho, scale, bias)
    counts = random.multinomial(n, joint.ravel()).tolist()
    result = analyse("cohen_kappa", counts=counts, weights=weights)
    if result.std_error == 0 == result.estimate or math.isnan(result.estimate):
        return {}  # A rater used one category.
    if rho == 0:
        return {"test": rejects_as_in_r(result)}
    return {"kappa": misses(_kappa(joint, weights), result)}


def several_raters(random: Generator, n: int, raters: int, rho: float, scale: str) -> Outcome:
    table = {str(i): own for i, own in enumerate(graded(random, n, raters, rho, scale))}
    result = analyse("fleiss_kappa", table, columns=list(table))
    if math.isnan(result.estimate):
        return {}
    if rho:
        return {"Fleiss's kappa": misses(_kappa(joint_grades(rho, scale, 0), "unweighted"), result)}
    return {
        "test of Fleiss's kappa": rejects_as_in_r(result),
        "test of the top category": rejects_as_in_r(result.categories[-1]),
        "test of Kendall's W": rejects_as_in_r(analyse("kendall_w", table, columns=list(table))),
    }


def intraclass(random: Generator, n: int, raters: int, rho: float, of_raters: float) -> Outcome:
    """`of_raters` is the raters' share of the variance that is not the subjects'."""
    between, error = (1 - rho) * of_raters, (1 - rho) * (1 - of_raters)
    ratings = math.sqrt(rho + error) * _latent(random, n, raters, rho / (rho + error))
    ratings += random.normal(0, math.sqrt(between), (raters, 1))
    table = {str(i): own for i, own in enumerate(ratings)}
    result = analyse("icc", table, columns=list(table))
    one_way, absolute, consistency, *_ = result.forms
    found = {
        "ICC(2,1)": misses(rho, result, absolute, "forms"),
        "ICC(3,1)": misses(rho / (rho + error), result, consistency, "forms"),
    }
    return found if of_raters else found | {"ICC(1,1)": misses(rho, result, one_way, "forms")}


def limits_of_agreement(random: Generator, n: int, repeats: int, true_value: str) -> Outcome:
    subject = np.repeat(np.arange(n), random.integers(min(2, repeats), repeats + 1, n))
    size = random.normal(50, 10, n)[subject]
    if true_value == "varies":
        size += random.normal(0, 5, len(subject))
    table = {
        "subject": subject,
        "x": size + random.normal(1, 1, n)[subject] + random.normal(0, 0.8, len(subject)),
        "y": size + random.normal(0, 0.6, len(subject)),
    }
    result = analyse("bland_altman", table, x="x", y="y", subject="subject", true_value=true_value)
    return {
        "bias": misses(1, result, result.bias, "measures"),
        "limit": misses(1 + 1.96 * math.sqrt(2), result, result.upper_limit, "measures"),
    }


def polychoric(random: Generator, n: int, rho: float, scale: str) -> Outcome:
    x, y = graded(random, n, 2, rho, scale)
    result = analyse("polychoric", {"x": x, "y": y}, x="x", y="y")
    if math.isnan(result.estimate):
        return {}
    found = {"correlation": misses(rho, result)} if rho else {"test": rejects(result)}
    if result.normality:
        found["test of normality"] = rejects(result, result.normality, "normality")
    return found


RHO = [0, 0.6, 0.9, 0.99]
PAIRS: Choices = {"n": [20, 50, 150], "rho": RHO, "bias": [0, 0.4]}
SIMULATIONS = {
    "cohen": Simulation(cohen, grid(**PAIRS, scale=CUTS), 600),
    "weighted": Simulation(
        cohen, grid(**PAIRS, scale=["five grades"], weights=["linear", "quadratic"]), 600
    ),
    "several": Simulation(
        several_raters, grid(n=[20, 60], raters=[4, 8], rho=RHO, scale=CUTS), 600
    ),
    "icc": Simulation(
        intraclass, grid(n=[10, 60], raters=[2, 4], rho=[0.6, 0.95], of_raters=[0, 0.2, 0.6]), 600
    ),
    "bland-altman": Simulation(
        limits_of_agreement, grid(n=[10, 20, 60], repeats=[1], true_value=["varies"]), 4000
    ),
    "repeated": Simulation(
        limits_of_agreement, grid(n=[10, 30], repeats=[5], true_value=["varies", "constant"]), 2000
    ),
    "polychoric": Simulation(
        polychoric, grid(n=[20, 60], rho=RHO[:3], scale=["rare", "five grades"]), 600
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
