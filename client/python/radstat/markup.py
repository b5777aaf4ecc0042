"""A result's tables as a reader sees them, and those as HTML, for a notebook or a report."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from html import escape
from typing import Any

from radstat import bounds, flat_tables, printing
from radstat.flat_tables import Column, FlatTable
from radstat.v1.report_pb2 import JournalRow, JournalTable, ShownTable

_ROWS_IN_A_NOTEBOOK, _MOST_COLUMNS = 60, 30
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
# The classes keep MathJax from typesetting a label's dollar signs. Colours are the notebook's.
_CELL = """<div class="radstat tex2jax_ignore mathjax_ignore">
<style>
.radstat .table { overflow-x: auto; margin-top: 1em; }
.radstat table { margin-left: 0; table-layout: auto; }
.radstat .table .text { text-align: left; }
.radstat .table .number { text-align: right; font-variant-numeric: tabular-nums; }
.radstat .table p, .radstat .warnings p, .radstat .notes p { margin: 0 0 0.3em; }
.radstat .warnings { border-left: 3px solid #d55e00; padding-left: 0.8em; }
.radstat .journal td:first-child, .radstat .journal th:first-child { text-align: left; }
.radstat .journal .indented td:first-child { padding-left: 2em; }
</style>"""


def result_cell(result: Any, file_notes: Sequence[str]) -> str:
    method, *facts = printing.header(result.info)
    tables = map(html, printed_tables(result, _ROWS_IN_A_NOTEBOOK))
    about = f"<p>{'<br>'.join(map(_text, facts))}</p>"
    return _cell([_title(method), about, cautions(result.info, file_notes), *tables])


def part_cell(part: Any) -> str:
    found = [flat_tables.table_of(part)]
    if flat_tables.holds_tables(part):
        found = [replace(x, title=x.title or x.name) for x in flat_tables.tables(part)]
    return _cell(html(shown(table, _ROWS_IN_A_NOTEBOOK)) for table in found)


def paragraphs_cell(paragraphs: Iterable[str]) -> str:
    return _cell(f"<p>{_text(paragraph)}</p>" for paragraph in paragraphs)


def journal_cell(table: JournalTable) -> str:
    return _cell([journal_html(table)])


def cautions(info: Any, file_notes: Sequence[str]) -> str:
    warnings = [warning.message for warning in info.warnings]
    boxes = (("warnings", "Warnings", warnings), ("notes", "Reading the file", file_notes))
    return "\n".join(
        f'<div class="{kind}">{_title(title)}<ul>'
        + "".join(f"<li>{_text(item)}</li>" for item in items)
        + "</ul></div>"
        for kind, title, items in boxes
        if items
    )


def html(table: ShownTable) -> str:
    kinds = ["text" if column.is_text else "number" for column in table.columns]
    headings = [column.heading for column in table.columns]
    rows = list(zip(*(column.cells for column in table.columns), strict=True))
    classes = {"table": True, "long": len(rows) > 25, "wide": len(kinds) > 10}
    lines = [f'<div class="{" ".join(name for name, applies in classes.items() if applies)}">']
    if table.title:
        lines.append(_title(table.title))
    if rows:
        lines.append("<table>")
        if any(headings):
            lines.append(f"<thead><tr>{''.join(map(_th, headings, kinds))}</tr></thead>")
        body = (f"<tr>{''.join(map(_td, row, kinds))}</tr>" for row in rows)
        lines += ["<tbody>", *body, "</tbody>", "</table>"]
    if table.note:
        lines.append(f"<p>{_text(table.note)}</p>")
    return "\n".join([*lines, "</div>"])


def journal_html(table: JournalTable, label: str = "") -> str:
    long = " long" if len(table.rows) > 25 else ""
    return "\n".join(
        [
            f'<div class="table journal{long}">',
            _title(f"{label}. {table.title}" if label else table.title),
            "<table>",
            f"<thead>{''.join(map(_journal_header, table.header))}</thead>",
            "<tbody>",
            *map(_journal_row, table.rows),
            "</tbody>",
            "</table>",
            *(f'<p class="footnote">{_text(note)}</p>' for note in table.footnotes),
            "</div>",
        ]
    )


def _journal_header(row: JournalRow) -> str:
    cells = []
    for text, span in zip(row.cells, row.spans, strict=True):
        kind = ' class="spanning"' if text and span > 1 else ""
        cells.append(f'<th scope="col" colspan="{span}"{kind}>{_text(text)}</th>')
    return f"<tr>{''.join(cells)}</tr>"


def _journal_row(row: JournalRow) -> str:
    kind = "heading" if row.is_heading else "indented" if row.is_indented else "plain"
    return f'<tr class="{kind}">{"".join(f"<td>{_text(cell)}</td>" for cell in row.cells)}</tr>'


def _cell(parts: Iterable[str]) -> str:
    return "\n".join([_CELL, *parts, "</div>"])


def _text(text: str) -> str:
    return escape(printing.inert(text))


def _title(text: str) -> str:
    return f'<p class="title"><strong>{_text(text)}</strong></p>'


def _th(heading: str, kind: str) -> str:
    return f'<th scope="col" class="{kind}">{_text(heading)}</th>'


def _td(cell: str, kind: str) -> str:
    return f'<td class="{kind}{" wordy" if len(cell) > 16 else ""}">{_text(cell)}</td>'


def printed_tables(
    result: Any, most_rows: int, rename: Callable[[str], str] = str
) -> list[ShownTable]:
    """`rename` gives what to show for the name of a term, a group, or a matrix's row or column."""
    titled = (table for table in flat_tables.tables(result) if table.title)
    return [shown(renamed(table, rename), most_rows) for table in titled]


def renamed(table: FlatTable, rename: Callable[[str], str]) -> FlatTable:
    columns = [
        (
            rename(name) if table.shape == "matrix" else name,
            [x and rename(x) for x in cells] if name in ("term", "group", "") else cells,
        )
        for name, cells in table.columns
    ]
    return replace(table, columns=columns)


def shown(table: FlatTable, most_rows: int) -> ShownTable:
    found = ShownTable(name=table.name, title=table.title)
    if table.title and len(table) == 1 and (described := dict(table.columns).get("description")):
        found.note = described[0]
        return found
    if table.shape == "values":
        values = [(n, x) for n, [x] in table.columns if n in table.headings or not table.headings]
        titles = [table.headings.get(name) or _heading(name) for name, _ in values]
        found.columns.add(cells=titles, is_text=True)
        found.columns.add(cells=[printing.cell(name, value) for name, value in values])
        return found
    columns = [(name, values[:most_rows]) for name, values in table.columns[:_MOST_COLUMNS]]
    if table.shape == "matrix":
        headings = [printing.inert(name) for name, _ in columns]
        labels, *numbers = (values for _, values in columns)
        if all(x.is_integer() for values in numbers for x in values):
            numbers = [[int(x) for x in values] for values in numbers]
        columns = [("", values) for values in (labels, *numbers)]
    else:
        columns = _limits_beside_estimate(columns)
        headings = [_heading(table.headings.get(name, name)) for name, _ in columns]
    for heading, (name, cells) in zip(headings, columns, strict=True):
        found.columns.add(
            heading=heading,
            cells=[printing.cell(name, x) for x in cells],
            is_text=any(isinstance(x, str) for x in cells),
        )
    names = [name for name, _ in columns]
    for i, row in enumerate(zip(*(cells for _, cells in columns), strict=True)):
        for name in bounds.absurd_limits(dict(zip(names, row, strict=True))):
            found.columns[names.index(name)].cells[i] = bounds.UNBOUNDED
    found.note = _cut(table, most_rows)
    return found


def _limits_beside_estimate(columns: list[Column]) -> list[Column]:
    """As a journal sets them, and unlike broom, which puts the test between."""
    place = {name: float(i) for i, (name, _) in enumerate(columns)}
    if "estimate" in place:
        place |= {"conf_low": place["estimate"] + 0.1, "conf_high": place["estimate"] + 0.2}
    return sorted(columns, key=lambda column: place[column[0]])


def _cut(table: FlatTable, most_rows: int) -> str:
    if not len(table):
        return "No rows."
    return printing.not_shown(len(table) - most_rows, len(table.columns) - _MOST_COLUMNS)


def _heading(name: str) -> str:
    if name.startswith("adj_"):
        return f"Adjusted: {_heading(name.removeprefix('adj_'))}"
    if name.startswith("n_"):
        return name.replace("_", " ")
    return _HEADINGS.get(name) or name[:1].upper() + name[1:].replace("_", " ")
