"""What kind of outcome a column holds, and how a formula must spell it."""

from collections.abc import Sequence
from dataclasses import dataclass

from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data import coding
from radstat_server.data.formula.syntax import spell_name, spell_string
from radstat_server.data.table import Column, Factor, Logicals, Numbers
from radstat_server.errors import InvalidInput, listing, quote

_MOST_GRADES = 11  # As on a scale from 0 to 10.


@dataclass(frozen=True)
class ScaledOutcome:
    scale: schema.OutcomeScale
    in_formula: str
    positive: str = ""


def read_outcome(
    column: Column,
    scale: schema.OutcomeScale | None,
    levels: Sequence[str],
    positive: str | None,
    notes: Notes,
) -> ScaledOutcome:
    values = column.as_factor().without_blank().without_unused().levels
    if len(values) < 2:
        raise InvalidInput(
            "outcome", f"The outcome {quote(column.name)} never varies; send rows that differ."
        )
    if scale is None and (levels or positive):
        scale = "ordinal" if levels else "binary"
    scale = scale or _apparent_scale(column, values, notes)
    for field, given, suits in (("levels", levels, "ordinal"), ("positive", positive, "binary")):
        if given and scale != suits:
            raise InvalidInput(field, f"`{field}` is for an outcome that is {suits}; leave it out.")
    name = spell_name(column.name)
    match scale:
        case "binary":
            return ScaledOutcome(scale, name, coding.two_classes(column, positive, "outcome")[1])
        case "ordinal":
            return ScaledOutcome(scale, _graded(column, values, levels))
        case "nominal":
            return ScaledOutcome(scale, f"factor({name})" if isinstance(column, Numbers) else name)
    if isinstance(column, Factor):
        raise InvalidInput(
            "outcome",
            f"Column {quote(column.name)} is text or a factor ({listing(values)}); send a "
            "continuous outcome as numbers.",
        )
    return ScaledOutcome(scale, name)


def _apparent_scale(column: Column, values: Sequence[str], notes: Notes) -> schema.OutcomeScale:
    if isinstance(column, Factor) and column.ordered:
        return "ordinal"
    if len(values) == 2 or coding.conventional_classes(column) is not None:
        return "binary"
    if isinstance(column, Factor) and not coding.are_numbers(values):
        return "continuous" if coding.looks_measured(column) else "ordinal"
    if len(values) > _MOST_GRADES:
        return "continuous"
    notes.warn(
        WarningCode.SCALE_ASSUMED,
        f"{quote(column.name)} holds only {len(values)} distinct numbers, which are taken as "
        "grades in numerical order; set `scale` if they are measurements or codes.",
    )
    return "ordinal"


def _graded(column: Column, values: Sequence[str], levels: Sequence[str]) -> str:
    name = spell_name(column.name)
    if levels:
        if len(set(levels)) < len(levels) or not set(values) <= set(levels):
            raise InvalidInput(
                "levels", f"`levels` must list each of {listing(values)} once, lowest first."
            )
        as_numbers = type(column) is Numbers and coding.are_numbers(levels)
        spelt = levels if as_numbers else map(spell_string, levels)
        return f"ordered({name}, levels = c({', '.join(spelt)}))"
    if isinstance(column, Numbers):
        return name if isinstance(column, Logicals) else f"ordered({name})"
    if (
        column.ordered
        or coding.are_numbers(values)
        or coding.conventional_classes(column) is not None
    ):
        return name
    raise InvalidInput(
        "levels",
        f"{quote(column.name)} holds {listing(values)}, whose order is unknown; give `levels`, "
        'lowest first, or set `scale` = "nominal".',
    )
