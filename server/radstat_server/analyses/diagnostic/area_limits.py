"""Intervals of ROC areas, and of their differences, that hold their level in small studies."""

import math
from dataclasses import dataclass, replace
from typing import Self

from radstat_server.analyses import htest
from radstat_server.analyses.diagnostic.curves import Area, ScoredCases
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.inference import Inference, Percentile
from radstat_server.answer.schema import Alternative, Estimate
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.share_limits import (
    Clipped,
    Difference,
    PairedDifference,
    Share,
    correlation_of,
    satterthwaite,
)

OF_AREA = cited(
    description="To hold their level, the intervals of areas were score intervals on that "
    "variance, with Student's t",
    after=["Wilson 1927"],
)
OF_DIFFERENCE = cited(
    description="The difference had an interval recovered from those of the two areas, with "
    "Student's t, and the test that agrees with it",
    by=["Zou and Donner 2008"],
)


@dataclass(frozen=True)
class AreaSpread:
    variance: float
    df: float

    @classmethod
    def of(
        cls, sample: ScoredCases, influence: Floats, variance: float, *, resampled: bool
    ) -> Self:
        if math.isnan(variance):
            return cls(math.nan, math.nan)
        # Its last digits depend on the order of the rows, and a seeded bootstrap must not.
        df = round(sample.degrees_of_freedom(influence), 9)
        # The bootstrap divides a sum of squares by n, where n - 1 is unbiased.
        return cls(variance * (df + 1) / df if resampled else variance, df)


@dataclass(frozen=True)
class AreaLimits:
    share: Share
    df: float

    @classmethod
    def of(cls, area: Area, found: Inference, sample: ScoredCases, influence: Floats) -> Self:
        spread = AreaSpread.of(
            sample, influence, found.variance, resampled=isinstance(found, Percentile)
        )
        return cls(area.as_share(found.estimate, spread.variance, *sample.units), spread.df)

    @property
    def is_at_an_end(self) -> bool:
        p = self.share.estimate / self.share.whole
        return min(p, 1 - p) < 1e-12

    @property
    def exist(self) -> bool:
        """A constant score has no variance either, but says nothing."""
        return self.share.variance > 0 or (self.share.variance == 0 and self.is_at_an_end)

    def interval(self, row: Estimate, level: float) -> Estimate:
        return ScoreInterval(self.share, self.df).interval(row, level) if self.exist else row


def of_difference(
    first: AreaLimits, second: AreaLimits, paired: AreaSpread | None
) -> ScoreInterval | None:
    """None where the data say nothing of its uncertainty."""
    variances = first.share.variance, second.share.variance
    spread = paired or AreaSpread(
        sum(variances), satterthwaite((own.share.variance, own.df) for own in (first, second))
    )
    both_at_ends = first.is_at_an_end and second.is_at_an_end
    if not (spread.variance > 0 or (spread.variance == 0 and both_at_ends)):
        return None
    if not (paired and paired.variance > 0):
        return ScoreInterval(Difference(first.share, second.share, 0), spread.df)
    correlation = correlation_of(*variances, paired.variance)
    recovered = Difference(first.share, second.share, correlation, paired.variance)
    return ScoreInterval(Clipped(PairedDifference(recovered), first.share.whole), paired.df)


@dataclass(frozen=True)
class AreaDifference:
    """Its tests, as R makes them or from the recovered limits."""

    usual: Inference
    recovered: ScoreInterval | None

    def against_zero(
        self, alternative: Alternative, level: float, corrections: Corrections
    ) -> Estimate:
        row = self.usual.test("", level)
        if self.usual.variance > 0:
            row = replace(row, p_value=htest.p_value(self.usual.tails(0), alternative))
        if not self.recovered:
            return row
        sound = self.recovered.test(row, level, 0, alternative)
        return corrections.row("", OF_DIFFERENCE, sound=sound, in_r=row)

    def above(self, null: float, term: str, level: float, corrections: Corrections) -> Estimate:
        row = self.usual.test_above(null, term, level)
        if not self.recovered:
            return row
        sound = self.recovered.test(row, level, null, "greater")
        return corrections.row("non_inferiority", OF_DIFFERENCE, sound=sound, in_r=row)
