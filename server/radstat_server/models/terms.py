"""What the terms of a formula and the columns of its design stand for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from radstat_server.answer.schema import CoefficientMeaning, NamePart
from radstat_server.data.formula import Basis, Design, ModelFrame, Terms
from radstat_server.data.formula.contrasts import Contrasted
from radstat_server.data.formula.design import INTERCEPT
from radstat_server.data.formula.penalties import FRAILTIES
from radstat_server.data.formula.syntax import Call, Name, Node, function_of
from radstat_server.data.formula.terms import SPECIALS, Term
from radstat_server.data.formula.values import Variable
from radstat_server.data.table import Factor, Logicals, Numbers
from radstat_server.data.times import Dates, ScaledDates
from radstat_server.numerics.arrays import Floats, Ints

NO_TERMS = Terms((), True, ())
NOT_PREDICTORS = {"strata", "cluster", *FRAILTIES}
_QUARTILES = {"lower quartile": 0.25, "upper quartile": 0.75}


def calls(frame: ModelFrame, function: str) -> list[Call]:
    """Those in the model: one that was subtracted does not count."""
    nodes = (node for term in frame.formula.terms.terms for node in term)
    return list(dict.fromkeys(x for x in nodes if isinstance(x, Call) and x.function == function))


def refuse_in_interactions(frame: ModelFrame, *functions: str) -> None:
    for term in frame.formula.terms.terms:
        for node in term:
            if len(term) > 1 and function_of(node) in functions:
                raise node.place.error(f"add {function_of(node)}() as a term of its own")


def without_baseline(frame: ModelFrame, terms: Terms | None = None) -> Design:
    """For a model whose thresholds or hazard are its intercept, whatever the formula says."""
    own = replace(terms or frame.formula.terms, intercept=True)
    return frame.design(own, without=NOT_PREDICTORS).without_intercept()


def label(term: Term) -> str:
    return ":".join(node.text for node in term)


def in_design(frame: ModelFrame, design: Design) -> list[Term]:
    own = set(design.terms)
    return [term for term in frame.formula.terms.terms if label(term) in own]


def columns_in(frame: ModelFrame, *nodes: Node) -> list[str]:
    names = (part.name for node in nodes for part in node.walk() if isinstance(part, Name))
    return [name for name in dict.fromkeys(names) if name in frame.data]


def _number_behind(frame: ModelFrame, node: Node) -> str | None:
    """The column, if the variable is a numeric function of one numeric column."""
    if function_of(node) in SPECIALS - {"pspline"} or isinstance(
        frame.values[node], Factor | Logicals
    ):
        return None
    columns = columns_in(frame, node)
    return columns[0] if len(columns) == 1 and isinstance(frame.data[columns[0]], Numbers) else None


def wholes(frame: ModelFrame, design: Design) -> dict[str, list[Term]]:
    """The design's terms by name. Those that make one curve, as in x + I(x^2), are joined."""
    alike: dict[frozenset[str | Node], list[Term]] = {}
    for term in in_design(frame, design):
        behind = frozenset(_number_behind(frame, node) or node for node in term)
        alike.setdefault(behind, []).append(term)
    return {" + ".join(map(label, parts)): parts for parts in alike.values()}


def _bases(frame: ModelFrame, design: Design) -> dict[str, list[Term]]:
    are_columns = all(isinstance(node, Name) for node in frame.formula.terms.variables)
    if (are_columns or len(design.terms) < 2) and not design.bases:  # Then no two make a curve.
        return {}
    found = wholes(frame, design).items()
    return {name: parts for name, parts in found if len(parts) > 1 or name in design.bases}


def curved_columns(frame: ModelFrame, design: Design) -> list[str]:
    """Those behind a spline or a polynomial, whether or not it is written out."""
    nodes: list[Node] = []
    for parts in _bases(frame, design).values():
        in_all = set(parts[0]).intersection(*parts)
        own = (node for term in parts for node in term)
        nodes += [x for x in own if x not in in_all or isinstance(frame.values[x], Basis)]
    return list(dict.fromkeys(filter(None, (_number_behind(frame, node) for node in nodes))))


def has_own_contrasts(frame: ModelFrame, design: Design) -> bool:
    nodes = (node for parts in _bases(frame, design).values() for term in parts for node in term)
    return any(isinstance(frame.values[node], Contrasted) for node in nodes)


def meanings(frame: ModelFrame, design: Design) -> list[CoefficientMeaning]:
    """Of each column."""
    nodes = {node.text: node for node in frame.values}
    found = [CoefficientMeaning(term=INTERCEPT, role="intercept")] if design.has_intercept else []
    joined = (label(term) for parts in _bases(frame, design).values() for term in parts)
    in_bases = {*design.bases, *joined}
    for term in design.terms:
        columns = design.columns_of(term).tolist()
        names = [design.names[j] for j in columns]
        node, is_basis = nodes.get(term), term in in_bases
        if node is None or is_basis or function_of(node) == "tt":
            found += [
                CoefficientMeaning(
                    term=design.names[j],
                    role="effect",
                    is_basis=is_basis,
                    is_interaction=node is None,
                    parts=[NamePart(variable=x, level=level) for x, level in design.parts[j]],
                )
                for j in columns
            ]
            continue
        value = frame.value(node)
        levels: list[str | None] = [None]
        if isinstance(value, Factor | Logicals):
            levels = [*value.as_factor().levels]
        reference = levels.pop(0) if len(levels) > len(names) else None
        variable = node.name if isinstance(node, Name) else node.text
        found += [
            CoefficientMeaning(
                term=name, role="effect", variable=variable, level=level, reference=reference
            )
            for name, level in zip(names, levels, strict=True)
        ]
    return found


@dataclass(frozen=True)
class BasisTerm:
    """A spline, a polynomial, a factor without a reference level, or an interaction with one."""

    name: str
    places: Ints  # Of its coefficients: a line for each linear predictor.
    variable: str = ""
    # By label, such as "III vs I": the difference in the columns. An interaction has none.
    comparisons: Mapping[str, Floats] = field(default_factory=dict)

    def name_of(self, comparison: str) -> str:
        return f"{self.variable}: {comparison}"


def basis_terms(
    frame: ModelFrame, design: Design, places: Ints, within: ModelFrame | None = None
) -> list[BasisTerm]:
    """`within` holds some of the frame's rows, and then gives the quartiles."""
    found = []
    for name, parts in _bases(frame, design).items():
        own = np.concatenate([design.columns_of(label(term)) for term in parts])
        [node, *others] = parts[0]
        if others:
            found.append(BasisTerm(name, places[:, own]))
            continue
        if len(parts) > 1:
            [variable] = columns_in(frame, node)
            value: Variable = frame.column(variable)
            usual: Variable = (within or frame).column(variable)
        else:
            variable = _variable(node)
            value, usual = frame.values[node], (within or frame).values[node]
        x = design.matrix[:, own]
        comparisons = {words: x[i] - x[j] for words, i, j in _rows_to_compare(value, usual)}
        found.append(BasisTerm(name, places[:, own], variable, comparisons))
    return found


def _variable(node: Node) -> str:
    if not (isinstance(node, Call) and node.function in ("ns", "bs", "poly", "pspline", "C")):
        return node.text
    arguments = dict(reversed(node.arguments))
    return (arguments.get("x") or arguments.get("object") or arguments.get(None) or node).text


def _rows_to_compare(value: Variable, usual: Variable) -> Iterator[tuple[str, int, int]]:
    """Each level with the first, or the quartiles with the median."""
    if isinstance(value, Factor):
        rows = np.unique(value.codes, return_index=True)[1].tolist()
        for row in rows[1:]:
            level, first = (value.levels[value.codes[i]] for i in (row, rows[0]))
            yield f"{level} vs {first}", row, rows[0]
        return
    source, usual = (x.source if isinstance(x, Basis) else x for x in (value, usual))
    assert isinstance(source, Numbers)
    assert isinstance(usual, Numbers)
    x = source.values
    median, *quartiles = np.nanquantile(
        usual.values, [0.5, *_QUARTILES.values()], method="inverted_cdf"
    )
    dated = isinstance(source, Dates | ScaledDates)
    for name, quartile in zip(_QUARTILES, quartiles, strict=True):
        if quartile != median:
            words = f"{name} vs median" if dated else _apart(quartile, median)
            yield words, int((x == quartile).argmax()), int((x == median).argmax())


def _apart(first: float, second: float) -> str:
    digits = next(d for d in range(4, 18) if f"{first:.{d}g}" != f"{second:.{d}g}")
    return " vs ".join(f"{float(f'{x:.{digits}g}'):.15g}" for x in (first, second))
