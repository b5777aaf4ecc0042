"""Tables of accuracy by regression: each modality's measures, and their differences."""

from radstat import results
from radstat.results import Estimate
from radstat_server.presentation import measures, names
from radstat_server.presentation.call import Settings
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import Layout
from radstat_server.presentation.rounding import with_limits
from radstat_server.presentation.wording import phrases as say

_MEASURES = ("sensitivity", "specificity", "ppv", "npv", "accuracy", "auc", *measures.RATIOS)


def modalities(result: results.AccuracyRegressionResponse, given: Settings) -> Layout:
    table, info = Layout("accuracy", "Diagnostic accuracy"), result.info
    is_single = len(result.modalities) == 1
    shown = [names.shown(info, own.term) for own in result.modalities]
    table.header("Measure", *(["Estimate"] if is_single else shown))
    for key in _MEASURES:
        found = (_cell(key, getattr(own, key)) for own in result.modalities)
        table.row(say.capital(measures.NAMES[key]), *found)
    table.row("Diseased, n", *(f"{own.n_diseased:,}" for own in result.counts))
    table.row("Non-diseased, n", *(f"{own.n_healthy:,}" for own in result.counts))
    table.note(*_notes(result, given, differences=False))
    return table


def pairs(result: results.AccuracyRegressionResponse, given: Settings) -> Layout | None:
    if not result.differences:
        return None
    table, minus = Layout("differences", "Differences in accuracy"), say.compared(result.info)
    table.header("Measure", "Difference", "P value")
    for pair in result.differences:
        table.heading(minus[pair.term])
        for key in _MEASURES:
            row, name = getattr(pair, key), say.capital(measures.NAMES[key])
            p = cells.p_value(row.p_value if row else None)
            table.row(name, _cell(key, row, is_difference=True), p, indented=True)
    table.note(*_notes(result, given, differences=True), cells.UNADJUSTED)
    return table


def _cell(key: str, row: Estimate | None, *, is_difference: bool = False) -> str:
    if row is None:
        return cells.NONE
    if key in measures.RATIOS:
        return with_limits(row, 2, ratio=not is_difference)
    return cells.accuracy(row, is_share=key in measures.SHARES)


def _notes(
    result: results.AccuracyRegressionResponse, given: Settings, *, differences: bool
) -> list[str]:
    prevalence = ""
    if result.prevalence is not None:
        whose = "an assumed" if given["prevalence"] else "the sample's"
        share = cells.percentage(result.prevalence)
        prevalence = f"Accuracy and predictive values hold at {whose} prevalence of {share}%."
    return [
        cells.percentages_note(result.info, differences=differences),
        f"Areas and ratios have their {cells.interval_name(result.info)} in parentheses.",
        prevalence,
        "AUC = area under the one-point ROC curve, the mean of sensitivity and specificity.",
        cells.CI,
    ]
