"""Tests of a table of counts: chi-squared, and Fisher's exact test."""

import math
from collections.abc import Sequence

import numpy as np

from radstat_server.analyses import htest
from radstat_server.analyses.compare.cross_table import (
    CrossTable,
    from_counts,
    r_factor,
    read_factors,
    two_way,
)
from radstat_server.analyses.homogeneity import LEAST_EXPECTED
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import r_code
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import (
    Alternative,
    ChisqTestResponse,
    FisherTestResponse,
    WarningCode,
)
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, listing, plural, quote
from radstat_server.numerics import random_tables, table_network
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.odds_ratio import ConditionalOdds

_MOST_SIMULATED_CELLS = 100_000_000
_MOST_IN_SMALLEST_MARGIN = 2_000_000


def chisq_test(
    *,
    data: Table | None,
    x: str | None,
    y: str | None,
    counts: Sequence[int],
    nrow: int | None,
    correct: bool,
    p: Sequence[float],
    simulate_p_value: bool,
    b: int,
    seed: int | None,
) -> ChisqTestResponse:
    notes = Notes(as_r=False)
    if of_fit := bool(nrow == 1 or p if counts else x and not y):
        table = _one_way(data, x, y, counts, nrow, notes)
        shares = _null_shares(table, p)
        expected, df = table.n * shares[None], len(shares) - 1
        variances = expected * (1 - shares)
        method = f"Chi-squared test of fit to {'given' if p else 'equal'} probabilities"
    elif p:
        raise InvalidInput("p", "`p` is for a test of one column's fit; unset it, or `y`.")
    else:
        table, shares = two_way(data, x, y, counts, nrow, notes), None
        rows, columns = (table.counts.sum(axis=axis) / table.n for axis in (1, 0))
        expected = np.outer(table.counts.sum(axis=1), table.counts.sum(axis=0)) / table.n
        variances = expected * np.outer(1 - rows, 1 - columns)
        method, df = "Pearson's chi-squared test", (len(rows) - 1) * (len(columns) - 1)

    statistic = plain = float(((table.counts - expected) ** 2 / expected).sum())
    if is_corrected := correct and table.counts.shape == (2, 2) and not simulate_p_value:
        method += " with Yates's continuity correction"
        statistic = float((np.maximum(abs(table.counts - expected) - 0.5, 0) ** 2 / expected).sum())
    call = htest.r_call(
        "chisq.test",
        table.r_table,
        *([f"p = {r_code.vector(p)}"] if p else []),
        correct=None if of_fit else correct,
        simulate_p_value=simulate_p_value or None,
        B=b if simulate_p_value else None,
    )
    seed = given_or_drawn(seed)
    if simulate_p_value:
        method += f"; p-value from {plural(b, 'random table')}"
        p_value = _simulate(table, shares, random_tables.pearson, b, seed)
    else:
        p_value = chi_squared_upper(statistic, df)
        _caution_about_expected(expected, notes, of_fit=of_fit)
    phi = math.nan if of_fit else math.sqrt(plain / table.n)
    return ChisqTestResponse(
        info=notes.info(
            method=method, n=table.n, r_call=call, seed=seed if simulate_p_value else None
        ),
        statistic=statistic,
        df=math.nan if simulate_p_value else df,
        p_value=p_value,
        cramers_v=phi / math.sqrt(max(1, min(expected.shape) - 1)),
        phi=phi,
        contingency_coefficient=phi / math.sqrt(1 + phi**2),
        observed=table.matrix(table.counts),
        expected=table.matrix(expected),
        stdres=table.matrix((table.counts - expected) / np.sqrt(variances)),
        is_test_of_fit=of_fit,
        is_corrected=is_corrected,
    )


def _caution_about_expected(expected: Floats, notes: Notes, *, of_fit: bool) -> None:
    if small := int((expected < LEAST_EXPECTED).sum()):
        remedy = "set" if of_fit else "use FisherTest or set"
        notes.warn(
            WarningCode.SMALL_EXPECTED_COUNTS,
            f"The expected count is below {LEAST_EXPECTED} in {plural(small, 'cell')}, so the "
            f"p-value is doubtful; {remedy} `simulate_p_value`.",
        )


def _one_way(
    data: Table | None,
    x: str | None,
    y: str | None,
    counts: Sequence[int],
    nrow: int | None,
    notes: Notes,
) -> CrossTable:
    if counts:
        if nrow not in (None, 1):
            raise InvalidInput("p", "`p` is for one row of `counts`; unset it, or `nrow`.")
        table = from_counts(counts, 1, x, y)
    else:
        [factor] = read_factors(data, x, None, notes)
        cells = np.bincount(factor.codes, minlength=len(factor.levels))[None]
        table = CrossTable(cells, [factor.name], factor.levels, f"table({r_factor(factor)})")
    if len(table.columns) < 2:
        field = "x" if x else "counts"
        raise InvalidInput(field, f"{quote(x or field)} has one category; send at least two.")
    return table


def _null_shares(table: CrossTable, p: Sequence[float]) -> Floats:
    k = len(table.columns)
    if p and (len(p) != k or abs(sum(p) - 1) > 1.5e-8):
        raise InvalidInput(
            "p", f"`p` needs {k} probabilities that sum to 1, for {listing(table.columns)}."
        )
    return np.array(p) if p else np.full(k, 1 / k)


def _simulate(
    table: CrossTable,
    shares: Floats | None,
    term: random_tables.RowTerm,
    replicates: int,
    seed: int,
) -> float:
    if table.counts.size * replicates > _MOST_SIMULATED_CELLS:
        most = _MOST_SIMULATED_CELLS // table.counts.size
        raise OverLimit(
            "b", f"`b` is {replicates:,}; for a table this large give at most {most:,}."
        )
    return random_tables.p_value(table.counts, term, replicates, seed, shares)


def fisher_test(
    *,
    data: Table | None,
    x: str | None,
    y: str | None,
    counts: Sequence[int],
    nrow: int | None,
    alternative: Alternative,
    conf_level: float,
    null_value: float,
    simulate_p_value: bool,
    b: int,
    seed: int | None,
) -> FisherTestResponse:
    notes = Notes(as_r=False)
    table = two_way(data, x, y, counts, nrow, notes)
    shape = " x ".join(map(str, table.counts.shape))
    if table.counts.shape == (2, 2):
        return _two_by_two(table, alternative, conf_level, null_value, notes)
    if alternative != "two_sided" or null_value != 1:
        field = "alternative" if null_value == 1 else "null_value"
        raise InvalidInput(field, f"`{field}` is for a 2 x 2 table, not {shape}; unset it.")
    options = {"simulate_p_value": True, "B": b} if simulate_p_value else {"workspace": 2e8}
    call = htest.r_call("fisher.test", table.r_table, **options)
    seed = given_or_drawn(seed)
    if simulate_p_value:
        method = f"Fisher's test of a {shape} table; p-value from {plural(b, 'random table')}"
        p_value = _simulate(table, None, random_tables.improbability, b, seed)
    else:
        method = f"Fisher's exact test of a {shape} table"
        try:
            p_value = table_network.exact_p_value(table.counts)
        except table_network.TooLarge:
            raise OverLimit(
                "simulate_p_value",
                f"An exact test of this {shape} table of {table.n:,} subjects is too large; set "
                "`simulate_p_value`, or use ChisqTest.",
            ) from None
    info = notes.info(
        method=method, n=table.n, r_call=call, seed=seed if simulate_p_value else None
    )
    return FisherTestResponse(info=info, p_value=p_value, observed=table.matrix(table.counts))


def _two_by_two(
    table: CrossTable, alternative: Alternative, level: float, null_value: float, notes: Notes
) -> FisherTestResponse:
    if min(*table.counts.sum(axis=0), *table.counts.sum(axis=1)) > _MOST_IN_SMALLEST_MARGIN:
        raise OverLimit(
            "counts",
            f"Every row and column has over {_MOST_IN_SMALLEST_MARGIN:,} subjects, too many for "
            "an exact test; use ChisqTest.",
        )
    odds, null = ConditionalOdds(table.counts), math.log(null_value)
    if not table.counts.all():
        notes.warn(WarningCode.ZERO_CELL, "A cell is empty, so the odds ratio is 0 or infinite.")
    below, above = htest.tail_areas(level, alternative)
    call = htest.r_call(
        "fisher.test",
        table.r_table,
        f"or = {null_value!r}",
        alternative=htest.r_alternative(alternative),
        conf_level=level,
    )
    method = (
        f"Fisher's exact test against {null_value:g}, {htest.direction(alternative)}; the odds of "
        f"{table.columns[1]} in {table.rows[1]}, over those in {table.rows[0]}"
    )
    two_sided = alternative == "two_sided"
    return FisherTestResponse(
        info=notes.info(method=method, n=table.n, conf_level=level, r_call=call),
        estimate=odds.estimate(),
        conf_low=odds.lower_limit(below),
        conf_high=odds.upper_limit(above),
        p_value=odds.two_sided(null) if two_sided else htest.p_value(odds.tails(null), alternative),
        observed=table.matrix(table.counts),
    )
