"""The warnings that a finished analysis calls for."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.inference import Inference
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.study import Study
from radstat_server.analyses.schema import RocCurve
from radstat_server.errors import listing
from radstat_server.numerics.arrays import Floats

_STRAY_RATIO = 1.2
_FEW_READERS = 10


def about_variances(terms: Sequence[str], found: Sequence[Inference], notes: Notes) -> None:
    variances = dict(zip(terms, (x.variance for x in found), strict=True))
    if none := [term for term, variance in variances.items() if variance == 0]:
        notes.warn(
            "zero_variance",
            f"The reads show no variation in {listing(none)}, so there is no interval or test; "
            "identical ratings or perfect accuracy do this.",
        )
    if negative := [term for term, variance in variances.items() if variance < 0]:
        notes.warn(
            "negative_variance",
            f"The variance of {listing(negative)} came out negative, so there is no standard "
            "error; orh with the jackknife always gives one.",
        )
    if unknown := [term for term, variance in variances.items() if math.isnan(variance)]:
        notes.warn("not_estimable", f"The variance of {listing(unknown)} cannot be estimated.")


def about_covariances(study: Study, covariance: Floats, notes: Notes) -> None:
    if (unknown := np.isnan(np.diag(covariance))).any():
        notes.warn(
            "too_few_cases",
            f"The accuracy of {study.names(unknown)} is undefined once a case is left out, so its "
            "variance over cases is unknown; each class needs at least two cases or clusters.",
        )


def about_ratings(study: Study, plan: Plan, notes: Notes) -> None:
    if plan.endpoint.classes != "both":
        if plan.threshold is not None and len(_calls(study)) == 1:
            notes.warn("one_call", "Every rating lies on the same side of `threshold`.")
        return
    areas = [reading.ratings.area for reading in study.readings]
    means = np.bincount(study.modality, areas) / np.bincount(study.modality)
    if worse := [name for name, mean in zip(study.modalities, means, strict=True) if mean < 0.5]:
        notes.warn(
            "below_chance",
            f"The AUC of {listing(worse)} is below 0.5; check `positive`, and that higher ratings "
            "mean disease.",
        )


def _calls(study: Study) -> set[float]:
    return {
        call
        for reading in study.readings
        for call in np.union1d(reading.ratings.category, reading.other_call).tolist()
    }


def about_binormal_fits(study: Study, curves: Sequence[RocCurve], notes: Notes) -> None:
    if (degenerate := np.isnan([curve.a for curve in curves])).any():
        notes.warn(
            "degenerate_binormal",
            f"The binormal fit of {study.names(degenerate)} is degenerate: its area is that of a "
            "limiting curve. Consider the empirical AUC.",
        )


def about_bootstrap(study: Study, plan: Plan, notes: Notes) -> None:
    if plan.fixed != "readers" and np.bincount(study.modality).min() < _FEW_READERS:
        notes.warn(
            "few_readers",
            f"With fewer than {_FEW_READERS} readers, bootstrap intervals can be too narrow; "
            "orh allows for their number.",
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
            "ustat_unstable",
            f"The standard error of {listing(strays)} differs from that of orh by a factor above "
            f"{_STRAY_RATIO}. U-statistics are unstable on incomplete designs; prefer orh.",
        )
