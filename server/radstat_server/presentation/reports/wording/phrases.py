"""Numbers and lists as a manuscript writes them."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from radstat import bounds, printing
from radstat.results import HypothesisTest, Info
from radstat_server.presentation.call import Settings

# The sentences of the methods, and those of the results. Empty ones are left out.
Draft = tuple[list[str], list[str]]
Unit = Literal["plain", "percent", "points"]

NOT_ESTIMABLE = "not estimable"
NO_FIT = "The model could not be fitted reliably, so no estimates are reported."
_DIGITS = range(3, 13)
_MOST_LISTED = 12
_USUAL_LEVELS = (0.05, 0.025, 0.01)


class Limited(Protocol):
    @property
    def estimate(self) -> float | None: ...
    @property
    def conf_low(self) -> float | None: ...
    @property
    def conf_high(self) -> float | None: ...


@dataclass(frozen=True)
class Limits:
    estimate: float | None
    conf_low: float | None
    conf_high: float | None


def number(value: float | None, digits: int = _DIGITS[0]) -> str:
    if value is None or math.isnan(value):
        return NOT_ESTIMABLE
    if math.isinf(value):
        return "infinity" if value > 0 else "minus infinity"
    if value == 0:
        return "0"
    scientific = f"{value:.{digits - 1}e}"
    exponent = int(scientific.partition("e")[2])
    return f"{value:.{max(0, digits - 1 - exponent)}f}" if -6 < exponent < 12 else scientific


def exact(value: float) -> str:
    """A number that the user gave, or a count that may be weighted."""
    return f"{value:.10g}"


def percent(share: float) -> str:
    return f"{exact(100 * share)}%"


def rate(share: float | None) -> str:
    """A computed percentage. A power of 79.97% must not pass for 80%."""
    if share is None:
        return NOT_ESTIMABLE
    return f"{number(100 * share, _digits_apart([100 * share], (80, 90, 100)))}%"


def count(n: float | None, noun: str, nouns: str = "") -> str:
    return f"{n or 0:,.10g} {noun if n == 1 else nouns or noun + 's'}"


def p_value(p: float | None, name: str = "P", alpha: float = 0.05) -> str:
    """With enough digits to show which side of `alpha`, or of a usual level, it is on."""
    if p is None:
        return f"{name} {NOT_ESTIMABLE}"
    if p > 0.99 or p < min(0.001, alpha):
        return f"{name} > 0.99" if p > 0.99 else f"{name} < {exact(min(0.001, alpha))}"
    return f"{name} = {number(p, _digits_apart([p], [alpha, *_USUAL_LEVELS], least=2))}"


def _kept_apart(values: Sequence[float], shown: Sequence[float], marks: Sequence[float]) -> bool:
    same_side = all(
        (value < mark) == (rounded < mark) and (value > mark) == (rounded > mark)
        for value, rounded in zip(values, shown, strict=True)
        for mark in marks
        if not math.isclose(value, mark, rel_tol=1e-9)
    )
    return same_side and len(set(shown)) == len({f"{value:.9g}" for value in values})


def _digits_apart(values: Sequence[float], marks: Sequence[float], least: int = 3) -> int:
    """The fewest digits at which no value is rounded onto another, or onto or across a mark."""
    for digits in range(least, _DIGITS[-1]):
        if _kept_apart(values, [float(number(value, digits)) for value in values], marks):
            return digits
    return _DIGITS[-1]


def _alike(values: Sequence[float | None], mark: float, least: int) -> list[str | None]:
    """To the decimals that give the largest three digits, and each at least two.

    More are added until no value is rounded onto another, or onto or across the mark.
    """
    finite = [x for x in values if x and math.isfinite(x)]
    # A limit of exactly 1 takes the decimals of the values below it.
    largest = _exponent(max(map(abs, finite), default=1) * (1 - 1e-12))
    for more in range(len(_DIGITS)):
        shown = {x: _decimals(x, max(least, 2 - largest) + more, 2 + more) for x in finite}
        if _kept_apart(finite, [float(shown[x]) for x in finite], [mark]):
            break
    return [None if x is None else shown.get(x) or number(x) for x in values]


def _exponent(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def _decimals(value: float, decimals: int, digits: int) -> str:
    if not -6 < _exponent(value) < 12:
        return number(value, digits + 1)
    return f"{value:.{max(decimals, min(2, digits) - 1 - _exponent(value), 0)}f}"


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
    scale, sign = (1 if unit == "plain" else 100), "%" * (unit == "percent")
    limits = row.conf_low, row.conf_high
    below, above = (
        (False, False) if one_sided else bounds.unbounded(row.estimate, *limits, ratio=ratio)
    )
    limits = None if below else row.conf_low, None if above else row.conf_high
    values = [x and scale * x for x in (printing.without_noise(row.estimate, *limits), *limits)]
    centre, low, high = (
        unset if x is None else x + sign
        for x in _alike(values, scale * mark, least=int(unit != "plain"))
    )
    details = list(filter(None, extras))
    if info.conf_level is not None:
        name = f"{'one-sided ' * one_sided}{100 * info.conf_level:.4g}% CI"
        unknown = row.conf_low is None and row.conf_high is None
        span = {
            (False, False): unset if unknown else f"{low} to {high}",
            (False, True): f"from {low}, {bounds.UNBOUNDED} above",
            (True, False): f"up to {high}, {bounds.UNBOUNDED} below",
            (True, True): bounds.UNBOUNDED,
        }[below, above]
        details.insert(0, f"{name} {span}")
    centre += " percentage points" * (unit == "points")
    return f"{centre} ({'; '.join(details)})" if details else centre


def tested(row: Any, info: Info, **options: Any) -> str:
    """An estimate with its interval and its p-value."""
    return estimate(row, info, p_value(row and row.p_value), **options)


def statistic(name: str, value: float | None, p: float | None, *df: float | None) -> str:
    """As in "F(1, 94.1) = 7.85, P = 0.0062"."""
    if value is None:
        return p_value(p)
    known = [exact(round(x, 1)) for x in df if x is not None]
    degrees = f"({', '.join(known)})" if known else ""
    shown = exact(value) if (2 * value).is_integer() else number(value)
    return f"{name.replace('chi-squared', 'χ²')}{degrees} = {shown}, {p_value(p)}"


def gave(subject: str, outcome: str, p: float | None) -> str:
    """What a test gave, with no verdict: a large p-value shows no equivalence."""
    return f"{subject} could not be computed." if p is None else f"{subject} gave {outcome}."


def hypothesis(subject: str, test: HypothesisTest | None) -> str:
    if test is None:
        return ""
    outcome = statistic(test.name, test.statistic, test.p_value, test.df, test.df2)
    return gave(subject, outcome, test.p_value)


def chi_squared(subject: str, row: Any) -> str:
    return gave(subject, statistic("chi-squared", row.statistic, row.p_value, row.df), row.p_value)


def series(items: Iterable[str], most: int = _MOST_LISTED) -> str:
    """As in "a, b and c". A long list is cut short, and says so."""
    shown = list(filter(None, items))
    has_commas = any(", " in re.sub(r"\([^()]*\)", "", item) for item in shown)
    comma = "; " if has_commas else ", "
    if len(shown) > most:
        return f"{comma.join(shown[:most])} (the tables give {len(shown) - most:,} more)"
    last = f"{';' * has_commas} and "
    return last.join(filter(None, [comma.join(shown[:-1]), *shown[-1:]]))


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


def sides_of(comparison: str, names: Sequence[str], dash: str = " - ") -> list[str]:
    """The server's "a - b" taken apart. The names settle it where they hold a dash themselves."""
    for first in names:
        if (second := comparison.removeprefix(first + dash)) != comparison and second in names:
            return [first, second]
    return [comparison]


def minus(comparison: str, names: Sequence[str], dash: str = " - ") -> str:
    return " minus ".join(sides_of(comparison, names, dash))


def column(info: Info, argument: str) -> str:
    return series(use.column for use in info.columns if use.argument == argument)


def warned(info: Info, *codes: str) -> bool:
    return any(warning.code in codes for warning in info.warnings)


def truth(info: Info, *, agreement: bool) -> str:
    name, state = column(info, "truth"), "a positive comparator" if agreement else "disease"
    return f"The value {info.positive} of {name} marked {state}." * bool(name)


def event(info: Info) -> str:
    if info.positive == "every row":
        return "No time was censored."
    return f"The event was coded as {info.positive}." * bool(info.positive)


def grades_from(info: Info, given: Settings, threshold: float, direction: str) -> str:
    scale = {grade.label: grade.number for grade in given.data.grades or info.grades}
    return printing.grades_from(scale, threshold, direction)


def weighted(given: Settings) -> str:
    return f"Observations were weighted by {given['weights']}." if given.get("weights") else ""


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
