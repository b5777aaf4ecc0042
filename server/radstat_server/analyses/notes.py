"""What an analysis must tell its caller besides the numbers."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from radstat_server.analyses.schema import AnalysisWarning, WarningCode
from radstat_server.errors import InvalidInput, listing, plural
from radstat_server.numerics.arrays import Bools


@dataclass
class Notes:
    warnings: list[AnalysisWarning] = field(default_factory=list)
    n_dropped: int = 0

    def warn(self, code: WarningCode, message: str) -> None:
        self.warnings.append(AnalysisWarning(code=code, message=message))

    def drop_incomplete(self, missing: Mapping[str, Bools]) -> Bools:
        """The rows with no gap, given each column's missing rows. Refuses when there are none."""
        incomplete: Bools = np.logical_or.reduce(list(missing.values()))
        gapped = listing([name for name, rows in missing.items() if rows.any()])
        if incomplete.all():
            cause = (
                f"Every row lacks a value in {gapped}"
                if len(incomplete)
                else "The table has no rows"
            )
            raise InvalidInput("data", f"{cause}; send rows that are complete.")
        self.drop(int(incomplete.sum()), WarningCode.MISSING_VALUES, f"with no value in {gapped}")
        return ~incomplete

    def drop(self, rows: int, code: WarningCode, reason: str) -> None:
        if rows:
            self.n_dropped += rows
            self.warn(code, f"Dropped {plural(rows, 'row')} {reason}.")
