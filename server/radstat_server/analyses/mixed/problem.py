"""From a request to the rows and weights of a model."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import r_code, schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import WarningCode
from radstat_server.data.formula import Formula, ModelFrame, model_frame, parse_formula
from radstat_server.data.table import Factor, Numbers, Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.outcomes import parse_reduced
from radstat_server.numerics.arrays import Bools, Floats


@dataclass(frozen=True)
class Problem:
    frame: ModelFrame
    weights: Floats
    weights_column: str | None
    reduced: Formula | None
    notes: Notes

    @property
    def formula(self) -> Formula:
        return self.frame.formula

    def without(self, unusable: Bools, code: WarningCode, reason: str) -> "Problem":
        if not unusable.any():
            return self
        if unusable.all():
            raise InvalidInput("data", f"There are only rows {reason}; send others.")
        self.notes.drop(int(unusable.sum()), code, reason)
        kept = np.flatnonzero(~unusable)
        frame = self.frame.take(kept)
        values = dict(frame.values)
        for node, value in values.items():
            if isinstance(value, Factor) and node != self.formula.response:
                values[node] = value.without_unused()
        return replace(self, frame=replace(frame, values=values), weights=self.weights[kept])

    def without_blank_outcome(self) -> "Problem":
        if not isinstance(outcome := self.frame.response, Factor):
            return self
        blank = outcome.without_blank().missing
        return self.without(
            blank, WarningCode.MISSING_VALUES, f"with a blank in {quote(outcome.name)}"
        )

    def r_fit(
        self, function: str, *arguments: str, outcome: str | None = None, data: str = "data"
    ) -> str:
        """R's call, with `outcome` in the place of the formula's own."""
        formula = f"{outcome} ~ {self.formula.right.text}" if outcome else self.formula.text
        parts = [formula, f"data = {data}", *filter(None, arguments)]
        if self.weights_column:
            column = r_code.column(self.weights_column)
            parts.append(f"weights = {column}")
            if WarningCode.ZERO_WEIGHT in self.notes.dropped:
                parts.append(f"subset = {column} > 0")
        call = f"{function}({', '.join(parts)})"
        return "library(splines); " * ("ns(" in call or "bs(" in call) + call

    def info(
        self,
        method: str,
        level: float,
        r_call: str,
        corrections: Corrections,
        *,
        converged: bool,
        positive: str = "",
    ) -> schema.Info:
        info = self.notes.info(
            method=method,
            n=len(self.frame),
            positive=positive,
            reference=self.frame.reference_levels(),
            conf_level=level,
            converged=converged,
            r_call=r_call,
        )
        return corrections.added_to(info)


def prepare(
    data: Table,
    formula: str,
    weights: str | None,
    reduced: str | None,
    *,
    allow: Collection[str] = ("offset", "|"),
    without_random: str = "",
    also: Iterable[Formula] = (),
) -> Problem:
    """`without_random` is the analysis to suggest when random effects are needed and absent."""
    full = parse_formula(formula, data, allow=allow)
    if without_random and not full.random:
        raise InvalidInput(
            "formula",
            f"`formula` has no random effect; add, say, (1 | patient), or use {without_random}.",
        )
    smaller = parse_reduced(reduced, full, data, allow)
    notes = Notes()
    others = filter(None, [smaller, *also])
    frame = model_frame(full, data, notes.drop_incomplete, columns=[weights], also=others)
    if weights is None:
        return Problem(frame, np.ones(len(frame)), None, smaller, notes)
    column = frame.column(weights)
    if not (isinstance(column, Numbers) and 0 <= column.values.min() <= column.values.max() < 1e15):
        raise InvalidInput(
            "weights", f"Column {quote(weights)} (`weights`) must hold numbers from 0 to 1e15."
        )
    problem = Problem(frame, column.values, weights, smaller, notes)
    return problem.without(column.values == 0, WarningCode.ZERO_WEIGHT, "of weight 0")
