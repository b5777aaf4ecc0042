"""The performances that an answer holds, and what their measures are called."""

import re
from typing import Any, NamedTuple

from radstat.results import Info, NomogramMark, Performance
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings

# The analyses of one model that take a `validation` table.
MODELS = ("Lm", "Glm", "Lmer", "Glmer", "Gee", "Glmnet", "Coxph", "Crr", "Survreg", "SurvSpline")
_MEASURES = {
    "concordance": "C index",
    "auc": "AUC",
    "brier": "Brier score",
    "r_squared": "R²",
    "rmse": "root mean squared error",
    "mae": "mean absolute error",
    "calibration_intercept": "calibration intercept",
    "calibration_slope": "calibration slope",
}
_OTHER = "Comparison"


class Series(NamedTuple):
    label: str
    performance: Performance
    is_external: bool
    is_compared: bool  # Of the second model.


def measure(term: str) -> str:
    return _MEASURES.get(term, term)


def method(given: Settings) -> str:
    return "optimism-corrected" if given.get("method") == "bootstrap" else "cross-validated"


def series(result: Any, inside: str = "cross-validated") -> list[Series]:
    """Those in patients whom the model has not seen. `inside` names the internal validation."""
    first = "Model" if getattr(result, "versus_validated", None) else ""
    fields = [
        ("validated", first, inside),
        ("versus_validated", _OTHER, inside),
        ("validation", first, "validation set"),
        ("versus_validation", _OTHER, "validation set"),
    ]
    return [
        Series(
            f"{model}, {how}" if model else how.capitalize(), own, how != inside, model == _OTHER
        )
        for field, model, how in fields
        if (own := getattr(result, field, None))
    ]


def time(info: Info, value: float) -> str:
    """Such as "36 months", or "time 36"."""
    unit = names.unit(info, model_terms.formula(info).time)
    return names.amount(f"{value:.6g}", unit) if unit else f"time {value:.6g}"


def quantity(info: Info, horizon: float | None, *, is_risk: bool) -> str:
    """What is predicted."""
    if not is_risk:
        return names.shown(info, model_terms.formula(info).outcome)
    return "risk" if horizon is None else f"risk by {time(info, horizon)}"


def mark(own: NomogramMark) -> str:
    if own.value is None:
        return names.level(own.level)
    return re.sub("^-", "\N{MINUS SIGN}", f"{float(f'{own.value:.4g}'):.10g}")
