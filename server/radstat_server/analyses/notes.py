"""What an analysis must tell its caller besides the numbers."""

from dataclasses import dataclass, field

from radstat_server.analyses.schema import AnalysisWarning
from radstat_server.errors import plural


@dataclass
class Notes:
    warnings: list[AnalysisWarning] = field(default_factory=list)
    n_dropped: int = 0

    def warn(self, code: str, message: str) -> None:
        self.warnings.append(AnalysisWarning(code=code, message=message))

    def drop(self, rows: int, code: str, reason: str) -> None:
        if rows:
            self.n_dropped += rows
            self.warn(code, f"Dropped {plural(rows, 'row')} {reason}.")
