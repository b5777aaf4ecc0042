"""The table of lesions: which cases there are, and what is to be found in each."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.analyses.reader_study.reads import refuse_two_values
from radstat_server.data import coding
from radstat_server.data.table import MISSING, Column, Factor, Table, unknown_column
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import Floats, Ints

_ROUNDING = 0.005 + 1e-9  # Of a weight that is written with two decimals.


@dataclass(frozen=True)
class MarkColumns:
    """The names of the tables' columns, by their part in the study."""

    rating: str
    modality: str | None
    reader: str
    case: str
    lesion: str
    weight: str | None
    cluster: str | None


def column(table: Table, field: str, name: str) -> Column:
    """The binder knows only that some table has it."""
    if name not in table:
        remedy = unknown_column(name, table)
        raise InvalidInput(field, f"`{field}` needs a column {quote(name)}; {remedy}")
    return table[name]


def labels(table: Table, field: str, name: str) -> Factor:
    return column(table, field, name).as_factor().without_blank().without_unused()


def complete_labels(table: Table, field: str, name: str) -> Factor:
    found = labels(table, field, name)
    if len(gaps := np.flatnonzero(found.missing)):
        raise InvalidInput(
            field, f"Row {gaps[0] + 1:,} of `{field}` has no value in {quote(name)}; fill it in."
        )
    return found


def places(factor: Factor, known: Factor) -> Ints:
    """Each row's code among the levels of `known`; MISSING if it is not there."""
    place = {level: code for code, level in enumerate(known.levels)}
    recoded = [place.get(level, MISSING) for level in factor.levels]
    return np.array([*recoded, MISSING], dtype=np.intp)[factor.codes]


@dataclass(frozen=True)
class Truth:
    """One entry a row of the table."""

    case: Factor
    lesion: Factor  # Missing for a healthy case.
    weight: Floats  # Positive for some lesion of each diseased case.
    unit: Factor  # What was sampled: the cluster, or else the case.

    @classmethod
    def of(cls, table: Table, columns: MarkColumns, *, weighted: bool) -> Self:
        case = complete_labels(table, "lesions", columns.case)
        lesion = labels(table, "lesions", columns.lesion)
        _refuse_repeats(case, lesion)
        unit, weight = case, np.ones(len(case))
        if columns.cluster:
            unit = complete_labels(table, "lesions", columns.cluster)
            remedy = "give each case its own ID"
            refuse_two_values(case, unit.codes.astype(np.float64), "cluster", "clusters", remedy)
        if columns.weight and weighted:
            given = coding.scores(column(table, "lesions", columns.weight), "weight")
            weight = _weights(case, lesion, given)
        return cls(case, lesion, weight, unit)

    def rows_of(self, case: Ints, lesion: Factor) -> Ints:
        """The row that lists each of these lesions of these cases; MISSING if none does."""
        width = len(self.lesion.levels) + 1
        own, code = self.case.codes * width + self.lesion.codes + 1, places(lesion, self.lesion)
        order, wanted = np.argsort(own), case * width + code + 1
        row = order[np.minimum(np.searchsorted(own, wanted, sorter=order), len(own) - 1)]
        return np.where((own[row] == wanted) & (code != MISSING), row, MISSING)


def _refuse_repeats(case: Factor, lesion: Factor) -> None:
    if not len(case):
        raise InvalidInput("lesions", "`lesions` has no rows; list every case in it.")
    order = np.lexsort((lesion.codes, case.codes))
    cases, lesions = case.codes[order], lesion.codes[order]
    clash = (np.diff(cases) == 0) & ((np.diff(lesions) == 0) | (lesions[:-1] == MISSING))
    if not clash.any():
        return
    first = int(clash.argmax())
    name = quote(case.levels[cases[first]])
    if lesions[first] != MISSING:
        problem = f"lists lesion {quote(lesion.levels[lesions[first]])} of case {name} twice"
    elif lesions[first + 1] == MISSING:
        problem = f"lists healthy case {name} twice"
    else:
        problem = f"lists case {name} both with a lesion and without"
    raise InvalidInput("lesions", f"`lesions` {problem}; keep one of those rows.")


def _weights(case: Factor, lesion: Factor, given: Floats) -> Floats:
    is_lesion = ~lesion.missing
    weight = np.where(is_lesion, given, 0)
    is_stated = np.bincount(case.codes, np.nan_to_num(weight) != 0) > 0
    totals = np.bincount(case.codes, np.where(weight < 0, np.nan, weight))
    allowed = _ROUNDING * np.bincount(case.codes, is_lesion)
    if len(wrong := np.flatnonzero(is_stated & ~(np.abs(totals - 1) <= allowed))):
        own = ", ".join(f"{x:g}" for x in np.sort(weight[case.codes == wrong[0]])[:10])
        raise InvalidInput(
            "weight",
            f"The weights of the lesions of case {quote(case.levels[wrong[0]])} are {own}; give "
            "each a share, so that they add up to 1, or leave them all empty.",
        )
    return np.where(is_stated[case.codes], weight, 1)
