"""Rank tests for several groups: independent ones, or repeated within blocks."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses import htest
from radstat_server.analyses.compare.samples import categories, evaluate, several
from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.measurements import (
    check_one_scale,
    complete,
    measure,
    measure_columns,
)
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import (
    Estimate,
    FriedmanTestResponse,
    KruskalTestResponse,
    WarningCode,
)
from radstat_server.analyses.ties import TIED
from radstat_server.data.formula import parse_formula
from radstat_server.data.formula.parser import parse
from radstat_server.data.formula.syntax import Chain, Node
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.midranks import rank, rank_rows
from radstat_server.numerics.rounding import with_ties


@dataclass(frozen=True)
class _ChiSquared:
    statistic: float
    df: int
    p_value: float


def _chi_squared(between: float, total: float, df: int) -> _ChiSquared:
    statistic = between / total if total else math.nan
    return _ChiSquared(statistic, df, chi_squared_upper(statistic, df))


def kruskal_test(*, data: Table, formula: str, as_r: bool) -> KruskalTestResponse:
    notes, corrections = Notes(), Corrections(as_r)
    found = several(data, formula, notes)
    stored = np.concatenate([sample.values for sample in found.samples])
    values = stored if as_r else with_ties(stored)
    sizes = np.array([len(sample) for sample in found.samples])
    test = _kruskal(values, sizes)
    if values is not stored:
        corrections.row("", TIED, sound=test, in_r=_kruskal(stored, sizes))
    if math.isnan(test.statistic):
        notes.warn(
            WarningCode.CONSTANT_COLUMN, f"{found.measured[0].label} is constant, so has no test."
        )
    info = htest.info("Kruskal-Wallis test", found.n, notes, f"kruskal.test({found.code})")
    return KruskalTestResponse(
        info=corrections.added_to(info),
        grouping=found.grouping,
        statistic=test.statistic,
        df=test.df,
        p_value=test.p_value,
        groups=found.summaries(),
    )


def _kruskal(values: Floats, sizes: Ints) -> _ChiSquared:
    ranking, n = rank(values), len(values)
    excess = np.add.reduceat(ranking.ranks - (n + 1) / 2, sizes.cumsum() - sizes)
    between = (n - 1) * float((excess**2 / sizes).sum())
    return _chi_squared(between, ranking.sum_of_squares, len(sizes) - 1)


@dataclass(frozen=True)
class _Blocks:
    values: Floats  # A row for each complete block.
    conditions: Sequence[str]
    n: int
    code: str


def friedman_test(
    *, data: Table, columns: Sequence[str], formula: str | None, as_r: bool
) -> FriedmanTestResponse:
    if bool(columns) == bool(formula):
        raise InvalidInput("columns", "Set either `columns` or `formula`.")
    notes = Notes()
    blocks = _long(data, formula, notes) if formula else _wide(data, columns, notes)
    n, k = blocks.values.shape
    if n < 2:
        raise InvalidInput("data", "Fewer than two blocks have every condition; send more.")
    values = blocks.values if as_r else with_ties(blocks.values)
    ranks = rank_rows(values)
    test, corrections = _friedman(ranks), Corrections(as_r)
    if values is not blocks.values:
        corrections.row("", TIED, sound=test, in_r=_friedman(rank_rows(blocks.values)))
    if math.isnan(test.statistic):
        notes.warn(
            WarningCode.CONSTANT_COLUMN, "Every block's values are tied, so there is no test."
        )
    info = htest.info("Friedman's test", blocks.n, notes, f"friedman.test({blocks.code})")
    return FriedmanTestResponse(
        info=corrections.added_to(info),
        statistic=test.statistic,
        df=test.df,
        p_value=test.p_value,
        kendall_w=test.statistic / (n * (k - 1)),
        n_blocks=n,
        mean_ranks=[
            Estimate(term=name, estimate=mean)
            for name, mean in zip(blocks.conditions, ranks.mean(axis=0), strict=True)
        ],
    )


def _friedman(ranks: Floats) -> _ChiSquared:
    k = ranks.shape[1]
    centred = ranks - (k + 1) / 2
    between = (k - 1) * float((centred.sum(axis=0) ** 2).sum())
    return _chi_squared(between, float((centred**2).sum()), k - 1)


def _wide(data: Table, columns: Sequence[str], notes: Notes) -> _Blocks:
    measured = complete(measure_columns(data, columns), notes)
    check_one_scale(measured)
    values = np.column_stack([m.values for m in measured])
    return _Blocks(values, columns, len(values), f"cbind({', '.join(m.code for m in measured)})")


def _long(data: Table, source: str, notes: Notes) -> _Blocks:
    response, by_condition, by_block = _three_parts(source, data)
    outcome = measure(evaluate(response, data), "formula", response.text)
    condition = categories(evaluate(by_condition, data), "formula")
    block = evaluate(by_block, data).as_factor().without_blank()
    rows = notes.drop_incomplete({c.name: c.missing for c in (outcome, condition, block)})
    condition, block = condition.take(rows).without_unused(), block.take(rows)
    if (k := len(condition.levels)) < 2:
        raise by_condition.place.error("there is only one condition; send at least two")
    cells = block.codes * k + condition.codes
    order = cells.argsort()
    if len(repeats := cells[order][1:][np.diff(cells[order]) == 0]):
        raise InvalidInput(
            "formula",
            f"Block {quote(block.levels[repeats[0] // k])} of {quote(block.name)} has several "
            f"values for {quote(condition.levels[repeats[0] % k])}; send one, such as their mean.",
        )
    whole = (np.bincount(block.codes) == k)[block.codes[order]]
    notes.drop(
        int((~whole).sum()), WarningCode.INCOMPLETE_BLOCKS, "of blocks that lack a condition"
    )
    values = outcome.values[rows][order][whole]
    by = f"list({by_block.text}, factor({by_condition.text}))"
    code = f"with(data, tapply({outcome.code}, {by}, mean, na.rm = TRUE))"
    return _Blocks(values.reshape(-1, k), condition.levels, len(values), code)


def _three_parts(source: str, data: Table) -> tuple[Node, Node, Node]:
    response, right = parse(source, "formula")
    if response and isinstance(right, Chain) and [op for op, _ in right.rest] == ["|"]:
        as_sum = f"{response.text} ~ {right.first.text} + {right.rest[0][1].text}"
        terms = parse_formula(as_sum, data).terms.terms
        if terms == ((right.first,), (right.rest[0][1],)):
            return response, right.first, right.rest[0][1]
    raise right.place.error("write outcome ~ condition | block")
