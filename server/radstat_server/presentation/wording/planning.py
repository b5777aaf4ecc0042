"""Sentences for sample sizes and power."""

from radstat import results
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording import reader_study
from radstat_server.presentation.wording.phrases import Draft

_Plan = results.PowerCorTestResponse | results.PowerTTestResponse | results.PowerPropTestResponse
_MODELS = {
    "ordinal": "a cumulative link mixed model",
    "binary": "a logistic mixed model",
    "linear": "a linear mixed model",
}


def _value(result: object, name: str) -> str:
    """What was given is repeated as it was, and what was solved for is rounded."""
    value = getattr(result, name)
    return say.number(value) if vars(result)["solved_for"] == name else say.exact(value)


def _simple(result: _Plan, given: Settings, test: str, unit: str, effect: str) -> Draft:
    alternative = given["alternative"]
    sides = "two-sided" if alternative == "two_sided" else "one-sided"
    direction = f" (alternative: {alternative})" if alternative in ("less", "greater") else ""
    both = (
        ", counting rejections in both directions"
        if given["strict"] and sides == "two-sided"
        else ""
    )
    assert result.n_required is not None
    return [f"Power was calculated for {test}, {sides}{direction}{both}."], [
        f"With {result.n_required:,} {unit}, the {sides} test at a significance level of "
        f"{_value(result, 'sig_level')} has a power of {say.rate(result.power_at_required)} when "
        f"{effect}."
    ]


def power_cor_test(result: results.PowerCorTestResponse, given: Settings) -> Draft:
    test = f"a test of Pearson's correlation against {say.exact(given['null_value'])} by Fisher's z"
    effect = f"the true correlation is {_value(result, 'r')}"
    return _simple(result, given, test, "subjects", effect)


def power_t_test(result: results.PowerTTestResponse, given: Settings) -> Draft:
    test, unit, difference, of = {
        "two_sample": ("two-sample", "subjects in each group", "difference in means", "common"),
        "one_sample": ("one-sample", "subjects", "mean's departure from the null value", ""),
        "paired": ("paired", "pairs", "mean difference", "differences'"),
    }[given["type"]]
    spread = f"the {of} standard deviation" if of else "the standard deviation"
    delta, sd = _value(result, "delta"), _value(result, "sd")
    effect = f"the true {difference} is {delta} and {spread} is {sd}"
    return _simple(result, given, f"a {test} t-test", unit, effect)


def power_prop_test(result: results.PowerPropTestResponse, given: Settings) -> Draft:
    test = "a test of two independent proportions without continuity correction"
    effect = f"the true proportions are {_value(result, 'p1')} and {_value(result, 'p2')}"
    return _simple(result, given, test, "subjects in each group", effect)


def sample_size_accuracy(result: results.SampleSizeAccuracyResponse, given: Settings) -> Draft:
    expected = say.series(
        f"a {name} of {say.percent(given[name])}"
        for name in ("sensitivity", "specificity")
        if given[name] is not None
    )
    assert result.precision is not None
    assert result.n_required is not None
    prevalence, level = (
        (say.rate if result.solved_for == name else say.percent)(getattr(result, name))
        for name in ("prevalence", "conf_level")
    )
    n, precision = result.n_required, result.precision_clopper_pearson
    if result.solved_for == "n" and result.n_clopper_pearson:
        n, precision = result.n_clopper_pearson, result.precision
    assert precision is not None
    return [
        "Precision was calculated for exact (Clopper-Pearson) intervals at the expected counts, "
        "and by Buderer's formula, which uses the normal approximation."
    ], [
        f"At a prevalence of {prevalence}, {n:,} subjects are expected to estimate {expected} to "
        f"within {say.number(100 * precision)} percentage points, the half-width of an exact "
        f"{level} confidence interval.",
        f"Buderer's formula gives {say.number(100 * result.precision)} percentage points with "
        f"{result.n_required:,} subjects.",
    ]


def power_mrmc(result: results.PowerMrmcResponse, given: Settings) -> Draft:
    design, margin = reader_study.planned_design(given), given["margin"]
    test = "a two-sided test of the difference"
    if margin:
        test = f"a one-sided test of non-inferiority with a margin of {say.exact(margin)}"
    case = "patient" if given["cluster"] else "case"
    cases = say.count(result.pilot_cases, case)
    source = f"Variance components were assumed, for {cases}."
    if result.pilot:
        source = (
            f"Variance components of {reader_study.endpoint_in_words(given)} came from a pilot of "
            f"{say.count(result.pilot.n_readers, 'reader')} and {cases}"
            + (
                ", but for that of modality by reader, which was assumed"
                if given["modality_reader"] is not None
                else ""
            )
            + "."
        )
    methods = [
        f"Power was calculated by the method of Hillis et al. (2011), for {design} of two "
        f"modalities and {test}.",
        source,
        reader_study.calls(result.info, given),
        reader_study.EFFECTS[given["fixed"]],
    ]
    setting = (
        f"At a significance level of {_value(result, 'sig_level')} and a true difference, new "
        f"minus standard, of {_value(result, 'effect')},"
    )
    plans = (
        f"{say.rate(plan.power)} with {say.count(plan.n_readers, 'reader')} and "
        + say.count(plan.n_cases, case)
        for plan in (result.sizes if result.solved_for == "sizes" else [result])
    )
    found = [
        say.listed(f"{setting} the power is", plans)
        or f"{setting} no study of up to {given['max_readers']} readers has enough power."
    ]
    if result.power_low is not None and result.info.conf_level:
        found.append(
            f"Over the {say.percent(result.info.conf_level)} confidence interval of the pilot's "
            f"modality-by-reader variance, it runs from {say.rate(result.power_low)} to "
            f"{say.rate(result.power_high)}."
        )
    return methods, found


def recommend_method(result: results.RecommendMethodResponse, given: Settings) -> Draft:
    advice = f"With {given['outcome']} taken as {result.scale}, the analysis advised is a"
    if not result.formula:
        method = "The analysis was chosen from the outcome's scale and the study's design."
        return [method], [f"{advice} {result.model}. It has not been run."]
    return [
        "The analysis was chosen after Keeble et al. (2016), from the outcome's scale, the "
        "repeated ratings and the confounders."
    ], [f"{advice} {result.model}, {result.formula}. It has not been fitted."]


def simulate_power(result: results.SimulatePowerResponse, given: Settings) -> Draft:
    outcome = given["outcome"]
    spreads = {
        "observer_sd": "between observers",
        "image_sd": "between images",
        "patient_sd": "between patients",
        "observer_effect_sd": "for the effect between observers",
        "image_effect_sd": "for the effect between images",
    }
    assumed = [
        f"{say.exact(given[name])} {words}"
        for name, words in spreads.items()
        if given[name] or name in ("observer_sd", "image_sd")
    ]
    if outcome == "linear":
        assumed.append(f"{say.exact(given['sd'] or 1)} for the residual")
    grades = say.series(map(say.number, given["probabilities"])) or "equal over five grades"
    typical = {
        "ordinal": f"the probabilities of the grades were {grades}",
        "binary": f"the probability of the event was {say.exact(given['baseline'] or 0.5)}",
    }.get(outcome)
    per_patient = given["images_per_patient"]
    unit = " in log odds" if outcome != "linear" else ""
    measure = "power" if given["effect"] else "type I error"
    studies = say.count(result.studies, "simulated study", "simulated studies")
    patients = f" ({per_patient} a patient)" if per_patient > 1 else ""
    return [
        f"The {measure} was estimated from {studies}, "
        f"each with {say.count(given['n_observers'], 'observer')} rating "
        f"{say.count(given['n_images'], 'image')}{patients} "
        f"in {'a paired' if given['design'] == 'paired' else 'an unpaired'} design.",
        say.listed(f"The standard deviations{unit} were", assumed),
        f"For a typical observer and image in the standard condition, {typical}."
        if typical
        else "",
        f"Each study was fitted with {_MODELS[outcome]}, {result.formula}, and tested two-sided at "
        f"the {say.percent(given['sig_level'])} level.",
    ], [
        f"With a true effect of {say.exact(given['effect'])}{unit}, the {measure} was "
        f"{say.rate(result.power)} (95% Monte Carlo interval {say.rate(result.power_low)} to "
        f"{say.rate(result.power_high)}).",
        f"That counts {say.count(result.n_failed, 'failed fit')} as not rejecting."
        if result.n_failed
        else "",
    ]
