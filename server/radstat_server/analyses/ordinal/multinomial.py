"""`MultilevelMultinom`: a multinomial logit model with correlated random effects by category."""

from collections.abc import Sequence
from typing import Unpack

from radstat_server.answer import schema
from radstat_server.data.table import Table
from radstat_server.models.multilevel.fit import approximation, require_random_effects
from radstat_server.models.multilevel.multinomial import MultinomialMixedFit
from radstat_server.models.problem import prepare
from radstat_server.postestimation import predictions
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.summary import Asked, info, summarise


def multilevel_multinom(
    *,
    data: Table,
    formula: str,
    reference: str | None,
    weights: str | None,
    reduced: str | None,
    newdata: Table | None,
    prediction: schema.MixedPrediction,
    allow_new_levels: bool,
    modes: bool,
    contrasts: Sequence[str],
    conf_level: float,
    as_r: bool,
    id: str | None,
    **asked: Unpack[Asked],
) -> schema.MultilevelMultinomResponse:
    problem = prepare(data, formula, ("|",), weights, reduced, as_r=as_r)
    require_random_effects(problem, otherwise="multinom")
    fit = MultinomialMixedFit(problem, reference)
    shared, ratios = summarise(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id, fit.predict, prediction, allow_new_levels)
    method = (
        f"Multilevel multinomial logit model {problem.formula.text}, by {approximation(1)}; "
        "Wald intervals"
    )
    return schema.MultilevelMultinomResponse(
        **shared,
        **ratios,
        **fit.random_fields(modes=modes),
        predictions=predictions.as_estimates(fit, predicted, conf_level),
        vcov=covariance_matrix(fit),
        info=info(fit, method, "", conf_level),
    )
