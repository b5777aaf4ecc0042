"""Sentences for survival analysis."""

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
_DISTRIBUTIONS = {
    "weibull": "A Weibull accelerated failure time model",
    "exponential": "An exponential accelerated failure time model",
    "lognormal": "A log-normal accelerated failure time model",
    "loglogistic": "A log-logistic accelerated failure time model",
    "gaussian": "A normal censored regression",
    "logistic": "A logistic censored regression",
}
_SPLINE_SCALES = {"hazard": "log cumulative hazard", "odds": "log odds", "normal": "probit"}


def _of(group: str, info: Info) -> str:
    return f" for {names.shown(info, group).strip()}" if group else ""


def _at_times(points: Sequence[CurvePoint], info: Info) -> list[str]:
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
            _at_times([row for row in points if row.event == cause], info),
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
        say.listed(f"{say.capital(survival)} was", _at_times(result.at_times, bands)),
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


def survdiff(result: results.SurvdiffResponse, given: Settings) -> Draft:
    rho = given["rho"]
    test = f"G-rho test with rho = {say.exact(rho)}" if rho else "log-rank test"
    if model_terms.formula(result.info).has_strata:
        test = f"stratified {test}"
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
        say.chi_squared(f"The {test}", result),
    ]


def _events(events: float | None) -> str:
    return f" with {say.count(events, 'event')}"


def _tt(given: Settings) -> str:
    if given["tt"] == "step":
        return f"tt(x) is x after time {', '.join(f'{c:g}' for c in sorted(set(given['cut'])))}"
    return "tt(x) is x times " + ("t" if given["tt"] == "identity" else f"{given['tt']}(t)")


def _penalties(result: results.CoxphResponse | results.SurvregResponse) -> list[str]:
    said = []
    if result.smooths:
        said.append(
            "Penalised splines had a penalty on second differences, and were tested on their "
            "effective degrees of freedom."
        )
    if frailty := getattr(result, "frailty", None):
        law = "gamma" if frailty.distribution == "gamma" else "log-normal"
        said.append(
            f"Each of {say.count(frailty.groups, 'group')} shared a {law} frailty, fitted by "
            "penalised likelihood, so hazard ratios compare subjects with the same frailty."
        )
    return said


def _of_penalties(result: results.CoxphResponse | results.SurvregResponse) -> list[str]:
    said = []
    for row in result.smooths:
        term = names.bare(result.info, row.term)
        name = "chi-squared" if row.df2 is None else "F"
        said.append(say.result_of(f"Wald's test of nonlinearity in {term}", row, name))
    if frailty := getattr(result, "frailty", None):
        what = "frailties" if frailty.distribution == "gamma" else "log frailties"
        said.append(f"The variance of the {what} was {say.number(frailty.variance)}.")
        said.append(say.chi_squared("Wald's test of the frailties", frailty.test))
    return said


def coxph(result: results.CoxphResponse, given: Settings) -> Draft:
    info = result.info
    is_exact = given["ties"] == "exact"
    whose = "the exact" if is_exact else f"{given['ties'].title()}'s"
    ties = f", using {whose} method for ties"
    varying = _tt(given) if model_terms.formula(info).has_tt else ""
    model = "A Cox model" if varying else "A Cox proportional hazards model"
    methods = [
        models.fitted(model, info, given, _events(result.events) + ties),
        "That method takes time as discrete, so a hazard ratio compares the odds of the event at "
        "each time."
        if is_exact
        else "",
        f"Effects could change with time t: {varying}, and the hazard ratio of x itself holds "
        "where tt(x) is zero."
        if varying
        else "",
        *_penalties(result),
        *models.by_wald(info, given),
    ]
    if info.failed:
        return methods, [say.NO_FIT]
    return methods, [
        models.ratios_or_coefficients(result) or "The model had no predictors.",
        *_of_penalties(result),
        models.hypotheses(result, given),
        *(
            say.chi_squared("The global score test of proportional hazards", row)
            for row in result.zph[-1:]
        ),
    ]


def clogit(result: results.ClogitResponse, given: Settings) -> Draft:
    info, method = result.info, given["method"]
    whose = "Efron's" if method == "efron" else "Breslow's"
    how = "the exact likelihood" if method == "exact" else f"{whose} approximation"
    sets = f" in {say.count(result.sets, 'matched set')}, by {how}"
    methods = [
        models.fitted("A conditional logistic regression", info, given, sets),
        *models.by_wald(info, given),
    ]
    if info.failed:
        return methods, [say.NO_FIT]
    return methods, [
        f"There were {say.count(result.events, 'case')}, and "
        f"{say.count(result.informative_sets, 'set')} had both a case and a control.",
        models.ratios_or_coefficients(result) or "The model had no predictors.",
        models.hypotheses(result, given),
    ]


def survreg(result: results.SurvregResponse, given: Settings) -> Draft:
    info, likelihood = result.info, "penalised likelihood" if result.smooths else "likelihood"
    methods = [
        models.fitted(_DISTRIBUTIONS[given["dist"]], info, given, f" by maximum {likelihood}"),
        *_penalties(result),
        *models.by_wald(info, given),
    ]
    if info.failed:
        return methods, [say.NO_FIT]
    return methods, [
        models.ratios_or_coefficients(result, ", above 1 for longer survival,"),
        *_of_penalties(result),
        models.hypotheses(result, given),
    ]


def surv_spline(result: results.SurvSplineResponse, given: Settings) -> Draft:
    info, scale = result.info, given["scale"]
    knots = say.count(len(result.knots) - 2, "interior knot")
    model = f"A Royston-Parmar model on the {_SPLINE_SCALES[scale]} scale with {knots}"
    methods = [
        models.fitted(model, info, given, _events(result.events)),
        f"The effects of {models.terms(given['anc'])} could change with time."
        if given["anc"]
        else "",
        *models.coding(info, given),
        models.robust(info),
        "Confidence intervals (CIs) were Wald's, by the delta method for curves.",
        models.unadjusted("Wald tests") if result.coefficients else "",
    ]
    if info.failed:
        return methods, [say.NO_FIT]
    coefficient = f"coefficient, on the {_SPLINE_SCALES[scale]} scale,"
    return methods, [
        models.ratios_or_coefficients(result, name=coefficient)
        or say.listed("Fitted survival was", _at_times(result.survival, info)),
        models.hypotheses(result, given),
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


def crr(result: results.CrrResponse, given: Settings) -> Draft:
    info, competing = result.info, say.count(result.competing_events, "competing event")
    how = f", with {say.count(result.events, 'event')} of interest and {competing}"
    within = f" within each {given.named('cengroup')}" if given["cengroup"] else ""
    has_limits = any(row.conf_low is not None for row in result.at_times)
    methods = [
        models.fitted("A Fine and Gray model of the subdistribution hazard", info, given, how),
        f"Censoring weights came from the Kaplan-Meier method{within}.",
        *models.coding(info, given),
        models.robust(info),
        "Confidence intervals (CIs) were Wald's.",
        "Those of predicted incidence were on the complementary log-log scale."
        if has_limits
        else "",
        models.unadjusted("Wald tests"),
    ]
    if info.failed:
        return methods, [say.NO_FIT]
    points = [replace(row, group=names.new_row(info, row.group)) for row in result.at_times]
    return methods, [
        models.ratios_or_coefficients(result) or "The model had no predictors.",
        models.hypotheses(result, given),
        say.listed("The predicted cumulative incidence was", _at_times(points, info)),
    ]
