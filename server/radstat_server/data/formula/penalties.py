"""pspline() and frailty(). What each asks of its penalty is kept with what the formula learnt."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from radstat_server.data.formula.context import Context
from radstat_server.data.formula.factor_functions import as_factor
from radstat_server.data.formula.values import (
    Basis,
    Misuse,
    Value,
    flag,
    number,
    numbers,
    text,
    whole,
)
from radstat_server.data.table import Numbers
from radstat_server.numerics.bases import EvenSpline

FRAILTIES = ("frailty", "frailty.gamma", "frailty.gaussian")
PENALISED = ("pspline", *FRAILTIES)
_MOST_PIECES = 100
_MOST_DENSE_BY_DEFAULT = 5


@dataclass(frozen=True)
class Smoothing:
    of: str  # As R spells it.
    spline: EvenSpline
    df: float
    theta: float | None  # Fixes the penalty, in the place of `df`.

    def in_r(self, theta: float) -> str:
        low, high = self.spline.boundary.tolist()
        shape = f"nterm = {self.spline.pieces}, degree = {self.spline.degree}"
        return f"pspline({self.of}, theta = {theta!r}, {shape}, Boundary.knots = c({low}, {high}))"


@dataclass(frozen=True)
class Frailty:
    of: str
    distribution: Literal["gamma", "gaussian"]
    sparse: bool
    df: float | None  # With neither this nor `theta`, the variance is estimated.
    theta: float | None

    def in_r(self, theta: float) -> str:
        sparse = str(self.sparse).upper()
        return f"frailty.{self.distribution}({self.of}, theta = {theta!r}, sparse = {sparse})"


def _positive(value: Value | None, what: str) -> float | None:
    if value is None:
        return None
    if not 1e-10 <= (found := number(value, what)) <= 1e6:
        raise Misuse(f"{what} must be above 0, and at most a million")
    return found


def _subject(context: Context) -> str:
    arguments = context.call.arguments
    return (dict(arguments).get("x") or next(node for key, node in arguments if not key)).text


def _check_eps(eps: Value | None) -> None:
    """R's tolerance for its search. The search here is carried to its end, which meets any."""
    _positive(eps, "eps")


def pspline(
    context: Context,
    x: Value,
    df: Value | None = None,
    theta: Value | None = None,
    nterm: Value | None = None,
    degree: Value | None = None,
    eps: Value | None = None,
    *,
    Boundary_knots: Value | None = None,
) -> Value:
    values = context.positions(x)

    def learn() -> Smoothing:
        wanted, fixed = 4 if df is None else number(df, "df"), _positive(theta, "theta")
        pieces = 2.5 * wanted if nterm is None else number(nterm, "nterm")
        if not (1 < wanted <= pieces and 3 <= round(pieces) <= _MOST_PIECES):
            raise Misuse(
                f"df must be above 1 and at most nterm, which is from 3 to {_MOST_PIECES} and by "
                "default 2.5 times df; df is not chosen by AIC here"
            )
        if fixed is not None and fixed >= 1:
            raise Misuse("theta must be between 0 and 1")
        ends = np.array([end.reduce(values, initial=np.nan) for end in (np.fmin, np.fmax)])
        if Boundary_knots is not None:
            ends = numbers(Boundary_knots, "Boundary.knots")
        if not (len(ends) == 2 and 0 < ends[1] - ends[0] < np.inf) or np.isinf(values).any():
            raise Misuse("a spline needs finite values, and two boundary knots in rising order")
        order = 3 if degree is None else whole(degree, "the degree", 1, 5)
        spline = EvenSpline(ends, round(pieces), order)
        _check_eps(eps)
        return Smoothing(_subject(context), spline, wanted, fixed)

    spline = context.remember(learn).spline
    context.reserve(3 * spline.width)
    assert isinstance(x, Numbers)
    return Basis("", spline(values), x, [f"ps({x.name}){j + 3}" for j in range(spline.width)])


def frailty(
    context: Context,
    x: Value,
    distribution: Value | None = None,
    *,
    sparse: Value | None = None,
    theta: Value | None = None,
    df: Value | None = None,
    eps: Value | None = None,
    method: Value | None = None,
) -> Value:
    groups = as_factor(x).without_blank()

    def learn() -> Frailty:
        own = context.call.function.partition(".")[2]
        if own and distribution is not None:
            raise Misuse(f"{context.call.function}() takes its options by name")
        name = own or ("gamma" if distribution is None else text(distribution, "distribution"))
        if (is_gamma := "gamma".startswith(name)) == "gaussian".startswith(name):
            raise Misuse('the distribution is "gamma" or "gaussian"')
        if theta is not None and df is not None:
            raise Misuse("give theta or df, not both")
        implied = "em" if is_gamma else "reml"
        if theta is not None or df is not None:
            implied = "df" if theta is None else "fixed"
        if method is not None and text(method, "method") != implied:
            raise Misuse(f'with these arguments the method is "{implied}"; AIC is not offered')
        _check_eps(eps)
        is_many = len(groups.without_unused().levels) > _MOST_DENSE_BY_DEFAULT
        return Frailty(
            _subject(context),
            "gamma" if is_gamma else "gaussian",
            flag(sparse, "sparse", default=is_many),
            _positive(df, "df"),
            _positive(theta, "theta"),
        )

    context.remember(learn)
    return groups
