"""R code for the numbers that a column's values were taken to mean."""

import numpy as np

from radstat_server.answer import r_code
from radstat_server.data.coding import are_numbers
from radstat_server.data.table import Column, Logicals, Numbers
from radstat_server.numerics.arrays import Floats


def recoded(column: Column, values: Floats, source: str = "") -> str:
    """An expression for `values`, which hold one number, or NaN, for each value of `column`.

    `source` is the column in R, if it is not simply one of `data`.
    """
    source = source or r_code.column(column.name)
    if isinstance(column, Numbers) and (
        values is column.values or np.array_equal(column.values, values, equal_nan=True)
    ):
        return f"as.numeric({source})" if isinstance(column, Logicals) else source
    factor = column.as_factor()
    # A missing row's code is -1, which indexes the extra last entry.
    meaning = np.full(len(factor.levels) + 1, np.nan)
    meaning[factor.codes] = values
    used = np.flatnonzero(~np.isnan(meaning[:-1]))
    labels = [factor.levels[i] for i in used.tolist()]
    if type(column) is Numbers:
        known = r_code.vector(map(float, labels))
    elif are_numbers(labels) and np.array_equal([float(x) for x in labels], meaning[used]):
        return f"as.numeric(as.character({source}))"
    else:
        known = r_code.vector(labels)
    return f"{r_code.vector(meaning[used])}[match({source}, {known})]"


def complete_rows(**columns: str) -> str:
    """A statement that makes `d` of these expressions, without the rows that have a gap."""
    arguments = ", ".join(f"{name} = {code}" for name, code in columns.items())
    return f"d <- na.omit(data.frame({arguments}))"
