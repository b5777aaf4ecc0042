"""Sentences for image-quality scores."""

from radstat import results
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import margins
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft


def ordinal_summary(result: results.OrdinalSummaryResponse, given: Settings) -> Draft:
    medians = (
        (f"between {row.median} and {row.median_high}" if row.median_high else row.median)
        + f" (quartiles {row.q1} and {row.q3}; n = {row.n:,})"
        + (f" for {row.group}" if row.group else "")
        for row in result.groups
    )
    return [
        f"Ratings ({given.named('formula')}) were summarised as ordinal, by their counts, "
        f"median and quartiles, on a scale from {result.levels[0]} to {result.levels[-1]}."
    ], [say.listed("The median rating was", medians)]


def vgc(result: results.VgcResponse, given: Settings) -> Draft:
    info = result.info
    assert result.auc
    margin, tested = given["margin"], result.non_inferiority
    null = 0.5 - (margin or 0)
    area = say.estimate(result.auc, info, say.p_value(result.auc.p_value), mark=null)
    verdict = tested and margins.verdict(tested, null, tested.term, info)
    return [
        f"Ratings ({given.named('formula')}) were compared by visual grading characteristics "
        f"(VGC), with {info.reference} as the reference.",
        "The trapezoidal area under the VGC curve is the chance that an image of the compared "
        "condition is rated above one of the reference, with ties counted as half.",
        uncertainty(result, given),
        "The test was two-sided, against an area of 0.5.",
        margins.method(info, f"{say.exact(margin)} below that") if margin else "",
    ], [
        f"The area under the VGC curve of {result.auc.term} was {area}.",
        f"Non-inferiority was {verdict}." if verdict else "",
    ]


def uncertainty(result: results.VgcResponse, given: Settings) -> str:
    cases = say.count(result.n_cases, "case")
    if given["observer"]:
        effect = "fixed" if given["fixed_observers"] else "random"
        return (
            f"The area was averaged over {say.count(len(result.observers), 'observer')}. Its "
            f"confidence interval (CI) used the Obuchowski-Rockette variance, with observers as "
            f"{effect} and the {cases} as random."
        )
    lead = "The confidence interval (CI) used"
    if given["case"]:
        return f"{lead} the jackknife variance over {cases}."
    return f"{lead} DeLong's variance, with all ratings taken as independent."
