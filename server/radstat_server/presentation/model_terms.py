"""What a model's coefficients mean, so that its figures and its sentences agree."""

import functools
import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

INTERCEPT = "(Intercept)"
BASES = (
    "An ordered factor's levels are compared with its first, and a curve's quartiles with its "
    "median; their interactions are only tested."
)
_NAME = re.compile(r"`[^`]*`|[\w.]+")
# Thresholds, or a baseline hazard, do the work of an intercept.
_OWN_BASELINE = ("Coxph", "SurvSpline", "Clm", "Clmm")


@dataclass(frozen=True)
class Meaning:
    """One level of a factor against its reference, or else one unit of a number."""

    variable: str
    level: str | None = None
    reference: str = ""


def _model(result: Any) -> str:
    return type(result).__name__.removesuffix("Response")


def has_baseline(result: Any) -> bool:
    """Without one, the first factor has no reference level."""
    has_intercept = any(row.term == INTERCEPT for row in result.coefficients)
    return has_intercept or _model(result) in _OWN_BASELINE


def without_intercept(rows: Sequence[Any]) -> list[Any]:
    """The effects of a model's predictors."""
    return [row for row in rows if not row.term.startswith((INTERCEPT, "Log(scale"))]


def basis_columns(result: Any) -> Sequence[str]:
    """The coefficients of splines, polynomials and ordered factors, which are no effects."""
    return result.bases.columns if result.bases else ()


def coefficients(result: Any) -> list[Any]:
    """The effects on the coefficients' scale. Comparisons stand in for a basis's columns."""
    own = [row for row in result.coefficients if row.term not in basis_columns(result)]
    return without_intercept([*own, *(result.bases.effects if result.bases else ())])


def ratios(result: Any) -> list[Any]:
    """An exponentiated intercept, or a level that stands in for one, is no ratio."""
    return without_intercept(getattr(result, "ratios", ())) if has_baseline(result) else []


def ratio_name(result: Any, settings: Mapping[str, Any]) -> str:
    model, family = _model(result), settings.get("family") or ""
    if model == "Survreg":
        return "time ratio"
    if model == "SurvSpline":
        return "hazard ratio" if settings["scale"] == "hazard" else "odds ratio of the event"
    if model in ("Clm", "Clmm"):
        return "odds ratio of a higher grade"
    if family.endswith("poisson") and "offset(" in settings["formula"]:
        return "rate ratio"
    if family and not family.endswith("binomial"):
        return "ratio of means"
    if model == "Coxph" or settings.get("link") == "cloglog":
        return "hazard ratio"
    return "risk ratio" if settings.get("link") == "log" else "odds ratio"


def meaning(term: str, result: Any, formula: str) -> Meaning | None:
    """R's name for a main effect, such as "armB", taken apart. None wherever there is doubt."""
    if term in basis_columns(result):
        return None
    names = set(_NAME.findall(formula.partition("~")[2]))
    if ":" in term or "." in names or term.startswith("tt(") or not has_baseline(result):
        return None
    references = _references(result.info.reference, formula)
    factors = [name for name in references if term.startswith(name)]
    if not factors:
        return Meaning(term.strip("`")) if _is_variable(term, formula) else None
    # Level 2 of T has the name of the column T2.
    factor = factors[0]
    if len(factors) > 1 or any(term.startswith(n) and len(n) > len(factor) for n in names):
        return None
    return Meaning(factor.strip("`"), term.removeprefix(factor), references[factor])


def _squeezed(text: str) -> str:
    return "".join(text.split())


@functools.lru_cache(maxsize=1)  # Asked for each of a model's terms in turn.
def _references(listing: str, formula: str) -> Mapping[str, str]:
    """From "sex = F, cut(x, 3) = (0, 1]". Of its parts, only the names are in the formula."""
    starts = [0, *(match.end() for match in re.finditer(", ", listing))]
    signs = [match.start() for match in re.finditer(" = ", listing)]
    spans: list[tuple[int, int]] = []
    for start in starts:
        if not spans or start > spans[-1][1]:
            ends = (end for end in signs if _is_variable(listing[start:end], formula))
            spans += [(start, end) for end in itertools.islice(ends, 1)]
    stops = [*(start - len(", ") for start, _ in spans[1:]), len(listing)]
    return {
        listing[start:end]: listing[end + len(" = ") : stop]
        for (start, end), stop in zip(spans, stops, strict=False)
    }


def _is_variable(text: str, formula: str) -> bool:
    is_call = text.endswith(")") and text.count("(") == text.count(")")
    return _squeezed(text) in _squeezed(formula) if is_call else text in _NAME.findall(formula)
