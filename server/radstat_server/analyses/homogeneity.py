"""The test that groups share their categories' proportions, chosen by the expected counts."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from radstat_server.numerics import random_tables, table_network
from radstat_server.numerics.arrays import Ints
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.odds_ratio import ConditionalOdds

LEAST_EXPECTED = 5
RANDOM_TABLES = 10_000


@dataclass(frozen=True)
class Homogeneity:
    test: Literal["chi_squared", "fisher", "fisher_simulated"]
    p_value: float
    statistic: float = np.nan
    df: float = np.nan


def homogeneity(counts: Ints, seed: int) -> Homogeneity | None:
    """None unless two rows and two columns have counts. Only a large sparse table needs `seed`."""
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    if min(counts.shape) < 2:
        return None
    expected = np.outer(counts.sum(axis=1), counts.sum(axis=0)) / counts.sum()
    if expected.min() >= LEAST_EXPECTED:
        statistic = float(((counts - expected) ** 2 / expected).sum())
        df = (counts.shape[0] - 1) * (counts.shape[1] - 1)
        return Homogeneity("chi_squared", chi_squared_upper(statistic, df), statistic, df)
    if counts.shape == (2, 2):
        return Homogeneity("fisher", ConditionalOdds(counts).two_sided(0))
    try:
        return Homogeneity("fisher", table_network.exact_p_value(counts))
    except table_network.TooLarge:
        p_value = random_tables.p_value(counts, random_tables.improbability, RANDOM_TABLES, seed)
        return Homogeneity("fisher_simulated", p_value)
