"""Tables of accuracy, with cells such as 91.8 (367/400) [88.6, 94.2]."""

import math
from collections.abc import Sequence

from radstat import results
from radstat.results import Estimate
from radstat_server.presentation import measures, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.rounding import limits_heading, signed, with_limits
from radstat_server.presentation.wording import diagnostic
from radstat_server.presentation.wording import phrases as say

_MOST_AS_COLUMNS = 4  # More tests than this get a row each.
_AT_YOUDEN = "The threshold maximises Youden's index in these data, which flatters the measures."
_LOWERED = " Their lower limits allow for that."


def side_by_side(result: results.AccuracyTableResponse, given: Settings) -> Layout:
    table, info = Layout("accuracy", "Diagnostic accuracy"), result.info
    lines: dict[str, dict[str, str]] = {}  # By measure, and then by test.
    caveat = _AT_YOUDEN if given["as_r"] else _AT_YOUDEN + _LOWERED
    for test in result.calls:
        if test.threshold is not None:
            mark = "" if given["thresholds"] else table.mark(caveat)
            lines.setdefault("Threshold", {})[test.term] = _threshold(test) + mark
    for row in result.measures:
        cell = with_limits(row, 3) if row.count is None else cells.share(row, (row.count, row.n))
        lines.setdefault(say.capital(measures.short(row.term)), {})[row.group] = cell
    if any(test.n_indeterminate for test in result.calls):
        lines["Indeterminate, n"] = {x.term: f"{x.n_indeterminate:,}" for x in result.calls}
        table.note("The measures leave out indeterminate results.")

    tests = [test.term for test in result.calls]
    if len(tests) <= _MOST_AS_COLUMNS:
        table.header("Measure", *(names.shown(info, term) for term in tests))
        for name, own in lines.items():
            table.row(name, *(own.get(test, cells.NONE) for test in tests))
    else:
        table.header(say.capital(say.column(info, "each")) or "Test", *lines)
        for term in tests:
            table.row(
                names.shown(info, term), *(own.get(term, cells.NONE) for own in lines.values())
            )
    table.note(cells.percentages_note(info), _limits(given))
    if any(row.term == "auc" for row in result.measures):
        table.note(f"An AUC has its {cells.interval_name(info)} in parentheses.", cells.AUC)
    table.note(cells.CI, "NPV = negative predictive value. PPV = positive predictive value.")
    return table


def _threshold(test: results.TestCalls) -> str:
    assert test.threshold is not None
    if test.grade:
        return f"{test.grade} or {test.direction}"
    if math.isinf(test.threshold):
        return "Every score"
    return _cut(test.threshold, test.direction)


def _cut(threshold: float, direction: str | None) -> str:
    return f"{'≥' if direction == 'higher' else '≤'} {signed(f'{threshold:.7g}')}"


def _limits(given: Settings) -> str:
    return f"Their intervals are {diagnostic.INTERVALS[given['interval']]}."


def one_test(result: results.DiagnosticAccuracyResponse, given: Settings) -> Layout:
    assert result.counts
    tp, fp, fn, tn = map(int, result.counts.values[:4])
    total, info = tp + fp + fn + tn, result.info
    counts = {
        **dict.fromkeys(("sensitivity", "ppa"), (tp, tp + fn)),
        **dict.fromkeys(("specificity", "npa"), (tn, tn + fp)),
        **dict.fromkeys(("accuracy", "overall_agreement"), (tp + tn, total)),
        "ppv": (tp, tp + fp),
        "npv": (tn, tn + fn),
        "prevalence": (tp + fn, total),
    }
    title = (
        "Diagnostic accuracy" if given["reference_standard"] else "Agreement with the comparator"
    )
    table = Layout("accuracy", title)
    table.header("Measure", say.column(info, "test") or "Estimate")
    for row in (row for row in result.measures if row.term in measures.NAMES):
        is_share = row.term in counts
        cell = cells.share(row, counts[row.term]) if is_share else with_limits(row, ratio=True)
        table.row(say.capital(measures.NAMES[row.term]), cell)
    if result.at_prevalence:
        _block(
            table, f"At a prevalence of {say.percent(given['prevalence'])}", result.at_prevalence
        )
    if result.n_indeterminate:
        undecided = say.count(result.n_indeterminate, "indeterminate result")
        _block(table, f"With {undecided} as errors", result.with_indeterminate)
    table.note(cells.percentages_note(info), _limits(given))
    if given["reference_standard"]:
        table.note(f"A ratio has its {cells.interval_name(info)} in parentheses.")
    table.note(*diagnostic.truth_and_calls(result, given), cells.CI)
    return table


def _block(table: Layout, heading: str, rows: Sequence[Estimate]) -> None:
    table.heading(heading)
    for row in (row for row in rows if row.term in measures.SHARES):
        table.row(say.capital(measures.SHARES[row.term]), cells.share(row), indented=True)


def two_areas(result: results.RocTestResponse, given: Settings) -> Layout:
    info, name = result.info, measures.area(given)
    table = Layout("areas", f"Comparison of {name}s")
    p = "P value" if given["alternative"] == "two_sided" else "One-sided P value"
    table.header("Curve", limits_heading(info, say.capital(name)), p)
    for row in result.areas:
        table.row(names.shown(info, row.term), with_limits(row, 3))
    difference = " minus ".join(names.bare(info, x.term) for x in result.areas)
    table.row(difference, with_limits(result, 3), cells.p_value(result.p_value))
    if tested := result.non_inferiority:
        cells.add_non_inferiority(table, tested, given["margin"])
    table.note(diagnostic.uncertainty(given), cells.AUC)
    return table


def one_curve(result: results.RocResponse, given: Settings) -> Layout:
    info = result.info
    table = Layout("accuracy", f"Diagnostic accuracy of {say.column(info, 'score')}")
    table.header("Measure", "Estimate")
    for row in result.areas:
        table.row(say.capital(row.term), with_limits(row, 3))
    for point in result.operating_points:
        table.heading(_operating_point(point, result, given))
        sensitivity, specificity = diagnostic.shares(point)
        table.row("Sensitivity", cells.share(sensitivity), indented=True)
        table.row("Specificity", cells.share(specificity), indented=True)
    table.note(
        f"From {result.n_diseased:,} diseased and {result.n_healthy:,} non-diseased cases.",
        f"An area has its {cells.interval_name(info)} in parentheses.",
        cells.percentages_note(info),
        "A threshold chosen in these data flatters the measures.",
        cells.AUC,
        cells.CI,
    )
    return table


def _operating_point(
    point: results.OperatingPoint, result: results.RocResponse, given: Settings
) -> str:
    name = say.capital(point.term)
    if point.threshold is None or math.isinf(point.threshold):
        return name
    grades = say.grades_from(result.info, given, point.threshold, given["direction"])
    return f"{name}: {grades or _cut(point.threshold, given['direction'])}"


def calibration(result: results.CalibrationResponse, given: Settings) -> Layout:
    info = result.info
    table = Layout("calibration", f"Calibration of {say.column(info, 'probability')}")
    table.header("Measure", limits_heading(info), "Ideal")
    for name, row, ideal in (
        ("Calibration intercept", result.intercept, "0"),
        ("Calibration slope", result.slope, "1"),
        ("Brier score", result.brier, "0"),
        ("Scaled Brier score", result.scaled_brier, "1"),
    ):
        table.row(name, with_limits(row) if row else cells.NONE, ideal)
    tested = say.hypothesis("Spiegelhalter's test", result.spiegelhalter)
    table.note(f"From {say.count(info.n, 'case')}.", tested, cells.CI)
    return table
