"""`AccuracyTable`: several tests, scores or readers, each against the same truth."""

from collections.abc import Iterator, Sequence

import numpy as np

from radstat_server.analyses.diagnostic.accuracy import INTERVALS
from radstat_server.analyses.diagnostic.curves import Score
from radstat_server.analyses.diagnostic.measured_tests import IndexTest, MeasuredTests
from radstat_server.analyses.diagnostic.two_by_two import CallRule, read_calls
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import conventional_classes, two_classes
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.postestimation.interactions import Subgroups, refuse_as_by

_MOST_COLUMNS, _MOST_IN_SUBGROUPS = 200, 400
_REPEATS = "set `each` to the reader and modality, or use AccuracyRegression with `id`"


def accuracy_table(
    *,
    data: Table,
    truth: str,
    tests: Sequence[str],
    scores: Sequence[str],
    thresholds: Sequence[float],
    lower: Sequence[str],
    each: Sequence[str],
    positive: str | None,
    test_positive: str | None,
    indeterminate: Sequence[str],
    interval: schema.DiagnosticAccuracyInterval,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
    by: str | None,
) -> schema.AccuracyTableResponse:
    _check(tests, scores, thresholds, lower)
    notes = Notes(as_r=as_r)
    states, positive = two_classes(data[truth], positive, "truth")

    def calls(name: str, rule: CallRule) -> Floats:
        return read_calls(data[name], data[truth], positive, rule, notes)

    for name in () if indeterminate else tests:
        _refuse_graded(data[name])
    rule = CallRule(test_positive, None, "higher", indeterminate)
    read = [IndexTest(data[name], calls(name, rule)) for name in tests]
    for place, name in enumerate(scores):
        score = Score.of(data[name], "lower" if name in lower else "higher", "scores")
        if thresholds:
            cut = thresholds[place % len(thresholds)]
            rule = CallRule(None, cut, score.direction, ())
            read.append(IndexTest(data[name], calls(name, rule), score, cut))
        else:
            read.append(IndexTest(data[name], None, score))

    factors = [data[name].as_factor().without_blank() for name in each]
    gaps = {truth: np.isnan(states)} | {factor.name: factor.missing for factor in factors}
    used = _rows_used(read, gaps, notes)

    refuse_as_by(by, truth=truth, tests=tests, scores=scores, each=each)
    groups = Subgroups.of(data[by], used, notes) if by else None
    table = MeasuredTests(truth, states, interval, conf_level, notes, groups)
    checked = [name for name in id_columns if name not in (truth, *tests, *scores, *each)]
    for group, rows in _groups(factors, np.flatnonzero(used), len(read), groups):
        Ids(checked, independent).refuse_repeats(
            {x: data[x].take(rows) for x in checked}, [], _REPEATS
        )
        for test in read:
            parts = (test.column.name if len(read) > 1 or not group else "", group)
            table.add(", ".join(filter(None, parts)), test, rows[~test.is_missing[rows]])

    if by and each and not table.is_divided:
        raise InvalidInput(
            "by",
            f"Column {quote(by)} (`by`) has one value in each combination of `each`; for subgroups "
            "of readers use MrmcBinary with `by`.",
        )
    chosen = "; thresholds that maximise Youden's index" if scores and not thresholds else ""
    return schema.AccuracyTableResponse(
        info=notes.info(
            method=f"Diagnostic accuracy side by side, with {INTERVALS[interval]} intervals for "
            f"proportions{chosen}",
            n=int(used.sum()),
            positive=positive,
            conf_level=conf_level,
        ),
        calls=table.calls,
        measures=table.measures,
        subgroups=table.within.subgroups,
        interactions=table.within.interactions,
    )


def _check(
    tests: Sequence[str], scores: Sequence[str], thresholds: Sequence[float], lower: Sequence[str]
) -> None:
    named = [*tests, *scores]
    if not named or len(set(named)) < len(named):
        raise InvalidInput("tests", "Name binary `tests`, or `scores`, or both; each column once.")
    if len(thresholds) not in (0, min(1, len(scores)), len(scores)):
        raise InvalidInput(
            "thresholds", "Give `thresholds` one value, or one for each of `scores`."
        )
    if stray := [name for name in lower if name not in scores]:
        raise InvalidInput("lower", f"{listing(stray)} is not in `scores`; add it there.")


def _rows_used(tests: Sequence[IndexTest], gaps: dict[str, Bools], notes: Notes) -> Bools:
    """A row needs only one of the tests."""
    unread = np.logical_and.reduce([test.is_missing for test in tests])
    used = notes.drop_incomplete(gaps | {test.column.name: unread for test in tests})
    if uneven := [test.column.name for test in tests if test.is_missing[used].any()]:
        notes.warn(
            WarningCode.PAIRWISE_ROWS,
            f"Values of {listing(uneven)} are missing, so the tests rest on different rows.",
        )
    return used


def _refuse_graded(test: Column) -> None:
    values = test.as_factor().without_unused().without_blank().levels
    if len(values) > 2 and conventional_classes(test) is None:
        raise InvalidInput(
            "tests",
            f"Column {quote(test.name)} (`tests`) holds {listing(values)}; move it to `scores`, or "
            "list the `indeterminate` values.",
        )


def _groups(
    factors: Sequence[Factor], rows: Ints, n_tests: int, by: Subgroups | None
) -> Iterator[tuple[str, Ints]]:
    """Each combination that occurs, in the order of the first factor and then of the next."""
    combinations, places = np.zeros((1, 0), dtype=np.intp), np.zeros(len(rows), dtype=np.intp)
    if factors:
        codes = np.column_stack([factor.codes[rows] for factor in factors])
        combinations, places = np.unique(codes, axis=0, return_inverse=True)
    if len(combinations) * n_tests > _MOST_COLUMNS:
        raise OverLimit(
            "each" if factors else "tests",
            f"The table would set {len(combinations) * n_tests:,} tests side by side and the limit "
            f"is {_MOST_COLUMNS}; name fewer, or check `each`.",
        )
    if by and len(combinations) * n_tests * len(by.factor.levels) > _MOST_IN_SUBGROUPS:
        raise OverLimit(
            "by",
            f"Tests times subgroups is limited to {_MOST_IN_SUBGROUPS}; name fewer, or merge some.",
        )
    for i, combination in enumerate(combinations.tolist()):
        name = ", ".join(f.levels[code] for f, code in zip(factors, combination, strict=True))
        yield name, rows[places == i]
