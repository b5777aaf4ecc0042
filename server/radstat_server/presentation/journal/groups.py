"""Comparisons of groups, and counts of grades: a row for each group, or for each pair."""

from typing import Any

from radstat import results
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.figures.wording import outcome, with_limits
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.reports.wording import compare
from radstat_server.presentation.reports.wording import phrases as say

_IQR = "IQR = interquartile range."
_PAIRS = {
    "KruskalTest": ("Difference in mean rank", "Dunn's test"),
    "FriedmanTest": ("Median difference", "the Wilcoxon signed-rank test"),
}


def summaries(
    result: results.KruskalTestResponse | results.OnewayTestResponse, given: Settings
) -> Layout:
    info = result.info
    measured, by = (names.shown(info, x) for x in (result.groups[0].term, result.grouping))
    table, by_mean = Layout("groups", f"{measured} by {by}"), info.rpc == "OnewayTest"
    table.header(by, "N", "Mean (SD)" if by_mean else "Median (IQR)")
    for row in result.groups:
        figures = (row.mean, row.sd) if by_mean else (row.median, row.q1, row.q3)
        centre, *spread = (cells.signed(say.number(x)) for x in figures)
        table.row(names.level(row.group), f"{row.n:,}", f"{centre} ({', '.join(spread)})")
    table.note(compare.across_groups(result), "SD = standard deviation." if by_mean else _IQR)
    return table


def ranked_pairs(result: Any, given: Settings) -> Layout | None:
    if not result.pairwise:
        return None
    heading, test = _PAIRS[result.info.rpc]
    table, minus = Layout("pairs", "Comparisons of pairs"), say.compared(result.info)
    table.header("Comparison", heading, "P value")
    for row in result.pairwise:
        estimate = cells.signed(say.number(row.estimate))
        table.row(minus[row.term], estimate, cells.p_value(row.p_value))
    table.note(compare.pairs_method(test, given))
    return table


def honest_pairs(result: results.TukeyHsdResponse, given: Settings) -> Layout:
    info, minus = result.info, say.compared(result.info)
    table = Layout("pairs", f"Differences in the mean of {outcome(info)}")
    table.header("Comparison", f"Difference ({cells.interval_name(info)})", "P value")
    term = ""
    for row in result.differences:
        if row.group != term:
            table.heading(names.shown(info, term := row.group))
        shown = minus[row.term], with_limits(row), cells.p_value(row.p_value)
        table.row(*shown, indented=bool(term))
    table.note("Intervals and P values allow for all pairs of a term, by Tukey's method.", cells.CI)
    return table


def grades(result: results.OrdinalSummaryResponse, given: Settings) -> Layout:
    assert result.counts
    rated, width = outcome(result.info), len(result.levels)
    table = Layout("grades", f"Grades of {rated}")
    table.header("", "", *[f"{rated}, n (%)"] * width)
    table.header("Group", "N", *result.levels, "Median (IQR)")
    for i, row in enumerate(result.groups):
        counts = result.counts.values[i * width : (i + 1) * width]
        median = " to ".join(filter(None, [row.median, row.median_high]))
        table.row(
            names.shown(result.info, row.group) or "All",
            f"{row.n:,}",
            *(cells.count(round(count), row.n) for count in counts),
            f"{median} ({row.q1}, {row.q3})" if row.n else cells.NONE,
        )
    table.note(_IQR)
    return table
