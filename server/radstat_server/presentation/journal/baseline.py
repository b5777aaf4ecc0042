"""Table 1: a column for each group, and a row for each variable or category."""

from collections.abc import Iterable
from typing import Any

from radstat import results
from radstat.results import BaselineComparison, BaselineVariable, CategorySummary
from radstat_server.presentation import names, rounding
from radstat_server.presentation.call import Settings
from radstat_server.presentation.grouping import by_field
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.wording import baseline as words
from radstat_server.presentation.wording import phrases as say

_SUMMARIES = {
    "mean": "mean (SD)",
    "median": "median (IQR)",
    "count": "n (%)",
    "categories": "n (%)",
    "dates": "median (IQR)",
}


def characteristics(result: results.DescribeResponse, given: Settings) -> Layout:
    by = given.named("by")
    table = Layout("baseline", f"Characteristics by {by}" if by else "Characteristics")
    sizes = [f"{names.level(row.group)} (N = {row.n:,})" for row in result.groups]
    compared = [text for name, text in (("smd", "SMD"), ("p_values", "P value")) if given[name]]
    if by:
        table.header("", "", *[by] * len(sizes))
    table.header("Characteristic", f"Overall (N = {result.info.n:,})", *sizes, *compared)

    summaries = [*result.overall_summaries, *result.summaries, *result.overall_dates, *result.dates]
    numbers = by_field(summaries, "term")
    categories = by_field([*result.overall_categories, *result.categories], "term")
    comparisons = {row.term: row for row in result.comparisons}
    everyone = [result.info.n, *(row.n for row in result.groups)]
    for variable in result.variables:
        name = f"{names.shown(result.info, variable.term)}, {_SUMMARIES[str(variable.summary)]}"
        ending = _compared(table, comparisons.get(variable.term), given)
        if variable.summary in ("count", "categories"):
            columns = _count_rows(table, name, variable, categories.get(variable.term, []), ending)
        else:
            columns = numbers.get(variable.term, [])
            table.row(name, *(_centre(row, variable) for row in columns), *ending)
        missing = [row.n_missing or 0 for row in columns] or everyone
        if any(missing):
            table.row("Missing", *(f"{n:,}" for n in missing), indented=True)
    table.note(*_notes(result, given))
    return table


def _count_rows(
    table: Layout, name: str, variable: BaselineVariable, rows: list[Any], ending: list[str]
) -> list[Any]:
    """Adds the rows, and gives any one category's summary in each column."""
    levels = by_field(rows, "level")
    columns = next(iter(levels.values()), [])
    if variable.summary == "count":
        table.row(name, *_counts(levels.get(variable.counted, [])), *ending)
        return columns
    table.heading(name, *([""] * len(columns) + ending if columns else []))
    for level, own in levels.items():
        table.row(names.level(level), *_counts(own), indented=True)
    return columns


def _counts(rows: Iterable[CategorySummary]) -> list[str]:
    return [cells.count(row.count, row.n) for row in rows]


def _centre(row: Any, variable: BaselineVariable) -> str:
    def shown(value: float | None) -> str:
        return cells.NONE if value is None else cells.fixed(value, variable.decimals)

    if not row.n:
        return cells.NONE
    if variable.summary == "dates":
        return f"{row.median} ({row.q1}, {row.q3})"
    if variable.summary == "mean":
        return f"{shown(row.mean)} ({shown(row.sd)})"
    return f"{shown(row.median)} ({shown(row.q1)}, {shown(row.q3)})"


def _compared(table: Layout, row: BaselineComparison | None, given: Settings) -> list[str]:
    if row is None:
        return []
    texts = []
    if given["smd"]:
        texts.append(rounding.NOT_ESTIMABLE if row.smd is None else cells.fixed(row.smd, 2))
    if row.test:
        mark = table.mark(f"{say.capital(words.TESTS[row.test])}.")
        texts.append(cells.p_value(row.p_value) + mark)
    elif given["p_values"]:
        texts.append(rounding.NOT_ESTIMABLE)
    return texts


def _notes(result: results.DescribeResponse, given: Settings) -> list[str]:
    kinds = {variable.summary for variable in result.variables}
    counted = dict.fromkeys(
        names.level(x.counted) for x in result.variables if x.summary == "count"
    )
    lacking = f"{say.count(result.info.n_dropped, 'row')} with no value of {given.named('by')}"
    return [
        f"The table leaves out {lacking}." if result.info.n_dropped else "",
        "Percentages are of the values that are not missing."
        if kinds & {"count", "categories"}
        else "",
        f"A count without categories is of the value {' or '.join(counted)}." if counted else "",
        words.standardised(result) if given["smd"] else "",
        cells.UNADJUSTED if given["p_values"] else "",
        "IQR = interquartile range." if kinds & {"median", "dates"} else "",
        "SD = standard deviation." if "mean" in kinds else "",
    ]
