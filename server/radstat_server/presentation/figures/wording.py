"""Numbers and names as a figure spells them."""

import math
import re
from collections.abc import Sequence
from typing import Any

from radstat import bounds, printing
from radstat_server.presentation import model_terms
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures.entry import percent

MINUS = "\N{MINUS SIGN}"
_MOST_DECIMALS = 6
_LONGEST_TERM = 36
_ENDPOINTS = {
    "auc": "AUC",
    "partial_auc": "partial AUC",
    "binormal_auc": "binormal AUC",
    "ppa": "PPA",
    "npa": "NPA",
    "ppv": "PPV",
    "npv": "NPV",
}
# Within a call: text in quotes or backticks, or any other single character.
_PIECE = re.compile(r"""`[^`]*`|"[^"]*"|'[^']*'|.""", re.DOTALL)


def number(value: float | None, decimals: int | None = None) -> str:
    """To so many decimals, or else to three digits."""
    if value is None or math.isnan(value):
        return "NA"
    if math.isinf(value):
        return "∞" if value > 0 else f"{MINUS}∞"
    if 100 <= abs(value) < 1e6 and decimals is None:
        decimals = 0
    plain = decimals is not None and abs(value) < 1e6
    text = f"{value:.{decimals}f}" if plain else f"{value:.3g}"
    return re.sub("^-", MINUS, text)


def with_limits(row: Any, decimals: int = 2, *, ratio: bool = False) -> str:
    """An estimate and its interval, with more decimals where they would look alike, or like 0."""
    if row.estimate is None:
        return "not estimable"
    limits = row.conf_low, row.conf_high
    open_ends = bounds.unbounded(row.estimate, *limits, ratio=ratio)
    values: list[float | None] = [printing.without_noise(row.estimate, *limits)]
    values += [None if is_open else x for x, is_open in zip(limits, open_ends, strict=True)]
    finite = [value for value in values if value is not None and math.isfinite(value)]
    spread = max(finite) - min(finite) if finite else 0
    needed = 1 - math.floor(math.log10(spread)) if spread else decimals
    places: int | None = max(needed, 0 if spread >= 100 else decimals)
    if needed > _MOST_DECIMALS:  # Small numbers take exponents; a ratio near 1 needs its digits.
        places = None if max(map(abs, finite)) < 0.1 else min(needed, 12)
    estimate, low, high = (_not_as_zero(value, places) for value in values)
    if all(open_ends):
        return f"{estimate} ({bounds.UNBOUNDED})"
    low, high = (bounds.UNBOUNDED if o else x for x, o in zip((low, high), open_ends, strict=True))
    return estimate if low == high == "NA" else f"{estimate} ({low}, {high})"


def _not_as_zero(value: float | None, decimals: int | None) -> str:
    """Whether a limit is above or below 0 must show."""
    if value and decimals is not None and abs(value) < 10**-decimals:
        needed = -math.floor(math.log10(abs(value)))
        return number(value, needed) if needed <= _MOST_DECIMALS else number(float(f"{value:.1g}"))
    return number(value, decimals)


def limits_heading(result: Any) -> str:
    return f"Estimate ({percent(result)} CI)"


def measure(name: str) -> str:
    return _ENDPOINTS.get(name, name.replace("_", " "))


def endpoint(settings: Settings) -> str:
    normalized = settings["endpoint"] == "partial_auc" and settings["normalize"]
    return "normalized partial AUC" if normalized else measure(settings["endpoint"])


def term(name: str, result: Any, settings: Settings) -> str:
    found = model_terms.meaning(name, result, settings["formula"])
    if found is None or found.level is None:
        return name
    own = f"{found.variable}: {found.level}"
    # A long label loses its middle, and could be left with the reference alone.
    return f"{own} vs {found.reference}" if len(own + found.reference) <= _LONGEST_TERM else own


def difference(comparison: str, names: Sequence[str], dash: str) -> str:
    """With a true minus sign, which a hyphen within a name cannot be taken for."""
    for first in names:
        if (second := comparison.removeprefix(first + dash)) != comparison and second in names:
            return f"{first} {MINUS} {second}"
    return comparison


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]


def column(result: Any, argument: str) -> str:
    """The user's name for the column that an argument stood for."""
    return next((use.column for use in result.info.columns if use.argument == argument), "")


def outcome(formula: str) -> str:
    pieces = _PIECE.findall(formula)
    return "".join(pieces[: pieces.index("~")]).strip().replace("`", "")


def follow_up(formula: str) -> str:
    """The time in `Surv(time, status)`, or the stop in `Surv(start, stop, status)`."""
    depth, parts = 0, [""]
    for piece in _PIECE.findall(formula.partition("(")[2]):
        depth += (piece == "(") - (piece == ")")
        if depth < 0:
            break
        if piece == "," and not depth:
            parts.append("")
        else:
            parts[-1] += piece
    named = {m[1]: m[2] for part in parts if (m := re.match(r"\s*(\w+)\s*=(?!=)(.*)", part))}
    placed = iter(part for part in parts if not re.match(r"\s*\w+\s*=(?!=)", part))
    given = [named.get(name) or next(placed, "") for name in ("time", "time2", "event")]
    return given[1 if all(given) else 0].strip().replace("`", "")
