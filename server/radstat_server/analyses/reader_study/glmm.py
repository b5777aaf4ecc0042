"""Method `glmm`: a logistic mixed model of each read's correctness (Song, section 2.3.6).

Readers, cases and their interactions with modality are random. A modality's accuracy is the mean
of the probability over all of them, which is not the inverse logit of its coefficient. Fixed
readers, or fixed cases, have a fixed effect in each modality instead.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import special

from radstat_server.analyses.reader_study.endpoints import Proportion
from radstat_server.analyses.reader_study.glmm_fit import Calls, modality_averages
from radstat_server.analyses.reader_study.panel import (
    MethodResult,
    Pair,
    ReaderWald,
    hillis_df,
    without_rounding,
)
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.study import Study
from radstat_server.answer.inference import Inference, Wald, ratio_test
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import (
    HypothesisTest,
    MrmcFixed,
)
from radstat_server.numerics.arrays import Floats, distinct
from radstat_server.numerics.share_limits import correlation_of


@dataclass(frozen=True)
class LogitWald(Wald):
    """A proportion whose interval is symmetric in log odds."""

    def limits(self, level: float) -> tuple[float, float]:
        slope = 1 / (self.estimate * (1 - self.estimate))
        log_odds = Wald(special.logit(self.estimate), self.variance * slope**2, self.df)
        low, high = special.expit(log_odds.limits(level))
        return float(low), float(high)


def analyse(
    study: Study,
    plan: Plan,
    endpoint: Proportion,
    pairs: Sequence[Pair],
    by_anova: MethodResult[ReaderWald],
    notes: Notes,
) -> MethodResult[Wald]:
    """An algorithm is no part of the model, and keeps what it has `by_anova`."""
    machines, fixed, clustered = study.n_algorithms, plan.fixed, plan.clustered
    calls = _calls(study, endpoint, fixed, clustered=clustered)
    if (found := modality_averages(calls, notes)) is None:
        unknown = Wald(math.nan, math.nan)
        return MethodResult(
            [unknown] * len(study.modalities), [unknown] * len(pairs), converged=False
        )

    estimates, unit = found.estimates, np.eye(len(found.estimates))
    readers = _Readers(study, endpoint, are_fixed=fixed == "readers")
    covariance = found.covariance + readers.shortfall()
    own_rows = zip(estimates, covariance.diagonal(), unit, strict=True)
    modalities = [
        *by_anova.modalities[:machines],
        *(LogitWald(p, variance, readers.df(row[None], variance)) for p, variance, row in own_rows),
    ]
    every_read = _calls(study, endpoint, "none", clustered=clustered)
    reads = np.array([*every_read.factors.values(), calls.correct])

    def difference(i: int, j: int) -> Wald:
        """Of two of the model's modalities."""
        if np.array_equal(reads[:, calls.modality == i], reads[:, calls.modality == j]):
            return Wald(0.0, 0.0)
        contrast = unit[i] - unit[j]
        variance = float(contrast @ covariance @ contrast)
        return Wald(estimates[i] - estimates[j], variance, readers.df(contrast[None], variance))

    differences = [
        difference(i - machines, j - machines)
        if min(i, j) >= machines
        else _with_algorithm(modalities, by_anova, (i, j), theirs)
        for (i, j), theirs in zip(pairs, by_anova.differences, strict=True)
    ]
    test = None
    if machines and len(modalities) == 2:
        [only] = differences
        test = ratio_test(only.estimate**2, only.variance, 1, only.df)
    elif not machines and len(unit) > 1:
        every = list(itertools.combinations(range(len(unit)), 2))
        variances = np.array([difference(i, j).variance for i, j in every])
        df = readers.df(np.array([unit[i] - unit[j] for i, j in every]), variances.sum())
        test = _all_equal(estimates, covariance if (variances > 0).all() else None, df)
    return MethodResult(
        modalities, differences, test, random_effects=found.random_effects, converged=True
    )


def allowing_for_drift(
    by_anova: MethodResult[ReaderWald], found: MethodResult[Inference]
) -> MethodResult[ReaderWald]:
    """What the default intervals rest on.

    Laplace's averages lie off the observed shares by a bias that more cases do not shrink. Half of
    that distance is added to each standard error, so that 95% limits move out by all of it.
    """

    def widened(observed: ReaderWald, fitted: Inference) -> ReaderWald:
        if not observed.variance > 0:
            return observed
        growth = (1 + abs(fitted.estimate - observed.estimate) / (2 * observed.std_error)) ** 2
        readers = replace(observed.readers, variance=growth * observed.readers.variance)
        return replace(observed, variance=growth * observed.variance, readers=readers)

    return replace(
        by_anova,
        modalities=list(map(widened, by_anova.modalities, found.modalities)),
        differences=list(map(widened, by_anova.differences, found.differences)),
    )


def _calls(study: Study, endpoint: Proportion, fixed: MrmcFixed, *, clustered: bool) -> Calls:
    readings = [study.readings[k] for k in np.flatnonzero(study.by_people)]
    sizes = [len(reading.case) for reading in readings]
    modality = np.repeat(study.modality[study.by_people] - study.n_algorithms, sizes)
    correct = np.concatenate([endpoint.successes(r.ratings) for r in readings])
    factors = {
        "reader": np.repeat(study.reader[study.by_people], sizes),
        "case": np.concatenate([reading.case for reading in readings]),
    }
    if clustered and fixed != "cases":
        factors["cluster"] = np.concatenate([reading.unit for reading in readings])
    cell = modality
    if fixed != "none":
        level = factors.pop("reader" if fixed == "readers" else "case")
        cell = distinct(modality * (level.max() + 1) + level)[1]
    return Calls(correct.astype(np.float64), modality, cell, factors)


def _with_algorithm(
    modalities: Sequence[Wald], by_anova: MethodResult[ReaderWald], pair: Pair, theirs: ReaderWald
) -> Wald:
    """The two estimates correlate as the observed shares do, whose difference is `theirs`."""
    first, second = (modalities[i] for i in pair)
    of_first, of_second = (by_anova.modalities[i].variance for i in pair)
    correlation = correlation_of(of_first, of_second, theirs.variance)
    variance = first.variance + second.variance
    variance -= 2 * correlation * first.std_error * second.std_error
    return Wald(first.estimate - second.estimate, without_rounding(variance), theirs.df)


class _Readers:
    """The spread between readers, which is the uncertain part of a variance when they are few."""

    def __init__(self, study: Study, endpoint: Proportion, *, are_fixed: bool) -> None:
        people = study.by_people
        accuracy = np.array([endpoint.of(reading.ratings) for reading in study.readings])[people]
        modality = study.modality[people] - study.n_algorithms
        self._counts = r = np.bincount(modality)
        deviations = accuracy - (np.bincount(modality, accuracy) / r)[modality]
        self._scaled = np.zeros((len(r), len(study.readers)))
        if not are_fixed:
            self._scaled[modality, study.reader[people]] = (
                deviations / np.sqrt(r * (r - 1))[modality]
            )

    def shortfall(self) -> Floats:
        """What maximum likelihood loses of the covariance by dividing by r rather than r - 1."""
        lost = self._scaled / np.sqrt(self._counts)[:, None]
        return np.asarray(lost @ lost.T)

    def df(self, contrasts: Floats, variance: float) -> float:
        """Hillis's degrees of freedom for the summed variance of these contrasts of modalities."""
        between = float(((contrasts @ self._scaled) ** 2).sum())
        fewest = int(self._counts[contrasts.any(axis=0)].min())
        return hillis_df(max(variance, between), between, fewest - 1)


def _all_equal(estimates: Floats, covariance: Floats | None, df2: float) -> HypothesisTest:
    df = len(estimates) - 1
    if covariance is None:
        return HypothesisTest(name="F", df=df)
    steps = np.diff(np.eye(df + 1), axis=0)
    wald = steps @ estimates @ np.linalg.solve(steps @ covariance @ steps.T, steps @ estimates)
    return ratio_test(float(wald) / df, 1, df, df * df2)
