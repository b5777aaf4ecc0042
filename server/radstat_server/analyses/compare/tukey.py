"""Tukey's honest significant differences, for one grouping or a balanced design of several."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import htest, labels
from radstat_server.analyses.compare.means import ROUNDING, moments, warn_constant
from radstat_server.analyses.compare.samples import Sample, left_side, read_groups, several
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import Comparison, Estimate, TukeyHsdResponse, WarningCode
from radstat_server.data.formula import parse_formula
from radstat_server.data.formula.syntax import Node
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics import studentized_range
from radstat_server.numerics.arrays import Floats

_MOST_GROUPS = 100
_MOST_GROUPINGS = 6

Term = Sequence[Node]


@dataclass(frozen=True)
class _Fit:
    samples: Sequence[Sequence[Sample]]  # The groups of each term that is to be compared.
    variance: float
    df: int
    n: int
    left: str  # The outcome in R.


def tukey_hsd(
    *, data: Table, formula: str, which: Sequence[str], conf_level: float
) -> TukeyHsdResponse:
    notes, parsed = Notes(), parse_formula(formula, data)
    assert parsed.response
    terms = parsed.terms.terms
    if strays := [name for name in which if name not in map(_name, terms)]:
        raise InvalidInput(
            "which",
            f"`formula` has no term {listing(strays)}; choose from "
            f"{listing(list(map(_name, terms)))}.",
        )
    chosen = [term for term in terms if not which or _name(term) in which]
    if crossed := sum(map(len, terms)) > 1:
        fit = _balanced(data, parsed.response, terms, chosen, notes)
    else:
        fit = _one_way(data, formula, notes)
    model = f"aov({fit.left} ~ {' + '.join(map(_in_r, terms))}, data)"
    selection = [f"which = {htest.r_vector(map(_in_r, chosen))}"] if which else []
    call = htest.r_call("TukeyHSD", model, *selection, conf_level=conf_level)
    method = "Tukey's honest significant differences; intervals and p-values allow for all pairs"
    info = htest.info(f"{method} of a term" if crossed else method, fit.n, notes, call, conf_level)
    pairs = (pair for samples in fit.samples for pair in itertools.combinations(samples, 2))
    return TukeyHsdResponse(
        info=replace(info, comparisons=[_sides(*pair) for pair in pairs]),
        differences=[
            row
            for term, samples in zip(chosen, fit.samples, strict=True)
            for row in _differences(samples, fit, conf_level, _name(term) if crossed else "")
        ],
        groups=[sample.summary() for samples in fit.samples for sample in samples],
    )


def _sides(earlier: Sample, later: Sample) -> Comparison:
    return labels.comparison(later.group, earlier.group, dash="-")


def _name(term: Term) -> str:
    return ":".join(node.text for node in term)


def _in_r(term: Term) -> str:
    return ":".join(f"factor({node.text})" for node in term)


def _check_groups(name: str, count: int, remedy: str) -> None:
    if count > _MOST_GROUPS:
        raise OverLimit(
            "formula",
            f"{quote(name)} has {count:,} groups and the limit is {_MOST_GROUPS}; "
            f"merge some, or {remedy}.",
        )


def _one_way(data: Table, formula: str, notes: Notes) -> _Fit:
    found = several(data, formula, notes)
    _check_groups(found.grouping, len(found.samples), "use OnewayTest")
    n, means, variances = moments(found, notes, pooled=True)
    df = found.n - len(n)
    pooled = float((n - 1) @ variances) / df
    if (np.sqrt(variances) <= ROUNDING * np.abs(means)).all():
        warn_constant(found, [True] * len(n), notes)
        pooled = math.nan
    return _Fit([found.samples], pooled, df, found.n, found.outcome_code)


def _balanced(
    data: Table, response: Node, terms: Sequence[Term], chosen: Sequence[Term], notes: Notes
) -> _Fit:
    nodes = list(dict.fromkeys(node for term in terms for node in term))
    if len(nodes) > _MOST_GROUPINGS:
        raise OverLimit("formula", f"The limit is {_MOST_GROUPINGS} groupings; name fewer.")
    outcome, factors = read_groups(data, response, nodes, notes)
    outcome.check_arithmetic(notes)
    factors = [factor.without_unused() for factor in factors]
    cells = _cells(outcome.values, factors)
    residuals, df = _residuals(cells, [[nodes.index(node) for node in term] for term in terms])
    if not df:
        raise InvalidInput(
            "formula", "The terms leave no residual degrees of freedom; leave out an interaction."
        )
    variance = float((residuals**2).sum()) / df
    if math.sqrt(variance) <= ROUNDING * np.abs(cells).max():
        notes.warn(
            WarningCode.CONSTANT_COLUMN, f"{outcome.label} is fitted exactly, so there is no test."
        )
        variance = math.nan

    def groups(term: Term) -> list[Sample]:
        axes = [nodes.index(node) for node in reversed(term)]  # The first varies fastest.
        count = math.prod(cells.shape[axis] for axis in axes)
        _check_groups(_name(term), count, "name the other terms in `which`")
        rows = np.moveaxis(cells, axes, range(len(axes))).reshape(count, -1)
        labels = itertools.product(*(factors[axis].levels for axis in axes))
        return [
            Sample(outcome.name, ":".join(label[::-1]), np.sort(values))
            for label, values in zip(labels, rows, strict=True)
        ]

    return _Fit(list(map(groups, chosen)), variance, df, cells.size, left_side(outcome, response))


def _cells(values: Floats, factors: Sequence[Factor]) -> Floats:
    """The values, with an axis for each grouping and a last one within its combinations."""
    shape = [len(factor.levels) for factor in factors]
    if min(shape) < 2:
        lone = factors[shape.index(1)].name
        raise InvalidInput("formula", f"{quote(lone)} has only one group; leave it out.")
    if not len(values) % math.prod(shape):
        cell = np.ravel_multi_index([factor.codes for factor in factors], shape)
        if not np.ptp(np.bincount(cell, minlength=math.prod(shape))):
            return values[np.lexsort([values, cell])].reshape(*shape, -1)
    raise InvalidInput(
        "formula",
        f"The combinations of {listing([factor.name for factor in factors])} have unequal numbers "
        "of complete rows, which confounds their means; use one grouping, or Lm.",
    )


def _residuals(cells: Floats, terms: Sequence[Sequence[int]]) -> tuple[Floats, int]:
    """With their degrees of freedom. Balanced effects are orthogonal, so each is swept out once."""
    effects = {
        axes
        for term in terms
        for size in range(len(term) + 1)
        for axes in itertools.combinations(sorted(term), size)
    }
    for axes in sorted(effects):
        others = tuple(axis for axis in range(cells.ndim) if axis not in axes)
        cells = cells - cells.mean(axis=others, keepdims=True)
    used = sum(math.prod(cells.shape[axis] - 1 for axis in axes) for axes in effects)
    return cells, cells.size - used


def _differences(samples: Sequence[Sample], fit: _Fit, level: float, term: str) -> list[Estimate]:
    k, means = len(samples), [sample.moments()[0] for sample in samples]
    critical = studentized_range.quantile(level, k, fit.df) / math.sqrt(2)

    def compare(i: int, j: int) -> Estimate:
        difference = means[j] - means[i]
        error = math.sqrt(fit.variance * (1 / len(samples[i]) + 1 / len(samples[j])))
        t = difference / error
        return Estimate(
            group=term,
            term=_sides(samples[i], samples[j]).name,
            estimate=difference,
            std_error=error,
            statistic=t,
            df=fit.df,
            p_value=studentized_range.upper(abs(t) * math.sqrt(2), k, fit.df),
            conf_low=difference - critical * error,
            conf_high=difference + critical * error,
        )

    return [compare(i, j) for i, j in itertools.combinations(range(k), 2)]
