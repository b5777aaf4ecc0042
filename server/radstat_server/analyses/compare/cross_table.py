"""A table of counts, from two columns or given as such."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.compare.groupings import categories
from radstat_server.answer import r_code
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Matrix, WarningCode
from radstat_server.data.coding import are_numbers
from radstat_server.data.table import Factor, Table, number_label
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import Floats, Ints

MOST_CATEGORIES = 500
_MOST_COUNTED = 999_999_999


@dataclass(frozen=True)
class CrossTable:
    counts: Ints
    rows: Sequence[str]
    columns: Sequence[str]
    code: str = ""  # The table in R, if it comes from `data`.

    @property
    def n(self) -> int:
        return int(self.counts.sum())

    @property
    def r_table(self) -> str:
        cells = r_code.vector(self.counts.ravel().tolist()) if not self.code else ""
        return self.code or f"matrix({cells}, {len(self.rows)}, byrow = TRUE)"

    def matrix(self, values: Floats | Ints) -> Matrix:
        cells = values.ravel().astype(float)
        return Matrix(row_names=self.rows, column_names=self.columns, values=cells)

    def without_empty(self, notes: Notes) -> "CrossTable":
        rows, columns = self.counts.sum(axis=1) > 0, self.counts.sum(axis=0) > 0
        empty = [*np.compress(~rows, self.rows), *np.compress(~columns, self.columns)]
        if not empty:
            return self
        notes.warn(
            WarningCode.EMPTY_GROUPS,
            f"Left out empty categories: {listing(list(map(str, empty)))}.",
        )
        return replace(
            self,
            counts=self.counts[rows][:, columns],
            rows=[name for name, kept in zip(self.rows, rows, strict=True) if kept],
            columns=[name for name, kept in zip(self.columns, columns, strict=True) if kept],
        )


def read_factors(data: Table | None, x: str | None, y: str | None, notes: Notes) -> list[Factor]:
    """The complete rows of `x`, and of `y` if it is named."""
    if data is None or not x:
        raise InvalidInput("x", "Set either `x` and `y`, columns of the table, or `counts`.")
    named = [(name, field) for name, field in ((x, "x"), (y, "y")) if name]
    factors = [categories(data[name], field, MOST_CATEGORIES) for name, field in named]
    rows = notes.drop_incomplete({factor.name: factor.missing for factor in factors})
    return [factor.take(rows) for factor in factors]


def r_factor(factor: Factor) -> str:
    code, levels = r_code.column(factor.name), factor.levels
    if are_numbers(levels) and all(number_label(float(level)) == level for level in levels):
        # R spells some numbers otherwise, such as 1e+05 and Inf.
        return f"factor(as.numeric(as.character({code})), {r_code.vector(map(float, levels))})"
    return f"factor({code}, {r_code.vector(levels)})"


def tabulate(x: Factor, y: Factor) -> CrossTable:
    shape = len(x.levels), len(y.levels)
    counts = np.bincount(x.codes * shape[1] + y.codes, minlength=shape[0] * shape[1])
    return CrossTable(
        counts.reshape(shape), x.levels, y.levels, f"table({r_factor(x)}, {r_factor(y)})"
    )


def from_counts(
    counts: Sequence[int], nrow: int | None, x: str | None, y: str | None
) -> CrossTable:
    if x or y:
        raise InvalidInput("counts", "Set either `counts`, or `x` and `y`, but not both.")
    if nrow is None and len(counts) == 4:
        nrow = 2
    if nrow is None or len(counts) % nrow:
        raise InvalidInput(
            "nrow", f"`counts` has {len(counts):,} cells; set `nrow` to the number of equal rows."
        )
    table = np.array(counts, dtype=np.intp).reshape(nrow, -1)
    if max(table.shape) > MOST_CATEGORIES or table.sum() > _MOST_COUNTED:
        raise OverLimit(
            "counts",
            f"`counts` may have {MOST_CATEGORIES} rows or columns and a total of "
            f"{_MOST_COUNTED:,}; send a smaller table.",
        )
    if not table.any():
        raise InvalidInput("counts", "`counts` is all zeros; send a table with some subjects.")
    rows = [f"row {i + 1}" for i in range(nrow)]
    return CrossTable(table, rows, [f"column {j + 1}" for j in range(table.shape[1])])


def two_way(
    data: Table | None,
    x: str | None,
    y: str | None,
    counts: Sequence[int],
    nrow: int | None,
    notes: Notes,
) -> CrossTable:
    """At least 2 x 2, with no empty row or column."""
    if counts:
        table = from_counts(counts, nrow, x, y).without_empty(notes)
        if min(table.counts.shape) < 2:
            raise InvalidInput(
                "counts", "`counts` needs two rows and two columns that are not all zeros."
            )
        return table
    factors = read_factors(data, x, y, notes)
    if len(factors) < 2:
        raise InvalidInput("y", "`y` is required with `x`; set it.")
    used = [factor.without_unused() for factor in factors]
    for factor, field in zip(used, "xy", strict=True):
        if len(factor.levels) < 2:
            raise InvalidInput(
                field,
                f"Column {quote(factor.name)} (`{field}`) holds only {listing(factor.levels)}; "
                "send at least two categories.",
            )
    return replace(tabulate(*factors).without_empty(notes), code=tabulate(*used).code)
