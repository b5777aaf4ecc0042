"""Numbers and names as a figure spells them."""

import re
from collections.abc import Iterable
from typing import Any

from radstat import bounds
from radstat.results import CoefficientMeaning, Info
from radstat_server.presentation import measures, model_terms, names, rounding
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


def with_limits(
    row: rounding.Limited, decimals: int = 0, *, ratio: bool = False, mark: float = 1
) -> str:
    """As in "0.80 (0.72, 0.88)", to at least so many decimals."""
    if row.estimate is None:
        return rounding.NOT_ESTIMABLE
    rounded = rounding.interval(row, least=decimals, ratio=ratio, mark=mark)
    estimate, *limits = (re.sub("^-", MINUS, x or "NA") for x in rounded.numbers)
    if all(rounded.open_ends):
        return f"{estimate} ({bounds.UNBOUNDED})"
    ends = zip(limits, rounded.open_ends, strict=True)
    low, high = (bounds.UNBOUNDED if is_open else limit for limit, is_open in ends)
    return estimate if low == high == "NA" else f"{estimate} ({low}, {high})"


def limits_heading(result: Any) -> str:
    return f"Estimate ({percent(result)} CI)" if percent(result) else "Estimate"


def measure(name: str) -> str:
    return _ENDPOINTS.get(name, name.replace("_", " "))


def endpoint(settings: Settings) -> str:
    chosen = measures.chosen(settings)
    return measures.endpoint(settings) if chosen in measures.AREAS else measure(chosen)


def terms(coefficients: Iterable[str], info: Info, *, as_slopes: bool = False) -> list[str]:
    """Coefficients' names as labels."""
    meanings = model_terms.main_effects(info)
    return [
        _term(meanings[name], info, as_slopes) if name in meanings else names.shown(info, name)
        for name in coefficients
    ]


def _term(meaning: CoefficientMeaning, info: Info, as_slope: bool) -> str:
    if meaning.level is None:
        return (names.slope if as_slope else names.shown)(info, meaning.variable)
    own, reference = names.shown(info, meaning.term), names.level(meaning.reference or "")
    # A long label loses its middle, and could be left with the reference alone.
    fits = len(own + reference) <= _LONGEST_TERM
    return f"{own} vs {reference}" if fits else own


def outcome(info: Info) -> str:
    return names.shown(info, model_terms.formula(info).outcome)


def follow_up(info: Info) -> str:
    formula = model_terms.formula(info)
    if formula.has_bounds:
        return "Time" + names.bracketed(names.unit(info, formula.time))
    return names.shown(info, formula.time)
