"""Sentences for the classical tests."""

from collections.abc import Sequence
from functools import partial

from radstat import results
from radstat.results import NumericSummary, WarningCode
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.wording import baseline
from radstat_server.presentation.wording import phrases as say
from radstat_server.presentation.wording.cross_tables import chisq_test as chisq_test
from radstat_server.presentation.wording.cross_tables import fisher_test as fisher_test
from radstat_server.presentation.wording.cross_tables import mcnemar_test as mcnemar_test
from radstat_server.presentation.wording.phrases import Draft

ADJUSTMENTS = {
    "holm": "Holm's method",
    "hochberg": "Hochberg's method",
    "hommel": "Hommel's method",
    "bonferroni": "Bonferroni's method",
    "bh": "the Benjamini-Hochberg method, for the false discovery rate",
    "fdr": "the Benjamini-Hochberg method, for the false discovery rate",
    "by": "the Benjamini-Yekutieli method, for the false discovery rate",
}


def describe(result: results.DescribeResponse, given: Settings) -> Draft:
    shown = partial(names.shown, result.info)
    variables = {x.term: x for x in result.variables}
    numbers = result.overall_summaries or result.summaries
    means, medians = (
        [row for row in numbers if variables[row.term].summary == kind]
        for kind in ("mean", "median")
    )
    categories = [
        row
        for row in result.overall_categories or result.categories
        if variables[row.term].summary != "count" or row.level == variables[row.term].counted
    ]
    dates = [row for row in result.overall_dates or result.dates if row.n]
    methods = [
        baseline.summaries(result),
        "Categories were counted, with percentages of the values that were not missing."
        if categories
        else "",
        f"Summaries were made overall and by {given.named('by')}." if given["by"] else "",
        baseline.tests(result),
        baseline.standardised(result) if given["smd"] else "",
    ]
    shares = (
        f"{row.count:,} of {row.n:,} ({say.number(row.percent)}%) "
        f"for {shown(row.term)} = {names.level(row.level)}"
        for row in categories
        if row.n
    )
    return methods, [
        say.listed("Overall, the mean was", (f"{_mean(x)} for {shown(x.term)}" for x in means)),
        say.listed(
            "Overall, the median was", (f"{_median(x)} for {shown(x.term)}" for x in medians)
        ),
        say.listed("Overall counts were", shares),
        say.listed(
            "Dates ran", (f"from {x.earliest} to {x.latest} for {shown(x.term)}" for x in dates)
        ),
    ]


def _mean(row: NumericSummary) -> str:
    return f"{say.number(row.mean)} (SD {say.number(row.sd)}; n = {row.n:,})"


def _median(row: NumericSummary) -> str:
    quartiles = f"{say.number(row.q1)} to {say.number(row.q3)}"
    return f"{say.number(row.median)} (IQR {quartiles}; n = {row.n:,})"


def _centres(groups: Sequence[NumericSummary], info: results.Info, centre: str) -> str:
    words = _mean if centre == "mean" else _median
    if groups[0].group:
        each = (f"{words(row)} in group {names.level(row.group)}" for row in groups)
        return say.listed(f"The {centre} of {names.shown(info, groups[0].term)} was", each)
    each = (f"{words(row)} for {names.shown(info, row.term)}" for row in groups)
    return say.listed(f"The {centre} was", each)


def samples(
    result: results.TTestResponse | results.WilcoxTestResponse, given: Settings
) -> tuple[str, str]:
    """What was tested, and its difference; that is empty for one sample."""
    groups = result.groups
    if given["id"]:
        [difference] = say.compared(result.info).values()
        return say.matched(result.info, given), difference
    pair = result.info.formula.pair if result.info.formula else ()
    if given["paired"] or pair:
        x, y = (names.shown(result.info, side) for side in pair or (given["x"], given["y"]))
        return f"paired values of {x} and {y}", f"{x} minus {y}"
    measured = names.shown(result.info, groups[0].term)
    if len(groups) == 1:
        return measured, ""
    first, second = (names.level(row.group) or names.shown(result.info, row.term) for row in groups)
    outcome = f"{measured} in groups " if groups[0].group else ""
    return f"{outcome}{first} and {second}", f"{first} minus {second}"


def t_test(result: results.TTestResponse, given: Settings) -> Draft:
    subject, difference = samples(result, given)
    if len(result.groups) == 2:
        test = "Student's" if given["var_equal"] else "Welch's"
        test, quantity = f"{test} two-sample", f"the difference in means ({difference})"
    elif difference:
        test, quantity = "A paired", f"the mean difference ({difference})"
    else:
        test, quantity = "A one-sample", f"the mean of {subject}"
    outcome = say.statistic("t", result.statistic, result.p_value, result.df)
    n = f"n = {result.groups[0].n:,}" if len(result.groups) == 1 else ""
    found = say.estimate(
        result,
        result.info,
        n,
        say.sided(outcome, given),
        one_sided=given["alternative"] != "two_sided",
        mark=given["mu"],
    )
    return [
        f"{test} t-test was applied to {subject}.",
        say.sides(given["alternative"], quantity, given["mu"]),
    ], [
        _centres(result.groups, result.info, "mean") if len(result.groups) == 2 else "",
        f"{say.capital(quantity)} was {found}.",
    ]


def wilcox_test(result: results.WilcoxTestResponse, given: Settings) -> Draft:
    subject, difference = samples(result, given)
    if two := len(result.groups) == 2:
        test, quantity = "rank-sum (Mann-Whitney)", f"the shift in location ({difference})"
    else:
        test, quantity = "signed-rank", f"the pseudomedian of {difference or subject}"
    how = ""
    if result.test_method == "exact":
        how = ", with an exact P value"
    elif result.test_method:
        how = f", using {say.TESTS[result.test_method]}"
    outcome = say.statistic("W" if two else "V", result.statistic, result.p_value)
    found = [
        _centres(result.groups, result.info, "median"),
        say.gave(f"The Wilcoxon {test} test", say.sided(outcome, given), result.p_value),
    ]
    if given["conf_int"]:
        one_sided = given["alternative"] != "two_sided"
        shift = say.estimate(result, result.info, one_sided=one_sided, mark=given["mu"])
        found.append(f"The Hodges-Lehmann estimate of {quantity} was {shift}.")
    return [
        f"The Wilcoxon {test} test was applied to {subject}{how}.",
        say.sides(given["alternative"], quantity, given["mu"]),
        f"{'Differences' if difference else 'Values'} of exactly {say.exact(given['mu'])} were "
        "left out."
        if say.warned(result.info, WarningCode.ZERO_DIFFERENCES)
        else "",
    ], found


def _across(result: results.KruskalTestResponse | results.OnewayTestResponse) -> str:
    outcome, by = (names.shown(result.info, x) for x in (result.groups[0].term, result.grouping))
    return f"{outcome} across the {len(result.groups):,} groups of {by}"


def across_groups(result: results.KruskalTestResponse | results.OnewayTestResponse) -> str:
    if isinstance(result, results.KruskalTestResponse):
        return say.chi_squared("The Kruskal-Wallis test", result)
    return say.result_of("The test of equal means", result)


def pairs_method(test: str, given: Settings) -> str:
    adjustment = ADJUSTMENTS.get(given["adjust"])
    adjusted = f"adjusted by {adjustment}" if adjustment else "not adjusted"
    return (
        f"Pairs were compared by {test}, with two-sided P values {adjusted}."
        if given["pairwise"]
        else ""
    )


def _pairs(
    name: str, result: results.KruskalTestResponse | results.FriedmanTestResponse, given: Settings
) -> str:
    minus, p = say.compared(result.info), "P" if given["adjust"] == "none" else "adjusted P"
    each = (
        f"{say.number(row.estimate)} ({say.p_value(row.p_value, p)}) for {minus[row.term]}"
        for row in result.pairwise
    )
    return say.listed(f"The {name} was", each)


def kruskal_test(result: results.KruskalTestResponse, given: Settings) -> Draft:
    return [
        f"The Kruskal-Wallis test, corrected for ties, compared {_across(result)}.",
        pairs_method("Dunn's test", given),
    ], [
        _centres(result.groups, result.info, "median"),
        across_groups(result),
        _pairs("difference in mean rank", result, given),
    ]


def oneway_test(result: results.OnewayTestResponse, given: Settings) -> Draft:
    kind = "Classical" if given["var_equal"] else "Welch's"
    return [f"{kind} one-way analysis of variance compared the mean of {_across(result)}."], [
        _centres(result.groups, result.info, "mean"),
        across_groups(result),
    ]


def friedman_test(result: results.FriedmanTestResponse, given: Settings) -> Draft:
    conditions = say.series(names.shown(result.info, row.term) for row in result.mean_ranks)
    blocks = say.count(result.n_blocks, "complete block")
    ranks = (
        f"{say.number(row.estimate)} for {names.shown(result.info, row.term)}"
        for row in result.mean_ranks
    )
    return [
        f"Friedman's test, corrected for ties, compared {conditions} within {blocks}.",
        pairs_method("the Wilcoxon signed-rank test", given),
    ], [
        say.listed("The mean rank was", ranks),
        say.chi_squared("Friedman's test", result),
        f"Kendall's W was {say.number(result.kendall_w)}.",
        _pairs("median difference", result, given),
    ]


def tukey_hsd(result: results.TukeyHsdResponse, given: Settings) -> Draft:
    minus = say.compared(result.info)
    several = any(row.group for row in result.differences)
    differences = (
        f"{say.estimate(row, result.info, say.p_value(row.p_value, 'adjusted P'))} for "
        + minus[row.term]
        + (f" of {names.shown(result.info, row.group)}" if several else "")
        for row in result.differences
    )
    return [
        f"Means were compared in pairs by Tukey's method, in the model {given.named('formula')}.",
        "The design was unbalanced, so each mean was a marginal one, averaged equally over the "
        "other groupings."
        if result.marginal_means
        else "",
        "Confidence intervals (CIs) were simultaneous, and two-sided P values adjusted, over all "
        f"pairs{' of the same term' if several else ''}.",
    ], [say.listed("The difference in means was", differences)]


def shapiro_test(result: results.ShapiroTestResponse, given: Settings) -> Draft:
    outcome = say.statistic("W", result.statistic, result.p_value)
    name = given.named("x")
    subject = f"The Shapiro-Wilk test of {name} (n = {result.info.n:,})"
    return [f"The Shapiro-Wilk test looked for departures from normality in {name}."], [
        say.gave(subject, outcome, result.p_value)
    ]


def p_adjust(result: results.PAdjustResponse, given: Settings) -> Draft:
    known = [p for p in result.p if p == p]
    values = (say.p_value(p if p == p else None) for p in result.p)
    if given["method"] not in ADJUSTMENTS:
        return ["P values were not adjusted for multiple comparisons."], [
            say.listed("In the order given, the unadjusted values were", values)
        ]
    tests = say.count(given["n"] or len(known), "test")
    return [f"P values were adjusted for {tests} by {ADJUSTMENTS[given['method']]}."], [
        say.listed("In the order given, the adjusted values were", values)
    ]
