"""What any analysis owes to dates and durations: one scale, a stated unit, and true R code."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from radstat_server.analyses.labels import whole_formulas
from radstat_server.answer import r_code
from radstat_server.answer.schema import Info, TimeUnitUse
from radstat_server.data.formula.evaluator import Evaluator, Step
from radstat_server.data.formula.operators import COMPARISONS
from radstat_server.data.formula.penalties import FRAILTIES
from radstat_server.data.formula.steps import Evaluation
from radstat_server.data.formula.syntax import Call, Name, Node
from radstat_server.data.formula.time_functions import R_UNITS, unit_named
from radstat_server.data.formula.values import Basis, Constant, Value, times_of
from radstat_server.data.table import Column, Logicals, Numbers, Table
from radstat_server.data.times import SECONDS_IN, Dates, Durations, Times, not_numbers
from radstat_server.errors import InvalidInput

# Arguments whose columns are neither labels nor scores.
_AMOUNTS = {"time", "reading_time", "weights"}
_CONVERSIONS = {"as.Date", "as.difftime", "difftime"}
_CONVERTS = re.compile("|".join(map(re.escape, _CONVERSIONS)))
_LABELLING = {
    "factor",
    "ordered",
    "as.factor",
    "as.ordered",
    "strata",
    "cluster",
    "is.na",
    *FRAILTIES,
}
_LABELLING |= {"as.character", "interaction", "C"}
# Functions that treat dates and durations alike in R and here, so R needs no conversion.
_KEEP_CLASS = {"I", "Surv", "c", "pmin", "pmax", "min", "max", "mean", "median", "abs"}
_KEEP_CLASS |= {"round", "floor", "ceiling", "trunc"}
_READ_CLASS = {"as.numeric", "unclass", "ns", "bs", "scale", "%in%", *_CONVERSIONS, *COMPARISONS}
_R_NAMES = {unit: name for name, unit in R_UNITS.items()}


def on_one_scale(data: Table, named: Sequence[tuple[str, str]]) -> dict[str, Column]:
    """The durations that arguments name, in the finest of their units: they may be compared."""
    for argument, name in named:
        if argument in _AMOUNTS and isinstance(data[name], Dates):
            raise InvalidInput(argument, f"For `{argument}`, {not_numbers(name)}.")
    spans = {name: column for _, name in named if isinstance(column := data[name], Durations)}
    finest = min((span.unit for span in spans.values()), key=SECONDS_IN.__getitem__, default="")
    if any(argument == "reading_time" for argument, _ in named):
        finest = "seconds"
    return {name: span.counted_in(finest) for name, span in spans.items()}


@dataclass(frozen=True)
class _Use:
    """What the formulas do with time."""

    steps: Sequence[Step]
    variables: Sequence[Times]  # Those that enter the analysis as dates or durations.
    columns: Mapping[str, Times]


def with_units(
    info: Info,
    data: Table,
    newdata: Table | None,
    formulas: Iterable[str],
    named: Sequence[tuple[str, str]],
) -> Info:
    """`named` has each argument that names a column, with that column."""
    timed = {name: column for name, column in data.items() if isinstance(column, Times)}
    if not (timed or (formulas := list(filter(_CONVERTS.search, formulas)))):
        return info
    use = _use_of_time(data, timed, formulas)
    others = {name: column for _, name in named if isinstance(column := data[name], Times)}
    if not (use.steps or use.columns or others):
        return info
    columns = {**use.columns, **others}
    units = {name: x.unit for name, x in columns.items() if isinstance(x, Durations)}
    units |= {x.name: x.unit for x in use.variables if isinstance(x, Dates)}
    for step in use.steps:
        units |= _units_of(step)
    stated = [TimeUnitUse(term=term, unit=unit) for term, unit in units.items()]
    setup = _r_setup(use, others, {"data": data, "newdata": newdata or {}})
    r_call = "\n".join([*setup, info.r_call]) if setup is not None and info.r_call else ""
    return replace(info, time_units=stated, r_call=r_call)


def of_a_step(done: Evaluation, table: str) -> tuple[list[TimeUnitUse], list[str] | None]:
    """The units that a data step chose, and the statements after which R would choose them too."""
    columns = {name: x for name, x in done.sources.items() if isinstance(x, Times)}
    units = {term: unit for step in done.time_steps for term, unit in _units_of(step).items()}
    stated = [TimeUnitUse(term=term, unit=unit) for term, unit in units.items()]
    if isinstance(done.value, Dates) and not done.value.are_days and done.time_steps:
        return stated, None
    return stated, _r_setup(_Use(done.time_steps, (), columns), {}, {table: columns})


def _use_of_time(data: Table, timed: Mapping[str, Times], formulas: Iterable[str]) -> _Use:
    nodes: dict[Node, None] = {}
    for formula in whole_formulas(formulas, data).values():
        nodes |= dict.fromkeys(filter(None, [formula.response, *formula.predictors]))
    evaluator, variables = Evaluator(data, {}), []
    columns: dict[str, Times] = {}
    for node in nodes:
        own = {
            n.name: timed[n.name] for n in node.walk() if isinstance(n, Name) and n.name in timed
        }
        if own or any(isinstance(n, Call) and n.function in _CONVERSIONS for n in node.walk()):
            columns |= own
            if isinstance(value := evaluator.variable(node), Times):
                variables.append(value)
    return _Use(evaluator.time_steps, variables, columns)


def _times_in(values: Iterable[Value]) -> list[Times]:
    return [times for value in values if (times := times_of(value)) is not None]


def _is_plain(value: Value) -> bool:
    """Whether these are numbers without a unit."""
    is_numeric = isinstance(value, Numbers | Constant | Basis) and not isinstance(value, Logicals)
    return is_numeric and times_of(value) is None


def _units_of(step: Step) -> dict[str, str]:
    """The units that this step chose, or on which its numbers depend."""
    given, result = _times_in(step.operands), times_of(step.result)
    dates = [x for x in given if isinstance(x, Dates)]
    if isinstance(result, Durations) and (dates or not given):
        return {step.node.text: result.unit}
    if step.operation == "as.numeric" and len(step.operands) == 2:
        units = next(x for x in step.operands if times_of(x) is None)
        return {step.node.text: unit_named(units)}
    is_shift = step.operation in ("+", "-") and any(map(_is_plain, step.operands))
    return {x.name: x.unit for x in dates if x.name and (is_shift or _is_plain(step.result))}


def _r_setup(
    use: _Use, others: Mapping[str, Times], tables: Mapping[str, Table]
) -> list[str] | None:
    """Statements after which R reads the formulas as radstat did, or None if there are none.

    Left to itself, R picks the unit of a difference by its size, and takes no log of a duration.
    So the columns either keep R's classes for time, or all become plain numbers.
    """
    in_days = [x.unit == "days" for x in use.variables if isinstance(x, Dates)]
    as_numbers = all(in_days) and all(map(_same_with_numbers, use.steps))
    as_numbers &= not any(isinstance(others.get(name), Dates) for name in use.columns)
    as_classes = all(map(_is_as_in_r, use.variables)) and all(map(_same_with_classes, use.steps))
    if not (as_numbers or as_classes):
        return None
    # Some of R's tests take no duration, but its dates make better labels than numbers do.
    has_durations = any(isinstance(x, Durations) for x in use.variables)
    plain = as_numbers and (has_durations or not as_classes)
    lines = []
    for name, times in {**others, **use.columns}.items():
        is_number = plain if name in use.columns else isinstance(times, Durations)
        for table in (table for table, columns in tables.items() if name in columns):
            lines += _r_conversion(f"{table}[[{r_code.string(name)}]]", times, is_number=is_number)
    return lines


def _r_conversion(column: str, times: Times, *, is_number: bool) -> list[str]:
    """R statements that convert the column, and do no harm if they are run twice."""
    if not isinstance(times, Dates):
        unit = r_code.string(_R_NAMES[times.unit])
        number = f"as.numeric({column}, units = {unit})"
        return [f"{column} <- {number if is_number else f'as.difftime({number}, units = {unit})'}"]
    if times.are_days:
        date = f"as.Date({column})"
        return [f"{column} <- {f'as.numeric({date})' if is_number else date}"]
    days = f'as.numeric(as.POSIXct({column}, tz = "UTC")) / 86400'
    return [f"if (!is.numeric({column})) {column} <- {days}"] if is_number else []


def _is_as_in_r(times: Times) -> bool:
    """R counts a date in days, and a date-time in seconds."""
    return not isinstance(times, Dates) or times.unit == ("days" if times.are_days else "seconds")


def _same_with_classes(step: Step) -> bool:
    given, result = _times_in(step.operands), _times_in([step.result])
    dates = [x for x in given if isinstance(x, Dates)]
    operation = step.operation
    if operation in _LABELLING:
        return True
    if not all(x.are_days for x in [*dates, *result] if isinstance(x, Dates)):
        # R reads a quoted time on the clock of the computer, and a date on that of UTC.
        alike = len(dates) == 2 and dates[0].has_zone == dates[1].has_zone
        if operation == "difftime":
            return alike and len(step.operands) == 3
        if operation in COMPARISONS:
            return alike and dates[0].are_days == dates[1].are_days
        return operation in ("I", "as.numeric", "unclass", "ns", "bs", "scale") and _is_as_in_r(
            dates[0]
        )
    if any(_is_quoted_time(x) for x in step.operands) and operation != "as.Date":
        return False
    if operation == "difftime":
        return len(dates) == 2 and len(step.operands) == 3
    if operation in ("+", "-"):
        return not any(map(_is_quoted, step.operands))
    if operation in ("pmin", "pmax"):  # In R the result takes the class of the first argument.
        return times_of(step.operands[0]) is not None
    if operation in ("*", "/"):
        return not dates and bool(result)
    return operation in _KEEP_CLASS | _READ_CLASS


def _same_with_numbers(step: Step) -> bool:
    """With dates and date-times in days, and each duration in its own unit."""
    given = _times_in(step.operands)
    dates = [x for x in given if isinstance(x, Dates)]
    if step.operation == "is.na":
        return True
    if step.operation in _CONVERSIONS or (dates and step.operation in _LABELLING):
        return False
    if step.operation != "Surv" and any(map(_is_quoted, step.operands)):
        return False
    if len({"days" if isinstance(x, Dates) else x.unit for x in given}) > 1:
        return False
    if len({x.has_zone for x in dates}) > 1:
        return not any(x.offsets[~x.missing].any() for x in dates if x.offsets is not None)
    depends_on_unit = bool(_units_of(step)) and not isinstance(step.result, Durations)
    return all(x.unit == "days" for x in dates) or not depends_on_unit


def _is_quoted(value: Value) -> bool:
    return isinstance(value, Constant) and any(isinstance(x, str) for x in value.values)


def _is_quoted_time(value: Value) -> bool:
    return isinstance(value, Constant) and any(":" in str(x) for x in value.values)
