"""Sentences for reader trials."""

from collections.abc import Iterable

from radstat import results
from radstat.results import ClaimTest, Info
from radstat_server.presentation import measures, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.grouping import by_group
from radstat_server.presentation.wording import margins, reader_study
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft

ENDPOINTS = measures.NAMES | {"time": "reading time"}
HYPOTHESES = {
    "superiority": "superiority",
    "non_inferiority": "non-inferiority",
    "goal": "performance goal",
}
VERDICTS = {"shown": "shown", "not_shown": "not shown", "not_tested": "not tested"}
TIMES = (
    "Reading times were analysed as logarithms, and are given as geometric means and their ratios."
)


def mrmc_trial(result: results.MrmcTrialResponse, given: Settings) -> Draft:
    info, endpoints = result.info, {claim.endpoint for claim in result.claims}
    primary = [claim for claim in result.claims if claim.step == 1]
    later = result.claims[len(primary) :]
    sides = (
        f"{result.candidate} against {result.reference}" if result.reference else result.candidate
    )
    algorithm = (
        given["standalone"] if given["standalone"] in (result.candidate, result.reference) else None
    )
    claimed = (
        "co-primary claims, all of which had to be shown, were"
        if len(primary) > 1
        else "primary claim was"
    )
    methods = [
        *reader_study.reads(result, given),
        "Each endpoint was averaged over readers with equal weights.",
        "The AUC was the area under the empirical ROC curve." if "auc" in endpoints else "",
        TIMES if "time" in endpoints else "",
        reader_study.inference(given, "orh", []),
        "For times, the degrees of freedom also allowed for few readers and cases."
        if "time" in endpoints
        else "",
        *reader_study.clusters_and_algorithm(given, algorithm),
        f"For {sides}, the {claimed} {_stated(primary)}.",
        f"The fixed sequence that followed was {_stated(later)}; each was tested only if all "
        "before it had been shown."
        if later
        else "",
        f"Each test was one-sided at the {say.percent(margins.alpha(info))} level"
        + (
            ", and this design needs no adjustment for multiple comparisons."
            if len(result.claims) > 1
            else "."
        ),
    ]
    found = []
    for endpoint in dict.fromkeys(claim.endpoint for claim in result.claims):
        own = (
            f"{_value(row, endpoint, info)} for {row.term}"
            for row in result.modalities
            if row.group == endpoint
        )
        name = _mean_time(info) if endpoint == "time" else ENDPOINTS[endpoint]
        found.append(say.listed(f"The {name} was", own))
    found += [_outcome(claim, info) for claim in primary]
    found.append(joint_verdict(result))
    return methods, found + [_outcome(claim, info) for claim in later]


def joint_verdict(result: results.MrmcTrialResponse) -> str:
    if sum(claim.step == 1 for claim in result.claims) == 1:
        return f"The trial {'met' if result.success else 'did not meet'} its primary endpoint."
    if result.success:
        return "All co-primary claims were shown, so the trial met its primary objective."
    return "Not all co-primary claims were shown, so the trial did not meet its primary objective."


def bound(claim: ClaimTest) -> str:
    """The margin or the goal, as the protocol would state it."""
    assert claim.bound is not None
    if claim.hypothesis == "superiority":
        return ""
    size = abs(claim.bound)
    if claim.endpoint in ("auc", "time"):
        return say.exact(size)
    return (
        say.percent(size)
        if claim.hypothesis == "goal"
        else f"{say.exact(100 * size)} percentage points"
    )


def _claim(claim: ClaimTest) -> str:
    name = ENDPOINTS[claim.endpoint]
    if claim.hypothesis == "goal":
        return f"{name} above the performance goal of {bound(claim)}"
    return f"{HYPOTHESES[str(claim.hypothesis)]} in {name}"


def _stated(claims: Iterable[ClaimTest]) -> str:
    def with_margin(claim: ClaimTest) -> str:
        if claim.hypothesis != "non_inferiority":
            return _claim(claim)
        ratio = "a ratio of " if claim.endpoint == "time" else ""
        return f"{_claim(claim)} (margin, {ratio}{bound(claim)})"

    return say.series(map(with_margin, claims))


def _value(row: results.Estimate, endpoint: str, info: Info) -> str:
    return say.estimate(row, info, unit="percent" if endpoint in measures.SHARES else "plain")


def _mean_time(info: Info) -> str:
    return f"geometric mean reading time{in_time_unit(info)}"


def in_time_unit(info: Info) -> str:
    columns = (x.column for x in info.columns if x.argument == "reading_time")
    return names.bracketed(names.unit(info, next(columns, "")))


def _outcome(claim: ClaimTest, info: Info) -> str:
    assert claim.bound is not None
    unit: say.Unit = "percent" if claim.hypothesis == "goal" else "points"
    tested = claim.verdict != "not_tested"
    numbers = say.estimate(
        claim,
        info,
        say.p_value(claim.p_value, "one-sided P", margins.alpha(info)) if tested else "",
        unit="plain" if claim.endpoint in ("auc", "time") else unit,
        mark=claim.bound,
        ratio=claim.endpoint == "time",
    )
    quantity = "ratio" if claim.endpoint == "time" else "difference"
    quantity = "estimate" if claim.hypothesis == "goal" else quantity
    verdict = VERDICTS[str(claim.verdict)]
    return f"{say.capital(_claim(claim))} was {verdict}: the {quantity} was {numbers}."


def mrmc_predictive(result: results.MrmcPredictiveResponse, given: Settings) -> Draft:
    info = result.info
    methods = [
        *reader_study.reads(result, given),
        at_prevalence(result, given),
        "Over readers they were found from the mean rates of true and false calls.",
        predictive_inference(given),
        *reader_study.comparisons(given, info, len(result.differences)),
    ]
    found = []
    for measure, (modalities, differences) in by_group(
        result.modalities, result.differences
    ).items():
        found += reader_study.findings(measure, modalities, differences, [], info, given)
    return methods, found


def at_prevalence(result: results.MrmcPredictiveResponse, given: Settings) -> str:
    lead = "Predictive values and accuracy refer to"
    if given["representative"]:
        own = say.rate(result.prevalence)
        return f"{lead} the sample's own prevalence, {own}, whose uncertainty was allowed for."
    return f"{lead} a prevalence of {say.percent(given['prevalence'])}, which was taken as known."


def predictive_inference(given: Settings) -> str:
    return (
        "Variances came from the Obuchowski-Rockette method, with jackknife covariances and the "
        "delta method. Confidence intervals (CIs) and tests were recovered from score intervals. "
        + reader_study.EFFECTS[given["fixed"]]
    )


def mrmc_time(result: results.MrmcTimeResponse, given: Settings) -> Draft:
    info, over = result.info, say.compared(result.info, "over")
    methods = [
        reader_study.design_in_words(result.design, agreement=False),
        TIMES,
        "Readers had equal weights.",
        time_inference(given),
        *reader_study.comparisons(given, info, len(result.ratios)),
    ]
    times = reader_study.each_modality(result.modalities, info, is_share=False)
    ratios = (f"{say.tested(row, info, ratio=True)} for {over[row.term]}" for row in result.ratios)
    return methods, [
        say.listed(f"The {_mean_time(info)} was", times),
        say.listed("The ratio of reading times was", ratios),
    ]


def time_inference(given: Settings) -> str:
    return (
        "Confidence intervals (CIs) and any tests came from the Obuchowski-Rockette method, with "
        "jackknife covariances and degrees of freedom that allow for few readers and cases. "
        + reader_study.EFFECTS[given["fixed"]]
    )


def power_mrmc_trial(result: results.PowerMrmcTrialResponse, given: Settings) -> Draft:
    design = reader_study.planned_design(given)
    source = "The variances came from a pilot study."
    if not result.info.n:
        parts = ("reader", "modality_reader", "case", "modality_case", "reader_case", "read")
        variances = (f"{say.exact(given[f'var_{x}'])} for {x.replace('_', ' by ')}" for x in parts)
        source = say.listed(
            "Calls were assumed to follow Roe and Metz's model, with variances of", variances
        )
    methods = [
        f"Power was calculated for {design} of two modalities with co-primary sensitivity and "
        f"specificity, each tested one-sided at the {say.percent(given['sig_level'])} level by the "
        "Obuchowski-Rockette method as it is corrected for few readers, few cases or a margin.",
        *(_planned(claim, given) for claim in result.claims),
        source,
        reader_study.calls(result.info, given) if result.info.n else "",
        reader_study.EFFECTS[given["fixed"]],
        "The power to show both claims was taken as the product of their own.",
    ]
    case = "patient" if given["cluster"] and result.info.n else "case"
    sizes = [
        say.count(result.n_readers, "reader"),
        say.count(result.n_diseased, f"diseased {case}"),
        say.count(result.n_healthy, f"non-diseased {case}"),
    ]
    each = say.series(f"{say.rate(x.power)} for {x.endpoint}" for x in result.claims)
    return methods, [
        f"With {say.series(sizes)}, the power to show both claims is {say.rate(result.power)} "
        f"({each})."
    ]


def _planned(claim: results.PlannedClaim, given: Settings) -> str:
    aim = "superiority"
    if claim.margin:
        aim = f"non-inferiority by {say.exact(100 * claim.margin)} percentage points"
    reference = given.get(claim.endpoint)
    start = "" if reference is None else f" from {say.percent(reference)}"
    return (
        f"The claim in {claim.endpoint} was {aim}, with a true change of "
        f"{say.exact(100 * (claim.effect or 0))} percentage points{start}."
    )
