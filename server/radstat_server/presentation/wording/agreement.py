"""Sentences for agreement and reliability."""

from radstat import results
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

_LIMIT_INTERVALS = {
    "approximate": "Bland and Altman's approximation",
    "exact": "the noncentral t distribution",
    "mover": "Zou's method of variance estimates recovery",
}
BIASES = {
    "difference": "mean difference",
    "ratio": "geometric mean ratio",
    "percent": "mean percentage difference",
}


def _kappa(
    name: str, result: results.CohenKappaResponse | results.FleissKappaResponse
) -> list[str]:
    grade = f", which is {result.grade} on Landis and Koch's scale" if result.grade else ""
    return [f"{name} was {say.estimate(result, result.info)}{grade}."]


def observed_agreement(
    result: results.CohenKappaResponse | results.FleissKappaResponse, kind: str = "Observed"
) -> str:
    observed, expected = map(say.rate, (result.observed_agreement, result.expected_agreement))
    return f"{kind} agreement was {observed}, against {expected} expected by chance."


def cohen_kappa(result: results.CohenKappaResponse, given: Settings) -> Draft:
    raters = " and ".join(names.shown(result.info, x) for x in result.raters) or "two raters"
    weights = given["weights"]
    name = f"Cohen's kappa with {weights} weights" if weights != "unweighted" else "Cohen's kappa"
    return [
        f"Agreement between {raters} on {say.count(result.n_subjects, 'subject')} was measured by "
        f"{name}.",
        "The confidence interval (CI) used the variance of Fleiss, Cohen and Everitt.",
    ], _kappa(name, result)


def panel(n_raters: int | None, n_subjects: int | None) -> str:
    return f"{say.count(n_raters, 'rating')} of each of {say.count(n_subjects, 'subject')}"


def fleiss_kappa(result: results.FleissKappaResponse, given: Settings) -> Draft:
    return [
        f"Agreement among {panel(result.n_raters, result.n_subjects)} was measured by Fleiss's "
        "kappa, with the categories taken as unordered.",
        "The confidence interval (CI) used Gwet's variance.",
    ], _kappa("Fleiss's kappa", result)


def kendall_w(result: results.KendallWResponse, given: Settings) -> Draft:
    return [
        f"Concordance among {panel(result.n_raters, result.n_subjects)} was measured by Kendall's "
        f"W, {'' if given['correct'] else 'not '}corrected for ties."
    ], [
        f"Kendall's W was {say.number(result.estimate)}.",
        say.chi_squared("The test of no concordance", result),
    ]


def icc(result: results.IccResponse, given: Settings) -> Draft:
    meanings = {row.term: f"{row.model}, {row.type}, {row.unit}" for row in result.meanings}
    return [
        f"The reliability of {panel(result.n_raters, result.n_subjects)} was measured by "
        "intraclass correlations (ICCs) from the analysis of variance, in Shrout and Fleiss's "
        "notation, with confidence intervals (CIs) from the F distribution"
        + (" unless stated otherwise." if result.info.corrections else ".")
    ], [
        f"{row.shrout_fleiss} ({meanings[row.term]}) was {say.estimate(row, result.info)}."
        for row in result.forms
    ]


def compared(result: results.BlandAltmanResponse, given: Settings) -> str:
    info = result.info
    first, second = (names.shown(info, x) for x in (result.first_method, info.reference))
    return {
        "difference": f"{first} minus {second}",
        "ratio": f"{first} over {second}",
        "percent": f"{first} minus {second} as a percentage of their mean",
    }[given["scale"]]


def bland_altman(result: results.BlandAltmanResponse, given: Settings) -> Draft:
    info, scale = result.info, given["scale"]
    repeated, sides = result.has_repeats, compared(result, given)
    single = "approximate" if given["as_r"] else "exact"
    interval = given["limit_interval"] or ("mover" if repeated else single)
    true_value = "constant" if given["true_value"] == "constant" else "varying"
    bias, lower, upper = (say.estimate(row, info) for row in result.measures)
    logs = ", in logarithms," if scale == "ratio" else ""
    on_logs = ", on the log scale" if scale == "ratio" else ""
    slopes = [row for row in result.proportional_bias if row.term == "slope"]
    return [
        f"Agreement was assessed by Bland-Altman analysis of {sides}, in "
        f"{say.count(result.n_subjects, 'subject')}{on_logs}.",
        "It allowed for repeated measurements of a subject, with the true value taken as "
        f"{true_value}."
        if repeated
        else "",
        f"The limits of agreement lay {say.exact(given['multiplier'])} standard deviations from "
        f"the bias, with confidence intervals (CIs) from {_LIMIT_INTERVALS[interval]}.",
    ], [
        f"For {sides}, the bias ({BIASES[scale]}) was {bias}, the lower limit of agreement "
        f"{lower} and the upper limit {upper}.",
        say.listed(
            f"The slope of the differences on the means{logs} was",
            (say.tested(row, info) for row in slopes),
        ),
    ]
