"""The level of the biomarkers' intervals: `python -m benchmarks.biomarkers_errors`."""

import math
from functools import cache
from typing import Any

import numpy as np
from numpy.random import Generator

from benchmarks.agreement_errors import CUTS, graded, joint_grades
from benchmarks.levels import Outcome, Simulation, analyse, grid, main, misses
from radstat_server.numerics.arrays import Floats

LOG_SD, MEAN, SD = 0.5, 100, 20  # Of skewed sizes, and of normal ones.
SKEWED_SQUARE = math.exp(2 * LOG_SD**2)  # Their mean square, in units of their median's square.


def _sizes(random: Generator, n: int, errors: str) -> tuple[Floats, Floats]:
    """True values, and the relative size of each one's errors, whose mean square is 1."""
    if errors == "alike":
        return random.normal(MEAN, SD, n), np.ones(n)
    relative = random.lognormal(0, LOG_SD, n)
    precision = relative / math.sqrt(SKEWED_SQUARE) if errors == "proportional" else np.ones(n)
    return MEAN * relative, precision


def _between(errors: str) -> float:
    """The variance of the true values."""
    return SD**2 if errors == "alike" else MEAN**2 * (SKEWED_SQUARE - math.exp(LOG_SD**2))


def retest(random: Generator, n: int, most: int, errors: str, sd: float) -> Outcome:
    """Each subject has from two to `most` repeats."""
    size, precision = _sizes(random, n, errors)
    subject = np.repeat(np.arange(n), random.integers(2, most + 1, n))
    values = size[subject] + sd * precision[subject] * random.normal(size=len(subject))
    result = analyse("repeatability", {"s": subject, "y": values}, subject="s", rating="y")
    found = {f"within-subject SD, {errors}": misses(sd, result, result.within_sd, "measures")}
    icc = _between(errors) / (_between(errors) + sd**2)
    found[f"ICC of one reader, {errors}"] = misses(icc, result, result.intra_rater_icc, "measures")
    if errors != "proportional":
        return found
    cv = sd / MEAN / math.sqrt(SKEWED_SQUARE)
    return found | {"within-subject CV": misses(cv, result, result.within_cv, "measures")}


def volumes(random: Generator, n: int, repeats: int, rho: float) -> Outcome:
    """Sizes whose logarithm has an SD of 0.8, with errors that are alike."""
    between = math.exp(0.8**2) * math.expm1(0.8**2)
    values = random.normal(
        random.lognormal(0, 0.8, n), math.sqrt(between / rho - between), (repeats, n)
    )
    table = {str(i): own for i, own in enumerate(values)}
    result = analyse("repeatability", table, columns=list(table))
    return {"ICC of one reader": misses(rho, result, result.intra_rater_icc, "measures")}


def sessions(
    random: Generator, n: int, raters: int, most: int, of_raters: float, of_pairs: float, sd: float
) -> Outcome:
    """The raters' variance and the interaction's are these multiples of the error's."""
    means = random.normal(MEAN, SD, (n, 1)) + sd * (
        math.sqrt(of_raters) * random.normal(size=raters)
        + math.sqrt(of_pairs) * random.normal(size=(n, raters))
    )
    counts = np.full(n * raters, 2) if most == 2 else random.integers(1, most + 1, n * raters)
    subject, rater = np.divmod(np.repeat(np.arange(n * raters), counts), raters)
    table = {"s": subject, "r": rater, "y": random.normal(means[subject, rater], sd)}
    result = analyse("repeatability", table, subject="s", rater="r", rating="y")
    limits = analyse("limits_of_agreement", table, subject="s", rater="r", rating="y")
    within = sd**2 * (1 + of_raters + of_pairs)
    total = SD**2 + within
    about_mean = within * (1 - 1 / raters)
    about_mean += sd**2 / raters * (1 - (1 / counts).mean())
    return {
        "reproducibility SD": misses(within**0.5, result, result.reproducibility_sd, "measures"),
        "intra-reader ICC": misses(1 - sd**2 / total, result, result.intra_rater_icc, "measures"),
        "inter-reader ICC": misses(SD**2 / total, result, result.inter_rater_icc, "measures"),
        "limit with the mean": misses(1.96 * about_mean**0.5, limits, limits.with_mean, "measures"),
    }


def features(random: Generator, n: int, raters: int, law: str, rho: float) -> dict[str, Any]:
    """Many features in one call, each a study; so it gives the shares that missed."""
    count = 1000
    log_sd = {"normal": 0, "very skewed": 0.8, "extreme": 1.0}.get(law, LOG_SD)
    size = random.normal(size=(count, n, 1))
    errors = random.normal(size=(count, n, raters))
    if log_sd:
        relative = np.exp(log_sd * size - log_sd**2)  # Its mean square is 1.
        size = relative / math.sqrt(-math.expm1(-(log_sd**2)))
        if law == "proportional":
            errors *= relative
        if law == "outliers":
            errors = random.standard_t(5, errors.shape) / math.sqrt(5 / 3)
    if law == "gamma":
        size = random.gamma(0.5, math.sqrt(2), size.shape)
    ratings = math.sqrt(rho) * size + math.sqrt(1 - rho) * errors
    offsets = random.normal(0, math.sqrt((1 - rho) / 4), (count, 1, raters))
    subject, rater = np.divmod(np.arange(n * raters), raters)
    found = {}
    for form, shift, truth in [
        ("icc1", 0, rho),
        ("icc2", offsets, rho / (1 + (1 - rho) / 4)),
        ("icc3", offsets, rho),
    ]:
        table = {f"f{i}": own.ravel() for i, own in enumerate(ratings + np.asarray(shift))}
        options = {"features": list(table), "subject": "s", "rater": "r", "form": form}
        found[f"{form}, {law}"] = [
            np.mean([not row.conf_low <= truth <= row.conf_high for row in result.features])
            for as_r in (True, False)
            for result in [
                analyse("feature_icc", table | {"s": subject, "r": rater}, **options, as_r=as_r)
            ]
        ]
    return found


def two_methods(random: Generator, n: int, errors: str, sd: float, shift: float) -> Outcome:
    size, precision = _sizes(random, n, errors)
    x, y = size + sd * precision * random.normal(size=(2, n))
    result = analyse("method_comparison", {"x": x, "y": y + shift * sd}, x="x", y="y")
    between = _between(errors)
    concordance = between / (between + sd**2 * (1 + shift**2 / 2))
    found = {"concordance": misses(concordance, result, result.concordance, "concordance")}
    for table in ("deming", "passing_bablok"):
        for row, truth in zip(getattr(result, table), (shift * sd, 1), strict=True):
            found[f"{table} {row.term}"] = misses(truth, result, row, table)
    return {f"{measure}, {errors}": missed for measure, missed in found.items()}


@cache
def _coefficients(rho: float, scale: str, weights: str) -> tuple[float, float]:
    """Gwet's, and the others', which are one number for raters who are alike."""
    joint = joint_grades(rho, scale, 0)
    q, shares = len(joint), joint.sum(axis=0)
    steps = np.abs(np.subtract.outer(np.arange(q), np.arange(q))) / (q - 1)
    apart: Any = {"unweighted": steps > 0, "linear": steps, "quadratic": steps**2}[weights]
    by_gwet = 1 - (1 - apart).sum() / (q * (q - 1)) * (shares @ (1 - shares))
    observed = (joint * apart).sum()
    return 1 - observed / by_gwet, 1 - observed / (shares @ apart @ shares)


def several_raters(
    random: Generator, n: int, raters: int, rho: float, kind: tuple[str, str], missing: float
) -> Outcome:
    scale, weights = kind
    grades = graded(random, n, raters, rho, scale).astype(float)
    grades[random.random(grades.shape) < missing] = np.nan
    table = {str(i): own for i, own in enumerate(grades)}
    levels = [str(grade) for grade in range(len(CUTS[scale]) + 1)]
    result = analyse("rater_agreement", table, columns=list(table), levels=levels, weights=weights)
    gwet, kappa = _coefficients(rho, scale, weights)
    truths = {"gwet": gwet, "krippendorff": kappa, "fleiss": kappa, "conger": kappa}
    return {
        name: misses(truth, result, row, "coefficients")
        for name, truth in truths.items()
        if not math.isnan((row := getattr(result, name)).estimate)
    }


# Normal sizes with errors that are alike; skewed sizes with those; and with proportional ones.
ERRORS = ["alike", "skewed", "proportional"]
# Also errors with long tails on skewed sizes, and sizes whose logarithm has an SD of 0.8.
LAWS = ["normal", "skewed", "proportional", "outliers", "very skewed"]
KINDS = [(scale, "unweighted") for scale in CUTS] + [("five grades", "quadratic")]
SIMULATIONS = {
    "retest": Simulation(retest, grid(n=[10, 30, 100], most=[2, 4], errors=ERRORS, sd=[5]), 2000),
    "retest-volumes": Simulation(volumes, grid(n=[15, 50], repeats=[2, 3], rho=[0.7, 0.97]), 1000),
    "sessions": Simulation(
        sessions,
        [
            {**setting, "of_raters": of_raters, "of_pairs": of_pairs, "sd": sd}
            for setting in grid(n=[10, 40], raters=[2, 4], most=[2, 3])
            for of_raters, of_pairs, sd in [(0, 0, 2), (1, 1, 2), (2, 0.2, 8)]
        ],
        800,
    ),
    "features": Simulation(
        features, grid(n=[10, 30, 100], raters=[2, 4], law=LAWS, rho=[0.6, 0.95]), 1
    ),
    "other-features": Simulation(
        features,
        grid(
            n=[15, 50, 200],
            raters=[3],
            law=["very skewed", "gamma", "extreme"],
            rho=[0.4, 0.8, 0.99],
        ),
        1,
    ),
    "methods": Simulation(
        two_methods, grid(n=[10, 25, 80], errors=ERRORS, sd=[2, 8], shift=[0, 1]), 1000
    ),
    "raters": Simulation(
        several_raters,
        [
            {**setting, "raters": raters, "missing": missing}
            for setting in grid(n=[20, 60], rho=[0.6, 0.9, 0.99], kind=KINDS)
            for raters, missing in [(2, 0), (3, 0.3), (6, 0.1)]
        ],
        500,
    ),
}

if __name__ == "__main__":
    main(__doc__, SIMULATIONS)
