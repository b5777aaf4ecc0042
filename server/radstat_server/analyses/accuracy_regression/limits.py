"""Intervals and tests that hold their level with few patients, and with rates near 0 or 1."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.analyses.accuracy_regression.measures import RATIOS, Measure
from radstat_server.analyses.accuracy_regression.sandwich import CellSandwich
from radstat_server.analyses.accuracy_regression.study import CallStudy
from radstat_server.analyses.diagnostic.post_test import updated
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.schema import Estimate
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.share_limits import (
    Bounded,
    Difference,
    Mapped,
    OfBinaryPairs,
    PairedDifference,
    Ratio,
    Share,
    correlation_of,
    effective_count,
    satterthwaite,
)

OF_MEASURES = cited(
    description="To hold their level, the intervals of sensitivity and specificity were score "
    "intervals on the robust variance, with Student's t, and those of other measures were "
    "recovered from them",
    after=["Wilson 1927", "Donner and Zou 2012"],
)
OF_PREVALENCE = cited(
    description="Accuracy and the predictive values had score intervals that allow for the "
    "uncertainty of the sample's prevalence",
    after=["Wilson 1927"],
)
OF_DIFFERENCES = cited(
    description="A difference had an interval recovered from those of the two modalities, and the "
    "test that agrees with it",
    by=["Zou and Donner 2008"],
)
OF_COVARIATES = cited(
    description="The intervals and tests of covariates allowed for the number of coefficients, "
    "with Student's t on the effective number of patients",
    after=["Bell and McCaffrey 2002"],
)
AT_PREVALENCE = ("accuracy", "ppv", "npv")


@dataclass(frozen=True)
class BoundedMeasure:
    bounded: Bounded
    gradient: Floats
    variance: float


@dataclass(frozen=True)
class ScoreLimits:
    study: CallStudy
    rates: Floats
    prevalence: float
    is_prevalence_known: bool
    robust: CellSandwich  # Of the model's estimates, and last the prevalence.

    def of_modality(self, modality: int, found: dict[str, Measure]) -> dict[str, BoundedMeasure]:
        p, cells = self.prevalence, (2 * modality, 2 * modality + 1)
        fpr, tpr = map(self._rate, cells)
        tnr, fnr = (Mapped(rate, lambda x: 1 - x) for rate in (fpr, tpr))
        youden = self._variance(self._unit(cells[1]) - self._unit(cells[0]))
        r = correlation_of(fpr.variance, tpr.variance, youden)
        lr_positive, lr_negative = Ratio(tpr, fpr, r), Ratio(fnr, tnr, r)

        def right_calls(name: str, diseased: float) -> Bounded:
            if youden == 0 and abs(tpr.estimate - fpr.estimate) < 0.5:
                # One call for everyone leaves no variance, though neither rate is certain.
                found_share = Mapped(tpr, lambda x: diseased * x)
                return Difference(found_share, Mapped(tnr, lambda x: (diseased - 1) * x), 0)
            size = 1 / (diseased**2 / tpr.size + (1 - diseased) ** 2 / fpr.size)
            return Share(
                found[name].value, self._variance(np.append(found[name].gradient, 0)), size
            )

        bounded: dict[str, Bounded] = {
            "sensitivity": tpr,
            "specificity": tnr,
            "auc": right_calls("auc", 0.5),
            "lr_positive": lr_positive,
            "lr_negative": lr_negative,
            "accuracy": right_calls("accuracy", p),
            "ppv": Mapped(lr_positive, lambda ratio: updated(p, ratio)),
            "npv": Mapped(lr_negative, lambda ratio: 1 - updated(p, ratio)),
        }
        own, called = self.study.cell // 2 == modality, self.study.call == 1
        behind = {"accuracy": own, "ppv": own & called, "npv": own & ~called}
        limited = {}
        for name, measure in found.items():
            is_share = name in AT_PREVALENCE and not self.is_prevalence_known
            gradient = np.append(measure.gradient, measure.by_prevalence if is_share else 0)
            variance = self._variance(gradient)
            if name not in ("sensitivity", "specificity") and math.isnan(youden):
                variance = math.nan  # Even where the gradient happens to be 0 for the unknown rate.
            if is_share:
                bounded[name] = Share(measure.value, variance, self._patients(behind[name])[0])
            limited[name] = BoundedMeasure(bounded[name], gradient, variance)
        return limited

    def interval(self, row: Estimate, own: BoundedMeasure, level: float) -> Estimate:
        if math.isnan(row.estimate) or math.isnan(own.variance):
            return self._of_unbounded_ratio(row, own, level)
        return self.of_measure(own).interval(row, level)

    def of_measure(self, own: BoundedMeasure) -> ScoreInterval:
        return ScoreInterval(own.bounded, self._df(own.gradient))

    def are_paired(self, first: int, second: int) -> bool:
        """Whether most patients of either modality have both."""
        if self.study.patients is None:
            return False
        one, other = (self._seen[modality] for modality in (first, second))
        return bool(2 * (one & other).sum() > (one | other).sum())

    @cached_property
    def _seen(self) -> Bools:
        """Whether each modality has a call for each patient."""
        assert self.study.patients is not None
        seen = np.zeros((len(self.study.modalities), len(self.study.patients.levels)), dtype=bool)
        seen[self.study.cell // 2, self.study.patients.codes] = True
        return seen

    def of_difference(
        self, row: Estimate, first: BoundedMeasure, second: BoundedMeasure, *, paired: bool
    ) -> ScoreInterval | None:
        gradient = first.gradient - second.gradient
        variance = self._variance(gradient)
        if math.isnan(row.estimate + variance + first.variance + second.variance):
            return None
        r = correlation_of(first.variance, second.variance, variance)
        df = self._df(gradient)
        recovered = Difference(first.bounded, second.bounded, r, variance)
        difference: Bounded = recovered
        if row.term not in RATIOS:
            if paired and variance > 0:
                difference = PairedDifference(recovered)
            # Tango's limits estimate no variance, so they need no widening for t.
            widening = t_quantile(0.975, df) / t_quantile(0.975, math.inf)
            difference = OfBinaryPairs(difference, self._pairs(gradient) * widening**2)
        return ScoreInterval(difference, df)

    def of_covariate(self, found: Wald, column: Floats, n_covariates: int) -> Wald:
        """`column` is centred. The patients at its extremes hold most of the information."""
        patients = self.study.patients
        weights = column**2 if patients is None else np.bincount(patients.codes, column**2)
        left = max(len(weights) - 2 - n_covariates, 1)
        df = min(max(effective_count(weights) - 1, 1), left, found.reference_df())
        return Wald(found.estimate, found.variance * (len(weights) - 1) / left, df)

    def _of_unbounded_ratio(self, row: Estimate, own: BoundedMeasure, level: float) -> Estimate:
        """A likelihood ratio over a count of 0 has no estimate, but a lower limit."""
        if row.term not in RATIOS or own.bounded.estimate != math.inf:
            return row
        gradient = (own.gradient != 0).astype(float)
        if math.isnan(self._variance(gradient)):
            return row
        return ScoreInterval(own.bounded, self._df(gradient)).interval(row, level)

    def _unit(self, cell: int) -> Floats:
        unit = np.zeros(len(self.robust.covariance))
        unit[cell] = 1
        return unit

    def _variance(self, gradient: Floats) -> float:
        return self.robust.inference(0, gradient).variance

    def _rate(self, cell: int) -> Share:
        variance = self._variance(self._unit(cell))
        return Share(float(np.clip(self.rates[cell], 0, 1)), variance, self._by_cell[cell][0])

    def _patients(self, rows: Bools) -> tuple[float, float]:
        """How many have these rows, and how many of equal size they are worth."""
        patients = self.study.patients
        if patients is None or not rows.any():
            return (max(int(rows.sum()), 1),) * 2
        sizes = np.bincount(patients.codes[rows])
        return int(np.count_nonzero(sizes)), effective_count(sizes)

    @cached_property
    def _by_cell(self) -> list[tuple[float, float]]:
        return [self._patients(self.study.cell == cell) for cell in range(len(self.rates))]

    @cached_property
    def _most_df(self) -> float:
        """A patient with both healthy and diseased segments counts once."""
        return max(self._patients(np.ones(len(self.study.cell), dtype=bool))[1] - 1, 1)

    def _pairs(self, gradient: Floats) -> float:
        """One over the most that a single changed call would move the estimate."""
        results = np.maximum(self.study.tally.sum(axis=1), 1)
        step = float((np.abs(gradient[: len(results)]) / results).max())
        return 1 / step if step else math.inf

    def _df(self, gradient: Floats) -> float:
        """Satterthwaite's, over the parts that the healthy, the diseased and the prevalence add."""
        if not self.robust.is_normal:
            df = self.robust.inference(0, gradient).df
            if df is not None:
                return df
        parts = []
        for truth in (0, 1):
            part = np.zeros(len(gradient))
            part[truth : len(self.rates) : 2] = gradient[truth : len(self.rates) : 2]
            if cells := np.flatnonzero(part).tolist():
                fewest = min(self._by_cell[cell][1] for cell in cells)
                parts.append((self._variance(part), max(fewest - 1, 1)))
        if gradient[-1] or not parts:
            variance = gradient[-1] ** 2 * self.robust.covariance[-1, -1]
            parts.append((variance, max(int(self.robust.ways[0].clusters[-1]) - 1, 1)))
        return min(satterthwaite(parts), self._most_df)
