"""What the sentences for all regression models share."""

import re
from collections.abc import Sequence
from typing import Any

from radstat.results import Estimate, HypothesisTest, Info
from radstat_server.presentation import model_terms
from radstat_server.presentation.call import Settings
from radstat_server.presentation.model_terms import INTERCEPT
from radstat_server.presentation.reports.wording import phrases as say

LINKS = {"cloglog": "complementary log-log", "sqrt": "square-root"}


def fitted(model: str, info: Info, given: Settings, how: str = "") -> str:
    return f"{model}, {given['formula']}, was fitted to {say.count(info.n, 'observation')}{how}."


def terms(one_sided_formula: str | None) -> str:
    return (one_sided_formula or "").lstrip("~ ")


def has_intercept(rows: Sequence[Estimate]) -> bool:
    return any(row.term == INTERCEPT for row in rows)


def coding(
    info: Info, given: Settings, rows: Sequence[Estimate], *, baseline: bool = True
) -> list[str]:
    """Without a `baseline`, such as an intercept, the first factor has no reference level."""
    interacts = re.search(r"[:*^/]|%in%", given["formula"]) and any(":" in r.term for r in rows)
    return [
        say.event(info),
        say.weighted(given),
        f"Reference levels were {info.reference}." if baseline and bool(info.reference) else "",
        "Where terms interact, a main effect holds with the others at zero or at their reference "
        "level."
        if interacts
        else "",
    ]


def _subject(row: Estimate, result: Any, given: Settings) -> str:
    found = model_terms.meaning(row.term, result, given["formula"])
    words = f"for {row.term}"
    if found and found.level is None:
        words = f"per unit of {found.variable}"
    elif found:
        words = f"for {found.variable} {found.level} versus {found.reference}"
    return words + (f" in category {row.group}" if row.group else "")


def _effects(
    name: str, rows: Sequence[Estimate], result: Any, given: Settings, *, ratio: bool
) -> str:
    each = (
        f"{say.tested(row, result.info, ratio=ratio)} {_subject(row, result, given)}"
        for row in rows
    )
    return " ".join(filter(None, [say.listed(f"The {name} was", each), whole_terms(result)]))


def coefficients(result: Any, given: Settings, name: str = "coefficient") -> str:
    """Every effect but the intercept, unless there is no other term."""
    rows = model_terms.coefficients(result)
    if not (rows or result.bases):
        rows = [row for row in result.coefficients if row.term == INTERCEPT]
    return _effects(name, rows, result, given, ratio=False)


def whole_terms(result: Any) -> str:
    tests = result.bases.tests if result.bases else ()
    return " ".join(say.hypothesis(f"Wald's test of {row.term} as a whole", row) for row in tests)


def bases(result: Any) -> list[str]:
    """For the methods of any result that has them."""
    if not getattr(result, "bases", None):
        return []
    interacts = any(":" in row.term for row in result.bases.tests)
    return [
        "The coefficients of a spline, a polynomial or an ordered factor are not effects by "
        "themselves, so each such term was tested as a whole.",
        "With Wald's intervals, an ordered factor's levels were compared with its first, and a "
        "curve's quartiles with its median."
        if result.bases.effects
        else "",
        "Within an interaction, a spline is zero at its lower boundary knot, and an orthogonal "
        "polynomial or ordered factor is zero on average."
        if interacts
        else "",
    ]


def ratios_or_coefficients(
    result: Any, given: Settings, gloss: str = "", name: str = "coefficient"
) -> str:
    if ratios := model_terms.ratios(result):
        name = model_terms.ratio_name(result, given) + gloss
        return _effects(name, ratios, result, given, ratio=True)
    return coefficients(result, given, name)


def contrasts(name: str, rows: Sequence[Estimate], info: Info) -> str:
    each = (
        f"{say.tested(row, info)} for {row.term}"
        + (" (left minus right)" if "=" in row.term else "")
        for row in rows
    )
    return say.listed(f"The {name} was", each)


def unadjusted(tests: str) -> str:
    return f"P values came from two-sided {tests}, with no adjustment for multiple comparisons."


def against_reduced(test: HypothesisTest | None, given: Settings, kind: str = "test") -> str:
    if test and test.name == "F" and kind == "likelihood-ratio test":
        kind = "Wald test"  # It takes that one's place in a small study.
    return say.hypothesis(f"The {kind} against the reduced model {given['reduced']}", test)
