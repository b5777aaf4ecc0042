"""Long and wide forms of any table. Nothing heavy loads until one is reshaped."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from typing import TYPE_CHECKING

from radstat.errors import InvalidArgument
from radstat.extras import needing
from radstat.files import FileNote
from radstat.files.options import listed

if TYPE_CHECKING:
    import pandas as pd

    from radstat.tables import TableLike

Names = str | Sequence[str]


def to_long(table: TableLike, columns: Names, *, values_in: str = "value") -> pd.DataFrame:
    """Stack several columns as one, with a factor for their names.

    Args:
        table: Any table. It is not changed.
        columns: The columns to stack, a pattern of their names, or a pattern and then the columns.
            Each part of a pattern such as "{protocol}_{phase}" becomes a column, but `{value}`
            names the column that takes the cells. The default pattern is "{name}".
        values_in: The name of the stacked column, if the pattern has no `{value}`.
    """
    with needing("files", "Reshaping a table"):
        from radstat.files.stacking import stack_frame

    frame = _as_frame(table)
    return _noted(frame, stack_frame(frame, listed(columns), values_in))


def to_wide(table: TableLike, columns: Names, *, values_in: Names, row_id: Names) -> pd.DataFrame:
    """Make a row for each ID, and a column for each value of `columns`.

    Two rows for one cell are refused. Any other column is kept if each ID has one value of it.

    Args:
        table: Any table. It is not changed.
        columns: The column whose values become names, or several, which are joined by "_".
        values_in: The column that fills the new ones. If several, each new name starts with theirs.
        row_id: The columns that identify a row of the result.
    """
    with needing("files", "Reshaping a table"):
        from radstat.files.spreading import spread

    frame = _as_frame(table)
    return _noted(frame, spread(frame, listed(columns), listed(values_in), listed(row_id)))


def _as_frame(table: TableLike) -> pd.DataFrame:
    from radstat.tables import as_table

    frame: pd.DataFrame = as_table(table, "data").to_pandas()
    if frame.empty:
        raise InvalidArgument("The table has no rows; give one that has some.", "data")
    return frame


def _noted(before: pd.DataFrame, after: pd.DataFrame) -> pd.DataFrame:
    """One note only says what was asked for, and is no cause for a warning."""
    new = after.attrs["notes"][len(before.attrs.get("notes", ())) :]
    if len(new) > 1:
        warnings.warn("\n  ".join(new), FileNote, stacklevel=3)
    return after
