"""The rows of `AccuracyTable`: each test's threshold and measures, overall and in subgroups."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from radstat_server.analyses import labels
from radstat_server.analyses.diagnostic import accuracy, curves, subgroups
from radstat_server.analyses.diagnostic.area_limits import OF_AREA, AreaLimits
from radstat_server.analyses.diagnostic.curves import Area, Score, ScoredCases
from radstat_server.analyses.diagnostic.operating_points import Points
from radstat_server.analyses.diagnostic.subgroups import InSubgroup
from radstat_server.analyses.diagnostic.two_by_two import TwoByTwo, tally
from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import AccuracyMeasure, Estimate, TestCalls, WarningCode
from radstat_server.data.table import Column, Factor
from radstat_server.errors import quote
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.postestimation.interactions import Findings, Subgroups

_MEASURES = ("sensitivity", "specificity", "ppv", "npv", "accuracy")
AT_YOUDEN = cited(
    description="The threshold that maximises Youden's index flatters every measure, so each lower "
    "limit there left out half the usual tail, and a quarter of it for accuracy",
    after=["Clopper and Pearson 1934"],
)
# Accuracy gains from the luck of both classes.
_LOWER_TAIL_AT_YOUDEN = dict.fromkeys(_MEASURES, 0.5) | {"accuracy": 0.25}


@dataclass(frozen=True)
class IndexTest:
    column: Column
    calls: Floats | None  # None until a threshold has been chosen from the data.
    score: Score | None = None
    threshold: float = math.nan

    @property
    def is_missing(self) -> Bools:
        values = self.score.values if self.score else self.calls
        assert values is not None
        return np.isnan(values)

    def calls_at(self, threshold: float) -> Floats:
        if self.calls is not None:
            return self.calls
        assert self.score
        reaches = np.greater_equal if self.score.direction == "higher" else np.less_equal
        return reaches(self.score.values, threshold).astype(float)


@dataclass
class MeasuredTests:
    truth: str
    states: Floats
    interval: schema.DiagnosticAccuracyInterval
    level: float
    notes: Notes
    groups: Subgroups | None
    within: Findings = field(default_factory=Findings)
    calls: list[TestCalls] = field(default_factory=list)
    measures: list[AccuracyMeasure] = field(default_factory=list)

    @property
    def is_divided(self) -> bool:
        """Whether some test has cases in two subgroups."""
        filled = {(row.category, row.group) for row in self.within.subgroups if row.n}
        return len(filled) > len({test for test, _ in filled})

    def add(self, name: str, test: IndexTest, rows: Ints) -> None:
        states, threshold, sample = self.states[rows], test.threshold, None
        if test.score and (test.calls is None or 0 < states.sum() < len(states)):
            sample = self._sample(name, test.score, rows)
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
            area = self._area(name, sample, self.notes)
            self.measures.append(_measure(area.row, None, area.n))
        if self.groups:
            self._divide(name, test, threshold, rows, self.groups)

    def _sample(self, name: str, score: Score, rows: Ints) -> ScoredCases:
        own, everyone = replace(score, values=score.values[rows]), np.ones(len(rows), dtype=bool)
        where = f" of {quote(name)}"
        return ScoredCases.of(self.truth, self.states[rows], [own], None, everyone, where)

    def _divide(
        self, name: str, test: IndexTest, threshold: float, rows: Ints, groups: Subgroups
    ) -> None:
        """At the threshold of all rows: subgroups with their own would not be comparable."""
        figures = self.notes.corrections.r_figures
        earlier = len(figures)
        groups = replace(groups, factor=groups.factor.take(rows))
        states, calls = self.states[rows], test.calls_at(threshold)[rows]
        is_called = np.isin(calls, (0, 1))
        classes = {
            "sensitivity": is_called & (states == 1),
            "specificity": is_called & (states == 0),
        }

        def proportion(term: str, events: int, n: int) -> Estimate:
            usual, lowered = self._proportion(term, events, n), self._lowered(term, events, n)
            return lowered if test.calls is None and not self.notes.as_r else usual

        def area(chosen: Bools, notes: Notes) -> list[InSubgroup]:
            assert test.score
            sample = self._sample(name, test.score, rows[chosen])
            return [self._area(name, sample, notes)]

        self.within.add(subgroups.of_calls(groups, classes, calls == states, proportion), name)
        if test.score and 0 < states.sum() < len(states):
            self.within.add(subgroups.through_limits(groups, ["auc"], groups.each(area)), name)
        figures[earlier:] = [replace(x, group=f"{name}, {x.group}") for x in figures[earlier:]]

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

    def _proportion(self, term: str, events: int, n: int) -> Estimate:
        return accuracy.proportion(term, events, n, self.interval, self.level)

    def _lowered(self, term: str, events: int, n: int) -> Estimate:
        """For a threshold that was chosen in these data."""
        level = 1 - (1 - self.level) * _LOWER_TAIL_AT_YOUDEN[term]
        low = accuracy.proportion(term, events, n, "exact", level).conf_low
        return replace(self._proportion(term, events, n), conf_low=low)

    def _proportions(
        self, name: str, counts: TwoByTwo, *, is_chosen: bool
    ) -> list[AccuracyMeasure]:
        shares, rows = accuracy.shares_of(counts), []
        for term in _MEASURES:
            row = replace(self._proportion(term, *shares[term]), group=name)
            if is_chosen:
                wider = replace(self._lowered(term, *shares[term]), group=name)
                row = self.notes.corrections.row("measures", AT_YOUDEN, sound=wider, in_r=row)
            rows.append(row)
        own = self.notes.aside()
        accuracy.caution(counts, rows, own)
        self.notes.pass_on(own.warnings, f"For {quote(name)}")
        return [_measure(row, *shares[row.term]) for row in rows]

    def _area(self, name: str, sample: ScoredCases, notes: Notes) -> InSubgroup:
        curve, area = sample.curves[0], Area()
        influence = area.influence(curve)
        found = Wald(curve.area, sample.variance(influence))
        in_r = found.interval("auc", self.level, name, within=(0, 1))
        limits = AreaLimits.of(area, found, sample, influence)
        row = notes.corrections.row(
            "measures", OF_AREA, sound=limits.interval(in_r, self.level), in_r=in_r
        )
        curves.caution_about_sample(sample, notes, f" in {quote(name)}")
        curves.caution_about_curve(name, curve, [row], notes)
        return InSubgroup.of_area(row, limits, sample, influence)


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
