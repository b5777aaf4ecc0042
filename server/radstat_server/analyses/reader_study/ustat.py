"""Gallas's U-statistic analysis (2006; Gallas, Pennello and Myers 2007; Gallas and Brown 2008).

Every score that a reader gave a pair of cases counts equally. A moment is the mean product of two
scores; its three indices say whether their reader, healthy case and diseased case are the same (0)
or not (1). The covariance of two modalities' means is their product less the moment with nothing
in common.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.reader_study.panel import MethodResult, Pair, Panel, without_rounding
from radstat_server.answer.inference import Wald
from radstat_server.answer.schema import MrmcFixed, UstatComponents
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.pair_sums import PairSums, only_distinct

_NORMAL_ABOVE_DF = 50
# The moments in which only the reader, only the healthy case, or only the diseased case is shared.
_ONE_SHARED = ((0, 1, 1), (1, 0, 1), (1, 1, 0))
_COMPONENTS = {
    "healthy": (1, 0, 1),
    "diseased": (1, 1, 0),
    "healthy_diseased": (1, 0, 0),
    "reader": (0, 1, 1),
    "reader_healthy": (0, 0, 1),
    "reader_diseased": (0, 1, 0),
    "reader_healthy_diseased": (0, 0, 0),
}


class FlooredWald(Wald):
    """As in iMRMC: t on the whole degrees of freedom, and the normal above 50."""

    def reference_df(self) -> float:
        df = super().reference_df()
        return math.inf if df > _NORMAL_ABOVE_DF else math.floor(df)


@dataclass(frozen=True)
class _Covariance:
    """Of two modalities' means. Arrays of three are for readers, healthy and diseased cases."""

    value: float
    coefficients: Floats  # The share of products that have that one thing in common.
    biased_components: Floats  # Maximum-likelihood estimates.
    components: Floats  # Unbiased, indexed like the moments.


def _covariance(panel: Panel, pairs: PairSums, first: int, second: int) -> _Covariance:
    rows, columns = (
        np.flatnonzero(panel.modality == first),
        np.flatnonzero(panel.modality == second),
    )
    same_reader = panel.reader[rows, None] == panel.reader[columns]

    def over_readers(by_reading: Floats) -> Floats:
        block = by_reading[:, :, rows[:, None], columns]
        return np.stack([block[:, :, same_reader].sum(axis=2), block.sum(axis=(2, 3))])

    # Here index 1 still means "any", which gives the maximum-likelihood moments.
    sums, counts = over_readers(pairs.sums), over_readers(pairs.counts)
    biased = sums / counts
    distinct = only_distinct(counts, axes=3)
    moments = np.where(distinct > 0, only_distinct(sums, axes=3) / distinct, np.nan)
    # A component is the moments' alternating sum over the things that it shares.
    components = moments
    for axis in range(3):
        components = -np.diff(components, axis=axis, append=0)
    one_shared = tuple(np.transpose(_ONE_SHARED))
    return _Covariance(
        value=biased[1, 1, 1] - moments[1, 1, 1],
        coefficients=counts[one_shared] / counts[1, 1, 1],
        biased_components=np.nan_to_num(biased[one_shared] - biased[1, 1, 1]),
        components=np.where(counts > 0, components, 0 if first != second else np.nan),
    )


def _inference(estimate: float, variance: float, biased: Floats, dfs: Floats) -> Wald:
    """With the degrees of freedom of Obuchowski, Gallas and Hillis (2012)."""
    variance, dfs = without_rounding(variance), np.maximum(dfs, 1)
    df = np.divide(variance**2, (biased**2 / dfs**3).sum())
    return FlooredWald(estimate, variance, float(np.maximum(df, dfs.min())))


def _component_row(term: str, components: Floats) -> UstatComponents:
    return UstatComponents(term=term, **{name: components[at] for name, at in _COMPONENTS.items()})


def analyse(
    panel: Panel, sums: PairSums, pairs: Sequence[Pair], fixed: MrmcFixed, terms: Sequence[str]
) -> MethodResult[Wald]:
    """`terms` names the modalities and then the differences."""
    modalities = range(panel.n_modalities)
    if fixed != "none":
        return MethodResult(
            [panel.contrast({i: 1}, sums.pairs, fixed) for i in modalities],
            [panel.contrast({i: 1, j: -1}, sums.pairs, fixed) for i, j in pairs],
        )
    means = np.bincount(panel.modality, sums.scores) / np.bincount(panel.modality, sums.pairs)
    own = [_covariance(panel, sums, i, i) for i in modalities]
    dfs = [np.round(1 / variance.coefficients - 1) for variance in own]
    found = [
        _inference(means[i], own[i].value, own[i].biased_components, dfs[i]) for i in modalities
    ]
    components = [variance.components for variance in own]
    for i, j in pairs:
        a, b, ab = own[i], own[j], _covariance(panel, sums, i, j)
        variance = a.value + b.value - 2 * ab.value
        biased = a.biased_components + b.biased_components - 2 * ab.biased_components
        found.append(_inference(means[i] - means[j], variance, biased, np.minimum(dfs[i], dfs[j])))
        components.append(a.components + b.components - 2 * ab.components)
    rows = [_component_row(*row) for row in zip(terms, components, strict=True)]
    return MethodResult(found[: len(own)], found[len(own) :], ustat_components=rows)
