"""What a model was, as fields of its response."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from radstat_server.analyses import schema
from radstat_server.data.formula import Design, ModelFrame
from radstat_server.models.terms import meanings

Response = TypeVar("Response")


def measure_of(frame: ModelFrame, family: str, link: str) -> schema.EffectMeasure | None:
    if link != "log":
        named: dict[str, schema.EffectMeasure] = {
            "identity": "difference",
            "logit": "odds_ratio",
            "cloglog": "hazard_ratio",
        }
        return named.get(link)
    if family.endswith("binomial"):
        return "risk_ratio"
    exposed = family.endswith("poisson") and frame.formula.terms.calls("offset")
    return "rate_ratio" if exposed else "ratio_of_means"


def described(
    response: Response,
    frame: ModelFrame,
    design: Design,
    parameters: int,
    n: float,
    others: schema.CoefficientRole = "effect",
    **facts: Any,
) -> Response:
    found: Any = response
    known = {own.term: own for own in meanings(frame, design)}
    leading: Sequence[Any] = getattr(found, "thresholds", ()) or getattr(found, "spline", ())
    role: schema.CoefficientRole = "baseline" if hasattr(found, "spline") else "threshold"
    rows = [schema.CoefficientMeaning(term=row.term, role=role) for row in leading]
    rows += [
        replace(
            known.get(row.term, schema.CoefficientMeaning(term=row.term, role=others)),
            group=row.group,
        )
        for row in found.coefficients
    ]
    usual = {"covariance": "classical", "interval": "wald", "has_baseline": design.has_intercept}
    model = schema.FittedModel(
        coefficients=rows,
        n_parameters=parameters,
        n_observations=n,
        outcome=frame.response.name,
        **(usual | facts),
    )
    changed: Response = replace(found, info=replace(found.info, model=model))
    return changed
