"""Generalized variance inflation (Fox and Monette 1992), which no coding of a term can change."""

from collections.abc import Sequence

import numpy as np

from radstat_server.answer.schema import Estimate
from radstat_server.numerics.arrays import Floats

HIGH_VIF = 10


def inflation(terms: Sequence[str], covariance: Floats, information: Floats) -> list[Estimate]:
    """Of each term, given each column's term, from its blocks of the covariance and its inverse."""
    rows, owners = [], np.array(terms)
    for term in dict.fromkeys(terms):
        block = np.ix_(own := np.flatnonzero(owners == term), own)
        vif = np.linalg.det(covariance[block] @ information[block])
        rows.append(Estimate(term=term, estimate=vif, df=len(own)))
    return rows


def per_column(row: Estimate) -> float:
    """What can be held against `HIGH_VIF`, however many columns the term has."""
    return float(row.estimate ** (1 / row.df))
