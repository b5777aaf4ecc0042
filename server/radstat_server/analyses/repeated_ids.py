"""Refuses to count several rows of one patient as independent cases."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import distinct

CLUSTER_OR_MRMC = "set `cluster` to the patient's column, or use Mrmc for a reader study"
REGRESSION_OR_MRMC = "use AccuracyRegression with `id`, or Mrmc for a reader study"
ONE_ROW_EACH = "send one row for each patient"


@dataclass(frozen=True)
class Ids:
    columns: Sequence[str]
    independent: bool  # The caller says that rows with the same ID are independent.

    def refuse_repeats(
        self, data: Table | None, analysed: Iterable[str | None], remedy: str
    ) -> None:
        """Among the rows that have every one of the `analysed` columns."""
        if data is None or self.independent or not self.columns:
            return
        used = [name for name in analysed if name]
        for name in self.columns:
            column = data[name]
            column = column.without_blank() if isinstance(column, Factor) else column
            gaps = np.logical_or.reduce([column.missing, *(data[other].missing for other in used)])
            values = (column.codes if isinstance(column, Factor) else column.values)[~gaps]
            n_ids = len(distinct(values)[0]) if len(values) else 0
            # With two values, a column named case or patient tells cases from controls.
            if name not in used and 2 < n_ids < len(values):
                raise InvalidInput(
                    "independent",
                    f"Column {quote(name)} has {n_ids:,} IDs in {len(values):,} rows, so counting "
                    f"each row as a case would overstate the evidence; {remedy}. If the rows are "
                    "independent all the same, set `independent`.",
                )
