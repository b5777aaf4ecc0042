"""The comparisons of pairs that follow a rank test of several groups."""

import itertools
import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import htest, labels
from radstat_server.analyses.compare import two_ranks
from radstat_server.answer.schema import Comparison, PAdjustMethod, RankComparison
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.numerics import multiplicity
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.midranks import rank

_MOST_GROUPS = 100
_MOST_DIFFERENCES = 10**8


def sides(names: Sequence[str], *, wanted: bool) -> list[Comparison]:
    """The comparisons of all pairs: each earlier group minus each later one."""
    if not wanted:
        return []
    if len(names) > _MOST_GROUPS:
        raise OverLimit(
            "pairwise",
            f"There are {len(names):,} groups, and pairs are compared for up to {_MOST_GROUPS}; "
            "unset `pairwise`.",
        )
    return list(labels.pairs(names, None).values())


def dunn(
    values: Floats, sizes: Ints, named: Sequence[Comparison], adjust: PAdjustMethod
) -> list[RankComparison]:
    """Dunn (1964): differences of mean ranks in the ranking of all groups, allowing for ties."""
    ranking = rank(values)
    means = np.add.reduceat(ranking.ranks, sizes.cumsum() - sizes) / sizes
    variance = ranking.sum_of_squares / (len(values) - 1)
    rows = []
    for (i, j), pair in zip(itertools.combinations(range(len(sizes)), 2), named, strict=True):
        difference, error = means[i] - means[j], math.sqrt(variance * (1 / sizes[i] + 1 / sizes[j]))
        z = difference / error if error else math.nan
        p = htest.p_value(htest.t_tails(z), "two_sided")
        rows.append(
            RankComparison(term=pair.name, estimate=difference, statistic=z, unadjusted_p_value=p)
        )
    return _adjusted(rows, adjust)


def signed_ranks(
    blocks: Floats, named: Sequence[Comparison], adjust: PAdjustMethod, *, as_r: bool
) -> list[RankComparison]:
    """`blocks` has a column for each condition."""
    if len(blocks) * len(named) > _MOST_DIFFERENCES:
        raise OverLimit(
            "pairwise", f"Blocks times pairs is limited to {_MOST_DIFFERENCES:,}; unset `pairwise`."
        )
    rows = []
    for (x, y), pair in zip(itertools.combinations(blocks.T, 2), named, strict=True):
        if np.isnan(differences := x - y).any():
            raise InvalidInput(
                "pairwise", "A block has two infinite values, which have no difference; correct it."
            )
        statistic, p = two_ranks.signed_rank(x, y, as_r=as_r)
        median = float(np.median(differences))
        rows.append(
            RankComparison(
                term=pair.name, estimate=median, statistic=statistic, unadjusted_p_value=p
            )
        )
    return _adjusted(rows, adjust)


def _adjusted(rows: Sequence[RankComparison], method: PAdjustMethod) -> list[RankComparison]:
    p = multiplicity.adjust(np.array([row.unadjusted_p_value for row in rows]), method)
    return [row.changed(p_value=own) for row, own in zip(rows, p.tolist(), strict=True)]
