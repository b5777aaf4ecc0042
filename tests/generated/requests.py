"""Request number N of an RPC: a recorded request made awkward, or one built from nothing."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from google.protobuf.message import Message

from radstat import contract
from radstat.contract import Argument, Rpc
from radstat.encoding import encode
from radstat.validation import cases
from tests.generated import arguments, formulas, tables
from tests.generated.tables import Table

_CORPUS = Path(__file__).parents[1] / "recorded"
_SHARE_FROM_NOTHING = 0.15


@dataclass
class Draft:
    rpc: Rpc
    values: dict[str, Any]
    tables: dict[str, Table]

    @property
    def data(self) -> Table:
        return self.tables.get("data", {})

    def texts(self, argument: Argument) -> list[str]:
        value = self.values.get(argument.name)
        return [] if value is None else value if argument.field.is_repeated else [value]

    def used_columns(self) -> list[str]:
        words: list[str] = []
        for argument in self.rpc.arguments:
            if argument.options.column:
                words += self.texts(argument) or argument.options.usual_names
            if argument.options.formula:
                words += (w for text in self.texts(argument) for w in formulas.mentioned(text))
        return [name for name in self.data if name in words]


def generate(rpc: Rpc, number: int) -> Message:
    """The same request for as long as the protos and the recorded cases are the same."""
    rng = Random(f"{rpc.name} {number}")
    recorded = _corpus().get(rpc.name)
    if recorded and rng.random() > _SHARE_FROM_NOTHING:
        original = _recorded(rpc.name, rng.randrange(len(recorded)))
        draft = Draft(rpc, dict(original.values), dict(original.tables))
        changes = rng.choice((1, 1, 2, 2, 3, 4, 6))
    else:
        draft, changes = _from_nothing(rng, rpc), rng.choice((0, 0, 1, 2))
    for _ in range(changes):
        _change(rng, draft)
    request = rpc.request_class(**draft.values)
    for name, table in draft.tables.items():
        tables.encode(table, getattr(request, name))
        if rng.random() < 0.01:
            tables.break_message(rng, getattr(request, name))
    for argument in rpc.arguments:
        if argument.options.replicates and argument.name not in draft.values:
            setattr(request, argument.name, arguments.few_replicates(argument))
    return request


@cache
def _corpus() -> dict[str, list[cases.Case]]:
    found: dict[str, list[cases.Case]] = {}
    for case in cases.load(_CORPUS, cases.KNOWN):
        found.setdefault(case.rpc.name, []).append(case)
    return found


@cache
def _recorded(rpc_name: str, place: int) -> Draft:
    case = _corpus()[rpc_name][place]
    rpc, given = case.rpc, case.arguments()
    frames = {name: tables.from_frame(given.pop(name)) for name in case.table_files}
    for name in (a.name for a in rpc.arguments if a.options.replicates):
        given.pop(name, None)
    request = rpc.request_class.FromString(encode(rpc, given).request)
    values = {f.name: list(value) if f.is_repeated else value for f, value in request.ListFields()}
    return Draft(rpc, values, frames)


def _from_nothing(rng: Random, rpc: Rpc) -> Draft:
    draft, share = Draft(rpc, {}, {}), rng.choice((0.1, 0.3, 0.5))
    usual = [name for a in rpc.arguments for name in a.options.usual_names[:1]]
    for argument in rpc.arguments:
        if contract.is_table(argument.field):
            if argument.options.required or rng.random() < share:
                draft.tables[argument.name] = tables.new_table(rng, [*usual, *"abcdef"])
        elif rng.random() < share or (
            argument.options.required and not argument.options.usual_names
        ):
            value = arguments.new_value(rng, argument, draft.data, draft.used_columns())
            draft.values[argument.name] = value
    return draft


def _change(rng: Random, draft: Draft) -> None:
    chance = rng.random()
    if chance < 0.5 or not draft.data:
        _change_argument(rng, draft)
        return
    used = draft.used_columns() or list(draft.data)
    if chance < 0.53:
        _rename_column(draft, rng.choice(used), rng.choice(tables.ODD_TEXTS))
        return
    key = rng.choice(["data", *draft.tables])
    table = draft.tables[key]
    names = [name for name in used if name in table] or list(table)
    if chance < 0.68:
        draft.tables[key] = tables.spoil_rows(rng, table, rng.choice(names))
    else:
        draft.tables[key] = tables.spoil_column(rng, table, rng.choice(names), rng.choice(names))


def _change_argument(rng: Random, draft: Draft) -> None:
    # Formulas and what is set already come up more often: changing those is seldom refused at once.
    weights = [
        1 + (a.name in draft.values) * (5 if a.options.formula else 1) for a in draft.rpc.arguments
    ]
    [argument] = rng.choices(draft.rpc.arguments, weights)
    name, chance = argument.name, rng.random()
    recorded = _corpus().get(draft.rpc.name)
    if chance < 0.05:
        draft.values.pop(name, None)
        draft.tables.pop(name, None)
    elif chance < 0.25 and recorded:  # Options that are valid, in a combination that is new.
        other = _recorded(draft.rpc.name, rng.randrange(len(recorded)))
        draft.values = other.values | draft.values
    elif not contract.is_table(argument.field):
        old, used = draft.values.get(name), draft.used_columns()
        draft.values[name] = arguments.changed_value(rng, argument, old, draft.data, used)
    elif draft.data:
        draft.tables[name] = tables.spoil_rows(rng, draft.data, rng.choice(list(draft.data)))


def _rename_column(draft: Draft, old: str, new: str) -> None:
    for key, table in draft.tables.items():
        draft.tables[key] = {new if name == old else name: table[name] for name in table}
    for argument in draft.rpc.arguments:
        if argument.options.formula:
            texts = [formulas.renamed(text, old, new) for text in draft.texts(argument)]
        elif argument.options.column:
            named = draft.texts(argument) or [n for n in argument.options.usual_names if n == old]
            texts = [new if text == old else text for text in named]
        else:
            continue
        if texts:
            draft.values[argument.name] = texts if argument.field.is_repeated else texts[0]
