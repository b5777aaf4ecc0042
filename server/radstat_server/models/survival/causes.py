"""A status that is a factor: one level is censoring, and the others are competing causes."""

from dataclasses import dataclass
from typing import Self

from radstat_server.answer import r_code
from radstat_server.data.coding import refuse_strays
from radstat_server.data.formula import ModelFrame
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.survival.outcome import Outcome, surv_parts, times_in
from radstat_server.numerics.arrays import Bools

MAX_CAUSES = 20


@dataclass(frozen=True)
class Causes:
    outcome: Outcome  # Of any cause.
    rows: dict[str, Bools]  # By cause.
    censored: str
    in_r: str  # The outcome, where R needs it written otherwise.

    @classmethod
    def of(cls, frame: ModelFrame, censored: str | None) -> Self | None:
        """None if the status says only whether there was an event."""
        kind, columns = surv_parts(frame)
        given = columns[-1]
        if censored is None and not (isinstance(given, Factor) and not given.is_text):
            return None
        if kind != "right" or len(columns) != 2:
            raise InvalidInput(
                "formula",
                "Competing causes need Surv(time, cause), without start times or intervals; for "
                'one event, write a condition such as cause == "cancer".',
            )
        refuse_strays(given, "formula")
        status = given.as_factor()
        code = _censoring(status.name, list(status.levels), censored)
        if not all(level.strip() for level in status.without_unused().levels):
            raise InvalidInput(
                "formula", f"{quote(status.name)} is blank in some rows; send those as missing."
            )
        if len(status.levels) > MAX_CAUSES + 1:
            raise OverLimit(
                "formula", f"{quote(status.name)} passes the limit of {MAX_CAUSES} causes."
            )
        rows = {level: status.codes == i for i, level in enumerate(status.levels) if i != code}
        time, name = columns[0], status.levels[code]
        outcome = Outcome(None, times_in(time), status.codes != code, ", ".join(rows), time.name)
        in_r = f"Surv({time.name}, relevel(as.factor({status.name}), {r_code.string(name)}))"
        return cls(outcome, rows, name, "" if censored is None else in_r)


def _censoring(name: str, levels: list[str], censored: str | None) -> int:
    """As in R it is the first level, unless another one's name says that this would be wrong."""
    is_doubtful = any(level.lower().startswith("cens") for level in levels[1:])
    if len(levels) > 1 and censored is None and not is_doubtful:
        return 0
    if len(levels) > 1 and censored in levels:
        return levels.index(censored)
    raise InvalidInput(
        "censored",
        f"The status {quote(name)} holds {listing(levels)}; it needs a cause, and `censored` set "
        "to the value that means no event.",
    )
