"""What a baseline table's sentences and footnotes both say."""

from radstat import results
from radstat_server.presentation import names
from radstat_server.presentation.grouping import grouped
from radstat_server.presentation.wording import phrases as say

TESTS = {
    "wilcoxon": "the Wilcoxon rank-sum test",
    "kruskal_wallis": "the Kruskal-Wallis test",
    "welch_t": "Welch's t-test",
    "welch_anova": "Welch's analysis of variance",
    "chi_squared": "Pearson's chi-squared test, with no continuity correction",
    "fisher": "Fisher's exact test",
    "fisher_simulated": "Fisher's test, from 10,000 random tables",
}
_SUMMARIES = {
    "mean": "the mean and standard deviation (SD)",
    "median": "the median and interquartile range (IQR)",
}


def summaries(result: results.DescribeResponse) -> str:
    numeric = (x for x in result.variables if x.summary in _SUMMARIES)
    used = grouped((_SUMMARIES[str(x.summary)], names.bare(result.info, x.term)) for x in numeric)
    each = [f"{words} for {say.series(terms)}" for words, terms in used.items()]
    return say.listed("Numeric variables were summarised by", each if len(used) > 1 else used)


def tests(result: results.DescribeResponse) -> str:
    info = result.info
    used = grouped((TESTS[x.test], names.bare(info, x.term)) for x in result.comparisons if x.test)
    each = (f"{test} ({say.series(terms)})" for test, terms in used.items())
    return say.listed("Groups were compared, with unadjusted two-sided P values, by", each)


def standardised(result: results.DescribeResponse) -> str:
    if len(result.groups) != 2:
        return "Each standardised mean difference (SMD) is the largest between any two groups."
    first, second = (names.level(row.group) for row in result.groups)
    return (
        f"Standardised mean differences (SMDs) are {first} minus {second}, and have no sign where "
        "categories are listed."
    )
