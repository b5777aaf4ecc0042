"""The tables of estimates, with R's intervals and tests or with sound ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from radstat_server.analyses.reader_study import per_reader, sound
from radstat_server.analyses.reader_study.obuchowski_rockette import ObuchowskiRockette
from radstat_server.analyses.reader_study.panel import (
    MethodResult,
    Pair,
    Panel,
    ReaderWald,
    without_rounding,
)
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.sound import Accuracy, Contrast, StudySize
from radstat_server.analyses.reader_study.study import Study
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.inference import Inference
from radstat_server.answer.schema import Comparison, Estimate, HypothesisTest


@dataclass(frozen=True)
class Averages:
    modalities: list[Estimate]
    test: HypothesisTest | None
    differences: list[Estimate]
    non_inferiority: list[Estimate]


def averages(
    study: Study,
    plan: Plan,
    panel: Panel,
    found: MethodResult[Inference],
    model: MethodResult[ReaderWald],
    compared: dict[Pair, Comparison],
    corrections: Corrections,
) -> Averages:
    """`found` is by the chosen method, and `model` by Obuchowski and Rockette's."""
    level, margin = plan.conf_level, plan.margin
    rows = [
        own.interval(name, level, within=(0, plan.endpoint.largest))
        for name, own in zip(study.modalities, found.modalities, strict=True)
    ]
    named = [(x.name, own) for x, own in zip(compared.values(), found.differences, strict=True)]
    in_r = Averages(
        rows,
        found.test,
        [own.test(term, level) for term, own in named],
        [own.test_above(-margin, term, level) for term, own in named if margin],
    )
    if corrections.as_r:
        return in_r

    accuracies = [
        accuracy_of(study, plan, panel, i, own, model.modalities[i])
        for i, own in enumerate(found.modalities)
    ]
    # With fixed cases an algorithm's accuracy is exact, so its interval is not widened.
    exact = study.n_algorithms if plan.fixed == "cases" else 0
    widened = [own.interval(row, level) for own, row in zip(accuracies, rows, strict=True)]
    modalities = corrections.rows(
        "modalities", sound.OF_ACCURACY, sound=rows[:exact] + widened[exact:], in_r=rows
    )
    readers = min(own.sample.readers for own in accuracies[study.n_algorithms :])
    cases = min(own.sample.cases for own in accuracies)
    # The first so many modalities are an algorithm's calls, whose few errors are far more skewed
    # than the readers' average.
    skewed = study.n_algorithms if plan.endpoint.is_binary and plan.fixed != "cases" else 0
    small = sound.differences_need_correcting(plan.method, plan.fixed, margin, readers, cases)
    none_in_r = all(own.variance == 0 for own in found.differences) and bool(compared)
    if not (skewed or small or none_in_r):
        return replace(in_r, modalities=modalities)

    contrasts = [
        Contrast(own, by_model, accuracies[i], accuracies[j], alike=min(i, j) >= skewed)
        for own, by_model, (i, j) in zip(
            found.differences, model.differences, compared, strict=True
        )
    ]
    return _compared(replace(in_r, modalities=modalities), contrasts, model, plan, corrections)


def accuracy_of(
    study: Study, plan: Plan, panel: Panel, modality: int, own: Inference, model: ReaderWald
) -> Accuracy:
    sample, over_cases = StudySize.of(study.readings_in(modality), plan.endpoint, plan.fixed), 0.0
    if plan.fixed != "cases":
        over_cases = ObuchowskiRockette("readers").modality(panel.of(modality)).variance
    if modality < study.n_algorithms:
        sample = replace(sample, readers=1)
    return Accuracy(own, model, over_cases, sample)


def _compared(
    in_r: Averages,
    contrasts: Sequence[Contrast],
    model: MethodResult[ReaderWald],
    plan: Plan,
    corrections: Corrections,
) -> Averages:
    level, correction = plan.conf_level, sound.OF_DIFFERENCE
    rows = [own.test(row, level) for own, row in zip(contrasts, in_r.differences, strict=True)]
    test = in_r.test
    if test:
        cases_df = min(own.cases_df for own in contrasts)
        corrected = sound.overall_test(test, model.tested, rows, cases_df)
        test = corrections.row("test", correction, sound=corrected, in_r=test)
    differences = corrections.rows("differences", correction, sound=rows, in_r=in_r.differences)
    verdicts = []
    if plan.margin:
        each = zip(contrasts, in_r.non_inferiority, strict=True)
        verdicts = [own.test_above(row, -plan.margin, level) for own, row in each]
    verdicts = corrections.rows(
        "non_inferiority", correction, sound=verdicts, in_r=in_r.non_inferiority
    )
    return Averages(in_r.modalities, test, differences, verdicts)


class SingleReaders:
    """Each reader's own accuracies and differences, with intervals over cases."""

    def __init__(self, study: Study, plan: Plan, panel: Panel, corrections: Corrections) -> None:
        self._study, self._plan, self._corrections = study, plan, corrections
        self._covariance = panel.covariance * (math.nan if plan.fixed == "cases" else 1)
        self._accuracies = []
        for k, reading in enumerate(study.readings):
            own = ReaderWald(float(panel.accuracy[k]), without_rounding(self._covariance[k, k]))
            sample = StudySize.of([reading], plan.endpoint, "readers")
            self._accuracies.append(Accuracy(own, own, own.variance, sample))

    def accuracies(self) -> list[Estimate]:
        level, within = self._plan.conf_level, (0, self._plan.endpoint.largest)
        each = zip(self._accuracies, per_reader.labelled(self._study), strict=True)
        in_r = [x.own.interval(reader, level, group, within) for x, (group, reader, _) in each]
        if self._corrections.as_r:
            return in_r
        rows = [x.interval(row, level) for x, row in zip(self._accuracies, in_r, strict=True)]
        return self._corrections.rows("readers", sound.OF_ACCURACY, sound=rows, in_r=in_r)

    def differences(self, compared: dict[Pair, Comparison]) -> list[Estimate]:
        level, contrasts, in_r = self._plan.conf_level, [], []
        for reader, pair, k, m in per_reader.paired(self._study, compared):
            contrasts.append(self._contrast(k, m))
            in_r.append(contrasts[-1].own.test(compared[pair].name, level, group=reader))
        if self._corrections.as_r:
            return in_r
        rows = [own.test(row, level) for own, row in zip(contrasts, in_r, strict=True)]
        correction = sound.OF_READER_DIFFERENCE
        return self._corrections.rows("reader_differences", correction, sound=rows, in_r=in_r)

    def _contrast(self, k: int, m: int) -> Contrast:
        first, second, c = self._accuracies[k], self._accuracies[m], self._covariance
        variance = without_rounding(c[k, k] + c[m, m] - 2 * c[k, m])
        own = ReaderWald(first.own.estimate - second.own.estimate, variance)
        return Contrast(own, own, first, second)
