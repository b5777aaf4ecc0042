"""A baseline table."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import htest, r_code
from radstat_server.analyses.compare.groupings import categories
from radstat_server.analyses.compare.samples import Sample, split
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import (
    CategorySummary,
    DateSummary,
    DescribeResponse,
    NumericSummary,
    WarningCode,
)
from radstat_server.data.coding import are_numbers, looks_measured
from radstat_server.data.table import Column, Factor, Logicals, Numbers, Table
from radstat_server.data.times import DAY, Dates, iso_labels
from radstat_server.errors import InvalidInput, OverLimit, listing, quote

_MOST_CATEGORIES = 1000
_MOST_COUNTED_DATES = 10  # A column of so few dates is counted by date, like a factor.
_MOST_LINES = 100_000
_R_SUMMARY = "function(x) c(summary(x), sd = sd(x, na.rm = TRUE))"


def describe(
    *, data: Table, columns: Sequence[str], by: str | None, categorical: Sequence[str]
) -> DescribeResponse:
    if stray := [name for name in categorical if name not in columns]:
        raise InvalidInput("categorical", f"{listing(stray)} is not in `columns`; add it there.")
    notes = Notes()
    everyone = Factor("", [""], np.zeros(len(data[columns[0]]), dtype=np.intp))
    groups = categories(data[by], "by", _MOST_CATEGORIES) if by else everyone
    rows = notes.drop_incomplete({groups.name: groups.missing})
    groups, everyone = groups.take(rows), everyone.take(rows)
    chosen = [data[name].take(rows) for name in dict.fromkeys(columns)]
    numbers, factors = _by_kind(chosen, categorical)
    dates = [c for c in chosen if isinstance(c, Dates) and c.name not in categorical]
    lines = len(numbers) + len(dates) + sum(len(f.levels) for f in factors)
    if len(groups.levels) * lines > _MOST_LINES:
        raise OverLimit(
            "columns", f"The table would pass {_MOST_LINES:,} lines; name fewer `columns`."
        )
    summaries = [row for column in numbers for row in _summaries(column, groups)]
    counted = [row for factor in factors for row in _counts(factor, groups)]
    _caution(summaries, factors, groups, notes)

    described = [_r_code(c.name, by, _R_SUMMARY) for c in numbers]
    described += [_r_counts(f.name, by) for f in factors]
    described += [_r_code(c.name, by, "summary") for c in dates]
    method = "Summary statistics" + (f" by {by}" if by else "")
    return DescribeResponse(
        info=htest.info(method, len(groups), notes, f"list({', '.join(described)})"),
        summaries=summaries,
        categories=counted,
        overall_summaries=[row for c in numbers if by for row in _summaries(c, everyone)],
        overall_categories=[row for f in factors if by for row in _counts(f, everyone)],
        dates=[row for c in dates for row in _date_summaries(c, groups)],
        overall_dates=[row for c in dates if by for row in _date_summaries(c, everyone)],
    )


def _by_kind(
    columns: Sequence[Column], categorical: Sequence[str]
) -> tuple[list[Numbers], list[Factor]]:
    numbers, factors = [], []
    for column in columns:
        if column.name in categorical:
            column = replace(column.as_factor(), is_text=False)
        if isinstance(column, Factor) and looks_measured(column):
            odd = sorted(column.levels, key=lambda level: are_numbers([level]))[:3]
            raise InvalidInput(
                "columns",
                f"Column {quote(column.name)} is text but looks like measurements "
                f"({listing(odd)}); correct it, or list it in `categorical`.",
            )
        if isinstance(column, Dates):
            if len(np.unique(column.seconds[~column.missing])) <= _MOST_COUNTED_DATES:
                factors.append(column.as_factor())
        elif isinstance(column, Factor | Logicals):
            factors.append(categories(column, "columns", _MOST_CATEGORIES))
        else:
            numbers.append(column)
    return numbers, factors


def _summaries(column: Numbers, groups: Factor) -> list[NumericSummary]:
    rows = []
    for level, values in zip(groups.levels, split(column.values, groups), strict=True):
        known = values[~np.isnan(values)]
        rows.append(Sample(column.name, level, known).summary(len(values) - len(known)))
    return rows


def _date_summaries(column: Dates, groups: Factor) -> list[DateSummary]:
    """On the column's own clock. A quartile between two dates is the day on which it falls."""
    clock = Dates.of(column.name, column.clock)
    step = DAY if clock.are_days else 1
    rows = []
    for row in _summaries(Numbers(column.name, clock.seconds), groups):
        middle = np.floor(np.array([row.q1, row.median, row.q3]) / step) * step
        labels = iso_labels(np.array([row.min, *middle, row.max])) if row.n else [""] * 5
        named = dict(zip(("earliest", "q1", "median", "q3", "latest"), labels, strict=True))
        missing = row.n_missing or 0
        rows.append(
            DateSummary(term=row.term, group=row.group, n=row.n, n_missing=missing, **named)
        )
    return rows


def _tabulate(factor: Factor, groups: Factor) -> list[list[int]]:
    """For each group, its missing values and then each category's count."""
    width = len(factor.levels) + 1
    cells = np.bincount(groups.codes * width + factor.codes + 1, None, len(groups.levels) * width)
    return cells.reshape(-1, width).tolist()


def _counts(factor: Factor, groups: Factor) -> list[CategorySummary]:
    rows = []
    for group, (missing, *counts) in zip(groups.levels, _tabulate(factor, groups), strict=True):
        n = sum(counts)
        rows += [
            CategorySummary(
                term=factor.name,
                group=group,
                level=level,
                count=count,
                percent=100 * count / n if n else math.nan,
                n=n,
                n_missing=missing,
            )
            for level, count in zip(factor.levels, counts, strict=True)
        ]
    return rows


def _caution(
    summaries: Sequence[NumericSummary], factors: Sequence[Factor], groups: Factor, notes: Notes
) -> None:
    empty = [row.term for row in summaries if not row.n]
    empty += [f.name for f in factors if not all(any(row[1:]) for row in _tabulate(f, groups))]
    single = [row.term for row in summaries if row.n == 1]
    infinite = [r.term for r in summaries if math.isinf(r.min) or math.inf in (r.max, r.sd)]
    for code, names, problem in (
        (
            WarningCode.NO_VALUES,
            empty,
            "are no values in some group, so nothing is estimable there",
        ),
        (
            WarningCode.SINGLE_VALUE,
            single,
            "is one value in some group, which has no standard deviation",
        ),
        (
            WarningCode.INFINITE_VALUES,
            infinite,
            "are infinite values, so means and spreads are not finite",
        ),
    ):
        if names:
            notes.warn(code, f"In {listing(list(dict.fromkeys(names)))} there {problem}.")


def _r_counts(name: str, by: str | None) -> str:
    return f"table({', '.join(r_code.column(column) for column in (name, by) if column)})"


def _r_code(name: str, by: str | None, function: str) -> str:
    values = r_code.column(name)
    groups = f"split({values}, {r_code.column(by)})" if by else f"list({values})"
    return f"lapply({groups}, {function})"
