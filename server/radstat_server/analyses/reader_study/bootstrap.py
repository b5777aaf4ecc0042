"""The three-way bootstrap (Gallas et al. 2009): readers, healthy cases and diseased cases.

A replicate is a set of weights, the number of times that each reader and unit was drawn.
"""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from radstat_server.analyses.inference import Percentile
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.reader_study.design import blocks
from radstat_server.analyses.reader_study.endpoints import Endpoint
from radstat_server.analyses.reader_study.panel import Findings, Pair, Panel, without_rounding
from radstat_server.analyses.reader_study.study import Reading, Study
from radstat_server.analyses.schema import MrmcFixed, WarningCode
from radstat_server.numerics.arrays import Floats, Ints

_WEIGHTS_AT_ONCE = 2**16  # Few enough to stay in the processor's cache.
_MOST_UNUSABLE = 0.05


def _unit_strata(study: Study) -> Ints:
    """Units are drawn within their block of the design, and within healthy or diseased."""
    sizes = [len(reading.unit) for reading in study.readings]
    unit = np.concatenate([reading.unit for reading in study.readings])
    is_diseased = np.concatenate([reading.ratings.is_diseased for reading in study.readings])
    block = blocks(np.repeat(np.arange(len(sizes)), sizes), unit)[1]
    return 2 * block + (np.bincount(unit, is_diseased) > 0)


class _Urn:
    """Draws items with replacement, as many from each stratum as it holds."""

    def __init__(self, stratum: Ints, random: np.random.Generator | None) -> None:
        self._random = random  # None keeps the items fixed.
        self._items = np.argsort(stratum, kind="stable")
        self._first = np.searchsorted(stratum[self._items], stratum)
        self._size = np.bincount(stratum)[stratum]

    def weights(self, replicates: int) -> Floats:
        n = len(self._items)
        if self._random is None:
            return np.ones((n, replicates))
        within = (self._random.random((replicates, n)) * self._size).astype(np.intp)
        cells = self._items[self._first + within] * replicates + np.arange(replicates)[:, None]
        return (
            np.bincount(cells.ravel(), minlength=n * replicates).reshape(n, -1).astype(np.float64)
        )


def _tallier(reading: Reading, endpoint: Endpoint, n_units: int) -> sparse.csr_array:
    """The matrix that turns unit weights into healthy, then diseased, counts by category."""
    ratings = reading.ratings.merged() if endpoint.classes == "both" else reading.ratings
    shape = (2 * len(ratings.values), n_units)
    return sparse.csr_array((np.ones(len(reading.unit)), (ratings.cell, reading.unit)), shape=shape)


def _replicate_means(
    study: Study, endpoint: Endpoint, fixed: MrmcFixed, replicates: int, seed: int
) -> Floats:
    for_units, for_readers = np.random.default_rng(seed).spawn(2)
    units = _Urn(_unit_strata(study), None if fixed == "cases" else for_units)
    # Readers are drawn among those with whom they share a modality.
    groups = blocks(study.modality[study.by_people], study.reader[study.by_people])[1]
    readers = _Urn(groups, None if fixed == "readers" else for_readers)
    talliers = [_tallier(reading, endpoint, study.n_units) for reading in study.readings]
    first_of_modality = np.flatnonzero(np.diff(study.modality, prepend=-1))

    step = max(1, _WEIGHTS_AT_ONCE * len(talliers) // max(sum(t.nnz for t in talliers), 1))
    step = min(step, max(1, 32 * _WEIGHTS_AT_ONCE // max(study.n_units, len(talliers))))
    means = []
    for start in range(0, replicates, step):
        count = min(step, replicates - start)
        weights = units.weights(count)
        tables = ((tallier @ weights).reshape(2, -1, count) for tallier in talliers)
        accuracy = np.array([endpoint.of_counts(table[0], table[1]) for table in tables])
        # A reader whose drawn cases give no accuracy is left out of that replicate.
        drawn = readers.weights(count)[study.reader] * ~np.isnan(accuracy)
        totals = np.add.reduceat(drawn * np.nan_to_num(accuracy), first_of_modality)
        means.append(totals / np.add.reduceat(drawn, first_of_modality))
    return np.hstack(means)


def analyse(
    study: Study,
    endpoint: Endpoint,
    panel: Panel,
    pairs: Sequence[Pair],
    fixed: MrmcFixed,
    replicates: int,
    seed: int,
    notes: Notes,
) -> Findings[Percentile]:
    means = np.bincount(study.modality, panel.accuracy) / np.bincount(study.modality)
    resampled = _replicate_means(study, endpoint, fixed, replicates, seed)
    if unusable := int(np.isnan(resampled).any(axis=0).sum()):
        notes.warn(
            WarningCode.REPLICATES_UNUSABLE,
            f"{unusable:,} of {replicates:,} replicates gave no accuracy in some modality and were "
            f"left out; with over {_MOST_UNUSABLE:.0%} lost, no interval is given.",
        )
    if fixed != "cases":
        # Redrawing a class's only case shows no variation, which is not to say that there is none.
        varies = np.bincount(study.modality, ~np.isnan(np.diag(panel.covariance))) > 0
        resampled[~varies] = np.nan

    def inference(estimate: float, values: Floats) -> Percentile:
        values = values[~np.isnan(values)]
        enough = len(values) >= (1 - _MOST_UNUSABLE) * replicates
        variance = without_rounding(values.var(ddof=1)) if enough else np.nan
        return Percentile(estimate, variance, values)

    return Findings(
        [inference(*modality) for modality in zip(means, resampled, strict=True)],
        [inference(means[i] - means[j], resampled[i] - resampled[j]) for i, j in pairs],
    )
