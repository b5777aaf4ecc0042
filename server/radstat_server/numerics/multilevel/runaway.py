"""Detects the failure of Laplace's approximation on sparse discrete outcomes.

When all rows of a level have the same extreme outcome, the integrand over its effect is a normal
density cut off on one side. The wider that density, the worse a Gaussian at its mode describes it,
and the fit can then raise the approximation, not the likelihood, by inflating the variance.
"""

from collections.abc import Sequence

import numpy as np

from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.elimination import Grouping
from radstat_server.numerics.multilevel.likelihoods import Likelihood
from radstat_server.numerics.multilevel.structure import Structure

# Standard deviations of a random effect, in those of the latent residual.
_WIDE = 2.5
_WIDE_FOR_QUADRATURE = 5.0
_ENOUGH_NODES = 15


def runaway_terms(
    likelihood: Likelihood,
    groupings: Sequence[Grouping],
    structure: Structure,
    theta: Floats,
    nodes: int = 1,
) -> list[int]:
    """The terms that are very wide, and half or more of whose levels have one extreme outcome."""
    limit = likelihood.latent.std_dev * (_WIDE if nodes < _ENOUGH_NODES else _WIDE_FOR_QUADRATURE)
    found = []
    for t, (grouping, triangle) in enumerate(
        zip(groupings, structure.triangles(theta), strict=True)
    ):
        variances = (triangle**2).sum(axis=1).reshape(-1, structure.m).sum(axis=0)
        if variances.max() > limit**2:
            uniform = [np.bincount(grouping.codes, ~rows) == 0 for rows in likelihood.extremes()]
            if np.logical_or.reduce(uniform).mean() >= 0.5:
                found.append(t)
    return found
