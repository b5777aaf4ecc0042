"""Numbers and names as a figure spells them."""

import re
from typing import Any

from radstat import bounds
from radstat_server.presentation import model_terms, rounding
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures.entry import percent

MINUS = "\N{MINUS SIGN}"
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


def with_limits(row: rounding.Limited, decimals: int = 0, *, ratio: bool = False) -> str:
    """As in "0.80 (0.72, 0.88)", to at least so many decimals."""
    if row.estimate is None:
        return rounding.NOT_ESTIMABLE
    rounded = rounding.interval(row, least=decimals, ratio=ratio)
    estimate, *limits = (re.sub("^-", MINUS, x or "NA") for x in rounded.numbers)
    if all(rounded.open_ends):
        return f"{estimate} ({bounds.UNBOUNDED})"
    ends = zip(limits, rounded.open_ends, strict=True)
    low, high = (bounds.UNBOUNDED if is_open else limit for limit, is_open in ends)
    return estimate if low == high == "NA" else f"{estimate} ({low}, {high})"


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
