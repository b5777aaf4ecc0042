"""Columns and data steps, where a study is in several tables that refer to each other's rows."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from radstat import naming
from radstat.contract import Rpc
from radstat_server.data.formula.parser import parse_condition
from radstat_server.data.formula.steps import Steps, refuse_long
from radstat_server.data.formula.syntax import Name, Node
from radstat_server.data.table import SentTable
from radstat_server.errors import listing


def among(rpc: Rpc, given: Mapping[str, Any]) -> list[SentTable]:
    """The linked tables and then `data`; or none, if `data` stands alone."""
    others = [given[name] for name in rpc.linked_tables if given.get(name) is not None]
    return [*others, given["data"]] if others and given.get("data") is not None else []


def as_one(tables: Sequence[SentTable]) -> SentTable:
    """To look names up in: its columns differ in length. Of two spellings, `data`'s stands."""
    whole = SentTable()
    for table in reversed(tables):
        whole |= {name: own for name, own in table.items() if not naming.alike(name, whole)}
        whole.labels = {**table.labels, **whole.labels}
    whole.unsent = list(dict.fromkeys(x for own in tables for x in own.unsent if x not in whole))
    return whole


def spell_alike(tables: Sequence[SentTable], names: Iterable[str]) -> None:
    """One table may have "Case" for another's "case"."""
    for name in names:
        for table in tables:
            if header := naming.meant(name, table):
                table[name] = replace(table[header], name=name)


def run(
    steps: Steps, derived: Sequence[tuple[str, Node]], condition: str, tables: Sequence[SentTable]
) -> None:
    """A column is derived wherever its sources are. The condition marks the first such table."""
    for name, node in derived:
        first, *others = _with_sources(node, tables)
        steps.derive(name, node, first, {})
        for table in others:
            Steps().derive(name, node, table, {})
    if condition:
        refuse_long([condition], "subset")
        table = _with_sources(parse_condition(condition, "subset"), tables)[0]
        table.chosen = steps.rows_meeting(condition, table)


def _with_sources(node: Node, tables: Sequence[SentTable]) -> list[SentTable]:
    names = {x.name for x in node.walk() if isinstance(x, Name)}
    sources = sorted(name for name in names if any(name in table for table in tables))
    if found := [table for table in tables if all(name in table for name in sources)]:
        return found
    raise node.place.error(f"no one table has all of {listing(sources)}; put them in the same")
