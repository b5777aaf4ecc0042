"""`AccuracyTable`: several tests, scores or readers, each against the same truth."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from radstat_server.analyses import labels
from radstat_server.analyses.diagnostic import accuracy, curves
from radstat_server.analyses.diagnostic.area_limits import OF_AREA, AreaLimits
from radstat_server.analyses.diagnostic.curves import Area, Score, ScoredCases
from radstat_server.analyses.diagnostic.operating_points import Points
from radstat_server.analyses.diagnostic.two_by_two import CallRule, TwoByTwo, read_calls, tally
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import AccuracyMeasure, Estimate, TestCalls, WarningCode
from radstat_server.data.coding import conventional_classes, two_classes
from radstat_server.data.table import Column, Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import Bools, Floats, Ints

_MOST_COLUMNS = 200
_MEASURES = ("sensitivity", "specificity", "ppv", "npv", "accuracy")
_REPEATS = "set `each` to the reader and modality, or use AccuracyRegression with `id`"
AT_YOUDEN = cited(
    description="The threshold that maximises Youden's index flatters every measure, so each lower "
    "limit there left out half the usual tail, and a quarter of it for accuracy",
    after=["Clopper and Pearson 1934"],
)
# Accuracy gains from the luck of both classes.
_LOWER_TAIL_AT_YOUDEN = dict.fromkeys(_MEASURES, 0.5) | {"accuracy": 0.25}


@dataclass(frozen=True)
class _Test:
    column: Column
    calls: Floats | None  # None until a threshold has been chosen from the data.
    score: Score | None = None
    threshold: float = math.nan

    @property
    def is_missing(self) -> Bools:
        values = self.score.values if self.score else self.calls
        assert values is not None
        return np.isnan(values)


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
) -> schema.AccuracyTableResponse:
    _check(tests, scores, thresholds, lower)
    notes, corrections = Notes(), Corrections(as_r)
    states, positive = two_classes(data[truth], positive, "truth")

    def calls(name: str, rule: CallRule) -> Floats:
        return read_calls(data[name], data[truth], positive, rule, notes)

    for name in () if indeterminate else tests:
        _refuse_graded(data[name])
    rule = CallRule(test_positive, None, "higher", indeterminate)
    read = [_Test(data[name], calls(name, rule)) for name in tests]
    for place, name in enumerate(scores):
        score = Score.of(data[name], "lower" if name in lower else "higher", "scores")
        if thresholds:
            cut = thresholds[place % len(thresholds)]
            rule = CallRule(None, cut, score.direction, ())
            read.append(_Test(data[name], calls(name, rule), score, cut))
        else:
            read.append(_Test(data[name], None, score))

    factors = [data[name].as_factor().without_blank() for name in each]
    unread = np.logical_and.reduce([test.is_missing for test in read])
    gaps = {truth: np.isnan(states)} | {factor.name: factor.missing for factor in factors}
    used = notes.drop_incomplete(gaps | {test.column.name: unread for test in read})
    if uneven := [test.column.name for test in read if test.is_missing[used].any()]:
        notes.warn(
            WarningCode.PAIRWISE_ROWS,
            f"Values of {listing(uneven)} are missing, so the tests rest on different rows.",
        )

    table = _Table(truth, states, interval, conf_level, notes, corrections)
    checked = [name for name in id_columns if name not in (truth, *tests, *scores, *each)]
    for group, rows in _groups(factors, np.flatnonzero(used), len(read)):
        Ids(checked, independent).refuse_repeats(
            {x: data[x].take(rows) for x in checked}, [], _REPEATS
        )
        for test in read:
            parts = (test.column.name if len(read) > 1 or not group else "", group)
            table.add(", ".join(filter(None, parts)), test, rows[~test.is_missing[rows]])

    limits = "exact (Clopper-Pearson)" if interval == "exact" else "Wilson"
    chosen = "; thresholds that maximise Youden's index" if scores and not thresholds else ""
    info = notes.info(
        method=f"Diagnostic accuracy side by side, with {limits} intervals for proportions{chosen}",
        n=int(used.sum()),
        positive=positive,
        conf_level=conf_level,
    )
    return schema.AccuracyTableResponse(
        info=corrections.added_to(info), calls=table.calls, measures=table.measures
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


def _refuse_graded(test: Column) -> None:
    values = test.as_factor().without_unused().without_blank().levels
    if len(values) > 2 and conventional_classes(test) is None:
        raise InvalidInput(
            "tests",
            f"Column {quote(test.name)} (`tests`) holds {listing(values)}; move it to `scores`, or "
            "list the `indeterminate` values.",
        )


def _groups(factors: Sequence[Factor], rows: Ints, n_tests: int) -> Iterator[tuple[str, Ints]]:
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
    for i, combination in enumerate(combinations.tolist()):
        name = ", ".join(f.levels[code] for f, code in zip(factors, combination, strict=True))
        yield name, rows[places == i]


@dataclass
class _Table:
    truth: str
    states: Floats
    interval: schema.DiagnosticAccuracyInterval
    level: float
    notes: Notes
    corrections: Corrections
    calls: list[TestCalls] = field(default_factory=list)
    measures: list[AccuracyMeasure] = field(default_factory=list)

    def add(self, name: str, test: _Test, rows: Ints) -> None:
        states, threshold, sample = self.states[rows], test.threshold, None
        if test.score and (test.calls is None or 0 < states.sum() < len(states)):
            score = replace(test.score, values=test.score.values[rows])
            everyone = np.ones(len(rows), dtype=bool)
            sample = ScoredCases.of(
                self.truth, states, [score], None, everyone, f" of {quote(name)}"
            )
        if test.calls is not None:
            counts = tally(test.calls[rows], states)
        else:
            assert sample
            assert test.score
            threshold, counts = self._at_youden(
                name, Points(sample, test.score.direction, self.level)
            )
        self.calls.append(
            TestCalls(
                term=name,
                threshold=threshold,
                direction=test.score.direction if test.score else None,
                grade=_first_positive_grade(test.score, threshold) if test.score else "",
                tp=counts.tp,
                fn=counts.fn,
                tn=counts.tn,
                fp=counts.fp,
                n_indeterminate=counts.indeterminate,
            )
        )
        self.measures += self._proportions(name, counts, is_chosen=test.calls is None)
        if sample:
            self.measures.append(self._area(name, sample))

    def _at_youden(self, name: str, points: Points) -> tuple[float, TwoByTwo]:
        best, *others = points.youden()
        if others:
            self.notes.warn(
                WarningCode.YOUDEN_TIED,
                f"{len(others) + 1:,} thresholds of {quote(name)} tie on the Youden index; the "
                "most sensitive was taken.",
            )
        tp, tn = (int(right[best]) for right in points.right_calls)
        healthy, diseased = points.sample.units
        return points.thresholds[best], TwoByTwo(tp, healthy - tn, diseased - tp, tn, 0, 0)

    def _proportions(
        self, name: str, counts: TwoByTwo, *, is_chosen: bool
    ) -> list[AccuracyMeasure]:
        shares, rows = accuracy.shares_of(counts), []
        for term in _MEASURES:
            row = replace(
                accuracy.proportion(term, *shares[term], self.interval, self.level), group=name
            )
            if is_chosen:
                level = 1 - (1 - self.level) * _LOWER_TAIL_AT_YOUDEN[term]
                wider = replace(
                    row, conf_low=accuracy.proportion(term, *shares[term], "exact", level).conf_low
                )
                row = self.corrections.row("measures", AT_YOUDEN, sound=wider, in_r=row)
            rows.append(row)
        own = Notes()
        accuracy.caution(counts, rows, own)
        for warning in own.warnings:
            self.notes.warn(WarningCode(warning.code), f"For {quote(name)}: {warning.message}")
        return [_measure(row, *shares[row.term]) for row in rows]

    def _area(self, name: str, sample: ScoredCases) -> AccuracyMeasure:
        curve, area = sample.curves[0], Area()
        influence = area.influence(curve)
        found = Wald(curve.area, sample.variance(influence))
        in_r = found.interval("auc", self.level, name, within=(0, 1))
        sound = AreaLimits.of(area, found, sample, influence).interval(in_r, self.level)
        row = self.corrections.row("measures", OF_AREA, sound=sound, in_r=in_r)
        curves.caution_about_sample(sample, self.notes, f" in {quote(name)}")
        curves.caution_about_curve(name, curve, [row], self.notes)
        return _measure(row, None, len(curve.category))


def _measure(row: Estimate, count: int | None, n: int) -> AccuracyMeasure:
    return AccuracyMeasure(
        group=row.group,
        term=row.term,
        count=count,
        n=n,
        estimate=row.estimate,
        conf_low=row.conf_low,
        conf_high=row.conf_high,
    )


def _first_positive_grade(score: Score, threshold: float) -> str:
    column, sign = score.column, 1 if score.direction == "higher" else -1
    grades = (
        labels.grades(column.without_blank())
        if isinstance(column, Factor) and column.ordered
        else []
    )
    positive = [grade.label for grade in grades if sign * grade.number >= sign * threshold]
    return positive[::sign][0] if positive else ""
