"""The performances that an answer holds, and what their measures are called."""

from typing import Any, NamedTuple

from radstat.results import Info, NomogramMark, Performance
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.rounding import signed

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


def quantity(info: Info, horizon: float | None, *, is_risk: bool) -> str:
    """What is predicted."""
    if not is_risk:
        return names.outcome(info)
    return "risk" if horizon is None else f"risk by {names.time(info, horizon)}"


def mark(own: NomogramMark) -> str:
    if own.value is None:
        return names.level(own.level)
    return signed(f"{float(f'{own.value:.4g}'):.10g}")
