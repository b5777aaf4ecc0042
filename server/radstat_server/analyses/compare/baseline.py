"""A baseline table."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.compare import plotted
from radstat_server.analyses.compare.balance import Balance
from radstat_server.analyses.compare.baseline_in_r import r_call
from radstat_server.analyses.compare.groupings import categories
from radstat_server.analyses.compare.samples import Sample, split
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import (
    BaselineComparison,
    BaselineSummary,
    BaselineVariable,
    CategorySummary,
    DateSummary,
    DescribeResponse,
    DescribeSummary,
    GroupSize,
    NumericSummary,
    SamplePoints,
    WarningCode,
)
from radstat_server.data.coding import are_numbers, looks_measured, yes_or_no
from radstat_server.data.table import Column, Factor, Logicals, Numbers, Table
from radstat_server.data.times import DAY, Dates, iso_labels
from radstat_server.errors import InvalidInput, OverLimit, listing, quote

_MOST_CATEGORIES = 1000
_MOST_COUNTED_DATES = 10  # A column of so few dates is counted by date, like a factor.
_MOST_COMPARED = 50
_MOST_LINES = 100_000


def describe(
    *,
    data: Table,
    columns: Sequence[str],
    by: str | None,
    categorical: Sequence[str],
    summary: DescribeSummary,
    means: Sequence[str],
    p_values: bool,
    smd: bool,
    seed: int | None,
    points: bool,
) -> DescribeResponse:
    for argument, names in (("categorical", categorical), ("means", means)):
        if stray := [name for name in names if name not in columns]:
            raise InvalidInput(argument, f"{listing(stray)} is not in `columns`; add it there.")
    notes = Notes(as_r=False)
    everyone = Factor("", [""], np.zeros(len(data[columns[0]]), dtype=np.intp))
    groups = categories(data[by], "by", _MOST_CATEGORIES) if by else everyone
    rows = notes.drop_incomplete({groups.name: groups.missing})
    groups, everyone = groups.take(rows), everyone.take(rows)
    chosen = [data[name].take(rows) for name in dict.fromkeys(columns)]
    numbers, factors, counted = _by_kind(chosen, categorical, means)
    dates = [c for c in chosen if isinstance(c, Dates) and c.name not in categorical]
    lines = len(numbers) + len(dates) + sum(len(f.levels) for f in factors)
    if len(groups.levels) * lines > _MOST_LINES:
        raise OverLimit(
            "columns", f"The table would pass {_MOST_LINES:,} lines; name fewer `columns`."
        )
    samples = {column.name: _samples(column, groups) for column in numbers}
    sizes = np.bincount(groups.codes, minlength=len(groups.levels)).tolist()
    summaries = [row for own in samples.values() for row in _summarised(own, sizes)]
    _caution(summaries, factors, groups, notes)
    by_mean = set(samples if summary == "mean" else means)
    variables = _variables(numbers, factors, dates, counted, by_mean)

    balance, compared = Balance(p_values, smd, given_or_drawn(seed)), {}
    if p_values or smd:
        _check_comparable(groups, factors, "p_values" if p_values else "smd")
        compared = _compared(balance, variables, samples, factors, groups)
    is_random = any(row.test == "fisher_simulated" for row in compared.values())

    drawn = (plotted.sample(x) for own in samples.values() for x in own if len(x))
    return DescribeResponse(
        points=SamplePoints(samples=list(drawn), by=by or "") if points else None,
        info=notes.info(
            method="Summary statistics" + (f" by {by}" if by else ""),
            n=len(groups),
            seed=balance.seed if is_random else None,
            r_call=r_call(numbers, factors, dates, compared.values(), by),
        ),
        summaries=summaries,
        categories=[row for factor in factors for row in _counts(factor, groups)],
        overall_summaries=[row for c in numbers if by for row in _summaries(c, everyone)],
        overall_categories=[row for f in factors if by for row in _counts(f, everyone)],
        dates=[row for c in dates for row in _date_summaries(c, groups)],
        overall_dates=[row for c in dates if by for row in _date_summaries(c, everyone)],
        groups=[GroupSize(group=x, n=n) for x, n in zip(groups.levels, sizes, strict=True) if by],
        variables=[variables[column.name] for column in chosen],
        comparisons=[compared[column.name] for column in chosen if column.name in compared],
    )


def _by_kind(
    columns: Sequence[Column], categorical: Sequence[str], means: Sequence[str]
) -> tuple[list[Numbers], list[Factor], dict[str, str]]:
    """Also the one category that is shown, of each factor that says yes or no."""
    numbers, factors, counted = [], [], {}
    for column in columns:
        name = column.name
        if name in categorical:
            column = replace(column.as_factor(), is_text=False)
        if isinstance(column, Factor) and looks_measured(column):
            odd = sorted(column.levels, key=lambda level: are_numbers([level]))[:3]
            raise InvalidInput(
                "columns",
                f"Column {quote(name)} is text but looks like measurements "
                f"({listing(odd)}); correct it, or list it in `categorical`.",
            )
        if name in means and isinstance(column, Factor | Dates):
            raise InvalidInput("means", f"{quote(name)} is not numeric; take it out of `means`.")
        # A duration of 0 or 1 days is no answer to a question.
        may_be_yes = type(column) in (Factor, Numbers, Logicals) and name not in categorical
        if isinstance(column, Dates):
            if len(np.unique(column.seconds[~column.missing])) <= _MOST_COUNTED_DATES:
                factors.append(column.as_factor())
        elif may_be_yes and name not in means and (binary := yes_or_no(column)):
            factors.append(binary[0])
            counted[name] = binary[1]
        elif isinstance(column, Factor):
            factors.append(categories(column, "columns", _MOST_CATEGORIES))
        else:
            numbers.append(column)
    return numbers, factors, counted


def _variables(
    numbers: Sequence[Numbers],
    factors: Sequence[Factor],
    dates: Sequence[Dates],
    counted: Mapping[str, str],
    by_mean: Collection[str],
) -> dict[str, BaselineVariable]:
    """A yes or no, or a few dates, is among `factors` too, but is listed as what it is."""
    found = [BaselineVariable(term=f.name, summary="categories") for f in factors]
    found += [BaselineVariable(term=x, summary="count", counted=yes) for x, yes in counted.items()]
    found += [BaselineVariable(term=column.name, summary="dates") for column in dates]
    for column in numbers:
        summary: BaselineSummary = "mean" if column.name in by_mean else "median"
        found.append(
            BaselineVariable(term=column.name, summary=summary, decimals=_decimals(column))
        )
    return {variable.term: variable for variable in found}


def _decimals(column: Numbers) -> int:
    """By the spread of the middle 90% of the values. Whole numbers get at most one."""
    values = column.values[np.isfinite(column.values)]
    if not values.any():
        return 0
    low, high = np.quantile(values, [0.05, 0.95])
    spread = high - low or np.abs(values).max()
    if not spread < 20:
        return 0
    if spread >= 10 or (values == np.round(values)).all():
        return 1
    return max(2, 1 - math.floor(math.log10(spread)))


def _check_comparable(groups: Factor, factors: Sequence[Factor], argument: str) -> None:
    if len(groups.without_unused().levels) < 2:
        raise InvalidInput(
            argument, f"`{argument}` needs two groups; set `by` to a column of them."
        )
    widest = max((f.without_unused() for f in (groups, *factors)), key=lambda f: len(f.levels))
    if len(widest.levels) > _MOST_COMPARED:
        raise OverLimit(
            argument,
            f"Groups are compared over at most {_MOST_COMPARED} groups or categories, and "
            f"{quote(widest.name)} has more; merge some, or unset `{argument}`.",
        )


def _compared(
    balance: Balance,
    variables: Mapping[str, BaselineVariable],
    samples: Mapping[str, Sequence[Sample]],
    factors: Sequence[Factor],
    groups: Factor,
) -> dict[str, BaselineComparison]:
    compared = {
        name: balance.of_numbers(own, by_mean=variables[name].summary == "mean")
        for name, own in samples.items()
    }
    for factor in factors:
        if (variable := variables[factor.name]).summary != "dates":
            counts = np.array(_tabulate(factor, groups))[:, 1:]
            place = factor.levels.index(variable.counted) if variable.summary == "count" else None
            compared[factor.name] = balance.of_counts(factor.name, counts, place)
    return compared


def _samples(column: Numbers, groups: Factor) -> list[Sample]:
    parts = zip(groups.levels, split(column.values, groups), strict=True)
    return [Sample(column.name, level, values[~np.isnan(values)]) for level, values in parts]


def _summarised(samples: Sequence[Sample], sizes: Sequence[int]) -> list[NumericSummary]:
    return [sample.summary(n - len(sample)) for sample, n in zip(samples, sizes, strict=True)]


def _summaries(column: Numbers, groups: Factor) -> list[NumericSummary]:
    sizes = np.bincount(groups.codes, minlength=len(groups.levels)).tolist()
    return _summarised(_samples(column, groups), sizes)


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
