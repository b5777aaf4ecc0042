"""Intervals and tests of linear combinations that allow for a small study, for every model."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from scipy import special

from radstat_server.analyses.corrections import Corrections, Row
from radstat_server.analyses.inference import Wald, exponentiated, ratio_test
from radstat_server.analyses.schema import Correction, Estimate, HypothesisTest
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import f_quantile, t_quantile
from radstat_server.numerics.small_samples import SmallSample, variances

# R's interval stands unless the sound one is this much wider, at which R's 95% covers 94.3%.
_WIDER = 1.03
_PROFILE_MISSES = 1.1  # At this Bartlett factor, a 95% profile interval covers about 93%.
_SINGULAR = 1e-10
BARTLETT = Correction(
    description="Because the study is small, likelihood ratios were divided by 1 + p/n, where p "
    "is the mean number of coefficients in the two models compared",
    source="after Bartlett 1937",
)


@dataclass(frozen=True)
class References:
    """For each combination, its estimate over its standard error is `scale` times Student's t."""

    scale: Floats
    df: Floats
    departs: Bools

    def reach(self, level: float) -> Floats:
        """From the estimate to either limit, in standard errors."""
        return np.asarray(self.scale * _t_quantiles((1 + level) / 2, self.df))


@dataclass(frozen=True)
class Allowance:
    """A model's correction. Combinations are rows that weigh the parameters of `covariance`."""

    corrections: Corrections
    correction: Correction
    covariance: Floats  # As reported.
    find: Callable[[], SmallSample | None]  # None where R's intervals hold.
    df_in_r: Callable[[Floats], Floats] = lambda rows: np.full(len(rows), math.inf)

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
        departs = known & ~(sound.reach(0.95) < _WIDER * in_r.reach(0.95))
        return References(np.where(departs, scale, 1), np.where(departs, df, in_r.df), departs)

    def record(self, table: str, sound: Sequence[Row], in_r: Sequence[Row]) -> list[Row]:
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

    def table(
        self, table: str, in_r: Sequence[Estimate], rows: Floats, level: float
    ) -> list[Estimate]:
        """Likewise, for the response field `table`."""
        return self.record(table, self.corrected(in_r, rows, level), in_r)

    def ratios(
        self, table: str, sound: Sequence[Estimate], in_r: Sequence[Estimate]
    ) -> list[Estimate]:
        """Of the logarithms that `table` took and gave."""
        if not self.applies:
            return exponentiated(in_r)
        return self.record(table, exponentiated(sound), exponentiated(in_r))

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
            if inflation * f_quantile(0.95, q, df) / multiple < _WIDER**2 * critical_in_r:
                return in_r
            if df > 0:
                sound = ratio_test(multiple * wald / q, 1, q, df)
        return self.record(table, [sound], [in_r])[0]


def bartlett(in_r: HypothesisTest, parameters: int, n: float) -> HypothesisTest:
    """A likelihood ratio of categories, shrunk by the factor that a linear model's would need.

    `parameters` are the larger model's, counting a set of thresholds as one intercept.
    """
    factor = _bartlett_factor(parameters, in_r.df, n)
    if factor < _WIDER**2 or math.isnan(in_r.statistic):
        return in_r
    return ratio_test(in_r.statistic / factor / in_r.df, 1, in_r.df, None)


def profile_widening(parameters: int, n: float) -> float:
    """What Bartlett's factor does to the z at which a profile is cut; 1 where R's limits hold."""
    factor = _bartlett_factor(parameters, 1, n)
    return math.sqrt(factor) if factor > _PROFILE_MISSES else 1.0


def _bartlett_factor(parameters: int, dropped: float, n: float) -> float:
    return 1 + (parameters - dropped / 2) / n


def is_wider(scale: float, df: float) -> bool:
    """Whether `scale` times t is so far beyond z that it must take its place."""
    return not scale * t_quantile(0.975, df) < _WIDER * t_quantile(0.975, math.inf)


def chi_squared(gaps: Floats, covariance: Floats) -> float:
    """Wald's. NaN if the covariance is singular, as a robust one from too few clusters is."""
    errors = np.sqrt(np.diag(covariance))
    correlation = covariance / np.outer(errors, errors)
    if not (np.isfinite(correlation).all() and np.linalg.eigvalsh(correlation)[0] > _SINGULAR):
        return math.nan
    return float((gaps / errors) @ np.linalg.solve(correlation, gaps / errors))


def _t_quantiles(p: float, df: Floats) -> Floats:
    return np.where(np.isinf(df), special.ndtri(p), special.stdtrit(df, p))


def _rescaled(row: Estimate, scale: float, df: float, level: float) -> Estimate:
    if math.isnan(row.conf_low):
        return row
    variance = (scale * row.std_error) ** 2 if df > 0 else math.nan
    wald = Wald(row.estimate, variance, None if math.isinf(df) else df)
    found = wald.interval if math.isnan(row.p_value) else wald.test
    return replace(found(row.term, level, row.group), std_error=row.std_error)
