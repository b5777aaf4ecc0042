"""Detects the failure of Laplace's approximation on sparse discrete outcomes.

When all rows of a level have the same extreme outcome, the integrand over its effect is a normal
density cut off on one side. The wider that density, the worse a Gaussian at its mode describes it,
and the fit can then raise the approximation, not the likelihood, by inflating the variance. The
same happens when the random effects, with the fixed ones, separate the outcomes.
"""

from collections.abc import Sequence

import numpy as np

from radstat_server.numerics.multilevel.elimination import Grouping
from radstat_server.numerics.multilevel.fit import MultilevelFit
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.structure import Structure

# Standard deviations of a random effect, in those of the latent residual.
_WIDE = 2.5
_WIDE_FOR_QUADRATURE = 5.0
_ENOUGH_NODES = 15


def runaway_terms(
    model: Model,
    groupings: Sequence[Grouping],
    structure: Structure,
    fit: MultilevelFit,
    nodes: int = 1,
) -> list[int]:
    """The very wide terms that separate the outcomes, or half of whose levels have one extreme."""
    likelihood = model.likelihood
    limit = likelihood.latent.std_dev * (_WIDE if nodes < _ENOUGH_NODES else _WIDE_FOR_QUADRATURE)
    wide = [
        t
        for t, triangle in enumerate(structure.triangles(fit.theta))
        if (triangle**2).sum(axis=1).reshape(-1, structure.m).sum(axis=0).max() > limit**2
    ]
    if wide and _separates(model, groupings, fit):
        return wide

    def share_uniform(grouping: Grouping) -> float:
        uniform = [np.bincount(grouping.codes, ~rows) == 0 for rows in likelihood.extremes()]
        return float(np.logical_or.reduce(uniform).mean())

    return [t for t in wide if share_uniform(groupings[t]) >= 0.5]


def _separates(model: Model, groupings: Sequence[Grouping], fit: MultilevelFit) -> bool:
    """Whether doubling every parameter and mode would fit every row at least as well."""
    alpha, eta = model.split(fit.phi)
    for grouping, (modes, _) in zip(groupings, fit.modes(), strict=True):
        own = modes[grouping.codes].reshape(*grouping.z.shape, -1)
        eta = eta + np.einsum("ij,ijc->ic", grouping.z, own)
    likelihood = model.likelihood
    now, doubled = (likelihood.at(k * eta, likelihood.stretched(alpha, k)).log_lik for k in (1, 2))
    return bool((doubled >= now - 1e-9).all())
