"""What marginal means and effect curves show, so that their sentences, tables and figures agree."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Any

from radstat.results import EffectCurve, Estimate, Info
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say

_TIMES = {
    "weibull": "63rd centile of survival time",
    "exponential": "mean survival time",
    "lognormal": "median survival time",
    "loglogistic": "median survival time",
}
_ADJUSTMENTS = {
    "tukey": "by Tukey's method",
    "dunnett": "by an approximation to Dunnett's method",
    "bonferroni": "by Bonferroni's method",
    "holm": "by Holm's method for P values and Bonferroni's for intervals",
}


@dataclass(frozen=True)
class MarginalRow:
    group: str
    label: str
    row: Any  # With an estimate and its limits.


@dataclass(frozen=True)
class Shown:
    name: str  # Such as "geometric mean of dose".
    lines: Sequence[MarginalRow]
    is_ratio: bool = False
    is_share: bool = False


def _variables(info: Info, variables: Iterable[str]) -> str:
    return say.series(names.bare(info, name) for name in variables)


def compared(result: Any) -> str:
    return _variables(result.info, result.marginal_grid.variables)


def _is_of_events(given: Settings) -> bool:
    return bool({given.get("family"), given.get("variance")} & {"binomial", "quasibinomial"})


def _mean_name(result: Any, given: Settings, logged: str) -> str:
    info = result.info
    if logged:
        return f"geometric mean of {names.shown(info, logged)}"
    if time := model_terms.formula(info).time:
        return _TIMES.get(given.get("dist") or "weibull", f"mean of {names.shown(info, time)}")
    if _is_of_events(given):
        name = "probability of the event"
    elif model_terms.model(info).outcome_levels:
        name = "probability"
    else:
        name = f"mean of {names.outcome(info)}"
    is_typical = info.rpc != "Lmer" and hasattr(result, "random_effects")
    return f"{name} at random effects of zero" if is_typical else name


def _effect_name(info: Info, logged: str, *, is_ratio: bool) -> str:
    if logged:
        return f"ratio of geometric means of {names.bare(info, logged)}"
    if is_ratio:
        return model_terms.ratio_name(info)
    if model_terms.model(info).measure == "difference":
        formula = model_terms.formula(info)
        return f"difference in mean {names.shown(info, formula.time or formula.outcome)}"
    return "difference on the coefficients' scale"


def _lines(info: Info, rows: Sequence[Estimate]) -> list[MarginalRow]:
    return [MarginalRow(names.shown(info, row.group), names.level(row.term), row) for row in rows]


def means(result: Any, given: Settings) -> Shown | None:
    """On the outcome's scale. A hazard model's means have no origin, and only contrasts count."""
    if not (grid := getattr(result, "marginal_grid", None)):
        return None
    info = result.info
    if info.rpc in ("Coxph", "Clogit", "Crr", "SurvSpline") or given.get("model") == "coxph":
        return (
            None if grid.pairs else Shown("linear predictor", _lines(info, result.marginal_means))
        )
    name = _mean_name(result, given, grid.logged)
    lines = _lines(info, result.marginal_responses or result.marginal_means)
    is_share = _is_of_events(given) or bool(model_terms.model(info).outcome_levels)
    return Shown(name, lines, is_share=is_share and not grid.logged)


def contrasts(result: Any, given: Settings) -> Shown | None:
    if not (grid := getattr(result, "marginal_grid", None)) or not grid.pairs:
        return None
    info, is_ratio = result.info, bool(result.marginal_ratios)
    rows, word = result.marginal_ratios or result.marginal_contrasts, "vs" if is_ratio else "minus"
    sides = [f"{names.level(x.first)} {word} {names.level(x.second)}" for x in grid.pairs]
    lines = [
        MarginalRow(names.shown(info, row.group), sides[i % len(sides)], row)
        for i, row in enumerate(rows)
    ]
    return Shown(_effect_name(info, grid.logged, is_ratio=is_ratio), lines, is_ratio)


def grid_in_words(result: Any) -> str:
    info, grid = result.info, result.marginal_grid
    held = [own.variable for own in grid.held]
    said = "Marginal means were estimated"
    if grid.variables:
        said += f" for {compared(result)}"
    if grid.within:
        said += f" within each level of {_variables(info, grid.within)}"
    if grid.averaged_over:
        said += f", averaged equally over the levels of {_variables(info, grid.averaged_over)}"
    if held:
        said += f", with {_variables(info, held)} at {'their means' if held[1:] else 'its mean'}"
    return f"{said}."


def adjustment_in_words(result: Any) -> str:
    grid = result.marginal_grid
    lead = "The Wald intervals and two-sided P values of their contrasts were"
    if grid.adjustment == "none":
        return f"{lead} not adjusted for multiple comparisons."
    if len(grid.pairs) == 1:
        return f"{lead} not adjusted, since each family had one comparison."
    within = " within each group" if len(result.marginal_contrasts) > len(grid.pairs) else ""
    how = _ADJUSTMENTS[grid.adjustment]
    return f"{lead} adjusted for the {len(grid.pairs):,} comparisons{within}, {how}."


# Effect curves.

CURVES = (
    "Along each effect curve, other numeric variables were held at their means, and other factors "
    "averaged equally; effects are against the variable's median, and intervals are pointwise."
)


def has_curves(result: Any, given: Settings) -> bool:
    """Splines and polynomials are drawn unasked."""
    if given["effect_curves"]:
        return bool(result.effect_curves)
    return bool(result.bases and result.bases.curves)


def curves(result: Any, given: Settings) -> list[EffectCurve]:
    found: list[EffectCurve] = list(result.effect_curves)
    return (
        found if given["effect_curves"] else [x for x in found if x.variable in result.bases.curves]
    )


def shows_means(curve: EffectCurve) -> bool:
    """A model of ratios is read by its ratios."""
    return bool(curve.mean) and (bool(curve.logged) or not curve.is_ratio)


def curve_name(result: Any, given: Settings, curve: EffectCurve) -> str:
    if shows_means(curve):
        return _mean_name(result, given, curve.logged)
    return _effect_name(result.info, "", is_ratio=curve.is_ratio)


def band(curve: EffectCurve) -> tuple[Sequence[float], Sequence[float], Sequence[float]]:
    if shows_means(curve):
        return curve.mean, curve.mean_low, curve.mean_high
    return curve.estimate, curve.conf_low, curve.conf_high


def date_of(curve: EffectCurve, value: float) -> datetime:
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(**{curve.date_unit: value})


def landmarks(curve: EffectCurve) -> list[MarginalRow]:
    """The ends, the median, and the points midway between them."""
    middle, last, lines = curve.values.index(curve.reference), len(curve.values) - 1, []
    for i in sorted({0, middle // 2, middle, (middle + last + 1) // 2, last}):
        value = curve.values[i]
        label = f"{date_of(curve, value):%Y-%m-%d}" if curve.date_unit else say.number(value, 4)
        figures = (None if x[i] is None or math.isnan(x[i]) else x[i] for x in band(curve))
        lines.append(MarginalRow("median" if i == middle else "", label, say.Limits(*figures)))
    return lines
