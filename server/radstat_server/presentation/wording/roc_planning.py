"""Sentences for the size of a study of ROC curves."""

from radstat import results
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.phrases import Draft


def power_roc_test(result: results.PowerRocTestResponse, given: Settings) -> Draft:
    info, sides = result.info, given["alternative"].replace("_", "-")
    tail = result.sig_level or 0
    if given["margin"] and sides == "two-sided":  # Only the lower limit bears on the claim.
        sides, tail = "one-sided", tail / 2
    auc, level = (
        say.number(value) if result.solved_for == name or given["x"] else say.exact(value)
        for name, value in (("auc", result.auc or 0), ("sig_level", tail))
    )
    test = f"an area under the ROC curve (AUC) against {say.exact(given['null_value'])}"
    truth, each = f"AUC is {auc}", ""
    variance = (
        "binormal scores whose standard deviations in diseased and non-diseased cases are in the "
        f"ratio {say.exact(given['sd_ratio'])} to 1"
    )
    if given["as_r"] and result.auc2 is None:
        variance = "Obuchowski's variance"
    if result.auc2 is not None:
        claim = "the difference"
        if given["margin"]:
            claim = f"non-inferiority, with a margin of {say.exact(given['margin'])},"
        pairing = "paired" if given["paired"] else "unpaired"
        test = f"{claim} between two {pairing} areas under ROC curves (AUCs)"
        truth = f"AUCs are {auc} and {(say.number if given['x'] else say.exact)(result.auc2)}"
        variance = "the pilot's DeLong variances" if given["x"] else variance
        each = "" if given["paired"] else " in each group"
    if given["correlation"] is not None:
        truth += f" and the scores' correlation within a class is {say.exact(given['correlation'])}"
    how = "the normal approximation" if given["as_r"] else "the score interval of the analysis"
    return [
        f"Power was calculated for a {sides} test of {test}, by {how}, with {variance}.",
        f"The estimates from a pilot of {say.count(info.n, 'case')} were taken as true."
        if given["x"]
        else "",
    ], [
        f"With {result.n_diseased:,} diseased and {result.n_healthy:,} non-diseased cases{each}, "
        f"the {sides} test at a significance level of {level} has a power of "
        f"{say.rate(result.power_at_required)} when the true {truth}."
    ]
