"""Predictive values and accuracy from the readers' two-by-two tables, with their limits.

Each measure is right / (right + wrong), for the shares of a population that fall in some of the
cells. Over readers those shares are averaged first: a mean of the readers' own predictive values
would be ruled by whoever happened to make no false call.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add

import numpy as np

from radstat_server.analyses.reader_study import per_reader
from radstat_server.analyses.reader_study.panel import Pair, Panel, without_rounding
from radstat_server.analyses.reader_study.sound import StudySize
from radstat_server.analyses.reader_study.study import Reading
from radstat_server.analyses.reader_trial.means import Averager, ReadingMeans, rated
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer.inference import Wald
from radstat_server.answer.schema import Estimate, ReaderMeasure
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.share_limits import (
    Bounded,
    Clipped,
    Difference,
    Mapped,
    Ratio,
    Share,
    correlation_of,
    effective_count,
)

# For each measure, the cells that are right and those that are wrong.
CELLS = {
    "ppv": (["tp"], ["fp"]),
    "npv": (["tn"], ["fn"]),
    "accuracy": (["tp", "tn"], ["fp", "fn"]),
}
_CALL_AND_TRUTH = {"tp": (1, True), "fp": (1, False), "tn": (0, False), "fn": (0, True)}


@dataclass(frozen=True)
class _Groups:
    """What the rows of a table average over: a modality's readings, or each reading alone."""

    averager: Averager
    pooled: bool

    @property
    def readings(self) -> list[list[Reading]]:
        study = self.averager.study
        if self.pooled:
            return [study.readings_in(i) for i in range(len(study.modalities))]
        return [[reading] for reading in study.readings]

    def means(self, values: Floats) -> Floats:
        modality = self.averager.study.modality
        return np.bincount(modality, values) / np.bincount(modality) if self.pooled else values

    def spread(self, values: Floats) -> Floats:
        """From each group to its readings."""
        return values[self.averager.study.modality] if self.pooled else values

    def variances(self, panel: Panel) -> list[float]:
        if not self.pooled:
            return [without_rounding(variance) for variance in panel.covariance.diagonal()]
        return [self.averager.cautious_variance(panel, i) for i in range(panel.n_modalities)]


@dataclass(frozen=True)
class _ByReading:
    estimates: Floats
    panel: Panel  # Of the measure's linear approximation, which has its variance.
    limits: Sequence[Bounded]


class TwoByTwo(ABC):
    averager: Averager
    cells: Mapping[str, ReadingMeans]

    @abstractmethod
    def _limits(
        self, measure: str, groups: _Groups, estimates: Floats, totals: Floats, panel: Panel
    ) -> list[Bounded]:
        """`totals` are the shares of the population that the measure is a share of."""

    def _counts(self, measure: str, k: int) -> tuple[int | None, int | None]:
        return None, None

    def _measured(self, measure: str, groups: _Groups) -> _ByReading:
        right, wrong = (reduce(add, (self.cells[x] for x in own)) for own in CELLS[measure])
        totals = groups.means(right.values + wrong.values)
        totals = np.where(totals > 0, totals, np.nan)
        estimates = groups.means(right.values) / totals
        linear = right.times(groups.spread((1 - estimates) / totals))
        linear += wrong.times(groups.spread(-estimates / totals))
        panel = self.averager.panel(linear)
        return _ByReading(estimates, panel, self._limits(measure, groups, estimates, totals, panel))

    def over_readers(
        self, measure: str, compared: Mapping[Pair, str]
    ) -> tuple[list[Estimate], list[Estimate]]:
        averager, level = self.averager, self.averager.plan.conf_level
        measured = self._measured(measure, _Groups(averager, pooled=True))
        found, estimates = averager.analyse(measured.panel, list(compared)), measured.estimates
        # With fixed cases an algorithm's accuracy is exact.
        exact = averager.study.n_algorithms if averager.plan.fixed == "cases" else 0
        modalities, differences = [], []
        for i, own in enumerate(found.modalities):
            row = _row(averager.study.modalities[i], measure, estimates[i], own.variance)
            if own.variance >= 0 and i >= exact:
                row = ScoreInterval(measured.limits[i], averager.df(own, i)).interval(row, level)
            modalities.append(row)
        for ((i, j), term), own in zip(compared.items(), found.differences, strict=True):
            row = _row(term, measure, estimates[i] - estimates[j], own.variance)
            variances = found.modalities[i].variance, found.modalities[j].variance, own.variance
            if all(variance >= 0 for variance in variances):
                apart = _apart(measured.limits[i], measured.limits[j], variances)
                limits = ScoreInterval(apart, averager.df(own, i, j))
                is_tested = own.variance > 0 or abs(row.estimate) > 1e-12
                row = limits.test(row, level) if is_tested else limits.interval(row, level)
            differences.append(row)
        return modalities, differences

    def of_each_reader(self, measure: str) -> list[ReaderMeasure]:
        plan, groups = self.averager.plan, _Groups(self.averager, pooled=False)
        measured, rows = self._measured(measure, groups), []
        variances = groups.variances(measured.panel)
        for k, (modality, reader, reading) in enumerate(per_reader.labelled(self.averager.study)):
            own, low, high = Wald(measured.estimates[k], variances[k]), math.nan, math.nan
            if own.variance >= 0:
                df = StudySize.of([reading], plan.endpoint, "readers").cases_df
                low, high = ScoreInterval(measured.limits[k], df).limits(plan.conf_level)
            count, n = self._counts(measure, k)
            rows.append(
                ReaderMeasure(
                    measure=measure,
                    modality=modality,
                    reader=reader,
                    count=count,
                    n=n,
                    estimate=own.estimate,
                    std_error=own.std_error,
                    conf_low=low,
                    conf_high=high,
                )
            )
        return rows


class InSample(TwoByTwo):
    """The cells are shares of the cases read, so each measure is a proportion of calls."""

    def __init__(self, averager: Averager) -> None:
        def share_in(call: int, truth: bool) -> ReadingMeans:
            return ReadingMeans.of(
                averager.study,
                lambda r: 1.0 * ((rated(r) == call) & (r.ratings.is_diseased == truth)),
            )

        self.averager = averager
        self.cells = {cell: share_in(*which) for cell, which in _CALL_AND_TRUTH.items()}

    def _limits(
        self, measure: str, groups: _Groups, estimates: Floats, totals: Floats, panel: Panel
    ) -> list[Bounded]:
        sizes = totals * [_effective_cases(own) for own in groups.readings]
        return list(map(Share, estimates.tolist(), groups.variances(panel), sizes.tolist()))

    def _counts(self, measure: str, k: int) -> tuple[int, int]:
        n = len(self.averager.study.readings[k].case)
        right, wrong = (
            round(n * sum(self.cells[x].values[k] for x in own)) for own in CELLS[measure]
        )
        return right, right + wrong


@dataclass(frozen=True)
class _Rates:
    """The shares of diseased and of healthy cases that are called positive."""

    true: Share
    false: Share
    correlation: float

    def limits(self, measure: str, prevalence: float) -> Bounded:
        """Recovered from the two rates' own limits, so that no false call still leaves doubt."""
        odds = prevalence / (1 - prevalence)
        if measure == "ppv":
            ratio = Ratio(self.true, self.false, self.correlation)
            return Mapped(ratio, lambda x: 1 - 1 / (1 + odds * x))
        if measure == "npv":
            missed, cleared = (Mapped(rate, lambda p: 1 - p) for rate in (self.true, self.false))
            return Mapped(Ratio(missed, cleared, self.correlation), lambda x: 1 / (1 + odds * x))
        gain = Difference(Mapped(self.true, lambda p: odds * p), self.false, self.correlation)
        return Mapped(gain, lambda x: min(max((1 - prevalence) * (1 + x), 0.0), 1.0))


class AtPrevalence(TwoByTwo):
    """The cells follow from sensitivity, specificity and a known prevalence."""

    def __init__(self, averager: Averager, prevalence: float) -> None:
        true = ReadingMeans.of(averager.study, rated, lambda reading: reading.ratings.is_diseased)
        false = ReadingMeans.of(averager.study, rated, lambda reading: ~reading.ratings.is_diseased)
        self.averager, self._prevalence = averager, prevalence
        self.cells = {
            "tp": true.times(prevalence),
            "fn": true.complement().times(prevalence),
            "fp": false.times(1 - prevalence),
            "tn": false.complement().times(1 - prevalence),
        }
        panels = [averager.panel(own) for own in (true, false, true + false.times(-1))]
        self._rates = {
            pooled: _rates(_Groups(averager, pooled), panels) for pooled in (True, False)
        }

    def _limits(
        self, measure: str, groups: _Groups, estimates: Floats, totals: Floats, panel: Panel
    ) -> list[Bounded]:
        return [own.limits(measure, self._prevalence) for own in self._rates[groups.pooled]]


def _rates(groups: _Groups, panels: Sequence[Panel]) -> list[_Rates]:
    """From the panels of the true-positive rate, the false-positive rate and their difference."""
    true, false = (groups.means(panel.accuracy).tolist() for panel in panels[:2])
    variances = zip(*map(groups.variances, panels), strict=True)
    return [
        _Rates(
            Share(true[i], own[0], _effective_cases(readings, diseased=True)),
            Share(false[i], own[1], _effective_cases(readings, diseased=False)),
            correlation_of(*own),
        )
        for i, (readings, own) in enumerate(zip(groups.readings, variances, strict=True))
    ]


def _effective_cases(readings: Sequence[Reading], diseased: bool | None = None) -> float:
    """Of one class, or of both."""
    units = [
        r.unit if diseased is None else r.unit[r.ratings.is_diseased == diseased] for r in readings
    ]
    return effective_count(np.bincount(np.concatenate(units)))


def _row(term: str, measure: str, estimate: float, variance: float) -> Estimate:
    std_error = Wald(estimate, variance).std_error
    return Estimate(term=term, group=measure, estimate=float(estimate), std_error=std_error)


def _apart(first: Bounded, second: Bounded, variances: tuple[float, float, float]) -> Bounded:
    """`variances` are those of the two, and of their difference."""
    if variances[2] == 0:  # Reads that happen to agree say nothing of their correlation.
        return Clipped(Difference(first, second, 0), 1)
    recovered = Difference(first, second, correlation_of(*variances), variances[2])
    return Clipped(recovered, 1)
