"""The error strata that a formula names, and the sequential fit of its terms in each."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.data.formula import Design, ModelFrame
from radstat_server.data.formula.syntax import Node
from radstat_server.data.formula.terms import Term
from radstat_server.data.table import Factor, Logicals
from radstat_server.errors import OverLimit, quote
from radstat_server.models.terms import label
from radstat_server.numerics import error_strata, least_squares
from radstat_server.numerics.arrays import Floats, Ints

_MOST_TERMS = 32
_MOST_WORK = 2e9
_ABSENT = 1e-12  # A column with less of its sum of squares in a stratum has only rounding there.
_PERFECT = 1e-24


@dataclass(frozen=True)
class Stratum:
    name: str
    squares: dict[int, tuple[float, int]]  # By a term's place: its sum of squares and df.
    residuals: Floats
    residual_squares: float
    df: int

    @property
    def variance(self) -> float:
        return self.residual_squares / self.df if self.df else math.nan


def error_terms(frame: ModelFrame) -> Sequence[Term]:
    return frame.formula.error.terms if frame.formula.error else ()


def subject_variables(frame: ModelFrame) -> list[Node]:
    """Those that every error term has."""
    terms = error_terms(frame)
    return [node for node in (terms[0] if terms else ()) if all(node in term for term in terms)]


def fit_strata(frame: ModelFrame, design: Design, y: Floats, blocks: Ints) -> Iterator[Stratum]:
    """Those that have any degrees of freedom. `design` has no intercept."""
    columns = np.column_stack([design.matrix, y])
    totals = columns.var(axis=0) * len(y)
    varies = np.ptp(design.matrix, axis=0) > 0
    names = [*map(label, error_terms(frame)), "Within"]
    parts = error_strata.strata(columns, _layouts(frame, blocks))
    for name, (part, df) in zip(names, parts, strict=True):
        if not df:
            continue
        present = np.flatnonzero(varies & ((part**2).sum(axis=0) > _ABSENT * totals)[:-1])
        solution = least_squares.solve(part[:, present], part[:, -1])
        kept = present[solution.kept]
        places, squares = design.assign[kept] - 1, solution.effects[:, 0] ** 2
        by_term = {
            place: (float(squares[places == place].sum()), int((places == place).sum()))
            for place in np.unique(places).tolist()
        }
        residuals = part[:, -1] - part[:, kept] @ solution.coefficients[:, 0]
        left = float(residuals @ residuals)
        is_perfect = left <= _PERFECT * float(y @ y)
        yield Stratum(name, by_term, residuals, 0 if is_perfect else left, df - len(kept))


def _layouts(frame: ModelFrame, blocks: Ints) -> list[error_strata.AlikeBlocks]:
    terms, subject = error_terms(frame), subject_variables(frame)
    if not terms:
        return []
    if len(terms) > _MOST_TERMS:
        raise terms[0][0].place.over_limit(f"the strata pass the limit of {_MOST_TERMS}")
    for node in (node for term in terms for node in term if node not in subject):
        if not isinstance(frame.values[node], Factor | Logicals):
            raise node.place.error(
                f"{quote(node.text)} holds numbers; for conditions, put it in factor() throughout"
            )
    found = error_strata.layouts(blocks, [frame.groups(term).codes for term in terms])
    if sum(layout.work for layout in found) > _MOST_WORK:
        raise OverLimit(
            "formula",
            "Error() has too many groups that are crossed, or within one subject; nest them as in "
            "Error(subject / condition), or use lmer.",
        )
    return found
