"""Lays a result out as text. The protos say which parts are shown, and under what headings."""

import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

WIDTH = 100
Fields = Mapping[str, Any]


def report(result: Fields, sections: Mapping[str, Fields]) -> str:
    info = result["info"]
    blocks = [_header(info)]
    if info["warnings"]:
        lines = [line for warning in info["warnings"] for line in _wrap(warning["message"])]
        blocks.append(["Warnings", *_indent(lines)])
    for name, section in sections.items():
        if (part := result[name]) not in (None, []):
            blocks.append([section["title"], *_indent(_part(part, section))])
    return "\n\n".join("\n".join(block) for block in blocks)


def table(rows: Sequence[Fields], headings: Fields | None = None) -> list[str]:
    """Aligned columns, leaving out those that are empty throughout."""
    names = (
        [name for name in rows[0] if any(r[name] not in (None, "") for r in rows)] if rows else []
    )
    names.sort(key=lambda name: name != "group")
    columns = []
    for name in names:
        values = [row[name] for row in rows]
        cells = [(headings or {}).get(name, name), *(_cell(name, value) for value in values)]
        align = str.ljust if any(isinstance(value, str) for value in values) else str.rjust
        width = max(map(len, cells))
        columns.append([align(cell, width) for cell in cells])
    return ["  ".join(line).rstrip() for line in zip(*columns, strict=True)]


def inert(text: str) -> str:
    """Text in which no character can move the cursor or recolour a terminal."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def _header(info: Fields) -> list[str]:
    facts = [f"{info['n']:,} rows used, {info['n_dropped']:,} dropped"]
    facts += [f"{name}: {info[name]}" for name in ("positive", "reference") if info[name]]
    if info["conf_level"] is not None:
        facts.append(f"{100 * info['conf_level']:g}% intervals")
    if info["seed"] is not None:
        facts.append(f"seed {info['seed']}")
    lines = [*_wrap(info["method"]), *_wrap("; ".join(facts))]
    if columns := [f"{use['argument']} = {use['column']}" for use in info["columns"]]:
        lines += _wrap(f"Columns: {', '.join(columns)}")
    return lines


def _part(part: Any, section: Fields) -> list[str]:
    if isinstance(part, list):
        return table(part, section)
    if not isinstance(part, dict):
        return [_cell("", part)]
    if "description" in part:
        return _wrap(part["description"])
    if "df2" in part:
        return [_test(part)]
    return table([part])


def _test(test: Fields) -> str:
    if test["statistic"] is None:
        return "not estimable"
    degrees = " and ".join(_cell("df", test[df]) for df in ("df", "df2") if test[df] is not None)
    statistic, p = _cell("statistic", test["statistic"]), _cell("p_value", test["p_value"])
    return f"{test['name']} = {statistic}, df {degrees}, p = {p}"


def _cell(name: str, value: Any) -> str:
    if value is None:
        return "NA"
    if isinstance(value, list):
        return f"({len(value)} values)"
    if not isinstance(value, float):
        return inert(str(value))
    if name == "p_value":
        return f"{value:#.3g}"
    if name == "df":
        return f"{value:.2f}".removesuffix(".00") if value < 1e6 else f"{value:.3g}"
    return f"{value:#.4g}".removesuffix(".") if value else "0"


def _wrap(text: str) -> list[str]:
    return textwrap.wrap(inert(text), WIDTH - 2, subsequent_indent="  ")


def _indent(lines: list[str]) -> list[str]:
    return [f"  {line}" for line in lines]
