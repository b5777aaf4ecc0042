"""Tables of coefficients and tests, and the warnings that go with a fit."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from radstat_server.analyses.inference import Wald
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import (
    ChiSquaredRow,
    Estimate,
    HypothesisTest,
    Matrix,
    WarningCode,
)
from radstat_server.errors import listing, plural
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import chi_squared_upper

_EVENTS_FOR_A_COEFFICIENT = 10


class Fit(Protocol):
    @property
    def kept(self) -> Bools: ...
    @property
    def infinite(self) -> Bools: ...
    @property
    def settled(self) -> bool: ...


def coefficient_rows(
    names: Sequence[str], values: Floats, covariance: Floats, estimable: Bools, level: float
) -> list[Estimate]:
    return [
        Wald(float(value), float(variance)).test(name, level) if known else Estimate(term=name)
        for name, value, variance, known in zip(
            names, values, covariance.diagonal(), estimable, strict=True
        )
    ]


def covariance_matrix(names: Sequence[str], covariance: Floats, estimable: Bools) -> Matrix:
    values = np.where(np.outer(estimable, estimable), covariance, np.nan)
    return Matrix(row_names=names, column_names=names, values=values.ravel())


def chi_squared_row(term: str, statistic: float, df: int) -> ChiSquaredRow:
    if df < 1 or np.isnan(statistic):
        return ChiSquaredRow(term=term)
    statistic = max(statistic, 0.0)  # A likelihood ratio can round to just below zero.
    p_value = chi_squared_upper(statistic, df)
    return ChiSquaredRow(term=term, statistic=statistic, df=df, p_value=p_value)


def chi_squared_test(statistic: float, df: int) -> HypothesisTest:
    row = chi_squared_row("", statistic, df)
    return HypothesisTest(
        name="chi-squared", statistic=row.statistic, df=row.df, p_value=row.p_value
    )


def chosen(names: Sequence[str], which: Bools) -> list[str]:
    return [name for name, wanted in zip(names, which, strict=True) if wanted]


def warn_of_fit(fit: Fit, names: Sequence[str], events: int, slopes: int, notes: Notes) -> None:
    if aliased := chosen(names, ~fit.kept):
        notes.warn(
            WarningCode.ALIASED,
            f"No estimate for {listing(aliased)}, which the rest of the model already determines.",
        )
    if not fit.settled:
        notes.fail(
            WarningCode.NOT_CONVERGED,
            "The fit did not converge, so no estimate is reported; simplify the model, or look "
            "for extreme values.",
        )
    elif infinite := chosen(names, fit.infinite):
        notes.warn(
            WarningCode.SEPARATION,
            f"No finite estimate for {listing(infinite)}: the likelihood rises without limit, as "
            "when a group has no events; merge such groups, or use the likelihood-ratio test.",
        )
    if events < _EVENTS_FOR_A_COEFFICIENT * slopes:
        notes.warn(
            WarningCode.FEW_PER_PREDICTOR,
            f"{plural(events, 'event')} for {plural(slopes, 'coefficient')} is fewer than ten "
            "each, so the estimates may be unstable and too extreme.",
        )
