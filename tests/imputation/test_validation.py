"""Imputation inside the folds of `validate`."""

import numpy as np
import pandas as pd
import pytest
from pytest import approx

import radstat
from tests.imputation.test_impute import GAPPED, WHOLE, N

QUICK = {"impute": True, "k": 5, "repeats": 1, "seed": 1}
LOGISTIC = {"model": "glm", "family": "binomial"}


def test_an_outcome_never_reaches_its_own_imputed_predictor(client):
    """Most of x is missing. Imputed with the outcome, it would predict as well as it does whole."""
    random = np.random.default_rng(4)
    y = np.arange(600) % 2
    x = 2 * y + random.normal(size=600)
    table = pd.DataFrame({"y": y, "x": np.where(np.arange(600) < 480, np.nan, x)})
    result = client.validate(table, formula="y ~ x", **LOGISTIC, **QUICK, predictions=True)
    assert (result.validated.n, result.n_imputed) == (600, 480)
    assert result.validated.auc.estimate < 0.7
    assert result.apparent.auc.estimate < 0.7
    assert (
        client.validate(table.dropna(), formula="y ~ x", **LOGISTIC).validated.auc.estimate > 0.85
    )


@pytest.mark.parametrize("options", [{}, {"method": "bootstrap", "replicates": 20}])
def test_the_final_model_is_the_pooled_one_and_few_gaps_cost_little(client, options):
    model = {"model": "coxph", "formula": "Surv(time, died) ~ age + log(size) + smoker"}
    result = client.validate(GAPPED, **model, **QUICK, **options, versus="~ age")
    pooled = client.impute(GAPPED, **model, seed=1).coefficients
    assert [x.estimate for x in result.coefficients] == approx([x.estimate for x in pooled])
    whole = client.validate(WHOLE, **model, seed=1).validated
    assert result.validated.n == N
    assert result.validated.concordance.estimate == approx(whole.concordance.estimate, abs=0.025)
    assert "without its outcome" in result.sentences().methods


def test_the_baseline_hazard_and_the_coefficients_give_the_models_own_risk(client):
    formula, new = "Surv(time, died) ~ age + size", {"age": [0.5], "size": [2.0]}
    result = client.validate(WHOLE, formula=formula, model="coxph", horizon=0.5, repeats=1)
    [expected] = client.coxph(WHOLE, formula=formula, newdata=new, times=[0.5]).at_times
    eta = np.dot([x.estimate for x in result.coefficients], [0.5, 2])
    assert np.exp(-result.baseline_hazard * np.exp(eta)) == approx(expected.estimate)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"backward": True}, "in advance"),
        ({"validation": WHOLE}, "internal"),
        ({"id": "site"}, "independent"),
    ],
)
def test_what_imputation_cannot_be_combined_with_is_refused(client, options, said):
    with pytest.raises(radstat.InvalidArgument, match=said):
        client.validate(GAPPED, formula="y ~ age + size", model="lm", **QUICK, **options)


def test_a_column_that_the_outcome_is_derived_from_is_no_auxiliary(client):
    request = {"derive": ["twice = 2 * y", "high = twice > 0"], "formula": "high ~ age + size"}
    with pytest.raises(radstat.InvalidArgument, match="derived from 'y'"):
        client.validate(GAPPED, **request, **LOGISTIC, **QUICK, auxiliary=["y"])
