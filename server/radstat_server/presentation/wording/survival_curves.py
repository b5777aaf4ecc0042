"""Sentences for curves of survival and incidence that no model gives, and for their tests."""

from collections.abc import Sequence
from dataclasses import replace

from radstat import results
from radstat.results import CurvePoint, Info
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import models
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

_SCALES = {"log_log": "log-log", "plain": "untransformed", "arcsin": "arcsine"}


def _of(group: str, info: Info) -> str:
    return f" for {names.shown(info, group).strip()}" if group else ""


def at_times(points: Sequence[CurvePoint], info: Info) -> list[str]:
    return [
        f"{say.estimate(row, info, unit='percent')} at {names.time(info, row.time)}"
        + _of(row.group, info)
        for row in points
    ]


def _incidences(points: Sequence[CurvePoint], info: Info, given: Settings) -> dict[str, str]:
    """A sentence for each cause."""
    lead = "The" if given["times"] else "At the end of follow-up, the"
    return {
        cause: say.listed(
            f"{lead} cumulative incidence of cause {cause} was",
            at_times([row for row in points if row.event == cause], info),
        )
        for cause in dict.fromkeys(row.event for row in points)
    }


def survfit(result: results.SurvfitResponse, given: Settings) -> Draft:
    info, scale = result.info, given["conf_type"]
    survival = "event-free survival" if result.incidence else "survival"
    hazard = "Nelson-Aalen" if given["ctype"] == 1 else "Fleming-Harrington"
    how = "by the Kaplan-Meier method" if given["stype"] == 1 else f"from the {hazard} hazard"
    errors = "Greenwood's" if given["stype"] == 1 else "Aalen's"
    if result.is_interval_censored:
        how = "by Turnbull's method for interval-censored times"
        errors = "robust" if given["as_r"] else "those of the likelihood's information"
    if result.incidence:
        how += (
            ", and the cumulative incidence of each cause by the Aalen-Johansen method, with "
            f"the status {result.censored} as censoring"
        )
        errors = "those of the infinitesimal jackknife"
    if result.is_robust:
        errors = "robust" + models.clustered(
            names.shown(info, given["cluster"] or model_terms.formula(info).cluster)
        )
    bands = replace(info, conf_level=None) if scale == "none" else info
    medians = (
        say.estimate(
            say.Limits(row.median, row.conf_low, row.conf_high), bands, unset="not reached"
        )
        + _of(row.group, info)
        for row in result.summary
    )
    means = (say.estimate(row, info) + _of(row.group, info) for row in result.restricted_means)
    events = sum(row.events or 0 for row in result.summary)
    unit = names.time_unit(info)
    horizon = names.amount(say.exact(given["rmean"] or 0), unit)
    noun = "weighted event" if given["weights"] else "event"
    overview_methods, overview_found = overview(result)
    return [
        f"{say.capital(survival)}, {given.named('formula')}, was estimated {how}.",
        *models.coding(info, given),
        f"Standard errors were {errors}.",
        f"Confidence intervals (CIs) were formed on the {_SCALES.get(scale, scale)} scale."
        if scale != "none" and (given["as_r"] or not result.is_interval_censored)
        else "",
        *overview_methods,
    ], [
        f"The {say.count(info.n, 'observation')} included {say.count(round(events, 1), noun)}.",
        *overview_found,
        say.listed(f"Median {survival} time{f' in {unit}' if unit else ''} was", medians),
        say.listed(f"{say.capital(survival)} was", at_times(result.at_times, bands)),
        say.listed(f"Mean {survival} time up to {horizon} was", means),
        *_incidences(result.incidence_at_times, bands, given).values(),
    ]


def overview(result: results.SurvfitResponse) -> Draft:
    methods, found = [], []
    if (median := result.median_follow_up) is not None:
        length = f"{say.number(median)} {names.time_unit(result.info)}".rstrip()
        methods.append("Median follow-up was estimated by the reverse Kaplan-Meier method.")
        found.append(f"Median follow-up was {length}.")
    if test := result.log_rank:
        caveat = ", whose P value is approximate with so few events" if test.has_few_events else ""
        methods.append(f"The curves were compared by the log-rank test{caveat}.")
        found.append(say.chi_squared("The log-rank test", test))
    return methods, found


def _test_of_curves(info: Info, rho: float) -> str:
    test = f"G-rho test with rho = {say.exact(rho)}" if rho else "log-rank test"
    return f"stratified {test}" if model_terms.formula(info).has_strata else test


def curves_compared(result: results.SurvdiffResponse, given: Settings) -> str:
    return say.chi_squared(f"The {_test_of_curves(result.info, given['rho'])}", result)


def survdiff(result: results.SurvdiffResponse, given: Settings) -> Draft:
    rho = given["rho"]
    test = _test_of_curves(result.info, rho)
    events = (
        f"{say.exact(round(row.observed or 0, 1))} ({say.number(row.expected)} expected)"
        + _of(row.group, result.info)
        for row in result.groups
    )
    return [
        f"Survival, {given.named('formula')}, was compared between groups by the {test}.",
        say.event(result.info),
    ], [
        say.listed(f"The {'weighted ' if rho else ''}number of events was", events),
        curves_compared(result, given),
    ]


def _grays_test(given: Settings) -> str:
    strata = f", stratified by {given.named('strata')}" if given["strata"] else ""
    rho = f", with rho = {say.exact(given['rho'])}" if given["rho"] else ""
    return f"The groups of {given.named('by')} were compared by Gray's test{strata}{rho}."


def cuminc(result: results.CumincResponse, given: Settings) -> Draft:
    info, found = result.info, []
    for cause, sentence in _incidences(result.at_times, info, given).items():
        found.append(sentence)
        found += [say.chi_squared("Gray's test", row) for row in result.tests if row.term == cause]
    return [
        f"The cumulative incidence of each cause ({info.positive}) over {given.named('time')} was "
        f"estimated in {say.count(info.n, 'subject')}, with the other causes as competing risks.",
        "Confidence intervals (CIs) used Aalen's variance, on the log-log scale.",
        _grays_test(given) if result.tests else "",
    ], found
