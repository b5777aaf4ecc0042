"""Numbers and lists as a manuscript writes them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from radstat import bounds, printing
from radstat.results import HypothesisTest, Info
from radstat_server.presentation import names, rounding
from radstat_server.presentation.call import Settings
from radstat_server.presentation.names import series as series
from radstat_server.presentation.rounding import NOT_ESTIMABLE as NOT_ESTIMABLE
from radstat_server.presentation.rounding import Limited, digits_apart
from radstat_server.presentation.rounding import number as number

# The sentences of the methods, and those of the results. Empty ones are left out.
Draft = tuple[list[str], list[str]]
Unit = Literal["plain", "percent", "points"]

NO_FIT = "The model could not be fitted reliably, so no estimates are reported."
TESTS = {
    "exact": "the exact test",
    "normal": "the normal approximation",
    "normal_corrected": "the normal approximation with continuity correction",
    "t": "the t test",
    "t_approximation": "the t approximation",
    "edgeworth": "the Edgeworth series",
    "fisher_z": "Fisher's z test",
    "permutation_approximation": "an approximate permutation test",
}
_USUAL_LEVELS = (0.05, 0.025, 0.01)


@dataclass(frozen=True)
class Limits:
    estimate: float | None
    conf_low: float | None
    conf_high: float | None


def exact(value: float | None) -> str:
    """A number that the user gave, or a count that may be weighted."""
    assert value is not None
    return f"{value:.10g}"


def percent(share: float | None) -> str:
    assert share is not None
    return f"{exact(100 * share)}%"


def rate(share: float | None) -> str:
    """A computed percentage. A power of 79.97% must not pass for 80%."""
    if share is None:
        return NOT_ESTIMABLE
    return f"{number(100 * share, digits_apart([100 * share], (80, 90, 100)))}%"


def count(n: float | None, noun: str, nouns: str = "") -> str:
    return f"{n or 0:,.10g} {noun if n == 1 else nouns or noun + 's'}"


def p_value(p: float | None, name: str = "P", alpha: float = 0.05) -> str:
    return f"{name} {NOT_ESTIMABLE}" if p is None else " ".join([name, *p_parts(p, alpha)])


def p_parts(p: float, alpha: float = 0.05) -> tuple[str, str]:
    """A sign, and enough digits to show which side of `alpha`, or of a usual level, it is on."""
    if p > 0.99:
        return ">", "0.99"
    if p < min(0.001, alpha):
        return "<", exact(min(0.001, alpha))
    return "=", number(p, digits_apart([p], [alpha, *_USUAL_LEVELS], least=2))


def estimate(
    row: Limited | None,
    info: Info,
    *extras: str,
    unit: Unit = "plain",
    one_sided: bool = False,
    mark: float = 1,
    unset: str = NOT_ESTIMABLE,
    ratio: bool = False,
) -> str:
    """As in "0.80 (95% CI 0.72 to 0.88; P = 0.01)". No limit is rounded onto `mark`."""
    if row is None or row.estimate is None:
        return unset
    scale, sign = (1 if unit == "plain" else 100), "%" if unit == "percent" else ""
    rounded = rounding.interval(
        row, scale=scale, mark=mark, least=int(unit != "plain"), ratio=ratio, one_sided=one_sided
    )
    centre, low, high = (unset if x is None else x + sign for x in rounded.numbers)
    details = list(filter(None, extras))
    if info.conf_level is not None:
        level = 100 * info.conf_level  # 99.995% must not pass for 100%.
        name = f"{'one-sided ' if one_sided else ''}{level:.{digits_apart([level], [100], 4)}g}% CI"
        unknown = row.conf_low is None and row.conf_high is None
        span = {
            (False, False): unset if unknown else f"{low} to {high}",
            (False, True): f"from {low}, {bounds.UNBOUNDED} above",
            (True, False): f"up to {high}, {bounds.UNBOUNDED} below",
            (True, True): bounds.UNBOUNDED,
        }[rounded.open_ends]
        details.insert(0, f"{name} {span}")
    centre += " percentage points" if unit == "points" else ""
    return f"{centre} ({'; '.join(details)})" if details else centre


def tested(row: Any, info: Info, **options: Any) -> str:
    """An estimate with its interval and its p-value."""
    return estimate(row, info, p_value(row and row.p_value), **options)


def degrees(*df: float | None) -> str:
    return ", ".join(exact(round(x, 1)) for x in df if x is not None)


def statistic(name: str, value: float | None, p: float | None, *df: float | None) -> str:
    """As in "F(1, 94.1) = 7.85, P = 0.0062"."""
    if value is None:
        return p_value(p)
    name, known = name.replace("chi-squared", "χ²"), degrees(*df)
    shown = exact(value) if (2 * value).is_integer() else number(value)
    return f"{name}{f'({known})' if known else ''} = {shown}, {p_value(p)}"


def gave(subject: str, outcome: str, p: float | None) -> str:
    """What a test gave, with no verdict: a large p-value shows no equivalence."""
    return f"{subject} could not be computed." if p is None else f"{subject} gave {outcome}."


def hypothesis(subject: str, row: HypothesisTest | None) -> str:
    return "" if row is None else result_of(subject, row, row.name)


def chi_squared(subject: str, row: Any) -> str:
    return gave(subject, statistic("chi-squared", row.statistic, row.p_value, row.df), row.p_value)


def result_of(subject: str, row: Any, name: str = "F") -> str:
    return gave(subject, statistic(name, row.statistic, row.p_value, row.df, row.df2), row.p_value)


def listed(lead: str, items: Iterable[str]) -> str:
    """A sentence, or nothing when there are no items."""
    words = series(items)
    return f"{lead} {words}." if words else ""


def sides(alternative: str, subject: str, null: float) -> str:
    if alternative == "two_sided":
        return f"The test was two-sided, of the null hypothesis that {subject} is {exact(null)}."
    return (
        f"The test was one-sided, with the alternative that {subject} is {alternative} than "
        f"{exact(null)}."
    )


def compared(info: Info, word: str = "minus") -> dict[str, str]:
    """Each difference in words, by its name in the tables."""
    return {
        x.name: f"{names.shown(info, x.first)} {word} {names.shown(info, x.second)}"
        for x in info.comparisons
    }


def column(info: Info, argument: str) -> str:
    return series(names.shown(info, x.column) for x in info.columns if x.argument == argument)


def warned(info: Info, *codes: str) -> bool:
    return any(warning.code in codes for warning in info.warnings)


def truth(info: Info, *, agreement: bool) -> str:
    name, state = column(info, "truth"), "a positive comparator" if agreement else "disease"
    return f"The value {info.positive} of {name} marked {state}." if name else ""


def event(info: Info) -> str:
    if info.formula and info.formula.lacks_status:
        return "No time was censored."
    return f"The event was coded as {names.shown(info, info.positive)}." if info.positive else ""


def grades_from(info: Info, given: Settings, threshold: float, direction: str) -> str:
    scale = {grade.label: grade.number for grade in given.data.grades or info.grades}
    return printing.grades_from(scale, threshold, direction)


def weighted(given: Settings) -> str:
    return (
        f"Observations were weighted by {given.named('weights')}." if given.get("weights") else ""
    )


def capital(words: str) -> str:
    """A name such as wAFROC keeps its small letter."""
    return words if re.match("[a-z][A-Z]", words) else words[:1].upper() + words[1:]


def matched(info: Info, given: Settings) -> str:
    assert info.formula
    [sides] = info.comparisons
    outcome = names.shown(info, info.formula.outcome)
    return f"{outcome} in {sides.first} and {sides.second}, paired by {given.named('id')}"


def sided(outcome: str, given: Settings) -> str:
    """The results must stand alone, so they repeat what is unusual about the test."""
    null = given.get("mu", 0)
    side = "" if given["alternative"] == "two_sided" else ", one-sided"
    return outcome + side + (f", against {exact(null)}" if null else "")
