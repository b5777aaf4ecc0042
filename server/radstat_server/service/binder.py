"""Turns a request into an analysis's keyword arguments."""

import importlib
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from typing import Any, NamedTuple

import numpy as np
from google.protobuf.message import DecodeError, Message
from google.protobuf.unknown_fields import UnknownFieldSet

from radstat import contract, naming
from radstat.contract import Argument, Rpc
from radstat_server.analyses import time_units
from radstat_server.data.formula.steps import Steps, parse_steps, refuse_long
from radstat_server.data.table import SentTable, unknown_column
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.limits import LIMITS
from radstat_server.service import linked
from radstat_server.service.settings import Settings
from radstat_server.service.spellings import respell
from radstat_server.service.tables import decode_table

VERSION = version("radstat")
_OUT_OF_MEMORY = "alloc failed"  # Protobuf tells it from a corrupt message only in words.


class BoundCall(NamedTuple):
    keywords: dict[str, Any]
    tables: dict[str, SentTable]  # Those among the keywords.
    steps: Steps  # That the tables have been through.
    formulas: list[str]
    columns: list[tuple[str, str]]  # Each argument that names one, with that column.


@cache
def find_analysis(rpc: Rpc, package: str) -> Callable[..., Any]:
    family = importlib.import_module(f"{package}.{rpc.family}")
    analysis: Callable[..., Any] = getattr(family, rpc.function_name)
    return analysis


def answer_directly(rpc: Rpc, request: Message, settings: Settings) -> bytes:
    """An RPC that is no analysis is a function in this package, of its message and the settings."""
    refuse_unknown_fields(request, "request")
    answer: Message = find_analysis(rpc, "radstat_server.service")(request, settings)
    return answer.SerializeToString()


def parse(rpc: Rpc, payload: bytes) -> Message:
    try:
        request = rpc.request_class.FromString(payload)
    except DecodeError as error:
        if _OUT_OF_MEMORY in str(error):
            raise MemoryError from None
        raise InvalidInput(
            "request", f"The request is not a valid {rpc.name}Request; check the client's protos."
        ) from None
    return request


def refuse_unknown_fields(message: Message, place: str) -> None:
    """An option that this server has never heard of must not be silently ignored."""
    if unknown := UnknownFieldSet(message):
        raise InvalidInput(
            place,
            f"`{place}` has field number {unknown[0].field_number}, which this server ({VERSION}) "
            "does not know; leave it out or upgrade the server.",
        )
    for field, value in message.ListFields():
        if field.message_type:
            for child in value if field.is_repeated else [value]:
                refuse_unknown_fields(child, f"{place}.{field.name}")


def bind(rpc: Rpc, request: Any) -> BoundCall:
    given = {field.name: value for field, value in request.ListFields()}
    tables = {name: decode_table(given[name], name) for name in rpc.tables if name in given}
    refuse_unknown_fields(request, "request")
    steps = _prepare(tables, rpc, request)
    study = linked.among(rpc, tables)
    table = linked.as_one(study) if study else tables.get("data", SentTable())
    call = BoundCall({}, tables, steps, [], [])
    for argument in rpc.arguments:
        if (name := argument.name) not in contract.DATA_STEPS:
            call.keywords[name] = tables[name] if name in tables else _value(argument, given, table)
    for argument in rpc.naming_arguments:
        if value := call.keywords.get(argument.name):
            texts = value if argument.field.is_repeated else [value]
            if argument.options.formula:
                call.formulas.extend(texts)
            elif argument.name != "id_columns":  # Those are checked, not analysed.
                call.columns.extend((argument.name, column) for column in texts)
    if study:
        linked.spell_alike(study, [column for _, column in call.columns])
    elif call.columns:
        table.update(time_units.on_one_scale(table, call.columns))
    return call


def _value(argument: Argument, given: dict[str, Any], table: SentTable) -> Any:
    name = argument.name
    if name in given and argument.field.is_repeated:
        return tuple(_convert(argument, item, table) for item in given[name])
    if name in given:
        return _convert(argument, given[name], table)
    value = argument.default
    if value is None and argument.options.usual_names:
        value = _usual_column(argument, table)
    if value == () and argument.options.usual_names:
        value = tuple(naming.id_columns(argument.options.usual_names, table))
    if value in (None, ()) and argument.options.required:
        raise InvalidInput(name, f"`{name}` is required; set it.")
    return value


def _prepare(tables: dict[str, SentTable], rpc: Rpc, request: Any) -> Steps:
    """Settles the columns' spelling, derives those that the call uses, and picks the rows."""
    steps, sources, data = Steps(), contract.steps_of(request), tables.get("data")
    parsed = parse_steps(sources)
    condition = getattr(request, "subset", "")
    if data is None and (sources or condition):
        name = "derive" if sources else "subset"
        raise InvalidInput(name, f"`{name}` needs a table; set `data`, or leave it out.")
    needed: list[int] = []
    study = linked.among(rpc, tables)
    if data is not None and sources:
        whole = linked.as_one(study) if study else data
        needed = _needed(rpc, request, [*whole, *whole.unsent])
    for table in tables.values():
        respell(table, rpc, request, [sources[place] for place in needed])
    if data is None or not (sources or condition):
        return steps
    new_rows: dict[str, SentTable] = {
        name: tables[name] for name in ("newdata", "validation") if name in tables
    }
    with np.errstate(all="ignore"):
        if study:
            linked.run(steps, [parsed[place] for place in needed], condition, study)
            return steps
        for place in needed:
            steps.derive(*parsed[place], data, new_rows)
        if condition:
            steps.keep_rows(condition, data)
    # A refusal may then point to a derived column that the call misspelt.
    data.unsent = [x for x in naming.with_derived(data.unsent, sources) if x not in data]
    return steps


def _needed(rpc: Rpc, request: Any, headers: list[str]) -> list[int]:
    """The places in `derive` of the steps that the call depends on."""
    for argument in (a for a in rpc.arguments if a.options.formula):
        refuse_long(argument.texts(request), argument.name)
    named, sources = rpc.columns(request, headers), contract.steps_of(request)
    _, needed = naming.traced(named, sources, headers)
    derived = naming.with_derived([], sources)
    unused = set(derived).difference(naming.derived_name(sources[place]) for place in needed)
    # Such a step was probably meant to replace the column, and would silently not.
    if twins := naming.all_meant(unused, named.difference(derived)):
        raise InvalidInput(
            "derive",
            f"The call uses {quote(min(twins))}, and a step that it does not use has nearly that "
            "name; spell the step's name alike to replace the column, or choose another.",
        )
    return needed


def _convert(argument: Argument, value: Any, table: SentTable) -> Any:
    name, field = argument.name, argument.field
    if argument.options.column and value not in table:
        remedy = unknown_column(value, table)
        raise InvalidInput(name, f"The table has no column {quote(value)} (`{name}`); {remedy}")
    if field.enum_type:
        if choice := contract.choice_of(field.enum_type, value):
            return choice
        known = listing(list(contract.choices(field.enum_type)))
        raise InvalidInput(name, f"`{name}` has the unknown value {value}; choose one of {known}.")
    if contract.scalar_type(field) in (int, float) and not argument.admits(value):
        wanted = argument.range_in_words or "that is finite"
        raise InvalidInput(name, f"`{name}` is {value:g}; give a number {wanted}.")
    if argument.options.replicates:
        LIMITS.check("max_replicates", value, name, f"`{name}` is {value:,}", "lower it")
    # Adding 0 turns -0.0, which passes "at least 0" but is negative to NumPy, into 0.0.
    return value + 0.0 if isinstance(value, float) else value


def _usual_column(argument: Argument, table: SentTable) -> str | None:
    name = argument.name
    found = naming.usual_columns(argument.options.usual_names, table)
    if len(found) > 1:
        raise InvalidInput(name, f"Columns {listing(found)} look alike; set `{name}` to one.")
    if not found and argument.options.required:
        raise InvalidInput(
            name,
            f"The table has no column named {' or '.join(argument.options.usual_names)}; "
            f"set `{name}` to one of {listing([*table, *table.unsent])}.",
        )
    return found[0] if found else None
