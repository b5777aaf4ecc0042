"""The words of a test of non-inferiority, which is one-sided at half the interval's level."""

from radstat.results import Estimate, Info
from radstat_server.presentation.wording import phrases as say


def method(info: Info, margin: str) -> str:
    level = say.percent(alpha(info))
    return f"Non-inferiority was tested one-sided at the {level} level, with a margin of {margin}."


def verdict(row: Estimate, null: float, compared: str, info: Info) -> str:
    """As in "shown for B against A (one-sided P = 0.01)"."""
    word = "not testable"
    if row.p_value is not None and row.conf_low is not None:
        word = "shown" if row.p_value <= alpha(info) and row.conf_low > null else "not shown"
    return f"{word} for {compared} ({say.p_value(row.p_value, 'one-sided P', alpha(info))})"


def alpha(info: Info) -> float:
    assert info.conf_level
    return round((1 - info.conf_level) / 2, 12)
