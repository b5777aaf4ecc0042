"""Any result as flat tables. The protos' sections say which are shown, and under what headings."""

import dataclasses
import itertools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from radstat import printing

Record = Any  # These are known by their shape, since their classes use this module.
Field = dataclasses.Field[Any]
Column = tuple[str, Sequence[Any]]


@dataclass(frozen=True)
class FlatTable:
    name: str  # The field's, after those of the fields that hold it.
    title: str  # Empty for what a printed report leaves out.
    columns: Sequence[Column]  # By field name. A matrix's may repeat.
    headings: Mapping[str, str] = dataclasses.field(default_factory=dict)
    shape: Literal["rows", "values", "matrix"] = "rows"

    def __len__(self) -> int:
        return len(self.columns[0][1]) if self.columns else 0


def tables(record: Record, prefix: str = "") -> Iterator[FlatTable]:
    """In the fields' order. Single values share a table, as do neighbouring lists of one length."""
    parts = [(f, getattr(record, f.name)) for f in dataclasses.fields(record) if f.name != "info"]
    parts = [(field, part) for field, part in parts if part not in (None, (), "")]
    singles = [
        (field, part)
        for field, part in parts
        if not _is_record(part) and not isinstance(part, tuple)
    ]
    in_a_table = [part for _, part in parts if _is_rows(part)]
    for length, grouped in itertools.groupby(parts, lambda x: _list_length(x[1])):
        run = list(grouped)
        if length:
            yield _of_lists(run, prefix)
            continue
        for field, part in run:
            if singles and field is singles[0][0]:
                yield _of_singles(singles, prefix)
            elif _is_rows(part) or (
                _is_record(part)
                and (field.metadata or not any(part in rows for rows in in_a_table))
            ):
                yield from _of_part(field, part, prefix)
    if (info := getattr(record, "info", None)) and info.r_figures:
        r_figures = table_of(info.r_figures)
        yield dataclasses.replace(r_figures, name="r_figures", title=printing.R_FIGURES)


def _is_record(part: Any) -> bool:
    return dataclasses.is_dataclass(part)


def _is_rows(part: Any) -> bool:
    return isinstance(part, tuple) and hasattr(part, "kind")


def _is_grid(part: Any) -> bool:
    return hasattr(part, "row_names")


def _list_length(part: Any) -> int:
    return len(part) if isinstance(part, tuple) and not _is_rows(part) else 0


def _titles(parts: Sequence[tuple[Field, Any]]) -> dict[str, str]:
    return {field.name: field.metadata["title"] for field, _ in parts if field.metadata}


def _of_singles(parts: Sequence[tuple[Field, Any]], prefix: str) -> FlatTable:
    titles = _titles(parts)
    columns = [(field.name, [value]) for field, value in parts]
    return FlatTable(f"{prefix}summary", "Summary" if titles else "", columns, titles, "values")


def _of_lists(parts: Sequence[tuple[Field, Any]], prefix: str) -> FlatTable:
    titles = _titles(parts)
    columns = [(field.name, values) for field, values in parts]
    return FlatTable(prefix + columns[0][0], "; ".join(titles.values()), columns, titles)


def holds_tables(record: Record) -> bool:
    return _is_record(record) and any(_is_rows(x) or _is_grid(x) for x in vars(record).values())


def _of_part(field: Field, part: Any, prefix: str) -> Iterator[FlatTable]:
    name, title = prefix + field.name, field.metadata.get("title", "")
    if holds_tables(part):
        for table in tables(part, f"{name}."):
            own = title if table.shape == "values" else table.title
            yield dataclasses.replace(table, title=own if title and table.title else "")
    else:
        yield dataclasses.replace(table_of(part), name=name, title=title)


def table_of(part: Any) -> FlatTable:
    if _is_grid(part):
        rows, names, values = part.to_dict().values()
        cells = [(name, values[j :: len(names)]) for j, name in enumerate(names)]
        return FlatTable("", "", [("", rows), *cells], shape="matrix")
    columns: dict[str, list[Any]] = {}
    flat = [dict(_flattened(row)) for row in (part if _is_rows(part) else [part])]
    names = list(dict.fromkeys(name for row in flat for name in row))
    for row in flat:
        points = max(1, *map(_list_length, row.values()))
        for name in names:
            value = row.get(name)
            # A list that is one short, as a VGC curve's grades are, starts at the second point.
            spread = [None] * (points - len(value)) + [*value] if isinstance(value, tuple) else None
            columns.setdefault(name, []).extend(spread or [value] * points)
    filled = {name for name in names if any(x not in (None, "") for x in columns[name])}
    if filled & {"conf_low", "conf_high"} or not filled - {"term", "group"}:
        filled |= {"estimate", "conf_low", "conf_high"}  # What is not estimable must show.
    kept = [name for name in names if name in filled]
    kept.sort(key=lambda name: name not in ("table", "group"))
    return FlatTable("", "", [(name, columns[name]) for name in kept], part.headings)


def _flattened(record: Record, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for field in dataclasses.fields(record):
        value = getattr(record, field.name)
        if _is_record(value):
            yield from _flattened(value, f"{prefix}{field.name}_")
        elif not _is_rows(value):
            yield prefix + field.name, value
