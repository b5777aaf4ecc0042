"""Tables of counts, with their tests or their agreement."""

from collections.abc import Sequence

from radstat import results
from radstat.results import Matrix
from radstat_server.presentation import names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.wording import agreement
from radstat_server.presentation.wording import cross_tables as words
from radstat_server.presentation.wording import phrases as say


def _by_row(counts: Matrix) -> list[list[int]]:
    return [[round(count) for count in row] for row in cells.matrix_rows(counts)]


def _totals(rows: Sequence[Sequence[int]]) -> list[int]:
    return [sum(column) for column in zip(*rows, strict=True)]


def _levels(levels: Sequence[str]) -> list[str]:
    return [names.level(level) for level in levels]


def chi_squared(result: results.ChisqTestResponse, given: Settings) -> Layout:
    assert result.observed
    assert result.expected
    methods, found = words.chisq_test(result, given)
    if result.is_test_of_fit:
        table = _beside_expected(result.observed, result.expected, given)
    else:
        table = _by_group(result.observed, given)
    table.note(*methods, *found)
    return table


def fisher(result: results.FisherTestResponse, given: Settings) -> Layout:
    assert result.observed
    table, (methods, found) = _by_group(result.observed, given), words.fisher_test(result, given)
    table.note(*methods[:1], *found, cells.CI if result.info.conf_level else "")
    return table


def _by_group(observed: Matrix, given: Settings) -> Layout:
    x, y, rows = given.named("x"), given.named("y"), _by_row(observed)
    table = Layout("counts", f"{say.capital(y)} by {x}" if x else "Counts")
    table.header("", "", *[f"{y}, n (%)" if y else "n (%)"] * len(observed.column_names))
    table.header(x, "N", *_levels(observed.column_names))
    for name, row in zip(
        [*_levels(observed.row_names), "Total"], [*rows, _totals(rows)], strict=True
    ):
        table.row(name, f"{sum(row):,}", *(cells.count(count, sum(row)) for count in row))
    table.note("Percentages are of the row.")
    return table


def _beside_expected(observed: Matrix, expected: Matrix, given: Settings) -> Layout:
    table, total = Layout("counts", "Observed and expected counts"), round(sum(observed.values))
    table.header(given.named("x") or "Category", "Observed, n (%)", "Expected, n")
    each = zip(_levels(observed.column_names), observed.values, expected.values, strict=True)
    for name, count, mean in each:
        table.row(name, cells.count(round(count), total), cells.fixed(mean, 1))
    return table


def _paired(title: str, sides: Sequence[str], levels: Sequence[str], counts: Matrix) -> Layout:
    """The same subjects, classed twice on one scale."""
    table, rows = Layout("counts", title), _by_row(counts)
    table.header("", *[sides[1]] * len(levels))
    table.header(sides[0], *levels, "Total")
    for name, row in zip([*levels, "Total"], [*rows, _totals(rows)], strict=True):
        table.row(name, *(f"{count:,}" for count in (*row, sum(row))))
    return table


def mcnemar(result: results.McnemarTestResponse, given: Settings) -> Layout:
    info, observed = result.info, result.observed
    assert observed
    sides = [given.named("x") or "First", given.named("y") or "Second"]
    if info.comparisons:
        sides = [info.comparisons[0].first, info.comparisons[0].second]
    levels = ["Positive", "Negative"] if result.risk_difference else _levels(observed.row_names)
    if given["counts"] and len(levels) > 2:
        levels = [f"Category {i + 1}" for i in range(len(levels))]
    title = f"Paired results of {' and '.join(sides)}" if info.columns else "Paired results"
    table = _paired(title, sides, levels, observed)
    found = words.mcnemar_test(result, given)[1]
    table.note("Data are numbers of pairs.", *found, cells.CI if result.risk_difference else "")
    return table


def two_raters(result: results.CohenKappaResponse, given: Settings) -> Layout:
    assert result.counts
    raters = [names.shown(result.info, rater) for rater in result.raters]
    title = f"Agreement between {' and '.join(raters) or 'two raters'}"
    sides = raters or ["First rater", "Second rater"]
    table = _paired(title, sides, _levels(result.counts.row_names), result.counts)
    table.note(
        "Data are numbers of subjects.",
        *agreement.cohen_kappa(result, given)[1],
        agreement.observed_agreement(
            result, "Observed" if given["weights"] == "unweighted" else "Weighted"
        ),
        cells.CI,
    )
    return table
