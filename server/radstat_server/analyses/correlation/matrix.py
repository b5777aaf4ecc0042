"""The correlations of every pair of columns."""

import itertools
import math
import operator
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import htest
from radstat_server.analyses.correlation import coefficients
from radstat_server.analyses.correlation.coefficients import Tested
from radstat_server.analyses.correlation.pair import caution, figures, tied
from radstat_server.analyses.measurements import (
    Measurement,
    complete,
    is_constant,
    measure_columns,
)
from radstat_server.analyses.ties import TIED
from radstat_server.answer import r_code
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import (
    CorMatrixMethod,
    CorMatrixResponse,
    CorMatrixUse,
    CorrelationPair,
    Estimate,
    Matrix,
    PAdjustMethod,
    WarningCode,
)
from radstat_server.data.table import Table
from radstat_server.errors import OverLimit, listing, plural
from radstat_server.numerics import multiplicity
from radstat_server.numerics.arrays import Bools, Floats, distinct
from radstat_server.numerics.correlation import Ranked, centred, pearson_of_centred

# At these the pairs take about a minute or two, and 2 GB.
_MOST_COLUMNS = {"pearson": 2000, "spearman": 2000, "kendall": 1000}
_MOST_PAIRED_VALUES = {"pearson": 2e9, "spearman": 1e9, "kendall": 2e8}


def cor_matrix(
    *,
    data: Table,
    columns: Sequence[str],
    method: CorMatrixMethod,
    use: CorMatrixUse,
    adjust: PAdjustMethod,
    conf_level: float,
    exact: bool | None,
    as_r: bool,
) -> CorMatrixResponse:
    notes = Notes()
    _check_size(len(columns), len(data[columns[0]]), method)
    measured = measure_columns(data, columns)
    if use == "complete_obs":
        measured = complete(measured, notes)
    for column in measured if method == "pearson" else ():
        column.check_arithmetic(notes)
    present = np.array([~column.missing for column in measured])
    n = _count_paired_rows(present, notes)

    stored, corrections = measured, Corrections(as_r)
    if method != "pearson" and not as_r:
        measured = list(map(tied, stored))
    tested = _test_pairs(measured, method, exact)
    if any(map(operator.is_not, measured, stored)):
        in_r = _figures(_test_pairs(stored, method, exact), columns)
        corrections.rows("pairs", TIED, sound=_figures(tested, columns), in_r=in_r)
    caution(tested, notes)
    counts = present.astype(float) @ present.T
    pairs = _pairs(columns, tested, counts, adjust, conf_level, notes)

    bound = ", ".join(f"{r_code.string(m.name)} = {m.code}" for m in measured)
    info = htest.info(
        f"{coefficients.NAMES[method]}; two-sided tests, {multiplicity.NAMES[adjust]}",
        n,
        notes,
        htest.r_call("cor", f"cbind({bound})", use=use.replace("_", "."), method=method),
        math.nan if method == "kendall" else conf_level,
    )
    return CorMatrixResponse(
        info=corrections.added_to(info),
        correlations=Matrix(
            row_names=columns, column_names=columns, values=_square(measured, tested)
        ),
        pairs=pairs,
        counts=Matrix(row_names=columns, column_names=columns, values=counts.ravel()),
    )


def _count_paired_rows(present: Bools, notes: Notes) -> int:
    paired = present.sum(axis=0) >= 2
    notes.drop(
        int((~paired).sum()), WarningCode.MISSING_VALUES, "with fewer than two of the values"
    )
    if not present[:, paired].all():
        notes.warn(
            WarningCode.PAIRWISE_ROWS, "Values are missing, so the pairs rest on different rows."
        )
    return int(paired.sum())


def _adjusted(p: Floats, columns: Sequence[str], adjust: PAdjustMethod, notes: Notes) -> Floats:
    untested = itertools.compress(itertools.combinations(columns, 2), np.isnan(p))
    if lacking := [f"{first}, {second}" for first, second in untested]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"No test for {plural(len(lacking), 'pair')} with a constant column or too few rows "
            f"({listing(lacking)}); the adjustment counts only the others.",
        )
    return multiplicity.adjust(p, adjust)


def _pairs(
    columns: Sequence[str],
    tested: Sequence[Tested],
    counts: Floats,
    adjust: PAdjustMethod,
    level: float,
    notes: Notes,
) -> list[CorrelationPair]:
    places = itertools.combinations(range(len(columns)), 2)
    p = np.array([htest.p_value(found.tails, "two_sided") for found in tested])
    adjusted = _adjusted(p, columns, adjust, notes)
    pairs = []
    for (i, j), found, raw, corrected in zip(places, tested, p, adjusted, strict=True):
        low, high = found.limits(level, "two_sided")
        pairs.append(
            CorrelationPair(
                group=columns[i],
                term=columns[j],
                n=int(counts[i, j]),
                estimate=found.estimate,
                conf_low=low,
                conf_high=high,
                statistic=found.statistic,
                p_value=raw,
                p_adjusted=corrected,
            )
        )
    return pairs


def _square(measured: Sequence[Measurement], tested: Sequence[Tested]) -> Floats:
    """The matrix of correlations, row by row."""
    square = np.diag([math.nan if is_constant(m.values[~m.missing]) else 1.0 for m in measured])
    i, j = np.triu_indices(len(measured), 1)
    square[i, j] = square[j, i] = [found.estimate for found in tested]
    return square.ravel()


def _figures(tested: Sequence[Tested], columns: Sequence[str]) -> list[Estimate]:
    return [
        replace(figures(found, "two_sided"), group=first, term=second)
        for found, (first, second) in zip(tested, itertools.combinations(columns, 2), strict=True)
    ]


def _check_size(columns: int, rows: int, method: CorMatrixMethod) -> None:
    widest, most = _MOST_COLUMNS[method], _MOST_PAIRED_VALUES[method]
    if columns > widest or math.comb(columns, 2) * rows > most:
        raise OverLimit(
            "columns",
            f"The limits are {widest:,} columns, and {most:,.0f} pairs of columns times rows; "
            "name fewer `columns`.",
        )


def _test_pairs(
    measured: Sequence[Measurement], method: CorMatrixMethod, exact: bool | None
) -> list[Tested]:
    # Each column is sorted once; its places give the ranks within any of its rows.
    places = [] if method == "pearson" else [distinct(m.values)[1] for m in measured]
    present = [~m.missing for m in measured]
    gaps = [np.packbits(rows).tobytes() for rows in present]
    by_ranks = coefficients.spearman if method == "spearman" else coefficients.kendall

    def side(i: int, rows: Bools) -> Floats | Ranked | None:
        if is_constant(values := measured[i].values[rows]):
            return None
        return centred(values) if method == "pearson" else Ranked(places[i][rows])

    whole = [side(i, rows) for i, rows in enumerate(present)]

    def test(i: int, j: int) -> Tested:
        x, y = whole[i], whole[j]
        if gaps[i] != gaps[j]:
            both = present[i] & present[j]
            x, y = side(i, both), side(j, both)
        if isinstance(x, Ranked) and isinstance(y, Ranked):
            return by_ranks(x, y, exact, continuity=False)
        if isinstance(x, np.ndarray) and isinstance(y, np.ndarray):
            return coefficients.pearson(pearson_of_centred(x, y), len(x), 0)
        return Tested()

    return [test(i, j) for i, j in itertools.combinations(range(len(measured)), 2)]
