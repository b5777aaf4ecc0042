"""Gives a table's columns the names by which a call knows them, such as `age` for "Age "."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from radstat import naming
from radstat.contract import Rpc
from radstat_server.answer import r_code
from radstat_server.answer.schema import Info
from radstat_server.data.formula.parser import MAX_LENGTH
from radstat_server.data.table import SentTable
from radstat_server.errors import InvalidInput, listing, quote


def respell(table: SentTable, rpc: Rpc, request: Any, steps: Sequence[str]) -> None:
    """`steps` are those of `derive` that the call needs."""
    headers = dict.fromkeys([*table, *table.unsent])
    named: dict[str, str] = {}
    derived = set()
    for step in steps:
        named |= {x: "derive" for x in naming.variables(step, headers) if x not in derived}
        derived.add(naming.derived_name(step))
    named |= {
        name: argument.name
        for argument in rpc.naming_arguments
        if sum(map(len, argument.texts(request))) <= MAX_LENGTH or not argument.options.formula
        for name in argument.names(request, headers)
        if name not in derived
    }
    if not (unknown := [name for name in named if name not in headers and name != "."]):
        return
    alike: dict[str, list[str]] = {}
    for header in headers:
        alike.setdefault(naming.plain(header), []).append(header)
    for name in unknown:
        found = alike.get(naming.plain(name), [])
        if len(found) > 1:
            raise InvalidInput(
                named[name],
                f"The table has no column {quote(name)} (`{named[name]}`), and {listing(found)} "
                "all look like it; write one of them exactly.",
            )
        # A column has one name: a second spelling of it is refused later, as an unknown column.
        if found and found[0] in table and found[0] not in named:
            table.spellings = {found[0]: name, **table.spellings}
    table.labels = {table.spellings.get(x, x): label for x, label in table.labels.items()}
    columns = list(table.items())
    table.clear()
    for header, column in columns:
        name = table.spellings.get(header, header)
        table[name] = replace(column, name=name)


def with_renaming(info: Info, tables: Mapping[str, SentTable]) -> Info:
    """R forgives no spelling, so its code first renames the columns too."""
    statements = [
        f"names({field})[names({field}) == {r_code.string(header)}] <- {r_code.string(name)}"
        for field, table in tables.items()
        for header, name in table.spellings.items()
    ]
    if not (statements and info.r_call):
        return info
    return info.changed(r_call="\n".join([*statements, info.r_call]))
