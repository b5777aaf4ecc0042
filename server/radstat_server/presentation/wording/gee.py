"""Sentences for generalized estimating equations."""

from radstat import results
from radstat_server.presentation import model_terms
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import models
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft
from radstat_server.presentation.wording.regression import glm_in_words


def gee(result: results.GeeResponse, given: Settings) -> Draft:
    info, correlation = result.info, result.correlation
    model = f"A population-average {glm_in_words(model_terms.model(info).link, given)}"
    structure = "an independence" if correlation is None else "an exchangeable"
    how = (
        f" in {say.count(result.n_clusters, 'cluster')} by generalized estimating equations, with "
        f"{structure} working correlation"
    )
    methods = [
        models.fitted(model, info, given, how),
        *models.by_wald(info, given),
    ]
    if info.failed:
        return methods, [say.NO_FIT]
    return methods, [
        models.ratios_or_coefficients(result),
        "" if correlation is None else f"The working correlation was {say.number(correlation)}.",
        models.hypotheses(result, given),
    ]
