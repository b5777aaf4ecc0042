"""Obuchowski and Rockette's analysis of means over cases, and of weighted sums of them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.analyses.reader_study import cautions, covariance
from radstat_server.analyses.reader_study.design import find_design
from radstat_server.analyses.reader_study.estimation import by_anova
from radstat_server.analyses.reader_study.obuchowski_rockette import ObuchowskiRockette
from radstat_server.analyses.reader_study.panel import MethodResult, Pair, Panel, ReaderWald
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.sound import StudySize
from radstat_server.analyses.reader_study.study import Reading, Study
from radstat_server.answer.notes import Notes
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.reader_limits import degrees_of_freedom


def rated(reading: Reading) -> Floats:
    return reading.ratings.values[reading.ratings.category]


@dataclass(frozen=True)
class ReadingMeans:
    """Each reading's mean, and how far it moves when each of its units is left out."""

    values: Floats
    changes: Sequence[Floats]

    @classmethod
    def of(
        cls,
        study: Study,
        outcome: Callable[[Reading], Floats],
        among: Callable[[Reading], Bools] | None = None,
    ) -> Self:
        values, changes = [], []
        for reading in study.readings:
            counted = among(reading) if among else np.ones(len(reading.case), dtype=bool)
            own, unit = outcome(reading), reading.units[1]
            values.append(own[counted].mean())
            left = counted.sum() - np.bincount(unit, counted)
            excess = np.bincount(unit, counted * (own - values[-1]))
            changes.append(-excess / np.where(left > 0, left, np.nan))
        return cls(np.array(values), changes)

    def __add__(self, other: "ReadingMeans") -> "ReadingMeans":
        each = zip(self.changes, other.changes, strict=True)
        return ReadingMeans(self.values + other.values, [a + b for a, b in each])

    def times(self, weights: Floats | float) -> "ReadingMeans":
        """The means multiplied by one weight, or by one for each reading."""
        each = zip(self.changes, np.broadcast_to(weights, self.values.shape), strict=True)
        return ReadingMeans(self.values * weights, [change * weight for change, weight in each])

    def complement(self) -> "ReadingMeans":
        return ReadingMeans(1 - self.values, self.times(-1).changes)


class Averager:
    """Averages one study's means over its readers."""

    def __init__(self, study: Study, plan: Plan, *, by_truth: bool = True) -> None:
        plan.check(study)
        self.study, self.plan = study, plan
        self.design = find_design(study, clustered=plan.clustered, by_truth=by_truth)
        self.samples = [
            StudySize.of(study.readings_in(i), plan.endpoint, plan.fixed)
            for i in range(len(study.modalities))
        ]

    def panel(self, means: ReadingMeans) -> Panel:
        study = self.study
        matrix = covariance.of_changes(study, means.changes)
        if self.plan.fixed == "cases":
            matrix = np.full_like(matrix, math.nan)
        return Panel(means.values, matrix, study.modality, study.reader)

    def analyse(self, panel: Panel, pairs: Sequence[Pair]) -> MethodResult[ReaderWald]:
        """Each difference has its own variance, since the modalities may truly differ."""
        return by_anova(self.study, self.plan, self.design, panel, pairs, pool=False)

    def cautious_variance(self, panel: Panel, modality: int) -> float:
        """Of a modality's mean. Readers who happen to agree do not make the cases vary less."""
        fixed, own = self.plan.fixed, panel.of(modality)
        over_cases = 0 if fixed == "cases" else ObuchowskiRockette("readers").modality(own).variance
        if modality < self.study.n_algorithms:
            return over_cases
        return float(np.maximum(ObuchowskiRockette(fixed).modality(own).variance, over_cases))

    def df(self, found: ReaderWald, *modalities: int) -> float:
        cases_df = min(self.samples[i].cases_df for i in modalities)
        return degrees_of_freedom(found.variance, found.readers, cases_df)

    def caution(self, panel: Panel, notes: Notes) -> None:
        if self.plan.fixed != "cases":
            cautions.about_covariances(self.study, self.plan, panel.covariance, notes)
        cautions.about_cases(self.study, self.plan, notes)
