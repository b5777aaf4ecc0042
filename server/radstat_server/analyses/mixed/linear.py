"""`Lmer`: the linear mixed model."""

import math
from collections.abc import Sequence
from typing import Unpack

from radstat_server.answer import schema
from radstat_server.data.table import Table
from radstat_server.models.multilevel.fit import require_random_effects
from radstat_server.models.multilevel.linear import LinearMixedFit
from radstat_server.models.problem import prepare
from radstat_server.postestimation import predictions, robust
from radstat_server.postestimation.coefficients import covariance_matrix
from radstat_server.postestimation.summary import Asked, info, summarise
from radstat_server.postestimation.validation import external


def lmer(
    *,
    data: Table,
    formula: str,
    reml: bool,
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
    validation: Table | None,
    **asked: Unpack[Asked],
) -> schema.LmerResponse:
    problem = prepare(data, formula, ("offset", "|"), weights, reduced, as_r=as_r)
    require_random_effects(problem, otherwise="lm")
    fit = LinearMixedFit(problem, reml=reml)
    shared, _ = summarise(fit, contrasts, conf_level, **asked)
    predicted = predictions.at(newdata, id, fit.predict, prediction, allow_new_levels)
    method = (
        f"Linear mixed model {problem.formula.text}, by "
        f"{'REML' if reml else 'maximum likelihood'}; Satterthwaite's degrees of freedom"
    )
    call = problem.r_fit("lmerTest::lmer", "" if reml else "REML = FALSE")
    return schema.LmerResponse(
        **shared,
        **fit.random_fields(modes=modes),
        sigma=fit.sigma * math.sqrt(problem.unit_weights.mean()),
        predictions=predictions.as_estimates(fit, predicted, conf_level),
        vcov=covariance_matrix(fit),
        validation=external(fit, validation, id, conf_level),
        info=info(fit, method, robust.r_summary(fit, call), conf_level),
    )
