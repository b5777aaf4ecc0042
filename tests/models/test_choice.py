"""A model that a request names is the one that its own analysis fits."""

import pytest
from pytest import approx

from radstat_server.analyses import mixed, ordinal, regression, survival
from radstat_server.errors import InvalidInput
from radstat_server.models.choice import ModelChoice
from tests.models.test_contract import DEFAULTS, RANDOM, SURV, cohort


@pytest.mark.parametrize(
    ("analysis", "formula", "options"),
    [
        (regression.lm, "y ~ x", {}),
        (regression.glm, "event ~ x", {"family": "binomial", "link": "probit"}),
        (regression.multinom, "arm ~ x", {}),
        (survival.coxph, f"{SURV} ~ x + strata(arm)", {}),
        (survival.survreg, f"{SURV} ~ x", {"dist": "lognormal"}),
        (ordinal.clm, "grade ~ x", {"link": "cloglog"}),
        (ordinal.clmm, f"grade ~ x{RANDOM}", {}),
        (mixed.lmer, f"y ~ x{RANDOM}", {}),
        (mixed.glmer, f"event ~ x{RANDOM}", {"family": "binomial"}),
    ],
)
def test_a_choice_fits_as_the_analysis_of_its_name(analysis, formula, options):
    name, data = analysis.__name__, cohort()
    answer = analysis(**DEFAULTS[name] | {"data": data, "formula": formula} | options)
    choice = ModelChoice(name, **options)
    assert choice.fit(choice.prepare(data, formula)).log_lik == approx(answer.log_lik)


@pytest.mark.parametrize(
    ("model", "options", "field"),
    [
        ("lm", {"family": "binomial"}, "family"),
        ("glmer", {}, "family"),
        ("clm", {"link": "log"}, "link"),
        ("coxph", {"dist": "weibull"}, "dist"),
    ],
)
def test_an_option_that_does_not_suit_the_model_is_refused(model, options, field):
    with pytest.raises(InvalidInput, match=f"`{field}`"):
        ModelChoice(model, **options)
