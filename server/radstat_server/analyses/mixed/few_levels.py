"""The mixed models' allowance for variances that are estimated from few observers or groups."""

import numpy as np

from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.schema import Correction
from radstat_server.models.multilevel.fit import Fitted
from radstat_server.models.small_samples import Allowance
from radstat_server.numerics.multilevel.few_levels import allow_for_few_levels, terms_of_few_levels
from radstat_server.numerics.small_samples import SmallSample

# Beyond this ratio to the residual, a spread leaves the correction only rounding error.
_VAST = 1e4
FEW_LEVELS = Correction(
    description="Where a variance was estimated from few levels, intervals and tests used t or F "
    "in the place of z or chi-squared, with the variances adjusted to restricted maximum "
    "likelihood and Satterthwaite's degrees of freedom",
    source="after Kenward and Roger 1997",
)


def few_levels(fitted: Fitted, corrections: Corrections) -> Allowance:
    return Allowance(corrections, FEW_LEVELS, fitted.covariance, lambda: small_sample(fitted))


def small_sample(fitted: Fitted) -> SmallSample | None:
    fit, structure = fitted.fit, fitted.random.structure
    if not (structure and fit.converged and fit.linearised and fit.phi.size):
        return None
    if np.abs(fit.theta).max() > _VAST:
        return None
    terms = terms_of_few_levels(structure, len(fitted.columns.kept))
    return allow_for_few_levels(fit.linearised(), terms) if terms else None
