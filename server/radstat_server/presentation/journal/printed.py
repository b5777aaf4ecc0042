"""Any printed table, set as a journal's, for the parts of a result that have none of their own."""

from dataclasses import replace
from functools import partial

from radstat import flat_tables, markup
from radstat.flat_tables import FlatTable
from radstat.results import Info
from radstat.v1.report_pb2 import JournalTable
from radstat_server.presentation import names
from radstat_server.presentation.answers import Answer
from radstat_server.presentation.journal import cells
from radstat_server.presentation.journal.layout import MOST_ROWS, Layout
from radstat_server.presentation.rounding import limits_heading, signed, with_limits
from radstat_server.presentation.wording.phrases import Limits

_INTERVAL = ("estimate", "conf_low", "conf_high")


def tables(answer: Answer) -> list[JournalTable]:
    found = (table for table in flat_tables.tables(answer.result) if table.title and len(table))
    return [_laid_out(table, answer.result.info) for table in found]


def _laid_out(table: FlatTable, info: Info) -> JournalTable:
    table = markup.renamed(table, partial(names.shown, info))
    has_intervals = table.shape == "rows" and set(_INTERVAL) <= set(dict(table.columns))
    if has_intervals and info.conf_level:
        table = _with_limits_in_cells(table, info)
    if table.shape == "rows":
        table = _with_p_values_rounded(table)
    shown = markup.shown(table, MOST_ROWS)
    layout = Layout(table.name, shown.title)
    if not shown.columns:  # A sentence, such as a design's description.
        layout.header("Description")
        layout.row(shown.note)
        return layout.finished()
    headings = [column.heading for column in shown.columns]
    layout.header(*(["Quantity", "Value"] if table.shape == "values" else headings))
    columns = [x.cells if x.is_text else list(map(signed, x.cells)) for x in shown.columns]
    for row in zip(*columns, strict=True):
        layout.row(*row)
    layout.note(
        cells.CI if has_intervals else "",
        "SE = standard error." if "SE" in headings else "",
        "NA = not estimable, or does not apply." if any("NA" in x for x in columns) else "",
        shown.note,
    )
    return layout.finished()


def _with_limits_in_cells(table: FlatTable, info: Info) -> FlatTable:
    columns = dict(table.columns)
    rows = zip(*(columns[name][:MOST_ROWS] for name in _INTERVAL), strict=True)
    texts = [with_limits(Limits(*row)) for row in rows]
    columns["estimate"] = [*texts, *columns["estimate"][MOST_ROWS:]]
    del columns["conf_low"], columns["conf_high"]
    headings = {**table.headings, "estimate": limits_heading(info)}
    return replace(table, columns=list(columns.items()), headings=headings)


def _with_p_values_rounded(table: FlatTable) -> FlatTable:
    columns = [
        (name, list(map(cells.p_value, values)) if _is_p_value(name) else values)
        for name, values in table.columns
    ]
    return replace(table, columns=columns)


def _is_p_value(name: str) -> bool:
    return name.endswith(("p_value", "p_adjusted"))
