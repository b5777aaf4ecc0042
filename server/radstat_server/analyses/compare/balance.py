"""How far a baseline table's groups differ: a test and a standardised difference."""

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.compare import two_ranks
from radstat_server.analyses.compare.means import ROUNDING, welch
from radstat_server.analyses.compare.samples import Sample
from radstat_server.analyses.compare.several_ranks import kruskal
from radstat_server.analyses.homogeneity import homogeneity
from radstat_server.answer.schema import BaselineComparison, BaselineTest
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import f_upper
from radstat_server.numerics.rounding import with_ties

Tested = tuple[BaselineTest | None, float]
_UNTESTED: Tested = None, math.nan


@dataclass(frozen=True)
class Balance:
    """What was asked for. Groups with no values take no part."""

    p_values: bool
    smd: bool
    seed: int

    def of_numbers(self, samples: Sequence[Sample], *, by_mean: bool) -> BaselineComparison:
        filled = [sample for sample in samples if len(sample)]
        test, p_value = _UNTESTED
        if self.p_values and len(filled) > 1:
            test, p_value = _of_means(filled) if by_mean else _of_ranks(filled)
        pairs = itertools.combinations([_mean_and_variance(x) for x in filled if self.smd], 2)
        differences = (_standardised(*first, *second) for first, second in pairs)
        return _row(samples[0].term, test, p_value, _largest(differences, signed=len(samples) == 2))

    def of_counts(self, term: str, counts: Ints, counted: int | None) -> BaselineComparison:
        """`counts` has a row for each group. Of two categories, `counted` is the one shown."""
        test, p_value = _UNTESTED
        if self.p_values and (found := homogeneity(counts, self.seed)):
            test, p_value = found.test, found.p_value
        shares = [row / row.sum() for row in counts if row.any() and self.smd]
        differences = (_between_shares(p, q, counted) for p, q in itertools.combinations(shares, 2))
        return _row(term, test, p_value, _largest(differences, signed=len(counts) == 2))


def _row(term: str, test: BaselineTest | None, p_value: float, smd: float) -> BaselineComparison:
    made = None if math.isnan(p_value) else test
    return BaselineComparison(term=term, test=made, p_value=p_value, smd=smd)


def _of_ranks(samples: Sequence[Sample]) -> Tested:
    values = [sample.values for sample in samples]
    if len(values) == 2:
        return "wilcoxon", two_ranks.rank_sum_p_value(*values)
    sizes = np.array([len(sample) for sample in samples])
    return "kruskal_wallis", kruskal(with_ties(np.concatenate(values)), sizes).p_value


def _of_means(samples: Sequence[Sample]) -> Tested:
    n, means, variances = np.array([(len(s), *s.moments()) for s in samples]).T
    varies = np.sqrt(variances) > ROUNDING * np.abs(means)
    if len(samples) == 2 and varies.any():  # Welch's t needs only one sample to vary.
        parts = variances / n
        df = 1 / ((parts / parts.sum()) ** 2 / (n - 1)).sum()
        return "welch_t", f_upper(float((means[0] - means[1]) ** 2 / parts.sum()), 1, float(df))
    if not varies.all():
        return _UNTESTED
    f, df2 = welch(n, means, variances)
    return "welch_anova", f_upper(f, len(n) - 1, df2)


def _mean_and_variance(sample: Sample) -> tuple[float, float]:
    """Over n and not n - 1, as a proportion's is."""
    mean, variance = sample.moments()
    return mean, variance * (len(sample) - 1) / len(sample)


def _standardised(mean: float, variance: float, other_mean: float, other_variance: float) -> float:
    pooled = (variance + other_variance) / 2
    return (mean - other_mean) / math.sqrt(pooled) if 0 < pooled < math.inf else math.nan


def _between_shares(p: Floats, q: Floats, counted: int | None) -> float:
    """Yang and Dalton's (2012) distance, on the mean of the two multinomial covariances.

    With D the mean of diag(p) and diag(q), that covariance is D less a part of rank two, and the
    squared distance follows from a = (p - q)' D⁻¹ (p - q) as a / (1 - a / 4).
    """
    present = p + q > 0
    if present.sum() < 2 or not (p * q).any():
        return math.nan
    a = float((2 * (p - q)[present] ** 2 / (p + q)[present]).sum())
    distance = math.sqrt(a / (1 - a / 4))
    return distance if counted is None else math.copysign(distance, p[counted] - q[counted])


def _largest(differences: Iterable[float], *, signed: bool) -> float:
    if not (found := list(differences)):
        return math.nan
    return found[0] if signed else float(np.abs(found).max())
