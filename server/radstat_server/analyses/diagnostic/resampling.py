"""The stratified bootstrap of ROC curves. A replicate is a weight for each case or patient."""

from collections.abc import Callable, Sequence

import numpy as np

from radstat_server.analyses.diagnostic.curves import ScoredCases
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.errors import OverLimit, plural
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.resampling import Tally, Urn

MOST_DRAWS = 20_000_000_000
_BATCH_CELLS = 200_000

# From each curve's counts by class, category and replicate, to figures by replicate.
Statistics = Callable[[Sequence[Floats]], Sequence[Floats]]


def check_size(rows: int, replicates: int, figures: int) -> None:
    """`figures` counts the passes over a replicate's curve."""
    if rows * replicates * figures > MOST_DRAWS:
        raise OverLimit(
            "replicates",
            f"Rows times `replicates` times the areas and points to find is over {MOST_DRAWS:,}; "
            'use `method` = "delong", or fewer replicates.',
        )


def bootstrap(
    sample: ScoredCases,
    statistics: Statistics,
    replicates: int,
    generator: np.random.Generator,
    notes: Notes,
) -> Floats:
    """One row for each figure, and one column for each replicate that has both classes."""
    unit, unit_is_diseased = _units(sample)
    urn = Urn(unit_is_diseased.astype(np.intp), generator)
    tallies = [Tally(c.cell, len(c.values), unit, sample.n_units) for c in sample.curves]
    batch = max(1, _BATCH_CELLS // len(unit))
    found = []
    for start in range(0, replicates, batch):
        weights = urn.weights(min(batch, replicates - start))
        counts = [tally(weights) for tally in tallies]
        has_healthy = counts[0][0].any(axis=0)
        found.append(np.array(statistics(counts))[:, has_healthy])
    figures = np.hstack(found)
    if lost := replicates - figures.shape[1]:
        notes.warn(
            WarningCode.REPLICATES_UNUSABLE,
            f"Left out {plural(lost, 'replicate')} with no healthy lesion.",
        )
    return figures


def _units(sample: ScoredCases) -> tuple[Ints, Bools]:
    """Each case's unit of sampling, numbered whatever the row order, and which have disease."""
    if sample.cluster is not None:
        return sample.cluster, np.bincount(sample.cluster, sample.is_diseased) > 0
    order = np.lexsort([curve.cell for curve in sample.curves])
    return np.argsort(order), sample.is_diseased[order]
