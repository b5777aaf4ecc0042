"""The fits to several imputations as one `Fit`, from which all else follows as usual."""

import copy
import math
from dataclasses import dataclass, field, replace

import numpy as np

from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import HypothesisTest
from radstat_server.models.fit import Fit
from radstat_server.models.parameters import Parameters
from radstat_server.models.standard_errors import Errors
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.imputation.rubin import Pool


@dataclass(frozen=True)
class PooledErrors(Errors):
    pool: Pool = field(kw_only=True)

    @property
    def has_likelihood(self) -> bool:
        return False

    def test(self, table: str, in_r: HypothesisTest, rows: Floats, gaps: Floats) -> HypothesisTest:
        if math.isnan(in_r.statistic):
            return replace(in_r, name="F")
        f, df = self.pool.f_test(rows, gaps)
        return ratio_test(f, 1, len(rows), df)


def as_row(fit: Fit) -> Floats:
    """What pooling needs of a fit: which coefficients it kept, their values and covariance."""
    each = fit.parameters.each
    covariance = each @ fit.errors.covariance @ each.T
    kept = fit.parameters.kept & (not fit.failed)
    return np.concatenate([kept, each @ fit.parameters.values, covariance.ravel()])


def pooled(one: Fit, rows: Floats) -> tuple[Fit, Pool]:
    """`one` is any of the fits. Leaving out an imputation that failed would bias the rest.

    So the pool fails if any fit does, or has other aliases; and a coefficient that is infinite in
    any has no estimate.
    """
    own, size = one.parameters, len(one.names)
    found = bool((rows[:, :size] == own.kept).all())
    estimates = rows[:, size : 2 * size][:, own.kept]
    covariances = rows[:, 2 * size :].reshape(-1, size, size)[:, own.kept][:, :, own.kept]
    finite = np.asarray(np.isfinite(estimates).all(axis=0))
    pool = Pool.of(
        np.where(finite, estimates, 0),
        np.where(np.outer(finite, finite), covariances, 0),
        max(one.n_observations - one.rank, 1),
    )
    free = np.eye(len(finite))[:, ~finite]
    fit = copy.copy(one)
    fit.parameters = Parameters(
        pool.mean, pool.total, own.kept, own.aliases, free, own.sizes, found
    )
    fit.errors = PooledErrors(one.problem.corrections, pool.total, pool.df, pool=pool)
    fit.converged, fit.df_means, fit.log_lik = found, None, math.nan
    return fit, pool
