"""The spread of differences between two methods, and the uncertainty of limits of agreement."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.mean_square_limits import sum_limits


@dataclass(frozen=True)
class Component:
    """A part of the variance of one difference: a multiple of a chi-squared variable."""

    variance: float
    df: int


def subject_means(values: Floats, subject: Ints) -> tuple[Floats, list[Component]]:
    """Each subject's mean, and the variance of a single value that such means lack (Zou 2013)."""
    sizes = np.bincount(subject)
    means = np.bincount(subject, values) / sizes
    df = len(values) - len(sizes)
    if df == 0:
        return means, []
    within = ((values - means[subject]) ** 2).sum() / df
    return means, [Component(float((1 - (1 / sizes).mean()) * within), df)]


# Each of these gives how far a limit's interval reaches towards the bias, and away from it.


def approximate_reach(sd: float, n: int, multiplier: float, level: float) -> tuple[float, float]:
    """Bland and Altman (1986), who round the factor to 3 for the usual limits."""
    factor = 3 if multiplier == 1.96 else 1 + multiplier**2 / 2
    reach = t_quantile((1 + level) / 2, n - 1) * sd * math.sqrt(factor / n)
    return reach, reach


def exact_reach(sd: float, n: int, multiplier: float, level: float) -> tuple[float, float]:
    """The interval for a normal quantile, from the noncentral t (Carkeet 2015)."""
    tails = [(1 - level) / 2, (1 + level) / 2]
    near, far = special.nctdtrit(n - 1, multiplier * math.sqrt(n), tails) / math.sqrt(n)
    return (multiplier - near) * sd, (far - multiplier) * sd


def mover_reach(
    components: Sequence[Component], n: int, multiplier: float, level: float
) -> tuple[float, float]:
    """Zou (2013). The first component is the variance of the subjects' mean differences."""
    parts = np.array([component.variance for component in components])
    df = np.array([component.df for component in components])
    total, tail = parts.sum(), (1 - level) / 2
    low, high = sum_limits(parts, df, level)
    of_bias = special.ndtri(1 - tail) * math.sqrt(parts[0] / n)
    return (
        math.hypot(of_bias, multiplier * (math.sqrt(total) - math.sqrt(low))),
        math.hypot(of_bias, multiplier * (math.sqrt(high) - math.sqrt(total))),
    )
