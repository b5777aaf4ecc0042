"""A fit's covariance, and the reference distributions of R and of a small study."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from scipy import special

from radstat_server.answer.corrections import Corrections, Row
from radstat_server.answer.inference import Wald, ratio_test
from radstat_server.answer.schema import Correction, CovarianceKind, Estimate, HypothesisTest
from radstat_server.models.small_samples import WIDER, chi_squared
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.distributions import f_quantile
from radstat_server.numerics.small_samples import SmallSample, variances


@dataclass(frozen=True)
class References:
    """For each combination, its estimate over its standard error is `scale` times Student's t."""

    scale: Floats
    df: Floats
    departs: Bools

    def reach(self, level: float) -> Floats:
        """From the estimate to either limit, in standard errors."""
        return np.asarray(self.scale * t_quantiles((1 + level) / 2, self.df))


def constant_df(df: float | None) -> Callable[[Floats], Floats]:
    """None stands for z."""
    return lambda rows: np.full(len(rows), math.inf if df is None else df)


@dataclass(frozen=True)
class Errors:
    """Combinations are rows of weights on the parameters of `covariance`."""

    corrections: Corrections
    covariance: Floats  # As reported.
    df_in_r: Callable[[Floats], Floats] = lambda rows: np.full(len(rows), math.inf)
    correction: Correction = field(default_factory=Correction)
    find: Callable[[], SmallSample | None] = lambda: None  # None where R's intervals hold.
    kind: CovarianceKind = "classical"
    clusters: Ints | None = None  # Of the rows, for a robust covariance.

    @property
    def robust(self) -> bool:
        return self.kind not in ("classical", "variances_known")

    @property
    def has_likelihood(self) -> bool:
        """Whether a likelihood ratio would be a test."""
        return not self.robust

    @cached_property
    def _sound(self) -> SmallSample | None:
        return None if self.corrections.as_r else self.find()

    @property
    def applies(self) -> bool:
        return self._sound is not None

    def references(self, rows: Floats) -> References:
        in_r = References(np.ones(len(rows)), self.df_in_r(rows), np.zeros(len(rows), dtype=bool))
        if self._sound is None:
            return in_r
        scale = np.sqrt(variances(rows, self._sound.covariance) / variances(rows, self.covariance))
        known = np.isfinite(scale)
        df = np.full(len(rows), np.nan)
        df[known] = self._sound.df(rows[known])
        sound = References(scale, df, known)
        departs = known & ~(sound.reach(0.95) < WIDER * in_r.reach(0.95))
        return References(np.where(departs, scale, 1), np.where(departs, df, in_r.df), departs)

    def record(self, table: str, sound: Sequence[Row], in_r: Sequence[Row]) -> list[Row]:
        """The rows to report in the response field `table`."""
        if all(own is theirs for own, theirs in zip(sound, in_r, strict=True)):
            return list(in_r)
        return self.corrections.rows(table, self.correction, sound=sound, in_r=in_r)

    def corrected(self, in_r: Sequence[Estimate], rows: Floats, level: float) -> list[Estimate]:
        """R's estimates of these combinations, with sound intervals and any tests."""
        if not (self.applies and in_r):
            return list(in_r)
        found = self.references(rows)
        return [
            _rescaled(row, found.scale[j], found.df[j], level) if found.departs[j] else row
            for j, row in enumerate(in_r)
        ]

    def test(self, table: str, in_r: HypothesisTest, rows: Floats, gaps: Floats) -> HypothesisTest:
        """In the place of R's test, Wald's F that combinations estimated at `gaps` are zero."""
        if self._sound is None or math.isnan(in_r.statistic) or not np.isfinite(gaps).all():
            return in_r
        q, covariance = len(rows), rows @ self._sound.covariance @ rows.T
        wald = chi_squared(gaps, covariance)
        sound = HypothesisTest(name="F", df=q)
        if not math.isnan(wald):
            multiple, df = self._sound.f_reference(rows)
            inflation = np.trace(np.linalg.solve(rows @ self.covariance @ rows.T, covariance)) / q
            critical_in_r = f_quantile(0.95, q, math.inf if math.isnan(in_r.df2) else in_r.df2)
            if inflation * f_quantile(0.95, q, df) / multiple < WIDER**2 * critical_in_r:
                return in_r
            if df > 0:
                sound = ratio_test(multiple * wald / q, 1, q, None if math.isinf(df) else df)
        return self.record(table, [sound], [in_r])[0]


def t_quantiles(p: float, df: Floats) -> Floats:
    return np.where(np.isinf(df), special.ndtri(p), special.stdtrit(df, p))


def _rescaled(row: Estimate, scale: float, df: float, level: float) -> Estimate:
    if math.isnan(row.conf_low):
        return row
    variance = (scale * row.std_error) ** 2 if df > 0 else math.nan
    wald = Wald(row.estimate, variance, None if math.isinf(df) else df)
    found = wald.interval if math.isnan(row.p_value) else wald.test
    return replace(found(row.term, level, row.group), std_error=row.std_error)
