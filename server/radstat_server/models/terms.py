"""What the terms of a formula and the columns of its design stand for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from radstat_server.analyses.schema import CoefficientMeaning, NamePart
from radstat_server.data.formula import Basis, Design, ModelFrame, Terms
from radstat_server.data.formula.design import INTERCEPT
from radstat_server.data.formula.syntax import Call, Name, Node, function_of
from radstat_server.data.formula.values import Variable
from radstat_server.data.table import Factor, Logicals
from radstat_server.data.times import Dates, ScaledDates
from radstat_server.numerics.arrays import Floats, Ints

NO_TERMS = Terms((), True, ())
NOT_PREDICTORS = {"strata", "cluster"}
_QUARTILES = {"lower quartile": 0.25, "upper quartile": 0.75}


def calls(frame: ModelFrame, function: str) -> list[Call]:
    """Those in the model: one that was subtracted does not count."""
    nodes = (node for term in frame.formula.terms.terms for node in term)
    return [
        node
        for node in dict.fromkeys(nodes)
        if isinstance(node, Call) and node.function == function
    ]


def refuse_in_interactions(frame: ModelFrame, *functions: str) -> None:
    for term in frame.formula.terms.terms:
        for node in term:
            if len(term) > 1 and function_of(node) in functions:
                raise node.place.error(f"add {function_of(node)}() as a term of its own")


def without_baseline(frame: ModelFrame, terms: Terms | None = None) -> Design:
    """For a model whose thresholds or hazard are its intercept, whatever the formula says."""
    own = replace(terms or frame.formula.terms, intercept=True)
    return frame.design(own, without=NOT_PREDICTORS).without_intercept()


def meanings(frame: ModelFrame, design: Design) -> list[CoefficientMeaning]:
    """Of each column."""
    nodes = {node.text: node for node in frame.values}
    found = [CoefficientMeaning(term=INTERCEPT, role="intercept")] if design.has_intercept else []
    for term in design.terms:
        names = [design.names[j] for j in design.columns_of(term)]
        node, is_basis = nodes.get(term), term in design.bases
        if node is None or is_basis or function_of(node) == "tt":
            found += [
                CoefficientMeaning(
                    term=design.names[j],
                    role="effect",
                    is_basis=is_basis,
                    is_interaction=node is None,
                    parts=[NamePart(variable=x, level=level) for x, level in design.parts[j]],
                )
                for j in design.columns_of(term)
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
    """A spline, a polynomial, an ordered factor, or an interaction with one."""

    name: str
    places: Ints  # Of its coefficients: a line for each linear predictor.
    variable: str = ""
    # By label, such as "III vs I": the difference in the columns. An interaction has none.
    comparisons: Mapping[str, Floats] = field(default_factory=dict)


def basis_terms(
    frame: ModelFrame, design: Design, places: Ints, within: ModelFrame | None = None
) -> list[BasisTerm]:
    """`within` holds some of the frame's rows, and then gives the quartiles."""
    nodes = {node.text: node for node in frame.values}
    found = []
    for name in design.bases:
        own = design.columns_of(name)
        if node := nodes.get(name):
            x = design.matrix[:, own]
            rows = _rows_to_compare(frame.values[node], (within or frame).values[node])
            comparisons = {label: x[i] - x[j] for label, i, j in rows}
            found.append(BasisTerm(name, places[:, own], _variable(node), comparisons))
        else:
            found.append(BasisTerm(name, places[:, own]))
    return found


def _variable(node: Node) -> str:
    if not (isinstance(node, Call) and node.function in ("ns", "bs", "poly")):
        return node.text
    arguments = dict(reversed(node.arguments))
    return (arguments.get("x") or arguments[None]).text


def _rows_to_compare(value: Variable, usual: Variable) -> Iterator[tuple[str, int, int]]:
    """Each level with the first, or the quartiles with the median."""
    if isinstance(value, Factor):
        rows = np.unique(value.codes, return_index=True)[1].tolist()
        for row in rows[1:]:
            level, first = (value.levels[value.codes[i]] for i in (row, rows[0]))
            yield f"{level} vs {first}", row, rows[0]
        return
    assert isinstance(value, Basis)
    assert isinstance(usual, Basis)
    x = value.source.values
    median, *quartiles = np.quantile(
        usual.source.values, [0.5, *_QUARTILES.values()], method="inverted_cdf"
    )
    dated = isinstance(value.source, Dates | ScaledDates)
    for name, quartile in zip(_QUARTILES, quartiles, strict=True):
        if quartile != median:
            label = f"{name} vs median" if dated else _apart(quartile, median)
            yield label, int((x == quartile).argmax()), int((x == median).argmax())


def _apart(first: float, second: float) -> str:
    digits = next(d for d in range(4, 18) if f"{first:.{d}g}" != f"{second:.{d}g}")
    return " vs ".join(f"{float(f'{x:.{digits}g}'):.15g}" for x in (first, second))
