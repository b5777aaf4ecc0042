"""Sentences for prediction models."""

from collections.abc import Sequence

from radstat import results
from radstat.results import WarningCode
from radstat_server.presentation import names, performance
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import imputation, models, validation
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.model_choice import chosen_model
from radstat_server.presentation.wording.phrases import Draft

CENSORING = "Censoring was allowed for by inverse probability weights from the Kaplan-Meier method."


def _selection(result: results.ValidateResponse, given: Settings) -> list[str]:
    said = []
    if given["screen"]:
        said.append(
            f"Of {say.count(result.n_candidates, 'candidate term')}, up to {given['screen']:,} "
            "with the smallest univariable P values entered the model."
        )
    if given["backward"]:
        rule = f"P < {say.exact(given['stay'])}" if given["stay"] else "Akaike's criterion"
        said.append(f"Terms were eliminated backwards by Wald's statistic, and stayed by {rule}.")
    if given["model"] == "glmnet":
        least = given["s"] == "lambda_min"
        rule = "that with" if least else "the largest within one standard error of"
        said.append(f"The penalty was {rule} the least deviance in 10-fold cross-validation.")
    if said and given["keep"]:
        said.append(f"These terms were always kept: {models.terms(given.named('keep'))}.")
    return [*said, "All of this was done again in every refit."] if said else []


def resampling(result: results.ValidateResponse, given: Settings) -> str:
    folds = f"{result.k}-fold cross-validation"
    if given["fold"]:
        folds += f" with folds given by {given.named('fold')}"
    elif result.repeats > 1:
        folds += f" repeated {result.repeats} times"
    together = f" The rows of each {given.named('id')} were kept together." if given["id"] else ""
    if given["method"] == "bootstrap":
        return (
            f"Performance was corrected for optimism with {given['replicates']:,} bootstrap "
            f"replicates. Curves came from {folds}, whose confidence "
            f"intervals (CIs) those of the bootstrap were widened to include.{together}"
        )
    return (
        f"Performance was estimated by {folds}, with confidence intervals (CIs) that allowed for "
        f"the overlap of the training sets.{together}"
    )


def validate(result: results.ValidateResponse, given: Settings) -> Draft:
    info, own, apparent = result.info, result.validated, result.apparent
    assert own
    assert apparent
    methods = [
        f"{chosen_model(info, given)}, {given.named('formula')}, was built from "
        f"{validation.size(own)}.",
        *models.coding(info, given),
        *_selection(result, given),
        resampling(result, given),
        *imputation.in_resamples(result),
        *validation.definitions(info, own),
    ]
    if given["versus"]:
        methods.append(
            f"It was compared with a model of {given.named('versus')}, in the same rows and folds."
        )
    if info.failed:
        return methods, [say.NO_FIT]
    final = [names.bare(info, x.term) for x in result.selected if x.in_final_model]
    first = apparent.measures[0]
    found = [
        f"The final model kept {say.series(final) or 'no term'}." if result.n_candidates else "",
        f"The apparent {performance.measure(first.term)} was {say.number(first.estimate)}.",
        validation.measures(f"{say.capital(performance.method(given))},", own.measures, info),
    ]
    if say.warned(info, WarningCode.BOOTSTRAP_OPTIMISTIC):
        lead = "The bootstrap did not find all the optimism: cross-validated,"
        found.append(validation.measures(lead, result.cross_validated[:1], info))
    for group, where in (
        ("cross_validation", "Cross-validated"),
        ("validation", "In the validation set"),
    ):
        rows = (row for row in result.differences if row.group == group)
        each = (
            f"{say.tested(row, info, mark=0)} in the {performance.measure(row.term)}"
            for row in rows
        )
        found.append(say.listed(f"{where}, the model minus the comparison model was", each))
    return methods, found


def brier_source(given: Settings) -> str:
    if given["risks"]:
        return "Brier scores were of the risks as given."
    return "Brier scores were of a Cox model of each marker alone, fitted to the same rows."


def time_roc(result: results.TimeRocResponse, given: Settings) -> Draft:
    info, compared = result.info, say.compared(result.info)
    clustered = models.clustered(say.column(info, "cluster"))

    def each(lead: str, rows: Sequence[results.TimedEstimate]) -> str:
        found = (
            f"{say.estimate(row, info, say.p_value(row.p_value) if row.term in compared else '')} "
            f"for {compared.get(row.term) or names.bare(info, row.term)} at "
            + names.time(info, row.time)
            for row in rows
        )
        return say.listed(f"The {lead} was", found)

    return [
        f"Time-dependent ROC curves, {given.named('formula')}, compared those who had had the "
        f"event by each time with those who had not, in {say.count(info.n, 'observation')}.",
        say.event(info),
        CENSORING,
        brier_source(given),
        f"Standard errors came from influence functions{clustered}.",
        "P values were not adjusted for multiple comparisons." if compared else "",
    ], [
        each("AUC", result.auc),
        each("Brier score", result.brier),
        each("difference in AUC", result.auc_differences),
    ]


def decision_curve(result: results.DecisionCurveResponse, given: Settings) -> Draft:
    info, horizon = result.info, given["horizon"]
    risk = performance.quantity(info, horizon, is_risk=True)
    return [
        f"The net benefit of treating by the predicted {risk}, {given.named('formula')}, was "
        f"compared with that of treating all or none, in {say.count(info.n, 'observation')}.",
        say.event(info),
        "" if horizon is None else CENSORING,
    ], [
        f"The observed {risk} was {say.rate(result.prevalence)}.",
        *(_benefit(curve, names.bare(info, curve.term)) for curve in result.curves),
    ]


def _benefit(curve: results.NetBenefit, name: str) -> str:
    """Over the longest run of thresholds at which it is the best of the three."""
    longest: list[float] = []
    run: list[float] = []
    for threshold, own, everybody in zip(
        curve.thresholds, curve.model, curve.treat_all, strict=True
    ):
        run = [*run, threshold] if own > max(everybody, 0) + 1e-12 else []
        longest = max(longest, run, key=len)
    lead = f"The estimated net benefit of {name} was above that of treating all or none at"
    if not longest:
        return f"{lead} no threshold."
    if len(longest) == 1:
        return f"{lead} a threshold of {say.percent(longest[0])}."
    return f"{lead} thresholds from {say.percent(longest[0])} to {say.percent(longest[-1])}."


def nomogram(result: results.NomogramResponse, given: Settings) -> Draft:
    info, widths = result.info, dict[str, float]()
    for mark in result.points:
        widths[mark.term] = max(widths.get(mark.term, 0), mark.points)
    each = (f"{width:.0f} for {names.bare(info, term)}" for term, width in widths.items())
    return [
        models.fitted(chosen_model(info, given), info, given),
        say.event(info),
        "It was drawn as a nomogram, in which the predictor with the widest effect over its "
        "observed range spans 100 points.",
    ], [say.listed("The greatest number of points was", each)]
