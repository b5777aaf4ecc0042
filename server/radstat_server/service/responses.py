"""Turns an analysis's result into a response, with what the binder knows of the call."""

from typing import Any

from radstat import wire
from radstat.contract import Rpc
from radstat_server.analyses import data_steps, labels, time_units
from radstat_server.answer.schema import Info
from radstat_server.service import linked
from radstat_server.service.binder import VERSION, BoundCall
from radstat_server.service.spellings import with_renaming


def respond(rpc: Rpc, call: BoundCall, result: Any) -> bytes:
    if call.keywords.get("data"):
        result = result.changed(info=_with_table_facts(rpc, call, result.info))
    message: Any = rpc.response_class()
    wire.fill(message, result)
    info = message.info
    info.version, info.rpc = VERSION, rpc.name
    for name, column in call.columns:
        info.columns.add(argument=name, column=column)
    serialized: bytes = message.SerializeToString()
    return serialized


def _with_table_facts(rpc: Rpc, call: BoundCall, info: Info) -> Info:
    keywords, formulas = call.keywords, call.formulas
    study = linked.among(rpc, keywords)
    tables = linked.as_one(study) if study else keywords["data"], keywords.get("newdata")
    info = time_units.with_units(info, *tables, formulas, call.columns)
    info = data_steps.with_steps(info, call.steps, formulas)
    info = labels.with_labels(info, *tables, call.columns, keywords.get("formula"), formulas)
    return with_renaming(info, call.tables)
