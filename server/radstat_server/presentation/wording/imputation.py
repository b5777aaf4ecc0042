"""Multiple imputation."""

from radstat import results
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.grouping import grouped
from radstat_server.presentation.wording import models
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.model_choice import chosen_model
from radstat_server.presentation.wording.phrases import Draft

METHODS = {
    "matching": "predictive mean matching",
    "logistic": "logistic regression",
    "multinomial": "multinomial logistic regression",
    "proportional_odds": "proportional-odds regression",
}


def impute(result: results.ImputeResponse, given: Settings) -> Draft:
    info = result.info
    events = "" if result.events is None else f" with {say.count(result.events, 'event')}"
    methods = [
        *how_imputed(result, given),
        models.fitted(chosen_model(info, given), info, given, f"{events} in each completed table"),
        *models.coding(info, given),
        "Estimates were pooled by Rubin's rules, with Barnard and Rubin's degrees of freedom, and "
        "joint tests by Li, Raghunathan and Rubin's Wald test.",
        models.unadjusted("t tests"),
    ]
    if info.failed:
        return methods, [_what_was_missing(result), say.NO_FIT]
    return methods, [
        _what_was_missing(result),
        models.ratios_or_coefficients(result),
        models.contrasts(result),
        _cost(result),
    ]


def how_imputed(result: results.ImputeResponse, given: Settings) -> list[str]:
    info = result.info
    by_method = grouped((x.method, names.bare(info, x.term)) for x in result.missing if x.method)
    each = (f"{METHODS[method]} for {say.series(own)}" for method, own in by_method.items())
    rounds = f" of {result.rounds} rounds each" if result.rounds > 1 else ""
    outcome = "the outcome"
    if result.events is not None:
        outcome = "the event indicator, the Nelson-Aalen cumulative hazard"
    auxiliary = say.column(info, "auxiliary")
    return [
        "Missing values were assumed to be missing at random, and were multiply imputed by chained "
        f"equations, in {result.m} imputations{rounds}.",
        say.listed("Imputation was by", each),
        f"Each variable was imputed from {outcome} and the model's other variables"
        + (f", and from {auxiliary}." if auxiliary else "."),
    ]


def in_resamples(result: results.ValidateResponse) -> list[str]:
    if not result.n_imputed:
        return []
    auxiliary = say.column(result.info, "auxiliary")
    return [
        f"Predictors that were missing, in {say.count(result.n_imputed, 'observation')}, were "
        f"imputed by chained equations{f', with the help of {auxiliary}' if auxiliary else ''}, "
        "and the final coefficients were averaged over the imputations.",
        "Each refit learnt one imputation of its own, from its training data alone.",
        "To be predicted, an observation was imputed without its outcome, and five such "
        "predictions were averaged.",
    ]


def _what_was_missing(result: results.ImputeResponse) -> str:
    info, lacking = result.info, result.info.n - result.n_complete
    each = (
        f"{names.bare(info, row.term)} in {row.n_missing:,} ({row.share:.1%})"
        for row in result.missing
        if row.n_missing
    )
    return (
        f"Of {say.count(info.n, 'observation')}, {lacking:,} ({lacking / info.n:.1%}) lacked "
        f"at least one of the model's variables. {say.listed('Values were missing for', each)}"
    )


def _cost(result: results.ImputeResponse) -> str:
    fractions = [row.fraction for row in result.information if row.fraction is not None]
    if not fractions:
        return ""
    return f"The largest fraction of missing information was {say.rate(max(fractions))}."
