"""The R code that gives a baseline table's numbers."""

from collections.abc import Iterable, Sequence

from radstat_server.answer import r_code
from radstat_server.answer.schema import BaselineComparison
from radstat_server.data.table import Column

_SUMMARY = "function(x) c(summary(x), sd = sd(x, na.rm = TRUE))"
_TESTS = {
    "wilcoxon": "wilcox.test(as.numeric({x}) ~ {by})",
    "kruskal_wallis": "kruskal.test(as.numeric({x}) ~ {by})",
    "welch_t": "t.test(as.numeric({x}) ~ {by})",
    "welch_anova": "oneway.test(as.numeric({x}) ~ {by})",
    "chi_squared": "chisq.test({x}, {by}, correct = FALSE)",
    "fisher": "fisher.test({x}, {by}, workspace = 2e8)",
    "fisher_simulated": "fisher.test({x}, {by}, simulate.p.value = TRUE, B = 10000)",
}


def r_call(
    numbers: Sequence[Column],
    factors: Sequence[Column],
    dates: Sequence[Column],
    compared: Iterable[BaselineComparison],
    by: str | None,
) -> str:
    parts = [_in_each_group(column.name, by, _SUMMARY) for column in numbers]
    parts += [_counts(column.name, by) for column in factors]
    parts += [_in_each_group(column.name, by, "summary") for column in dates]
    parts += [
        _TESTS[row.test].format(x=r_code.column(row.term), by=r_code.column(by))
        for row in compared
        if row.test and by
    ]
    return f"list({', '.join(parts)})"


def _counts(name: str, by: str | None) -> str:
    return f"table({', '.join(r_code.column(column) for column in (name, by) if column)})"


def _in_each_group(name: str, by: str | None, function: str) -> str:
    values = r_code.column(name)
    groups = f"split({values}, {r_code.column(by)})" if by else f"list({values})"
    return f"lapply({groups}, {function})"
