"""Expressions in words: what a legend calls a variable, and how the methods describe a step."""

import inspect
from collections.abc import Mapping, Sequence

from radstat_server.data.formula.functions import FUNCTIONS
from radstat_server.data.formula.operators import COMPARISONS, label
from radstat_server.data.formula.syntax import Call, Chain, Group, Literal, Name, Node, Unary
from radstat_server.data.table import Label

Labels = Mapping[str, Label]

# After these a variable is still the same thing, in other categories or as a curve.
_SAME_THING = {"I", "factor", "ordered", "as.factor", "as.ordered", "relevel", "as.character"}
_SAME_THING |= {"cut", "fct_collapse", "ns", "bs", "poly", "cluster", "tt", "offset", "as.Date"}
_SAME_THING |= {"round", "floor", "ceiling", "trunc"}
_OPERATORS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "&": "and", "|": "or", "%in%": "="}
_OPERATORS |= {"*": "\N{MULTIPLICATION SIGN}", "%%": "modulo", "%/%": "divided whole by"}
_PHRASES = {
    "log": "log {}",
    "log2": "log2 {}",
    "log10": "log10 {}",
    "log1p": "log (1 + {})",
    "exp": "exponential of {}",
    "sqrt": "square root of {}",
    "abs": "absolute {}",
    "is.na": "{} missing",
    "scale": "standardised {}",
    "floor": "{} rounded down",
    "ceiling": "{} rounded up",
    "trunc": "{} rounded towards 0",
    "as.Date": "{}",
    "min": "least {}",
    "max": "greatest {}",
    "mean": "mean {}",
    "median": "median {}",
    "sd": "SD of {}",
}
_POWERS = {2.0: "squared", 3.0: "cubed"}


def label_of(node: Node, labels: Labels) -> Label:
    """What a table or a legend calls a variable."""
    match node:
        case Name(name=name):
            own = labels.get(name, Label(""))
            return Label(own.text or name, own.unit)
        case Group(inner=inner):
            return label_of(inner, labels)
        case Chain(first=first, rest=(("/", Literal(value=float(size))),)):
            own = label_of(first, labels)
            if size > 1 and size.is_integer() and isinstance(first, Name):
                return Label(own.text, f"{label(size)} {own.unit or 'units'}")
        case Call(function=function) if function in _SAME_THING and not _gives_positions(node):
            return label_of(_subject(node), labels)
        case Call(function="scale", arguments=(_,)):
            return Label(label_of(_subject(node), labels).text, "SD")
        case Call(function="ifelse") if _chooses_text(node):
            names = (x for x in node.walk() if isinstance(x, Name))
            return Label(_listed(list(dict.fromkeys(label_of(x, labels).text for x in names))))
    return Label(in_words(node, labels))


def in_words(node: Node, labels: Labels) -> str:
    match node:
        case Name():
            return label_of(node, labels).text
        case Literal(value=value):
            return label(value) if value == value else "missing"
        case Group(inner=inner):
            return f"({in_words(inner, labels)})"
        case Unary(operator="!", operand=Call(function="is.na") as call):
            return f"{_inside(_subject(call), labels)} known"
        case Unary(operator=operator, operand=operand):
            return ("not " if operator == "!" else operator) + in_words(operand, labels)
        case Chain():
            return _chain(node, labels)
    assert isinstance(node, Call)
    return _call(node, labels)


def _chain(chain: Chain, labels: Labels) -> str:
    words = in_words(chain.first, labels)
    for operator, operand in chain.rest:
        if operator == "^" and isinstance(operand, Literal) and operand.value in _POWERS:
            words += f" {_POWERS[float(operand.value)]}"
        elif operator == "%in%":
            words += f" = {_listed(_items(operand, labels), 'or')}"
        else:
            spelt = "to" if operator == ":" else _OPERATORS.get(operator, operator)
            words += f" {spelt} {in_words(operand, labels)}"
        is_amount = isinstance(operand, Literal) and isinstance(operand.value, float)
        if operator in COMPARISONS and is_amount and isinstance(chain.first, Name):
            words = f"{words} {label_of(chain.first, labels).unit}".rstrip()
    return words


def _call(call: Call, labels: Labels) -> str:
    given, function = _arguments(call), call.function
    words = {key: in_words(node, labels) for key, node in given.items()}
    parts = [in_words(node, labels) for key, node in call.arguments if key is None]
    match function:
        case "c" | "strata" | "cbind":
            return _listed([in_words(node, labels) for node in call.children()])
        case "interaction":
            return f"combination of {_listed(parts)}"
        case "pmin" | "pmax":
            which = "lesser" if function == "pmin" else "greater"
            return f"{which} of {words['x']} and {words['y']}"
        case "ifelse":
            is_nested = isinstance(no := given["no"], Call) and no.function == "ifelse"
            rest = words["no"] if is_nested else f"otherwise {words['no']}"
            return f"{words['yes']} if {words['test']}, {rest}"
        case "difftime":
            return f"{words['time1']} - {words['time2']} in {words.get('units', 'days')}"
        case "fct_collapse":
            groups = (_group(key, node, labels) for key, node in call.arguments if key)
            return f"{parts[0]}, with {'; '.join(groups)}"
        case "cut":
            return _cut(given, labels)
        case "factor" | "ordered" | "as.factor" | "as.ordered":
            return _factor(given, labels)
        case "relevel":
            return f"{words['x']}, with {words['ref']} as the reference"
        case "round":
            step = f"{words['digits']} decimal places" if "digits" in words else "a whole number"
            return f"{_inside(given['x'], labels)} rounded to {step}"
        case "quantile" if "probs" in words:
            return f"the quantiles {words['probs']} of {words['x']}"
        case "I" | "as.character" | "as.numeric" | "as.integer" | "as.difftime":
            unit = f" in {words['units']}" if "units" in words else ""
            return in_words(_subject(call), labels) + unit
        case _ if function in _PHRASES and set(words) <= {"x", "na_rm"}:
            return _PHRASES[function].format(_inside(given["x"], labels))
    shown = (f"{f'{key} ' if key else ''}{in_words(x, labels)}" for key, x in call.arguments)
    return f"{function} ({', '.join(shown)})"


def _group(name: str, members: Node, labels: Labels) -> str:
    if name == "other_level":
        return f"the rest as {in_words(members, labels)}"
    return f"{in_words(members, labels)} as {name}"


def _cut(given: Mapping[str, Node], labels: Labels) -> str:
    subject, breaks = _inside(given["x"], labels), given["breaks"]
    if isinstance(breaks, Literal):
        words = f"{subject}, cut into {breaks.text} intervals of equal width"
    else:
        edges = _listed([x for x in _items(breaks, labels) if x not in ("Inf", "-Inf")])
        side = "above" if "right" in given and given["right"].text in ("FALSE", "F") else "below"
        at = f"{edges} {label_of(given['x'], labels).unit}".rstrip()
        words = f"{subject}, cut at {at} (each cut point in the interval {side} it)"
    if "labels" in given and given["labels"].text not in ("FALSE", "F"):
        return f"{words} into {in_words(given['labels'], labels)}"
    return words


def _factor(given: Mapping[str, Node], labels: Labels) -> str:
    subject = in_words(given["x"], labels)
    levels, names = (_items(given[x], labels) if x in given else [] for x in ("levels", "labels"))
    if names and len(levels) == len(names):
        pairs = [f"{level} as {name}" for level, name in zip(levels, names, strict=True)]
        return f"{subject}, with {_listed(pairs)}"
    words = (
        f"{subject}, in the categories {_listed(levels)}" if levels else f"{subject} as categories"
    )
    return f"{words}, named {_listed(names)}" if names else words


def _arguments(call: Call) -> dict[str, Node]:
    """By the names of the function's parameters. The call has been evaluated, so they fit."""
    parameters = list(inspect.signature(FUNCTIONS[call.function]).parameters)[1:]
    named = {}
    for key, node in call.arguments:
        spelt = (key or "").replace(".", "_")
        if key and (fits := [name for name in parameters if name.startswith(spelt)]):
            named[min(fits, key=len)] = node
    free = (name for name in parameters if name not in named)
    return named | dict(zip(free, (x for key, x in call.arguments if not key), strict=False))


def _subject(call: Call) -> Node:
    first = list(inspect.signature(FUNCTIONS[call.function]).parameters)[1]
    return _arguments(call)[first]


def _gives_positions(call: Call) -> bool:
    names = _arguments(call).get("labels")
    return call.function == "cut" and names is not None and names.text in ("FALSE", "F")


def _chooses_text(call: Call) -> bool:
    choices = (node for key, node in _arguments(call).items() if key != "test")
    return any(isinstance(x, Literal) and isinstance(x.value, str) for x in choices)


def _inside(node: Node, labels: Labels) -> str:
    words = in_words(node, labels)
    return words if isinstance(node, Name | Literal | Group) else f"({words})"


def _items(node: Node, labels: Labels) -> list[str]:
    is_list = isinstance(node, Call) and node.function == "c"
    return [in_words(item, labels) for item in (node.children() if is_list else [node])]


def _listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
