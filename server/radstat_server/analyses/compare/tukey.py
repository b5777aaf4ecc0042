"""Tukey's honest significant differences, for one grouping or several."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.analyses import htest, labels
from radstat_server.analyses.compare.means import ROUNDING, moments, warn_constant
from radstat_server.analyses.compare.samples import Sample, left_side, read_groups, several
from radstat_server.answer import r_code
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Comparison, Estimate, TukeyHsdResponse, WarningCode
from radstat_server.data.formula import parse_formula
from radstat_server.data.formula.syntax import Name, Node
from radstat_server.data.table import Column, Factor, Numbers, Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.models.problem import prepare
from radstat_server.models.regression.linear import LeastSquaresFit
from radstat_server.numerics import studentized_range
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.grid import ReferenceGrid

_MOST_GROUPS = 100
_MOST_GROUPINGS = 6

Term = Sequence[Node]


@dataclass(frozen=True)
class _TermMeans:
    """The groups of a term that is to be compared."""

    samples: Sequence[Sample]
    values: Floats
    spread: Floats  # Of each pair: its difference's variance over that of one row.
    are_marginal: bool = False

    @classmethod
    def observed(cls, samples: Sequence[Sample]) -> "_TermMeans":
        shares = 1 / np.array([len(sample) for sample in samples])
        means = np.array([sample.moments()[0] for sample in samples])
        return cls(samples, means, np.add.outer(shares, shares))

    @cached_property
    def comparisons(self) -> list[Comparison]:
        pairs = itertools.combinations(self.samples, 2)
        return [labels.comparison(later.group, earlier.group, dash="-") for earlier, later in pairs]


@dataclass(frozen=True)
class _Anova:
    means: Sequence[_TermMeans]
    variance: float
    df: int
    n: int
    left: str  # The outcome in R.


def tukey_hsd(
    *, data: Table, formula: str, which: Sequence[str], conf_level: float
) -> TukeyHsdResponse:
    notes, parsed = Notes(as_r=False), parse_formula(formula, data)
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
        fit = _crossed(data, parsed.response, terms, chosen, notes)
    else:
        fit = _one_way(data, formula, notes)
    method = "Tukey's honest significant differences; intervals and p-values allow for all pairs"
    method += " of a term" if crossed else ""
    model = f"{fit.left} ~ {' + '.join(map(_in_r, terms))}, data"
    if marginal := fit.means[0].are_marginal:
        method += "; the design is unbalanced, so these are differences of marginal means"
        call = f"fit <- lm({model}); " + "; ".join(_marginal_in_r(x, conf_level) for x in chosen)
    else:
        selection = [f"which = {r_code.vector(map(_in_r, chosen))}"] if which else []
        call = htest.r_call("TukeyHSD", f"aov({model})", *selection, conf_level=conf_level)
    notes.comparisons += [x for means in fit.means for x in means.comparisons]
    of_terms = list(zip(chosen, fit.means, strict=True))
    return TukeyHsdResponse(
        info=notes.info(method=method, n=fit.n, conf_level=conf_level, r_call=call),
        differences=[
            row
            for term, means in of_terms
            for row in _differences(means, fit, conf_level, _name(term) if crossed else "")
        ],
        groups=[x.summary() for means in fit.means for x in means.samples if len(x)],
        marginal_means=[
            Estimate(term=sample.group, group=_name(term), estimate=mean)
            for term, means in of_terms
            for sample, mean in zip(means.samples, means.values.tolist(), strict=True)
            if marginal
        ],
    )


def _marginal_in_r(term: Term, level: float) -> str:
    names = (x.text for node in term for x in node.walk() if isinstance(x, Name))
    means = f"emmeans::emmeans(fit, ~{' * '.join(names)})"
    return f"print(summary(pairs({means}, reverse = TRUE), infer = TRUE, level = {level!r}))"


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


def _one_way(data: Table, formula: str, notes: Notes) -> _Anova:
    found = several(data, formula, notes)
    _check_groups(found.grouping, len(found.samples), "use OnewayTest")
    n, means, variances = moments(found, notes, pooled=True)
    df = found.n - len(n)
    pooled = float((n - 1) @ variances) / df
    if (np.sqrt(variances) <= ROUNDING * np.abs(means)).all():
        warn_constant(found, [True] * len(n), notes)
        pooled = math.nan
    return _Anova([_TermMeans.observed(found.samples)], pooled, df, found.n, found.outcome_code)


def _crossed(
    data: Table, response: Node, terms: Sequence[Term], chosen: Sequence[Term], notes: Notes
) -> _Anova:
    nodes = list(dict.fromkeys(node for term in terms for node in term))
    if len(nodes) > _MOST_GROUPINGS:
        raise OverLimit("formula", f"The limit is {_MOST_GROUPINGS} groupings; name fewer.")
    outcome, factors = read_groups(data, response, nodes, notes)
    outcome.check_arithmetic(notes)
    factors = [factor.without_unused() for factor in factors]
    if lone := [factor.name for factor in factors if len(factor.levels) < 2]:
        raise InvalidInput("formula", f"{quote(lone[0])} has only one group; leave it out.")
    all_axes, own_axes = ([[*map(nodes.index, term)] for term in x] for x in (terms, chosen))
    samples = [
        _samples(_name(term), outcome.name, outcome.values, [factors[axis] for axis in axes])
        for term, axes in zip(chosen, own_axes, strict=True)
    ]
    if (cells := _cells(outcome.values, factors)) is not None:
        residuals, df = _residuals(cells, all_axes)
        squares, means = float((residuals**2).sum()), list(map(_TermMeans.observed, samples))
    else:
        model = _linear_model(outcome.values, factors, all_axes)
        squares, df = model.deviance, model.df_residual
        means = [_marginal(model, *own) for own in zip(own_axes, samples, strict=True)]
        if any(np.isnan(own.values).any() for own in means):
            notes.warn(
                WarningCode.NOT_ESTIMABLE,
                "Some combination of groups has no rows, so some means and differences cannot be "
                "estimated; leave out an interaction, or merge groups.",
            )
    if not df:
        raise InvalidInput(
            "formula", "The terms leave no residual degrees of freedom; leave out an interaction."
        )
    variance = squares / df
    if math.sqrt(variance) <= ROUNDING * np.abs(outcome.values).max():
        notes.warn(
            WarningCode.CONSTANT_COLUMN, f"{outcome.label} is fitted exactly, so there is no test."
        )
        variance = math.nan
    return _Anova(means, variance, df, len(outcome.values), left_side(outcome, response))


def _samples(term: str, name: str, values: Floats, factors: Sequence[Factor]) -> list[Sample]:
    """Of each combination, even an empty one. The first grouping varies fastest."""
    shape = [len(factor.levels) for factor in reversed(factors)]
    _check_groups(term, math.prod(shape), "name the other terms in `which`")
    cell = np.ravel_multi_index([factor.codes for factor in reversed(factors)], shape)
    levels = itertools.product(*(factor.levels for factor in reversed(factors)))
    return [
        Sample(name, ":".join(label[::-1]), np.sort(values[cell == i]))
        for i, label in enumerate(levels)
    ]


def _cells(values: Floats, factors: Sequence[Factor]) -> Floats | None:
    """If balanced: the values, with an axis for each grouping and a last one within the cells."""
    shape = [len(factor.levels) for factor in factors]
    if not len(values) % math.prod(shape):
        cell = np.ravel_multi_index([factor.codes for factor in factors], shape)
        if not np.ptp(np.bincount(cell, minlength=math.prod(shape))):
            return values[np.lexsort([values, cell])].reshape(*shape, -1)
    return None


def _linear_model(
    values: Floats, factors: Sequence[Factor], terms: Sequence[Sequence[int]]
) -> LeastSquaresFit:
    """Its variables are named for their places, whatever they were in the formula."""
    table: dict[str, Column] = {"y": Numbers("y", values)}
    for axis, factor in enumerate(factors):
        levels = [f"level {i}" for i in range(len(factor.levels))]
        table[f"g{axis}"] = Factor(f"g{axis}", levels, factor.codes)
    right = " + ".join(":".join(f"g{axis}" for axis in term) for term in terms)
    return LeastSquaresFit(prepare(table, f"y ~ {right}"))


def _marginal(model: LeastSquaresFit, axes: Sequence[int], samples: Sequence[Sample]) -> _TermMeans:
    rows = ReferenceGrid(model, "formula").means([f"g{axis}" for axis in axes])[0, :, :-1]
    weights = model.parameters.weights(rows)
    covariance = weights @ model.solution.unscaled @ weights.T
    spread = np.add.outer(covariance.diagonal(), covariance.diagonal()) - 2 * covariance
    return _TermMeans(samples, weights @ model.parameters.values, spread, are_marginal=True)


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


def _differences(means: _TermMeans, fit: _Anova, level: float, term: str) -> list[Estimate]:
    samples, k = means.samples, max(int(np.isfinite(means.values).sum()), 2)
    critical = studentized_range.quantile(level, k, fit.df) / math.sqrt(2)
    i, j = np.triu_indices(len(samples), 1)
    differences = means.values[j] - means.values[i]
    errors = np.sqrt(fit.variance * means.spread[i, j])
    p_values = studentized_range.uppers(abs(differences / errors) * math.sqrt(2), k, fit.df)
    columns = (x.tolist() for x in (differences, errors, p_values))
    return [
        Estimate(
            group=term,
            term=sides.name,
            estimate=difference,
            std_error=error,
            statistic=difference / error,
            df=fit.df,
            p_value=p_value,
            conf_low=difference - critical * error,
            conf_high=difference + critical * error,
        )
        for sides, difference, error, p_value in zip(means.comparisons, *columns, strict=True)
    ]
