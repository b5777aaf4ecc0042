"""The survival analyses' tests, and what else several of them need."""

from collections.abc import Sequence

import numpy as np

from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import (
    ChiSquaredRow,
    HypothesisTest,
)
from radstat_server.errors import InvalidInput
from radstat_server.numerics.arrays import Bools
from radstat_server.numerics.distributions import chi_squared_upper

SMALL_GROUPS = cited(
    description="Because a group had few events, the chi-squared statistic that compares the "
    "groups was multiplied by the ratio of the deviance of their observed and expected events, "
    "with Williams's correction, to Pearson's statistic",
    after=["Therneau et al. 1990", "Williams 1976"],
)


def chi_squared_row(term: str, statistic: float, df: int) -> ChiSquaredRow:
    if df < 1 or np.isnan(statistic):
        return ChiSquaredRow(term=term)
    statistic = max(statistic, 0.0)  # A likelihood ratio can round to just below zero.
    p_value = chi_squared_upper(statistic, df)
    return ChiSquaredRow(term=term, statistic=statistic, df=df, p_value=p_value)


def chi_squared_test(statistic: float, df: int) -> HypothesisTest:
    row = chi_squared_row("", statistic, df)
    return HypothesisTest(
        name="chi-squared", statistic=row.statistic, df=row.df, p_value=row.p_value
    )


def chosen(names: Sequence[str], which: Bools) -> list[str]:
    return [name for name, wanted in zip(names, which, strict=True) if wanted]


def refuse(subject: str, remedy: str, **asked: object) -> None:
    """The first of these fields that is set."""
    for field, value in asked.items():
        if value:
            what = "robust errors" if field == "robust" else f"`{field}`"
            raise InvalidInput(field, f"{subject} does not go with {what}; {remedy}.")
