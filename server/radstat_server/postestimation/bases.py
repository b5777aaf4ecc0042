"""What can be said of a term whose columns mean nothing singly.

Those are splines, polynomials, the contrasts of ordered factors, and their interactions.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.inference import Wald, exponentiated, ratio_test
from radstat_server.data.formula import Basis, Design, ModelFrame
from radstat_server.data.formula.syntax import Call, Node
from radstat_server.data.formula.values import Variable
from radstat_server.data.table import Factor
from radstat_server.data.times import Dates, ScaledDates
from radstat_server.models.small_samples import Allowance, chi_squared
from radstat_server.numerics.arrays import Floats

Response = TypeVar("Response")
_QUARTILES = {"lower quartile": 0.25, "upper quartile": 0.75}


@dataclass(frozen=True)
class BasisTerm:
    name: str
    columns: Sequence[str]
    variable: str = ""
    # By label, such as "III vs I": the difference in the columns. An interaction has none.
    comparisons: Mapping[str, Floats] | None = None


def has_bases(frame: ModelFrame) -> bool:
    """Whether it may: this spares building the design again."""
    values = (frame.values[node] for term in frame.formula.terms.terms for node in term)
    return any(isinstance(x, Basis) or (isinstance(x, Factor) and x.ordered) for x in values)


def basis_terms(
    frame: ModelFrame, design: Design | None = None, within: ModelFrame | None = None
) -> list[BasisTerm]:
    """`within` holds some of the frame's rows, and then gives the quartiles."""
    if design is None and not has_bases(frame):
        return []
    design = design or frame.design()
    nodes = {node.text: node for node in frame.values}
    found = []
    for name in design.bases:
        own = design.columns_of(name)
        term = BasisTerm(name, [design.names[j] for j in own])
        if node := nodes.get(name):
            x = design.matrix[:, own]
            rows = _rows_to_compare(frame.values[node], (within or frame).values[node])
            comparisons = {label: x[i] - x[j] for label, i, j in rows}
            term = replace(term, variable=_variable(node), comparisons=comparisons)
        found.append(term)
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


@dataclass(frozen=True)
class Effects:
    """A model's coefficients, as the source of what is said of its bases."""

    rows: Sequence[schema.Estimate]
    covariance: Floats
    level: float
    allowance: Allowance | None = None
    weights: Floats | None = None  # Each coefficient as a combination of the allowance's.

    def _places(self, term: BasisTerm, group: str) -> list[int]:
        own = {row.term: j for j, row in enumerate(self.rows) if row.group == group}
        return [own[name] for name in term.columns] if own.keys() >= {*term.columns} else []

    def _df(self, places: Sequence[int], combinations: Floats) -> float | None:
        if self.allowance and self.weights is not None:
            df = float(self.allowance.df_in_r(combinations @ self.weights[places]).min())
        else:
            df = self.rows[places[0]].df
        return df if math.isfinite(df) else None

    def _values(self, places: Sequence[int]) -> tuple[Floats, Floats]:
        values = np.array([self.rows[j].estimate for j in places])
        return values, self.covariance[np.ix_(places, places)]

    def compared(self, term: BasisTerm, group: str = "") -> dict[str, schema.Estimate]:
        places, found = self._places(term, group), {}
        values, covariance = self._values(places)
        for label, change in (term.comparisons or {}).items():
            row = schema.Estimate(term=f"{term.variable}: {label}", group=group)
            if places and np.isfinite(values).all():
                df = self._df(places, change[None])
                wald = Wald(float(change @ values), float(change @ covariance @ change), df)
                row = wald.test(row.term, self.level, group)
                if self.allowance and self.weights is not None:
                    weights = change[None] @ self.weights[places]
                    [row] = self.allowance.table("bases", [row], weights, self.level)
            found[label] = row
        return found

    def tested(self, term: BasisTerm, groups: Sequence[str]) -> schema.BasisTest:
        places = [j for group in groups for j in self._places(term, group)]
        values, covariance = self._values(places)
        if not (places and np.isfinite(values).all()):
            return schema.BasisTest(term=term.name)
        q, wald = len(places), chi_squared(values, covariance)
        test = ratio_test(wald / q, 1, q, self._df(places, np.eye(q)))
        if self.allowance and self.weights is not None:
            test = self.allowance.test("bases", test, self.weights[places], values)
        return schema.BasisTest(term=term.name, **vars(test))

    def bases(self, terms: Sequence[BasisTerm]) -> schema.Bases | None:
        if not terms:
            return None
        groups = list(dict.fromkeys(row.group for row in self.rows))
        return schema.Bases(
            columns=[name for term in terms for name in term.columns],
            tests=[self.tested(term, groups) for term in terms],
            effects=[row for g in groups for t in terms for row in self.compared(t, g).values()],
        )


def with_bases(
    response: Response,
    terms: Sequence[BasisTerm],
    allowance: Allowance | None = None,
    weights: Floats | None = None,
) -> Response:
    """A model's response with its `bases`, whose effects take their columns' place in `ratios`."""
    if not terms:
        return response
    found: Any = response
    matrix = getattr(found, "vcov", None) or found.covariance
    size, n = len(matrix.row_names), len(found.coefficients)
    # Any thresholds, or a baseline's parameters, come before the coefficients.
    covariance = np.reshape(matrix.values, (size, size))[size - n :, size - n :]
    effects = Effects(found.coefficients, covariance, found.info.conf_level, allowance, weights)
    bases = effects.bases(terms)
    assert bases
    changes: dict[str, Any] = {"bases": bases}
    if ratios := getattr(found, "ratios", None):
        changes["ratios"] = [row for row in ratios if row.term not in bases.columns]
        changes["ratios"] += exponentiated(bases.effects)
        stale = {("ratios", name) for name in bases.columns}
        r_figures = [row for row in found.info.r_figures if (row.table, row.term) not in stale]
        r_figures += [_as_ratio(row) for row in r_figures if row.table == "bases" and row.term]
        changes["info"] = replace(found.info, r_figures=r_figures)
    changed: Response = replace(found, **changes)
    return changed


def _as_ratio(row: schema.RFigures) -> schema.RFigures:
    estimate, low, high = np.exp([row.estimate, row.conf_low, row.conf_high])
    return replace(row, table="ratios", estimate=estimate, conf_low=low, conf_high=high)
