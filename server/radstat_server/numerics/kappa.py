"""Cohen's and Fleiss's kappa, with their variances."""

import math
from dataclasses import dataclass

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.kappa_limits import KappaLimits, Subjects


@dataclass(frozen=True)
class Kappa:
    observed: float
    expected: float
    estimate: float = math.nan
    variance: float = math.nan
    null_variance: float = math.nan  # When the raters agree only by chance.
    limits: KappaLimits | None = None


def cohen(counts: Floats, disagreement: Floats) -> Kappa:
    """Fleiss, Cohen and Everitt (1969), written in disagreements: one minus their weights."""
    n = counts.sum()
    joint = counts / n
    first, second = joint.sum(axis=1), joint.sum(axis=0)
    chance = np.outer(first, second)
    observed, expected = (joint * disagreement).sum(), (chance * disagreement).sum()
    if expected == 0:
        return Kappa(1.0, 1.0)
    ratio = observed / expected
    margins = np.add.outer(disagreement @ second, first @ disagreement)
    d, m = disagreement / expected, margins / expected
    limits = KappaLimits(
        n,
        observed=_subjects(1 - ratio, d, m, joint),
        chance=_subjects(0, d, m, chance),
        perfect=_subjects(1, d, m, np.diag(first + second) / 2),
    )
    return Kappa(
        observed=1 - observed,
        expected=1 - expected,
        estimate=_zero_if_rounding(1 - ratio),
        variance=_variance((disagreement - ratio * margins) / expected, joint) / n,
        null_variance=_variance((disagreement - margins) / expected, chance) / n,
        limits=limits,
    )


def fleiss(codes: Ints) -> tuple[Kappa, Floats]:
    """Kappa of subjects by ratings, and each category's against the rest (Fleiss 1971).

    The null variance is Fleiss, Nee and Landis's (1979), and the other is Gwet's (2008).
    """
    n, m = codes.shape
    share = np.bincount(codes.ravel()) / codes.size
    if share.max() == 1:
        return Kappa(1.0, 1.0), np.full(len(share), np.nan)
    cells, cell = distinct((np.arange(n)[:, None] * len(share) + codes).ravel())
    subject, category = np.divmod(cells, len(share))
    votes = np.bincount(cell)
    discord = votes * (m - votes) / (m * (m - 1))
    spread = share * (1 - share)
    observed_by_subject, expected = np.bincount(subject, discord), spread.sum()
    expected_by_subject = 1 - share[codes].mean(axis=1)
    ratio = observed_by_subject.mean() / expected
    influence = (observed_by_subject - 2 * ratio * expected_by_subject) / expected
    skew = spread @ (1 - 2 * share)
    null_variance = 2 / (n * m * (m - 1)) * (1 - skew / expected**2)
    by_rating = _variance(2 * (1 - share) / expected, share)
    limits = KappaLimits(
        n,
        observed=_subjects(
            1 - ratio,
            observed_by_subject / expected,
            2 * expected_by_subject / expected,
            np.full(n, 1 / n),
        ),
        chance=Subjects(0, n * null_variance + by_rating / m, by_rating / m, by_rating / m),
        perfect=Subjects(1, 0, by_rating, 0),
    )
    overall = Kappa(
        observed=1 - observed_by_subject.mean(),
        expected=1 - expected,
        estimate=_zero_if_rounding(1 - ratio),
        variance=_variance(influence, np.full(n, 1 / n)) / (n - 1),
        null_variance=null_variance,
        limits=limits,
    )
    return overall, 1 - np.bincount(category, discord) / (n * spread)


def _subjects(kappa: float, d: Floats, m: Floats, probabilities: Floats) -> Subjects:
    d, m = (x - (probabilities * x).sum() for x in (d, m))
    of_d, of_m, covariance = (float((probabilities * x).sum()) for x in (d * d, m * m, d * m))
    return Subjects(_zero_if_rounding(kappa), of_d, of_m, covariance)


def _variance(values: Floats, probabilities: Floats) -> float:
    """Exactly 0 where the values differ by rounding alone."""
    possible = values[probabilities > 0]
    if np.ptp(possible) <= 1e-12 * max(1, np.abs(possible).max()):
        return 0.0
    return float((probabilities * (values - (probabilities * values).sum()) ** 2).sum())


def _zero_if_rounding(kappa: float) -> float:
    return float(kappa) if abs(kappa) > 1e-14 else 0.0
