"""Sentences for accuracy by regression."""

import re

from radstat import results
from radstat_server.presentation.call import Settings
from radstat_server.presentation.reports.wording import phrases as say
from radstat_server.presentation.reports.wording.diagnostic import truth_and_calls
from radstat_server.presentation.reports.wording.phrases import Draft


def accuracy_regression(result: results.AccuracyRegressionResponse, given: Settings) -> Draft:
    info, names = result.info, [row.term for row in result.modalities]
    effects = say.series([f"(1 | {given['id']})" * bool(given["id"]), given["random"] or ""])
    if info.converged is False:
        fit = "by least squares, because the mixed model did not converge"
    else:
        fit = (
            f"by maximum likelihood with random effects {effects}"
            if effects
            else "by least squares"
        )
    # The nesting of the random effects decides the clusters, so only the server knows them.
    errors = re.search(r"robust errors(.*), (normal|t|score) intervals", info.method)
    assert errors
    intervals = "were built on them"
    if given["as_r"]:
        logged = ", on the log scale except for differences" if given["scale"] == "log" else ""
        intervals = f"used the {errors[2]} distribution{logged}"
    methods = [
        "Accuracy was estimated by Bruun's method, a linear regression of the test's result on "
        f"the true state{' by modality' * (len(names) > 1)}, fitted {fit}.",
        *truth_and_calls(result, given),
        f"Estimates were adjusted for {given['adjustment']}, by averaging over the sample."
        * bool(given["adjustment"]),
        f"Standard errors were robust,{errors[1] or ' with all rows taken as independent'}.",
        f"Confidence intervals (CIs) {intervals}.",
        "Tests of differences were two-sided, with no adjustment for multiple comparisons."
        * bool(result.differences),
    ]
    found = []
    for measure in ("sensitivity", "specificity"):
        own = (
            say.estimate(getattr(row, measure), info, unit="percent")
            + f" for {row.term}" * (len(names) > 1)
            for row in result.modalities
        )
        apart = (
            f"{say.tested(getattr(row, measure), info, unit='points')} for "
            + say.minus(row.term, names)
            for row in result.differences
        )
        found += [
            say.listed(f"The {measure} was", own),
            say.listed(f"The difference in {measure} was", apart),
        ]
    return methods, found
