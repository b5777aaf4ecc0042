"""From a table to reads that are complete, unique and of one mind about each case."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from radstat_server.answer.notes import Notes
from radstat_server.data.coding import find_level, refuse_shared
from radstat_server.data.table import MISSING, Factor, Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.roc import Ratings

ONLY_MODALITY = "readers"


@dataclass(frozen=True)
class ReadColumns:
    """The names of the table's columns, by their part in the study."""

    truth: str
    rating: str
    modality: str | None
    reader: str
    case: str
    cluster: str | None

    def __post_init__(self) -> None:
        refuse_shared(**vars(self) | {"cluster": None})  # The cluster may be the case itself.

    def names(self) -> list[str]:
        return list(dict.fromkeys(name for name in vars(self).values() if name))


@dataclass(frozen=True)
class Reads:
    """One entry a read."""

    modality: Factor
    reader: Factor
    case: Factor
    unit: Factor  # What was sampled: the cluster, or else the case.
    is_diseased: Bools
    rating: Floats
    # Where a read is more than one number, `rating` only stands for it, and this makes a reading's.
    decode: Callable[[Floats, Bools], Ratings] | None = None

    def __len__(self) -> int:
        return len(self.rating)

    def take(self, rows: Ints | Bools) -> Self:
        factors = (f.take(rows) for f in (self.modality, self.reader, self.case, self.unit))
        modality, reader, case, unit = factors
        is_diseased, rating = self.is_diseased[rows], self.rating[rows]
        return type(self)(modality, reader, case, unit, is_diseased, rating, self.decode)

    def without_unused(self) -> Self:
        names = ("modality", "reader", "case", "unit")
        return replace(self, **{name: getattr(self, name).without_unused() for name in names})

    @property
    def reading(self) -> Ints:
        """A number for each pair of modality and reader, rising with both."""
        return self.modality.codes * len(self.reader.levels) + self.reader.codes

    @property
    def key(self) -> Ints:
        return self.reading * len(self.case.levels) + self.case.codes

    def in_order(self) -> Self:
        """Sorted by modality, reader and case, so that the table's row order cannot matter."""
        key = self.key
        return self if (key[1:] >= key[:-1]).all() else self.take(np.argsort(key))


def collect_reads(
    data: Table,
    columns: ReadColumns,
    truth: Floats,
    rating: Floats,
    standalone: str | None,
    notes: Notes,
) -> Reads:
    def labels(name: str) -> Factor:
        return data[name].as_factor().without_blank()

    reader, case = labels(columns.reader), labels(columns.case)
    unit = labels(columns.cluster) if columns.cluster else case
    modality = Factor("", [ONLY_MODALITY], np.zeros_like(case.codes))
    if columns.modality:
        modality = labels(columns.modality)
    if standalone is not None:
        modality = with_algorithm_modality(modality, reader, standalone)

    refuse_two_values(case, truth, "truth", "truths", "give each case one truth and its own ID")
    if columns.cluster:
        clusters = np.where(unit.missing, np.nan, unit.codes)
        refuse_two_values(case, clusters, "cluster", "clusters", "give each lesion its own ID")

    gaps = {columns.truth: np.isnan(truth), columns.rating: np.isnan(rating)}
    gaps |= {factor.name: factor.missing for factor in (modality, reader, case, unit)}
    complete = notes.drop_incomplete(gaps)

    reads = Reads(modality, reader, case, unit, truth == 1, rating)
    reads = (reads if complete.all() else reads.take(complete)).without_unused().in_order()
    _refuse_repeats(reads, columns)
    for part in ("modality", "reader", "case"):
        _refuse_look_alikes(reads, part)
    return reads


def with_algorithm_modality(modality: Factor, reader: Factor, standalone: str) -> Factor:
    """An algorithm's rows need no modality: those without one get a level of their own."""
    is_algorithm = reader.codes == find_level(reader.levels, standalone, "standalone")
    codes = np.where(is_algorithm & modality.missing, len(modality.levels), modality.codes)
    return replace(modality, levels=[*modality.levels, ""], codes=codes)


def refuse_two_values(case: Factor, values: Floats, field: str, what: str, remedy: str) -> None:
    known = (case.codes != MISSING) & ~np.isnan(values)
    cases, values = case.codes[known], values[known]
    one_value = np.zeros(len(case.levels))
    one_value[cases] = values
    if len(torn := cases[one_value[cases] != values]):
        label = quote(case.levels[torn.min()])
        raise InvalidInput(field, f"Case {label} has two different {what}; {remedy}.")


def _refuse_repeats(reads: Reads, columns: ReadColumns) -> None:
    if not len(repeats := np.flatnonzero(np.diff(reads.key) == 0)):
        return
    modality, reader, case = (
        quote(factor.levels[factor.codes[repeats[0]]])
        for factor in (reads.modality, reads.reader, reads.case)
    )
    where = f" in modality {modality}" if columns.modality else ""
    remedy = "" if columns.modality else ", or set `modality` to the column that tells them apart"
    raise InvalidInput(
        "data", f"Reader {reader} read case {case} more than once{where}; keep one read{remedy}."
    )


def _refuse_look_alikes(reads: Reads, part: str) -> None:
    """Labels that differ in spaces or letter case, and never share a read, are one mistyped."""
    factor: Factor = getattr(reads, part)
    twin = spelt_alike(factor.levels)
    if (twin == np.arange(len(twin))).all():
        return
    merged = replace(reads, **{part: replace(factor, codes=twin[factor.codes])}).in_order()  # type: ignore[arg-type]
    distinct = getattr(merged, part).codes[1:][np.diff(merged.key) == 0]
    if len(suspects := np.flatnonzero((twin != np.arange(len(twin))) & ~np.isin(twin, distinct))):
        raise look_alikes(factor, twin[suspects[0]], suspects[0], part)


def spelt_alike(levels: Sequence[str]) -> Ints:
    """For each level, the first that differs from it in spaces and letter case at most."""
    first: dict[str, int] = {}
    plain = map(str.casefold, map("".join, map(str.split, levels)))
    return np.fromiter(map(first.setdefault, plain, range(len(levels))), np.intp)


def look_alikes(factor: Factor, first: int, second: int, field: str) -> InvalidInput:
    pair = " and ".join(quote(factor.levels[i]) for i in (first, second))
    return InvalidInput(
        field,
        f"In column {quote(factor.name)}, {pair} look alike; "
        "spell them the same, or clearly differently.",
    )
