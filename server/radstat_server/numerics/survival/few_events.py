"""Limits for a share that rests on few events or few survivors, where R's are too narrow."""

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Bools, Floats

# R's limits take over gradually between these effective counts of the rarer outcome.
FEW, ENOUGH = 20, 40


def effective_size(share: Floats, variance: Floats, otherwise: Floats) -> Floats:
    """The uncensored sample that would give this variance. `otherwise` serves at 0 and 1."""
    return np.where(
        (share > 0) & (share < 1) & (variance > 0), share * (1 - share) / variance, otherwise
    )


def agresti_coull(share: Floats, size: Floats, side: int, level: float) -> Floats:
    """The lower limit for a `side` of -1, and the upper for 1."""
    z = special.ndtri((1 + level) / 2)
    padded = size + z**2
    centre = (share * size + z**2 / 2) / padded
    return np.asarray(np.clip(centre + side * z * np.sqrt(centre * (1 - centre) / padded), 0, 1))


def sound_band(
    surv: Floats,
    variance: Floats,
    peto: Floats,
    usual: tuple[Floats, Floats],
    where: Bools,
    level: float,
) -> tuple[Floats, Floats]:
    """Agresti and Coull's limits on the effective sample size, blending into the `usual` ones.

    `peto` is the number at risk over the survival before then. It falls with censoring, as
    Greenwood's size does not until the next event, and so guards the lower limit.
    """
    size = effective_size(surv, variance, peto)
    weight = (ENOUGH - size * np.minimum(surv, 1 - surv)) / (ENOUGH - FEW)
    few = np.flatnonzero(where & (weight > 0))
    weight, size = np.minimum(weight[few], 1), size[few]
    low, high = (limit.copy() for limit in usual)
    for limit, side, own in (low, -1, np.fmin(size, peto[few])), (high, 1, size):
        sound = agresti_coull(surv[few], own, side, level)
        limit[few] = weight * sound + np.where(weight < 1, (1 - weight) * limit[few], 0)
    return low, high
