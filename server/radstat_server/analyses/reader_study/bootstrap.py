"""The three-way bootstrap (Gallas et al. 2009): readers, healthy cases and diseased cases."""

from collections.abc import Sequence

import numpy as np

from radstat_server.analyses.reader_study.design import blocks
from radstat_server.analyses.reader_study.endpoints import Endpoint
from radstat_server.analyses.reader_study.panel import MethodResult, Pair, Panel, without_rounding
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.study import Reading, Study
from radstat_server.answer.inference import Percentile
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.resampling import Tally, Urn

_WEIGHTS_AT_ONCE = 2**16  # Few enough to stay in the processor's cache.
_MOST_UNUSABLE = 0.05


def _unit_strata(study: Study) -> Ints:
    """Units are drawn within their block of the design, and within healthy or diseased."""
    sizes = [len(reading.unit) for reading in study.readings]
    unit = np.concatenate([reading.unit for reading in study.readings])
    is_diseased = np.concatenate([reading.ratings.is_diseased for reading in study.readings])
    block = blocks(np.repeat(np.arange(len(sizes)), sizes), unit)[1]
    return 2 * block + (np.bincount(unit, is_diseased) > 0)


def _tally(reading: Reading, endpoint: Endpoint, n_units: int) -> Tally:
    ratings = reading.ratings.merged() if endpoint.classes == "both" else reading.ratings
    return Tally(ratings.cell, len(ratings.values), reading.unit, n_units)


def _replicate_means(study: Study, plan: Plan) -> Floats:
    endpoint, fixed, replicates = plan.endpoint, plan.fixed, plan.replicates
    for_units, for_readers = np.random.default_rng(plan.seed).spawn(2)
    units = Urn(_unit_strata(study), None if fixed == "cases" else for_units)
    # Readers are drawn among those with whom they share a modality.
    groups = blocks(study.modality[study.by_people], study.reader[study.by_people])[1]
    readers = Urn(groups, None if fixed == "readers" else for_readers)
    tallies = [_tally(reading, endpoint, study.n_units) for reading in study.readings]
    first_of_modality = np.flatnonzero(np.diff(study.modality, prepend=-1))

    step = max(1, _WEIGHTS_AT_ONCE * len(tallies) // max(sum(t.matrix.nnz for t in tallies), 1))
    step = min(step, max(1, 32 * _WEIGHTS_AT_ONCE // max(study.n_units, len(tallies))))
    means = []
    for start in range(0, replicates, step):
        count = min(step, replicates - start)
        weights = units.weights(count)
        accuracy = np.array([endpoint.of_counts(*tally(weights)) for tally in tallies])
        # A reader whose drawn cases give no accuracy is left out of that replicate.
        drawn = readers.weights(count)[study.reader] * ~np.isnan(accuracy)
        totals = np.add.reduceat(drawn * np.nan_to_num(accuracy), first_of_modality)
        means.append(totals / np.add.reduceat(drawn, first_of_modality))
    return np.hstack(means)


def analyse(
    study: Study, plan: Plan, panel: Panel, pairs: Sequence[Pair], notes: Notes
) -> MethodResult[Percentile]:
    means = np.bincount(study.modality, panel.accuracy) / np.bincount(study.modality)
    resampled, replicates = _replicate_means(study, plan), plan.replicates
    if unusable := int(np.isnan(resampled).any(axis=0).sum()):
        notes.warn(
            WarningCode.REPLICATES_UNUSABLE,
            f"{unusable:,} of {replicates:,} replicates gave no accuracy in some modality and were "
            f"left out; with over {_MOST_UNUSABLE:.0%} lost, no interval is given.",
        )
    if plan.fixed != "cases":
        # Redrawing a class's only case shows no variation, which is not to say that there is none.
        varies = np.bincount(study.modality, ~np.isnan(np.diag(panel.covariance))) > 0
        resampled[~varies] = np.nan

    def inference(estimate: float, values: Floats) -> Percentile:
        values = values[~np.isnan(values)]
        enough = len(values) >= (1 - _MOST_UNUSABLE) * replicates
        variance = without_rounding(values.var(ddof=1)) if enough else np.nan
        return Percentile(estimate, variance, values)

    return MethodResult(
        [inference(*modality) for modality in zip(means, resampled, strict=True)],
        [inference(means[i] - means[j], resampled[i] - resampled[j]) for i, j in pairs],
    )
