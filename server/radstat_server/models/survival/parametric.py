"""The parametric models' allowance for a scale that is estimated from few rows."""

from dataclasses import replace

import numpy as np
from scipy import special

from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.inference import ratio_test
from radstat_server.analyses.schema import Correction, Estimate, HypothesisTest
from radstat_server.models.outcomes import FEW_CLUSTERS
from radstat_server.models.small_samples import Allowance, is_wider
from radstat_server.numerics.small_samples import OneScale, SmallSample
from radstat_server.numerics.survival.parametric import ParametricFit

FEW_ROWS = Correction(
    description="Because the study is small, intervals and tests allowed for the estimated scale "
    "as in a normal linear model, by the residual degrees of freedom and t, F or chi-squared",
    source="after Student 1908",
)


def few_rows(fit: ParametricFit, rows: float, columns: int, corrections: Corrections) -> Allowance:
    """`columns` counts the coefficients of location, and is 0 if no scale is estimated."""

    def find() -> SmallSample | None:
        if not fit.settled:
            return None
        if fit.bias_reduced:
            return fit.bias_reduced()
        if not 0 < columns < rows:
            return None
        return OneScale(fit.covariance * rows / (rows - columns), rows - columns)

    correction = FEW_CLUSTERS if fit.bias_reduced else FEW_ROWS
    return Allowance(corrections, correction, fit.covariance, find)


def by_f(in_r: HypothesisTest, rows: float, columns: int) -> HypothesisTest:
    """A likelihood ratio as the F of which, in a normal linear model, it is a function."""
    df = rows - columns
    if not (in_r.df > 0 and is_wider(np.sqrt(rows / df), df)):
        return in_r
    return ratio_test(np.expm1(in_r.statistic / rows) / in_r.df, 1 / df, in_r.df, df)


def log_scale_by_chi_squared(row: Estimate, share_fitted: float, level: float) -> Estimate:
    """As for a normal sample of the size that gives this standard error, in which it is exact.

    The coefficients take `share_fitted` of that sample's degrees of freedom.
    """
    size = 1 / (2 * row.std_error**2) if row.std_error > 0 else np.nan
    df = size * (1 - share_fitted)
    # The bias, in standard errors, lowers coverage as a narrower interval would.
    bias = np.log(size / df) / 2 / row.std_error if df > 0 else np.nan
    if not (df > 0 and is_wider(np.hypot(1, bias), df)):
        return row
    low, high = (
        row.estimate + np.log(size / special.chdtri(df, [(1 - level) / 2, (1 + level) / 2])) / 2
    )
    below = float(special.chdtr(df, size * np.exp(2 * row.estimate)))
    p_value = 2 * min(below, float(special.chdtrc(df, size * np.exp(2 * row.estimate))))
    return replace(row, statistic=np.nan, df=df, p_value=p_value, conf_low=low, conf_high=high)
