"""Expressions in words: what a legend calls a variable, and how the methods describe a step."""

import inspect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from radstat_server.data.formula.functions import FUNCTIONS
from radstat_server.data.formula.operators import COMPARISONS, label
from radstat_server.data.formula.syntax import Bracketed, Call, Chain, Literal, Name, Node, Unary
from radstat_server.data.formula.terms import Formula, Term
from radstat_server.data.table import Label

TIMES = " \N{MULTIPLICATION SIGN} "  # Between the variables of an interaction.

# After these a variable is still the same thing, in other categories or as a curve.
_SAME_THING = {"I", "factor", "ordered", "as.factor", "as.ordered", "relevel", "as.character"}
_SAME_THING |= {
    "cut",
    "fct_collapse",
    "ns",
    "bs",
    "poly",
    "pspline",
    "cluster",
    "offset",
    "as.Date",
}
_SAME_THING |= {"round", "floor", "ceiling", "trunc", "C"}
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
    "cluster": "clusters of {}",
    "tt": "{} changing with time",
    "min": "least {}",
    "max": "greatest {}",
    "mean": "mean {}",
    "median": "median {}",
    "sd": "SD of {}",
}
_CURVES = {
    "ns": "natural spline",
    "bs": "B-spline",
    "pspline": "penalised spline",
    "poly": "polynomial",
}
_CONTRASTS = {"sum": "sum-to-zero", "helmert": "Helmert", "poly": "polynomial", "SAS": "treatment"}
_OPTIONS = {"Boundary_knots": "boundary knots"}
_POWERS = {2.0: "squared", 3.0: "cubed"}


@dataclass(frozen=True)
class Vocabulary:
    labels: Mapping[str, Label]  # By column.
    # Each part is worded once, or the time would grow exponentially with the nesting.
    said: dict[Node, str] = field(default_factory=dict)


def label_of(node: Node, known: Vocabulary) -> Label:
    """What a table or a legend calls a variable."""
    match node:
        case Name(name=name):
            own = known.labels.get(name, Label(""))
            return Label(own.text or name, own.unit)
        case Bracketed(inner=inner):
            return label_of(inner, known)
        case Chain(first=first, rest=(("/", Literal(value=float(size))),)):
            own = label_of(first, known)
            if size > 1 and size.is_integer() and isinstance(first, Name):
                return Label(own.text, f"{label(size)} {own.unit or 'units'}")
        case Call() if not _is_complete(node):
            pass
        case Call(function="tt"):
            return Label(f"{in_words(_subject(node), known)}, changing with time")
        case Call(function=function) if function in _SAME_THING and not _gives_positions(node):
            return label_of(_subject(node), known)
        case Call(function="scale", arguments=(_,)):
            return Label(label_of(_subject(node), known).text, "SD")
        case Call(function="ifelse") if _chooses_text(node):
            names = (x for x in node.walk() if isinstance(x, Name))
            return Label(_listed(list(dict.fromkeys(label_of(x, known).text for x in names))))
    return Label(in_words(node, known))


def in_words(node: Node, known: Vocabulary) -> str:
    if node not in known.said:
        known.said[node] = _worded(node, known)
    return known.said[node]


def formula_in_words(formula: Formula, known: Vocabulary) -> str:
    """Such as "Size (mm) by dose and age, with random effects for patient"."""

    def term_in_words(term: Term) -> str:
        own = (
            label_of(x, known).shown if isinstance(x, Name) else in_words(x, known) for x in term
        )
        return TIMES.join(own)

    terms = [*formula.terms.terms, *((offset,) for offset in formula.terms.calls("offset"))]
    outcome = [term_in_words((formula.response,))] if formula.response else []
    words = " by ".join(filter(None, [*outcome, _listed([*map(term_in_words, terms)])]))
    extras = [] if formula.terms.intercept else ["no intercept"]
    for random in formula.random:
        slopes = [f"slopes of {term_in_words(term)}" for term in random.effects.terms]
        effects = ["intercepts", *slopes] if random.effects.intercept else slopes
        extras.append(f"random {_listed(effects)} for {term_in_words(random.group)}")
    if formula.error:
        extras.append(f"error strata for {_listed([*map(term_in_words, formula.error.terms)])}")
    return f"{words}, with {_listed(extras)}" if extras else words


def _worded(node: Node, known: Vocabulary) -> str:
    match node:
        case Name():
            return label_of(node, known).text
        case Literal(value=value):
            return label(value) if value == value else "missing"
        case Bracketed(inner=inner):
            return f"({in_words(inner, known)})"
        case Unary(operator="!", operand=Call(function="is.na") as call) if _is_complete(call):
            return f"{_inside(_subject(call), known)} known"
        case Unary(operator=operator, operand=operand):
            return ("not " if operator == "!" else operator) + in_words(operand, known)
        case Chain():
            return _chain(node, known)
    assert isinstance(node, Call)
    return _call(node, known)


def _chain(chain: Chain, known: Vocabulary) -> str:
    words = in_words(chain.first, known)
    for operator, operand in chain.rest:
        if operator == "^" and isinstance(operand, Literal) and operand.value in _POWERS:
            words += f" {_POWERS[float(operand.value)]}"
        elif operator == "%in%":
            words += f" = {_listed(_items(operand, known), 'or')}"
        else:
            spelt = "to" if operator == ":" else _OPERATORS.get(operator, operator)
            words += f" {spelt} {in_words(operand, known)}"
        is_amount = isinstance(operand, Literal) and isinstance(operand.value, float)
        if operator in COMPARISONS and is_amount and isinstance(chain.first, Name):
            words = f"{words} {label_of(chain.first, known).unit}".rstrip()
    return words


def _call(call: Call, known: Vocabulary) -> str:
    given, function = _arguments(call), call.function
    words = {key: in_words(node, known) for key, node in given.items()}
    parts = [in_words(node, known) for key, node in call.arguments if key is None]
    match function:
        case _ if not _is_complete(call):
            pass
        case "c" | "cbind" | "Pair":
            return _listed([in_words(node, known) for node in call.children()])
        case "frailty" | "frailty.gamma" | "frailty.gaussian":
            return f"a frailty for each {words['x']}"
        case "strata":
            return f"strata of {_listed(parts)}"
        case "Surv":
            *times, last = (given[x] for x in ("time", "time2", "event") if x in given)
            span = " to ".join(label_of(time, known).shown for time in times or [last])
            if words.get("type") == "interval":
                return span
            is_event = words.get("type") != "interval2"
            return (
                f"{span} {'until' if is_event else 'to'} {in_words(last, known)}" if times else span
            )
        case "ns" | "bs" | "poly" | "pspline":
            options = [f"{_OPTIONS.get(k, k)} {x}" for k, x in words.items() if k != "x"]
            detail = f" ({', '.join(options)})" if options else ""
            return f"a {_CURVES[function]} of {words['x']}{detail}"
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
        case "fct_collapse" if parts:
            groups = (_group(key, node, known) for key, node in call.arguments if key)
            return f"{parts[0]}, with {'; '.join(groups)}"
        case "cut":
            return _cut(given, known)
        case "factor" | "ordered" | "as.factor" | "as.ordered":
            return _factor(given, known)
        case "offset":
            return f"an offset of {words['object']}"
        case "relevel":
            return f"{words['x']}, with {words['ref']} as the reference"
        case "C":
            return words["object"] + _contrasts(given.get("contr"))
        case "unclass":
            return f"{words['x']} as numbers"
        case "round":
            step = f"{words['digits']} decimal places" if "digits" in words else "a whole number"
            return f"{_inside(given['x'], known)} rounded to {step}"
        case "quantile" if "probs" in words:
            return f"the quantiles {words['probs']} of {words['x']}"
        case "I" | "as.character" | "as.numeric" | "as.integer" | "as.difftime":
            unit = f" in {words['units']}" if "units" in words else ""
            return in_words(_subject(call), known) + unit
        case _ if function in _PHRASES and set(words) <= {"x", "na_rm"}:
            return _PHRASES[function].format(_inside(given["x"], known))
    shown = (f"{f'{key} ' if key else ''}{in_words(x, known)}" for key, x in call.arguments)
    return f"{function} ({', '.join(shown)})"


def _contrasts(contr: Node | None) -> str:
    if contr is None:
        return ""
    name = str(contr.value).removeprefix("contr.") if isinstance(contr, Literal) else "custom"
    return f" ({_CONTRASTS.get(name, name)} contrasts)"


def _group(name: str, members: Node, known: Vocabulary) -> str:
    if name == "other_level":
        return f"the rest as {in_words(members, known)}"
    return f"{in_words(members, known)} as {name}"


def _cut(given: Mapping[str, Node], known: Vocabulary) -> str:
    subject, breaks = _inside(given["x"], known), given["breaks"]
    if isinstance(breaks, Literal):
        words = f"{subject}, cut into {breaks.text} intervals of equal width"
    else:
        edges = _listed([x for x in _items(breaks, known) if x not in ("Inf", "-Inf")])
        side = "above" if "right" in given and given["right"].text in ("FALSE", "F") else "below"
        at = f"{edges} {label_of(given['x'], known).unit}".rstrip()
        words = f"{subject}, cut at {at} (each cut point in the interval {side} it)"
    if "labels" in given and given["labels"].text not in ("FALSE", "F"):
        return f"{words} into {in_words(given['labels'], known)}"
    return words


def _factor(given: Mapping[str, Node], known: Vocabulary) -> str:
    subject = in_words(given["x"], known)
    levels, names = (_items(given[x], known) if x in given else [] for x in ("levels", "labels"))
    if names and len(levels) == len(names):
        pairs = [f"{level} as {name}" for level, name in zip(levels, names, strict=True)]
        return f"{subject}, with {_listed(pairs)}"
    words = (
        f"{subject}, in the categories {_listed(levels)}" if levels else f"{subject} as categories"
    )
    return f"{words}, named {_listed(names)}" if names else words


def _arguments(call: Call) -> dict[str, Node]:
    """By the names of the function's parameters."""
    parameters = [parameter.name for parameter in _parameters(call.function)]
    named = {}
    for key, node in call.arguments:
        spelt = (key or "").replace(".", "_")
        if key and (fits := [name for name in parameters if name.startswith(spelt)]):
            named[min(fits, key=len)] = node
    free = (name for name in parameters if name not in named)
    return named | dict(zip(free, (x for key, x in call.arguments if not key), strict=False))


def _subject(call: Call) -> Node:
    return _arguments(call)[_parameters(call.function)[0].name]


@cache
def _parameters(function: str) -> list[inspect.Parameter]:
    return list(inspect.signature(FUNCTIONS[function]).parameters.values())[1:]


def _is_complete(call: Call) -> bool:
    """A formula that an analysis had no use for was never evaluated, and may be wrong."""
    needed = (x for x in _parameters(call.function) if x.default is x.empty)
    return all(x.name in _arguments(call) for x in needed if x.kind is not x.VAR_KEYWORD)


def _gives_positions(call: Call) -> bool:
    names = _arguments(call).get("labels")
    return call.function == "cut" and names is not None and names.text in ("FALSE", "F")


def _chooses_text(call: Call) -> bool:
    choices = (node for key, node in _arguments(call).items() if key != "test")
    return any(isinstance(x, Literal) and isinstance(x.value, str) for x in choices)


def _inside(node: Node, known: Vocabulary) -> str:
    words = in_words(node, known)
    return words if isinstance(node, Name | Literal | Bracketed) else f"({words})"


def _items(node: Node, known: Vocabulary) -> list[str]:
    is_list = isinstance(node, Call) and node.function == "c"
    return [in_words(item, known) for item in (node.children() if is_list else [node])]


def _listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)
