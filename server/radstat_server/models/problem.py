"""From a request to the rows, outcome and design of a regression."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import r_code
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.formula import (
    Bundle,
    Design,
    Formula,
    ModelFrame,
    model_frame,
    parse_formula,
)
from radstat_server.data.formula.syntax import spell_name
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.outcomes import parse_reduced
from radstat_server.numerics.arrays import Floats, Ints

_FEW_PER_PREDICTOR = 10


@dataclass(frozen=True)
class Problem:
    frame: ModelFrame
    design: Design
    weights: Floats | None
    reduced: Formula | None
    notes: Notes

    @property
    def n(self) -> int:
        return len(self.frame)

    @property
    def unit_weights(self) -> Floats:
        return np.ones(self.n) if self.weights is None else self.weights

    def clusters(self, name: str | None, field: str = "cluster") -> Ints | None:
        if name is None:
            return None
        groups = self.frame.column(name).as_factor().without_unused()
        if len(groups.levels) < 2:
            raise InvalidInput(field, f"`{field}` ({quote(name)}) has one group; it needs several.")
        return groups.codes

    def only(self, rows: Ints) -> "Problem":
        """These rows, with the levels and the columns of all."""
        return replace(
            self,
            frame=self.frame.take(rows),
            design=replace(self.design, matrix=np.asfortranarray(self.design.matrix[rows])),
            weights=None if self.weights is None else self.weights[rows],
        )

    def warn_of_aliasing(self, kept: Ints) -> None:
        if len(aliased := np.setdiff1d(np.arange(len(self.design.names)), kept)):
            self.notes.warn(
                WarningCode.ALIASED,
                f"The coefficients of {listing([self.design.names[j] for j in aliased])} cannot "
                "be estimated, because earlier columns determine theirs.",
            )

    def warn_of_few(self, count: float, what: str, rank: int) -> None:
        predictors = rank - self.design.has_intercept
        if count < _FEW_PER_PREDICTOR * predictors:
            self.notes.warn(
                WarningCode.FEW_PER_PREDICTOR,
                f"There are fewer than {_FEW_PER_PREDICTOR} {what} for each predictor "
                f"({count:g} for {predictors}), so the estimates may be unstable.",
            )

    def r_call(self, code: str) -> str:
        return "library(splines); " * self.frame.formula.has_splines + code

    def r_fit(self, function: str, weights: str | None, *more: str, outcome: str = "") -> str:
        """`outcome` takes the place of the formula's own."""
        formula = self.frame.formula
        text = f"{outcome} ~ {formula.right.text}" if outcome else formula.text
        arguments = [text, "data = data", *more]
        arguments += [f"weights = {r_code.column(weights)}"] if weights else []
        return f"{function}({', '.join(arguments)})"

    def r_subset(self, weights: str | None, cluster: str | None) -> list[str]:
        """R keeps rows of no weight or no cluster, which spoils sandwich and nnet."""
        conditions = []
        if cluster and self.frame.data[cluster].missing.any():
            conditions.append(f"!is.na({spell_name(cluster)})")
        if WarningCode.ZERO_WEIGHT in self.notes.dropped:
            conditions += [f"{spell_name(weights)} > 0"] if weights else []
            if isinstance(outcome := self.frame.response, Bundle):
                conditions.append(f"rowSums({outcome.name}) > 0")
        return [f"subset = {' & '.join(conditions)}"] if conditions else []


def prepare(
    data: Table,
    formula: str,
    *,
    allow: Collection[str] = ("offset",),
    weights: str | None = None,
    reduced: str | None = None,
    columns: Iterable[str | None] = (),
) -> Problem:
    full = parse_formula(formula, data, allow=allow)
    smaller = parse_reduced(reduced, full, data, allow)
    notes = Notes()
    frame = model_frame(
        full, data, notes.drop_incomplete, columns=[weights, *columns], also=filter(None, [smaller])
    )
    problem = Problem(frame, frame.design(), None, smaller, notes)
    if weights is None:
        return problem
    column = frame.column(weights)
    values = column.values if isinstance(column, Numbers) else np.full(1, np.nan)
    if not (np.isfinite(values).all() and values.min() >= 0 and values.any()):
        raise InvalidInput(
            "weights",
            f"Column {quote(weights)} (`weights`) must hold numbers from 0 up, not all 0.",
        )
    return without_weightless(replace(problem, weights=values), values, "of weight 0")


def without_weightless(problem: Problem, weights: Floats, reason: str) -> Problem:
    problem.notes.drop(int((weights == 0).sum()), WarningCode.ZERO_WEIGHT, reason)
    return problem if weights.all() else problem.only(np.flatnonzero(weights))


def numeric_outcome(problem: Problem) -> Floats:
    outcome = problem.frame.response
    if not isinstance(outcome, Numbers):
        raise InvalidInput(
            "formula",
            f"The outcome {quote(outcome.name)} is not one column of numbers; correct it, or use "
            "the binomial family for events, multinom for categories or manova for several.",
        )
    return outcome.values
