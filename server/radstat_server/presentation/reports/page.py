"""A result as HTML: a page of its own, or a notebook's cell. Jinja escapes every value."""

import base64
import io
import warnings
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import jinja2

from radstat import bounds, printing
from radstat.errors import RadstatError
from radstat.records import Record, Result, Rows
from radstat_server.presentation import figures
from radstat_server.presentation.reports import calls, facts
from radstat_server.presentation.reports.tables import Column, Table, holds_tables, table_of, tables

_ROWS_ON_A_PAGE, _ROWS_IN_A_NOTEBOOK, _MOST_COLUMNS = 500, 60, 30
_HEADINGS = {
    "std_error": "SE",
    "p_value": "P",
    "p_adjusted": "Adjusted P",
    "conf_low": "Lower limit",
    "conf_high": "Upper limit",
    "std_dev": "SD",
    **{name: name for name in ("n", "df", "df2")},
    **{name: name.upper() for name in ("sd", "tp", "fn", "tn", "fp")},
}


@dataclass(frozen=True)
class _Shown:
    title: str
    header: Sequence[str] = ()
    rows: Sequence[Sequence[str]] = ()
    is_text: Sequence[bool] = ()
    note: str = ""


@dataclass(frozen=True)
class _Picture:
    caption: str
    svg: str = ""  # In base 64. As an image it cannot clash with the page or with another figure.
    remark: str = ""


@cache
def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["inert"] = printing.inert
    return environment.get_template(name)


def page(result: Result) -> str:
    return _template("page.html").render(
        _content(result, _ROWS_ON_A_PAGE),
        command=calls.rpc_of(result).function_name.replace("_", "-"),
        sentences=result.sentences(),
        pictures=[_picture(result, chart) for chart in figures.available(result)],
        settings=facts.settings(result),
        reading=facts.reading(result),
        tables_sent=list(calls.sources(result)),
    )


def notebook_cell(part: Record | Rows[Any]) -> str:
    if isinstance(part, Result):
        return _template("cell.html").render(_content(part, _ROWS_IN_A_NOTEBOOK))
    found = [table_of(part)]
    if isinstance(part, Record) and holds_tables(part):
        found = [replace(table, title=table.title or table.name) for table in tables(part)]
    shown = [_shown(table, _ROWS_IN_A_NOTEBOOK) for table in found]
    return _template("cell.html").render(info=None, tables=shown)


def _content(result: Any, most_rows: int) -> dict[str, Any]:
    return {
        "info": result.info,
        "facts": [(k, f"{v:,}" if isinstance(v, int) else v) for k, v in facts.facts(result)],
        "file_notes": calls.file_notes(result),
        "tables": [_shown(table, most_rows) for table in tables(result) if table.title],
    }


def _picture(result: Result, chart: figures.Chart) -> _Picture:
    image = io.BytesIO()
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        try:
            figure = figures.draw(result, chart.name)
            figure.savefig(image, format="svg", dpi=300, metadata={"Date": None})
        except RadstatError as reason:
            return _Picture(chart.caption, remark=f"Not drawn. {reason}")
    boxes = any("missing from font" in str(warning.message) for warning in caught)
    remark = "Boxes stand for letters that no installed font has." * boxes
    return _Picture(chart.caption, base64.b64encode(image.getvalue()).decode(), remark)


def _shown(table: Table, most_rows: int) -> _Shown:
    if table.title and len(table) == 1 and (described := dict(table.columns).get("description")):
        return _Shown(table.title, note=described[0])
    if table.shape == "values":
        rows = [
            [table.headings.get(name) or _heading(name), printing.cell(name, value)]
            for name, [value] in table.columns
            if name in table.headings or not table.headings
        ]
        return _Shown(table.title, rows=rows, is_text=[True, False])
    columns = [(name, values[:most_rows]) for name, values in table.columns[:_MOST_COLUMNS]]
    if table.shape == "matrix":
        header = [name for name, _ in columns]
        labels, *numbers = (values for _, values in columns)
        if all(x.is_integer() for values in numbers for x in values):
            numbers = [[int(x) for x in values] for values in numbers]
        columns = [("", values) for values in (labels, *numbers)]
    else:
        columns = _limits_beside_estimate(columns)
        header = [_heading(table.headings.get(name, name)) for name, _ in columns]
    cells = [[printing.cell(name, x) for x in values] for name, values in columns]
    names = [name for name, _ in columns]
    for i, row in enumerate(zip(*(values for _, values in columns), strict=True)):
        for name in bounds.absurd_limits(dict(zip(names, row, strict=True))):
            cells[names.index(name)][i] = bounds.UNBOUNDED
    is_text = [any(isinstance(x, str) for x in values) for _, values in columns]
    return _Shown(
        table.title, header, list(zip(*cells, strict=True)), is_text, _cut(table, most_rows)
    )


def _limits_beside_estimate(columns: list[Column]) -> list[Column]:
    """As a journal sets them, and unlike broom, which puts the test between."""
    place = {name: float(i) for i, (name, _) in enumerate(columns)}
    if "estimate" in place:
        place |= {"conf_low": place["estimate"] + 0.1, "conf_high": place["estimate"] + 0.2}
    return sorted(columns, key=lambda column: place[column[0]])


def _cut(table: Table, most_rows: int) -> str:
    lacking = {"rows": len(table) - most_rows, "columns": len(table.columns) - _MOST_COLUMNS}
    if more := " and ".join(f"{n:,} more {what}" for what, n in lacking.items() if n > 0):
        return f"Not shown: {more}. The exported tables have them all."
    return "" if len(table) else "No rows."


def _heading(name: str) -> str:
    if name.startswith("adj_"):
        return f"Adjusted: {_heading(name.removeprefix('adj_'))}"
    if name.startswith("n_"):
        return name.replace("_", " ")
    return _HEADINGS.get(name) or name[:1].upper() + name[1:].replace("_", " ")
