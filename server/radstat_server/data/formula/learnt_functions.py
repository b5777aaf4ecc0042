"""The functions that learn from the fitted rows, and treat new rows by what they learnt."""

from collections.abc import Callable
from typing import Any

import numpy as np

from radstat_server.data.formula import time_functions
from radstat_server.data.formula.context import Context
from radstat_server.data.formula.values import (
    Basis,
    Constant,
    Misuse,
    Value,
    constants,
    flag,
    numbers,
    times_of,
    whole,
)
from radstat_server.data.table import Numbers
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bases import OrthogonalPolynomials, Spline, quantile_knots

_HIGHEST_DEGREE = 20
_MOST_SPLINE_COLUMNS = 100


def _known(context: Context, x: Value) -> Floats:
    values = context.positions(x)
    if np.isinf(values).any() or np.isnan(values).all():
        raise Misuse(f"{context.call.function}() needs finite values")
    return values[~np.isnan(values)]


def summary(
    measure: Callable[[Floats], Any], *, is_location: bool = True
) -> Callable[..., Constant]:
    def summarise(context: Context, x: Value, *, na_rm: Value | None = None) -> Constant:
        def learn() -> Constant:
            known = _known(context, x)
            if len(known) < len(context.positions(x)) and not flag(na_rm, "na.rm", default=False):
                raise Misuse("some values are missing; add na.rm = TRUE")
            if is_location and (times := times_of(x)) is not None:
                return time_functions.summary(times, measure)
            return Constant(tuple(np.atleast_1d(measure(known)).tolist()))

        return context.remember(learn)

    return summarise


def standard_deviation(known: Floats) -> Any:
    return np.sqrt(known.var() * np.divide(len(known), len(known) - 1))


def quantile(
    context: Context, x: Value, probs: Value | None = None, na_rm: Value | None = None
) -> Value:
    shares = np.linspace(0, 1, 5) if probs is None else numbers(probs, "probs")
    if ((shares < 0) | (shares > 1)).any():
        raise Misuse("probs must be from 0 to 1")
    return summary(lambda known: np.quantile(known, shares))(context, x, na_rm=na_rm)


def standardised(
    context: Context, x: Value, center: Value | None = None, scale: Value | None = None
) -> Value:
    def setting(given: Value | None, estimate: float, neutral: float) -> float:
        [choice, *more] = [True] if given is None else constants(given, "center and scale")
        if more or isinstance(choice, str):
            raise Misuse("center and scale are TRUE, FALSE or a number")
        return (estimate if choice else neutral) if isinstance(choice, bool) else choice

    def learn() -> tuple[float, float]:
        known = _known(context, x)
        middle = setting(center, float(known.mean()), 0)
        spread = setting(scale, np.sqrt(((known - middle) ** 2).sum() / max(len(known) - 1, 1)), 1)
        if spread == 0:
            raise Misuse("scale() needs values that differ")
        return middle, spread

    middle, spread = context.remember(learn)
    return Numbers("", (context.positions(x) - middle) / spread)


def _basis(matrix: Floats, x: Value) -> Basis:
    assert isinstance(x, Numbers)
    return Basis("", matrix, x)


def poly(
    context: Context, x: Value, degree: Value | None = None, *, raw: Value | None = None
) -> Value:
    highest = 1 if degree is None else whole(degree, "the degree", 1, _HIGHEST_DEGREE)
    context.reserve(highest)
    if flag(raw, "raw", default=False):
        return _basis(context.positions(x)[:, None] ** np.arange(1, highest + 1), x)

    def learn() -> OrthogonalPolynomials:
        if len(np.unique(known := _known(context, x))) <= highest:
            raise Misuse("the degree must be less than the number of distinct values")
        return OrthogonalPolynomials.on(known, highest)

    return _basis(context.remember(learn)(context.positions(x)), x)


def _spline(
    context: Context,
    x: Value,
    df: Value | None,
    knots: Value | None,
    degree: int,
    intercept: Value | None,
    boundary_knots: Value | None,
    *,
    natural: bool,
) -> Value:
    has_intercept = flag(intercept, "intercept", default=False)
    fewest = (1 if natural else degree) + has_intercept  # The columns without interior knots.

    def learn() -> Spline:
        known = _known(context, x)
        boundary = np.array([known.min(), known.max()])
        if boundary_knots is not None:
            boundary = np.sort(numbers(boundary_knots, "Boundary.knots"))
        covered = ((boundary[0] <= known) & (known <= boundary[-1])).any()
        if not (len(boundary) == 2 and 0 < np.ptp(boundary) < np.inf and covered):
            raise Misuse("a spline needs two different boundary knots, with values between them")
        if knots is not None:
            interior = np.sort(numbers(knots, "knots"))
        else:
            columns = fewest if df is None else whole(df, "df", fewest, _MOST_SPLINE_COLUMNS)
            interior = quantile_knots(known, columns - fewest, boundary)
        if ((interior <= boundary[0]) | (interior >= boundary[1])).any():
            raise Misuse(
                "the knots must lie strictly inside the boundary; use fewer, or give knots"
            )
        return Spline(interior, boundary, degree, has_intercept, natural)

    spline = context.remember(learn)
    context.reserve(3 * (fewest + len(spline.interior)))
    return _basis(spline(context.positions(x)), x)


def ns(
    context: Context,
    x: Value,
    df: Value | None = None,
    knots: Value | None = None,
    intercept: Value | None = None,
    Boundary_knots: Value | None = None,
) -> Value:
    return _spline(context, x, df, knots, 3, intercept, Boundary_knots, natural=True)


def bs(
    context: Context,
    x: Value,
    df: Value | None = None,
    knots: Value | None = None,
    degree: Value | None = None,
    intercept: Value | None = None,
    Boundary_knots: Value | None = None,
) -> Value:
    order = 3 if degree is None else whole(degree, "the degree", 1, _HIGHEST_DEGREE)
    return _spline(context, x, df, knots, order, intercept, Boundary_knots, natural=False)
