"""The rows that enter the model, and what they share."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.analyses.diagnostic.two_by_two import INDETERMINATE
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula import (
    Formula,
    ModelFrame,
    RandomEffect,
    model_frame,
    parse_formula,
)
from radstat_server.data.formula.syntax import Name, Node
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints

MOST_MODALITIES = 50


@dataclass(frozen=True)
class CallColumns:
    truth: str
    test: str
    modality: str | None
    id: str | None


@dataclass(frozen=True)
class CallStudy:
    columns: CallColumns
    frame: ModelFrame  # Of the adjustment, with the variables of the random effects.
    call: Floats
    cell: Ints  # Twice the modality's place, plus 1 if diseased.
    modalities: list[str]
    patients: Factor | None
    further: list[RandomEffect]

    @cached_property
    def tally(self) -> Ints:
        """For each cell, its negative and its positive calls."""
        place = 2 * self.cell + self.call.astype(np.intp)
        return np.bincount(place, minlength=4 * len(self.modalities)).reshape(-1, 2)

    def cell_name(self, cell: int) -> str:
        return f"{('specificity', 'sensitivity')[cell % 2]} of {self.modalities[cell // 2]}"


def collect(
    data: Table,
    columns: CallColumns,
    states: Floats,
    calls: Floats,
    adjustment: str | None,
    random: str | None,
    notes: Notes,
) -> CallStudy:
    data = {k: c.without_blank() if isinstance(c, Factor) else c for k, c in data.items()}
    covariates = _parse(adjustment or "1", "adjustment", data, columns)
    effects = _parse(random or "1", "random", data, columns)
    if random and (effects.terms.terms or not effects.random):
        raise InvalidInput(
            "random", "`random` takes terms such as (1 | reader); put covariates in `adjustment`."
        )

    def keep(gaps: Mapping[str, Bools]) -> Bools:
        own = {columns.truth: np.isnan(states), columns.test: np.isnan(calls)}
        complete = notes.drop_incomplete({**gaps, **own})
        undecided = complete & (calls == INDETERMINATE)
        notes.drop(int(undecided.sum()), WarningCode.INDETERMINATE, "with an indeterminate result")
        kept: Bools = complete & ~undecided
        if not kept.any():
            raise InvalidInput("indeterminate", "Every result is indeterminate; list fewer values.")
        return kept

    frame = model_frame(
        covariates, data, keep, columns=[columns.modality, columns.id], also=[effects]
    )
    modality = Factor("", [columns.test], np.zeros(len(frame), dtype=np.intp))
    if columns.modality:
        modality = frame.column(columns.modality).as_factor().without_unused()
    if len(modality.levels) > MOST_MODALITIES:
        raise OverLimit(
            "modality",
            f"Column {quote(modality.name)} (`modality`) has {len(modality.levels):,} values, and "
            f"the limit is {MOST_MODALITIES}; choose the column that names the test.",
        )
    further = frame.random_effects(effects)
    for effect in further:
        if len(effect.group.levels) < 2:
            raise InvalidInput(
                "random", f"{quote(effect.group.name)} has a single level; take it out of `random`."
            )
    return CallStudy(
        columns,
        frame,
        calls[frame.rows],
        2 * modality.codes + states[frame.rows].astype(np.intp),
        list(modality.levels),
        frame.column(columns.id).as_factor().without_unused() if columns.id else None,
        further,
    )


def names_in(*variables: Node) -> set[str]:
    return {n.name for variable in variables for n in variable.walk() if isinstance(n, Name)}


def _parse(source: str, field: str, data: Table, columns: CallColumns) -> Formula:
    allow = {"|"} if field == "random" else set()
    formula = parse_formula(source, data, field=field, allow=allow, needs_response=False)
    if formula.response or columns.test in names_in(*formula.predictors):
        raise InvalidInput(
            field,
            f"The model's outcome is {quote(columns.test)}; `{field}` takes neither it nor a left "
            "side, so name only the other variables.",
        )
    return formula
