"""Sentences for penalised regression."""

from radstat import results
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import models
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

NO_TESTS = (
    "Penalised coefficients are shrunk towards zero, and no P values or confidence intervals were "
    "calculated for them."
)
MODELS = {"difference": "linear", "odds_ratio": "logistic", "hazard_ratio": "Cox"}


def by_size(result: results.GlmnetResponse) -> list[results.SelectedFeature]:
    """The selected features, largest first for one standard deviation."""
    features = (row for row in result.selected if row.standardized is not None)
    return sorted(features, key=lambda row: -abs(row.standardized or 0))


def penalty(alpha: float) -> str:
    named = {1.0: "a lasso penalty", 0.0: "a ridge penalty"}
    return named.get(alpha, f"an elastic-net penalty (alpha = {say.exact(alpha)})")


def fitted(result: results.GlmnetResponse, given: Settings) -> str:
    model = MODELS[str(model_terms.model(result.info).measure)]
    features = say.count(result.n_features, "candidate feature")
    how = f" and {features}, with {penalty(given['alpha'])}"
    return models.fitted(f"A {model} model", result.info, given, how)


def chosen(result: results.GlmnetResponse, given: Settings) -> str:
    if not result.n_folds:
        return f"The penalty was fixed at {say.exact(result.penalty or 0)}."
    rule = "that with the least deviance"
    if given["s"] == "lambda_1se":
        rule = "the largest whose deviance was within one standard error of the least"
    cluster = given.named("cluster") or model_terms.formula(result.info).cluster
    return (
        f"Of {say.count(len(result.path), 'penalty', 'penalties')}, {rule} was chosen by "
        f"{result.n_folds}-fold cross-validation, {models.folds(given, cluster)}."
    )


def glmnet(result: results.GlmnetResponse, given: Settings) -> Draft:
    info, is_cox = result.info, model_terms.model(result.info).measure == "hazard_ratio"
    kept = models.terms(given["unpenalised"] and given.named("unpenalised"))
    methods = [
        fitted(result, given),
        *models.coding(info, given),
        "Tied times were handled by Breslow's method." if is_cox else "",
        "Features were standardized for the penalty." if given["standardize"] else "",
        f"These terms were not penalised: {kept}." if kept else "",
        chosen(result, given),
        NO_TESTS,
    ]
    sizes = (
        f"{say.number(row.standardized)} for {names.bare(info, row.term)}"
        for row in by_size(result)
    )
    assert result.penalty is not None
    return methods, [
        f"At a penalty of {result.penalty:.3g}, the model kept {result.n_selected:,} of "
        f"{say.count(result.n_features, 'feature')}.",
        say.listed("For one standard deviation, largest first, the coefficient was", sizes),
    ]
