"""Sentences for survival models. Those for curves alone are in `survival_curves`."""

from dataclasses import replace

from radstat import results
from radstat_server.presentation import model_terms, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import models
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft
from radstat_server.presentation.wording.survival_curves import at_times
from radstat_server.presentation.wording.survival_curves import cuminc as cuminc
from radstat_server.presentation.wording.survival_curves import survdiff as survdiff
from radstat_server.presentation.wording.survival_curves import survfit as survfit

DISTRIBUTIONS = {
    "weibull": "A Weibull accelerated failure time model",
    "exponential": "An exponential accelerated failure time model",
    "lognormal": "A log-normal accelerated failure time model",
    "loglogistic": "A log-logistic accelerated failure time model",
    "gaussian": "A normal censored regression",
    "logistic": "A logistic censored regression",
}
_SPLINE_SCALES = {"hazard": "log cumulative hazard", "odds": "log odds", "normal": "probit"}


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
        models.fitted(DISTRIBUTIONS[given["dist"]], info, given, f" by maximum {likelihood}"),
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
        or say.listed("Fitted survival was", at_times(result.survival, info)),
        models.hypotheses(result, given),
    ]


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
        say.listed("The predicted cumulative incidence was", at_times(points, info)),
    ]
