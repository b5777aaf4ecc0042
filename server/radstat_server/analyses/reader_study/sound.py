"""Replaces the intervals and tests of a reader study that miss their stated level.

Whatever the method, the correction rests on the Obuchowski-Rockette split of a variance between
readers and cases. The method's own variance and degrees of freedom stand where they are more
cautious.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.analyses.reader_study.endpoints import Endpoint
from radstat_server.analyses.reader_study.panel import ReaderWald
from radstat_server.analyses.reader_study.study import Reading
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Inference, Wald, ratio_test
from radstat_server.answer.schema import (
    Estimate,
    HypothesisTest,
    MrmcFixed,
    MrmcMethod,
)
from radstat_server.numerics.arrays import Ints
from radstat_server.numerics.reader_limits import Spread, comparison, degrees_of_freedom
from radstat_server.numerics.share_limits import Share, effective_count

OF_ACCURACY = cited(
    description="To hold their level, the intervals of accuracies were score intervals, with "
    "degrees of freedom that allow for few readers and cases",
    after=["Wilson 1927", "Satterthwaite 1946"],
)
OF_DIFFERENCE = cited(
    description="Differences between modalities were tested with such degrees of freedom too, and "
    "their limits were widened towards those recovered from the two accuracies' intervals",
    after=["Zou and Donner 2008"],
)
OF_READER_DIFFERENCE = cited(
    description="The limits of single readers' differences were widened towards those recovered "
    "from the reader's two intervals",
    after=["Zou and Donner 2008"],
)
ENOUGH_READERS, ENOUGH_CASES = 5, 20


def differences_need_correcting(
    method: MrmcMethod, fixed: MrmcFixed, margin: float | None, readers: int, cases: int
) -> bool:
    """`cases` are those of the smaller class."""
    few_readers = fixed == "none" and readers < ENOUGH_READERS
    few_cases = fixed != "cases" and cases < ENOUGH_CASES
    # These two take too little account of how few the readers are, even with six or ten.
    return few_readers or few_cases or margin is not None or method in ("bootstrap", "glmm")


@dataclass(frozen=True)
class StudySize:
    """How many readers and cases an accuracy rests on."""

    endpoint: Endpoint
    fixed: MrmcFixed
    readers: int
    cases: int  # Or clusters, in the smaller of the classes that the endpoint uses.
    effective_cases: float  # Below `cases` where some have more reads than others.

    @classmethod
    def of(cls, readings: Sequence[Reading], endpoint: Endpoint, fixed: MrmcFixed) -> Self:
        [first, *others] = readings
        results = [own for r in readings if (own := endpoint.results(r.ratings)) is not None]
        if not (others or results) and len(first.units[0]) == len(first.unit):  # Each counts once.
            cases = int(min(n for n in (first.ratings.n_healthy, first.ratings.n_diseased) if n))
            return cls(endpoint, fixed, 1, cases, cases)
        cells = np.concatenate([reading.class_in_unit for reading in readings])
        reads = np.bincount(np.repeat(cells, np.concatenate(results)) if results else cells)
        classes = [own for own in (reads[::2], reads[1::2]) if own.any()]
        return cls.from_reads(classes, len(readings), endpoint, fixed)

    @classmethod
    def from_reads(
        cls, classes: Sequence[Ints], readers: int, endpoint: Endpoint, fixed: MrmcFixed
    ) -> Self:
        """For each class, the number of reads of each case or cluster."""
        cases = min(int(np.count_nonzero(own)) for own in classes)
        return cls(endpoint, fixed, readers, cases, min(map(effective_count, classes)))

    @property
    def cases_df(self) -> float:
        return math.inf if self.fixed == "cases" else max(self.effective_cases - 1, 1)

    def share(self, estimate: float, variance: float, worth: float = 1) -> Share:
        size = worth * self.endpoint.results_per_case * self.effective_cases
        return Share(estimate, variance, size, self.endpoint.largest)

    def part(self, estimate: float, variance: float) -> Share:
        """Of a difference. Here a case is worth as many reads as correlate by a half."""
        return self.share(estimate, variance, worth=2 * self.readers / (self.readers + 1))


@dataclass(frozen=True)
class Accuracy:
    own: Inference  # By the chosen method.
    model: ReaderWald  # The same accuracy by Obuchowski and Rockette's method.
    over_cases: float  # Its variance if the readers were fixed; 0 with fixed cases.
    sample: StudySize

    def interval(self, row: Estimate, level: float) -> Estimate:
        limits = self._limits()
        return limits.interval(row, level) if limits else row

    def bounds(self, level: float) -> tuple[float, float]:
        """Those of `interval`, where no row is needed."""
        limits = self._limits()
        return limits.limits(level) if limits else (math.nan, math.nan)

    def test_above(self, row: Estimate, null: float, level: float) -> Estimate:
        limits = self._limits()
        return limits.test(row, level, null, "greater") if limits else row

    def _limits(self) -> ScoreInterval | None:
        variance = _larger_variance(self.own, self.model)
        if not (variance >= 0 and self.over_cases >= 0):
            return None
        # Readers who happen to agree do not make the cases vary less.
        variance = max(variance, self.over_cases)
        if variance == 0 and not self.is_at_an_end and not self.sample.endpoint.is_binary:
            return None
        df = _df(self.own, variance, self.model.readers, self.sample.cases_df)
        return ScoreInterval(self.sample.share(self.own.estimate, variance), df)

    @property
    def is_at_an_end(self) -> bool:
        return min(self.own.estimate, self.sample.endpoint.largest - self.own.estimate) < 1e-12

    def as_part(self) -> Share:
        return self.sample.part(self.own.estimate, _larger_variance(self.own, self.model))


@dataclass(frozen=True)
class Contrast:
    own: Inference
    model: ReaderWald
    first: Accuracy
    second: Accuracy
    alike: bool = True  # Whether the two are equally skewed when they are equally accurate.

    @property
    def cases_df(self) -> float:
        return min(self.first.sample.cases_df, self.second.sample.cases_df)

    def _limits(self) -> ScoreInterval | None:
        variance = _larger_variance(self.own, self.model)
        first, second = self.first.as_part(), self.second.as_part()
        if not (variance >= 0 and first.variance >= 0 and second.variance >= 0):
            return None
        # Binary calls can be identical in two modalities by chance. Identical graded ratings
        # suggest a copied column, so they get no interval.
        by_chance = self.first.sample.endpoint.is_binary or self.first.is_at_an_end
        if variance == 0 and not by_chance and abs(self.own.estimate) < 1e-12:
            return None
        df = _df(self.own, self.model.variance, self.model.readers, self.cases_df)
        return ScoreInterval(comparison(first, second, variance, alike=self.alike), df)

    def test(self, row: Estimate, level: float) -> Estimate:
        """With the two-sided test against zero."""
        if not (limits := self._limits()):
            return row
        variance = _larger_variance(self.own, self.model)
        if variance == 0 and abs(row.estimate) < 1e-12:
            return limits.interval(row, level)
        if variance == 0 or not self.alike:
            return limits.test(row, level)
        # A limit at zero is the symmetric one, so the statistic needs no search.
        return limits.with_statistic(row, level, row.estimate / math.sqrt(variance))

    def test_above(self, row: Estimate, null: float, level: float) -> Estimate:
        limits = self._limits()
        return limits.test(row, level, null, "greater") if limits else row


def overall_test(
    test: HypothesisTest, model: ReaderWald | None, differences: Sequence[Estimate], cases_df: float
) -> HypothesisTest:
    """`model` is a difference that shares the denominator of Obuchowski and Rockette's test."""
    if test.df == 1:
        only = differences[0]
        return test if math.isnan(only.statistic) else ratio_test(only.statistic**2, 1, 1, only.df)
    if model is None or math.isnan(test.statistic):
        return test
    f = test.statistic if test.name == "F" else test.statistic / test.df
    df2 = degrees_of_freedom(model.variance, model.readers, cases_df)
    return ratio_test(f, 1, test.df, float(np.fmin(df2, test.df2)))


def _larger_variance(own: Inference, model: ReaderWald) -> float:
    """One that the method could not estimate stays so. A negative one gives way to the model's."""
    return math.nan if math.isnan(own.variance) else max(own.variance, model.variance)


def _df(own: Inference, variance: float, readers: Spread, cases_df: float) -> float:
    df = degrees_of_freedom(variance, readers, cases_df)
    stated = own.reference_df() if isinstance(own, Wald) and own.variance > 0 else math.inf
    return min(df, stated)
