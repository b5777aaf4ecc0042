"""Values for a request's field, from its type and options alone."""

import math
from random import Random
from typing import Any

from radstat import contract
from radstat.contract import Argument
from tests.generated import formulas
from tests.generated.tables import ODD_NUMBERS, ODD_TEXTS, Table, label

_LARGEST_COUNT = 2**32 - 1
_FEW_REPLICATES = 20


def few_replicates(argument: Argument) -> int:
    """Many replicates take long by right, so they would hide the requests that should not."""
    return int(max(argument.bounds.get("at_least", 0), _FEW_REPLICATES))


def new_value(rng: Random, argument: Argument, table: Table, used: list[str]) -> Any:
    """`used` names the columns that the request refers to already."""
    if not argument.field.is_repeated:
        return _scalar(rng, argument, table, used)
    length = rng.choice((1, 2, 2, 2, 3, 4, 4, 6, 9))
    values = [_scalar(rng, argument, table, used) for _ in range(length)]
    tidy = rng.random() < 0.6 and not isinstance(values[0], int)
    return sorted(dict.fromkeys(values)) if tidy else values


def changed_value(rng: Random, argument: Argument, old: Any, table: Table, used: list[str]) -> Any:
    if old and rng.random() < 0.75:
        if argument.field.is_repeated:
            values, place = list(old), rng.randrange(len(old))
            new = _scalar(rng, argument, table, used)
            values[place : place + 1] = rng.choice([[], [new], [new], [new, old[place]]])
            return values
        if argument.options.formula:
            return formulas.edited(rng, old, list(table) or ["x"])
    return new_value(rng, argument, table, used)


def _scalar(rng: Random, argument: Argument, table: Table, used: list[str]) -> Any:
    field, options, names = argument.field, argument.options, list(table) or ["x"]
    if field.enum_type:
        return 99 if rng.random() < 0.02 else rng.choice(field.enum_type.values).number
    kind = contract.scalar_type(field)
    if kind is bool:
        return rng.random() < 0.7
    if kind is int:
        return _count(rng, argument)
    cells = table[rng.choice(used or names)].distinct if table else []
    if kind is float:
        return _number(rng, argument, [cell for cell in cells if isinstance(cell, float)])
    if rng.random() < 0.04:
        return rng.choice(ODD_TEXTS)
    if options.column:
        return rng.choice(names)
    if argument.name in contract.DATA_STEPS:
        return formulas.new_step(rng, names, is_condition=argument.name == "subset")
    if options.formula:
        return formulas.new_formula(rng, names, one_sided=argument.name != "formula")
    level = label(rng.choice(cells or [1.0]))
    if options.label:
        return level
    # Free text names a term or a coefficient, or states a hypothesis about one.
    name = rng.choice(used or names)
    return rng.choice((name, name + level, f"{name} = {rng.choice(ODD_NUMBERS)}", "(Intercept)"))


def _edges(argument: Argument) -> list[float]:
    return [
        edge
        for bound in argument.bounds.values()
        for edge in (bound, math.nextafter(bound, math.inf), math.nextafter(bound, -math.inf))
    ]


def _number(rng: Random, argument: Argument, cells: list[float]) -> float:
    if rng.random() < 0.35:
        odd = [*ODD_NUMBERS, *_edges(argument)]
        admitted = [number for number in odd if argument.admits(number)]
        return rng.choice(admitted if admitted and rng.random() < 0.9 else odd)
    plain = [rng.random(), rng.gauss(0, 2), rng.expovariate(0.1), rng.choice(cells or [1])]
    return rng.choice([number for number in plain if argument.admits(number)] or plain)


def _count(rng: Random, argument: Argument) -> int:
    if argument.options.replicates:
        return rng.choice((*[few_replicates(argument)] * 4, 0, 1, 2, _LARGEST_COUNT))
    least = int(argument.bounds.get("at_least", 0))
    if rng.random() < 0.2:
        edges = [int(bound) + step for bound in argument.bounds.values() for step in (0, 1)]
        return min(rng.choice([*edges, 0, 1000, 10**6, 2**31, _LARGEST_COUNT]), _LARGEST_COUNT)
    return least + rng.choice((0, 0, 1, 1, 2, 3, 5, 8, 20, 60))
