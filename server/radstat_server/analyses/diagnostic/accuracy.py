"""`DiagnosticAccuracy`: the measures of a two-by-two table."""

import math
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from radstat_server.analyses.diagnostic import ratios, subgroups
from radstat_server.analyses.diagnostic.post_test import curves_of
from radstat_server.analyses.diagnostic.two_by_two import (
    CallRule,
    TwoByTwo,
    from_columns,
    from_counts,
)
from radstat_server.analyses.repeated_ids import REGRESSION_OR_MRMC, Ids
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing, plural
from radstat_server.numerics.binomial_limits import clopper_pearson, wilson
from radstat_server.postestimation.interactions import Findings, Subgroups, refuse_as_by

Shares = Mapping[str, tuple[int, int]]  # Each measure's numerator and denominator.

INTERVALS = {"exact": "exact (Clopper-Pearson)", "wilson": "Wilson"}
# Against a comparator that is no reference standard, these three alone mean anything.
_AS_AGREEMENT = {"sensitivity": "ppa", "specificity": "npa", "accuracy": "overall_agreement"}


def diagnostic_accuracy(
    *,
    data: Table | None,
    truth: str | None,
    test: str | None,
    positive: str | None,
    test_positive: str | None,
    threshold: float | None,
    direction: schema.ScoreDirection,
    indeterminate: Sequence[str],
    tp: int | None,
    fp: int | None,
    fn: int | None,
    tn: int | None,
    indeterminate_diseased: int | None,
    indeterminate_healthy: int | None,
    reference_standard: bool,
    prevalence: float | None,
    interval: schema.DiagnosticAccuracyInterval,
    conf_level: float,
    curves: bool,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
    by: str | None,
) -> schema.DiagnosticAccuracyResponse:
    if prevalence is not None and not reference_standard:
        raise InvalidInput(
            "prevalence", "Predictive values need a reference standard; leave out `prevalence`."
        )
    notes = Notes(as_r=as_r)
    rule = CallRule(test_positive, threshold, direction, indeterminate)
    cells = {"tp": tp, "fp": fp, "fn": fn, "tn": tn}
    undecided = (indeterminate_diseased, indeterminate_healthy)
    estimate, within = partial(proportion, interval=interval, level=conf_level), Findings()
    if data is None:
        _refuse_column_options(positive, rule)
        table = from_counts(cells, undecided[0] or 0, undecided[1] or 0)
    elif any(count is not None for count in (*cells.values(), *undecided)):
        raise InvalidInput("data", "Give a table or counts such as `tp`, not both.")
    elif truth is None or test is None:
        unset = "truth" if truth is None else "test"
        raise InvalidInput(unset, f"`{unset}` is required with a table; set it to a column.")
    else:
        table, calls, states = from_columns(data[truth], data[test], positive, rule, notes)
        Ids(id_columns, independent).refuse_repeats(data, [truth, test], REGRESSION_OR_MRMC)
        if by:
            refuse_as_by(by, truth=truth, test=test)
            groups = Subgroups.of(data[by], np.isin(calls, (0, 1)) & ~np.isnan(states), notes)
            named = ("sensitivity", "specificity") if reference_standard else ("ppa", "npa")
            classes = dict(zip(named, (states == 1, states == 0), strict=True))
            within = subgroups.of_calls(groups, classes, calls == states, estimate)

    def proportions(shares: Shares) -> list[Estimate]:
        if not reference_standard:
            shares = {_AS_AGREEMENT[name]: shares[name] for name in _AS_AGREEMENT}
        return [estimate(name, *share) for name, share in shares.items()]

    measures = proportions(shares_of(table))
    at_prevalence: list[Estimate] = []
    with_indeterminate, post_test = [], []
    if reference_standard:
        by_ratio, at_prevalence = _ratios(table, prevalence, conf_level, notes.corrections)
        measures += by_ratio
        if curves:
            post_test = curves_of(positive=by_ratio[0], negative=by_ratio[1])
    total = table.determinate + table.indeterminate
    if table.indeterminate:
        with_indeterminate = [
            estimate("indeterminate", table.indeterminate, total),
            *proportions(_shares_with_indeterminate(table)),
        ]
    caution(table, measures, notes)
    subject = "Diagnostic accuracy" if reference_standard else "Agreement with a comparator"
    what_if = "" if prevalence is None else f"; given prevalence {prevalence:g}"
    return schema.DiagnosticAccuracyResponse(
        info=notes.info(
            method=f"{subject}, with {INTERVALS[interval]} intervals for proportions{what_if}",
            n=total,
            positive=table.positive,
            conf_level=conf_level,
            r_call=f"{table.r_code}\n"
            f'summary(epiR::epi.tests(counts, method = "{interval}", conf.level = {conf_level!r}))',
        ),
        counts=_matrix(table, reference_standard),
        measures=measures,
        at_prevalence=at_prevalence,
        n_indeterminate=table.indeterminate,
        with_indeterminate=with_indeterminate,
        curves=post_test,
        subgroups=within.subgroups,
        interactions=within.interactions,
        **{measure.term: measure for measure in measures},
    )


def _refuse_column_options(positive: str | None, rule: CallRule) -> None:
    if positive is not None or rule != CallRule(None, None, "higher", ()):
        raise InvalidInput(
            "data",
            "`positive`, `test_positive`, `threshold`, `direction` and `indeterminate` "
            "describe columns; leave them out with counts.",
        )


def _ratios(
    t: TwoByTwo, prevalence: float | None, level: float, corrections: Corrections
) -> tuple[list[Estimate], list[Estimate]]:
    """Both likelihood ratios and the odds ratio; and the predictive values at `prevalence`."""
    plus, minus, odds = ratios.on_log_scale(t, level)
    sound = (
        ratios.recovered(plus, t.tp, t.fp, t, level),
        ratios.recovered(minus, t.fn, t.tn, t, level),
    )
    rows = corrections.rows(
        "measures", ratios.OF_LIKELIHOOD_RATIOS, sound=sound, in_r=(plus, minus)
    )
    bounded = ratios.with_empty_cell(odds, t, level)
    rows.append(corrections.row("measures", ratios.OF_ODDS_RATIO, sound=bounded, in_r=odds))
    if prevalence is None:
        return rows, []
    return rows, corrections.rows(
        "at_prevalence",
        ratios.OF_LIKELIHOOD_RATIOS,
        sound=ratios.predictive_values(prevalence, *sound),
        in_r=ratios.predictive_values(prevalence, plus, minus),
    )


def shares_of(t: TwoByTwo) -> Shares:
    return {
        "sensitivity": (t.tp, t.tp + t.fn),
        "specificity": (t.tn, t.tn + t.fp),
        "ppv": (t.tp, t.tp + t.fp),
        "npv": (t.tn, t.tn + t.fn),
        "accuracy": (t.tp + t.tn, t.determinate),
        "prevalence": (t.tp + t.fn, t.determinate),
    }


def _shares_with_indeterminate(t: TwoByTwo) -> Shares:
    return {
        "sensitivity": (t.tp, t.tp + t.fn + t.indeterminate_diseased),
        "specificity": (t.tn, t.tn + t.fp + t.indeterminate_healthy),
        "accuracy": (t.tp + t.tn, t.determinate + t.indeterminate),
    }


def proportion(
    term: str, events: int, n: int, interval: schema.DiagnosticAccuracyInterval, level: float
) -> Estimate:
    if n == 0:
        return Estimate(term=term)
    low, high = (clopper_pearson if interval == "exact" else wilson)(events, n, level)
    return Estimate(term=term, estimate=events / n, conf_low=low, conf_high=high)


def _matrix(t: TwoByTwo, reference_standard: bool) -> schema.Matrix:
    rows = {"test positive": (t.tp, t.fp), "test negative": (t.fn, t.tn)}
    if t.indeterminate:
        rows["indeterminate"] = (t.indeterminate_diseased, t.indeterminate_healthy)
    return schema.Matrix(
        row_names=list(rows),
        column_names=["diseased", "healthy"]
        if reference_standard
        else ["comparator positive", "comparator negative"],
        values=np.array(list(rows.values()), dtype=float).ravel(),
    )


def caution(t: TwoByTwo, measures: Sequence[Estimate], notes: Notes) -> None:
    if t.indeterminate:
        notes.warn(
            WarningCode.INDETERMINATE,
            f"The measures leave out {plural(t.indeterminate, 'indeterminate result')}, which "
            "can flatter the test; report the figures that count them as errors too.",
        )
    if unknown := [m.term for m in measures if math.isnan(m.estimate)]:
        notes.warn(
            WarningCode.NOT_ESTIMABLE, f"A count of zero leaves {listing(unknown)} undefined."
        )
    known = [m for m in measures if m.term not in unknown]
    if bare := [m.term for m in known if math.isnan(m.conf_low + m.conf_high)]:
        notes.warn(
            WarningCode.ZERO_CELL, f"A count of zero leaves {listing(bare)} without an interval."
        )
    if t.tp * t.tn < t.fp * t.fn:
        notes.warn(
            WarningCode.BELOW_CHANCE,
            "The test does worse than chance; check which values were taken as positive.",
        )
