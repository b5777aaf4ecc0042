"""The warnings that a finished analysis calls for."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.reader_study.endpoints import BinormalArea
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.sound import StudySize
from radstat_server.analyses.reader_study.study import Study
from radstat_server.analyses.reader_study.tables import Averages
from radstat_server.answer.inference import Inference
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import RocCurve, WarningCode
from radstat_server.errors import listing
from radstat_server.numerics import leave_out
from radstat_server.numerics.arrays import Floats

_STRAY_RATIO = 1.2
_FEWEST_SIMULATED = 10  # The fewest cases in a class for which docs/error-rates.md gives a level.


def about_variances(
    terms: Sequence[str], found: Sequence[Inference], averages: Averages, notes: Notes
) -> None:
    variances = dict(zip(terms, (x.variance for x in found), strict=True))
    answered = {row.term for row in averages.modalities if not math.isnan(row.conf_low)}
    answered |= {row.term for row in averages.differences if not math.isnan(row.p_value)}
    if none := [term for term, v in variances.items() if v == 0 and term not in answered]:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"The reads show no variation in {listing(none)}, so there is no test; "
            "identical ratings or perfect accuracy do this.",
        )
    if negative := [term for term, variance in variances.items() if variance < 0]:
        notes.warn(
            WarningCode.NEGATIVE_VARIANCE,
            f"The variance of {listing(negative)} came out negative, so there is no standard "
            "error; orh with the jackknife always gives one.",
        )
    if unknown := [term for term, variance in variances.items() if math.isnan(variance)]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE, f"The variance of {listing(unknown)} cannot be estimated."
        )


def about_covariances(study: Study, plan: Plan, covariance: Floats, notes: Notes) -> None:
    if (unknown := np.isnan(np.diag(covariance))).any():
        needs = "at least two cases or clusters"
        if isinstance(plan.endpoint, BinormalArea):
            needs += ", and ratings that determine a curve without any one of them"
        notes.warn(
            WarningCode.TOO_FEW_CASES,
            f"The accuracy of {study.names(unknown)} is undefined once a case is left out, so its "
            f"variance over cases is unknown; each class needs {needs}.",
        )


def about_ratings(study: Study, plan: Plan, notes: Notes) -> None:
    if plan.endpoint.classes != "both":
        is_cut = plan.threshold is not None or plan.standalone_threshold is not None
        if is_cut and (alike := _with_one_call(study)):
            notes.warn(
                WarningCode.ONE_CALL,
                f"Every rating of {listing(alike)} lies on the same side of `threshold`; check "
                "that it suits that scale.",
            )
        return
    areas = [reading.ratings.area for reading in study.readings]
    means = np.bincount(study.modality, areas) / np.bincount(study.modality)
    if worse := [name for name, mean in zip(study.modalities, means, strict=True) if mean < 0.5]:
        notes.warn(
            WarningCode.BELOW_CHANCE,
            f"The AUC of {listing(worse)} is below 0.5; check `positive`, and that higher ratings "
            "mean disease.",
        )


def _with_one_call(study: Study) -> list[str]:
    calls: list[set[float]] = [set() for _ in study.modalities]
    for modality, reading in zip(study.modality, study.readings, strict=True):
        calls[modality].update(np.union1d(reading.ratings.category, reading.other_call).tolist())
    return [name for name, own in zip(study.modalities, calls, strict=True) if len(own) == 1]


def about_binormal_fits(study: Study, plan: Plan, curves: Sequence[RocCurve], notes: Notes) -> None:
    if (degenerate := np.isnan([curve.a for curve in curves])).any():
        notes.warn(
            WarningCode.DEGENERATE_BINORMAL,
            f"The binormal fit of {study.names(degenerate)} is degenerate: its area is that of a "
            "limiting curve. Consider the empirical AUC.",
        )
    if not (plan.needs_covariances and isinstance(plan.endpoint, BinormalArea)):
        return
    # On a long scale only a class's extreme cases need be tried, and interpolation tries those.
    refits = (
        leave_out.refitted(
            plan.endpoint.is_degenerate, reading.ratings.merged(), reading.units[1], smooth=True
        )
        for reading in study.readings
    )
    if (fragile := np.array([refit.any() for refit in refits]) & ~degenerate).any():
        notes.warn(
            WarningCode.FRAGILE_BINORMAL,
            f"The binormal fit of {study.names(fragile)} turns degenerate when one case is left "
            "out, so its standard error is unreliable. Consider the empirical AUC.",
        )


def about_cases(study: Study, plan: Plan, notes: Notes) -> None:
    modalities = range(len(study.modalities))
    cases = min(
        StudySize.of(study.readings_in(i), plan.endpoint, plan.fixed).cases for i in modalities
    )
    if plan.fixed != "cases" and cases < _FEWEST_SIMULATED:
        notes.warn(
            WarningCode.FEW_CASES,
            f"With fewer than {_FEWEST_SIMULATED} {'clusters' if plan.clustered else 'cases'} in "
            "a class, intervals and tests are not known to hold their level.",
        )


def about_ustat(
    terms: Sequence[str], ustat: Sequence[Inference], orh: Sequence[Inference], notes: Notes
) -> None:
    ratios = (np.divide(u.std_error, o.std_error) for u, o in zip(ustat, orh, strict=True))
    strays = [
        term
        for term, ratio in zip(terms, ratios, strict=True)
        if ratio > _STRAY_RATIO or ratio < 1 / _STRAY_RATIO
    ]
    if strays:
        notes.warn(
            WarningCode.USTAT_UNSTABLE,
            f"The standard error of {listing(strays)} differs from that of orh by a factor above "
            f"{_STRAY_RATIO}. U-statistics are unstable on incomplete designs; prefer orh.",
        )
