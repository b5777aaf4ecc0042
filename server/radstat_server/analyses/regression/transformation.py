"""`BoxCox`: the power transformation of Box and Cox (1964)."""

import math
from collections.abc import Callable

import numpy as np
import scipy
from scipy import special

from radstat_server.answer import schema
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.models.outcomes import numeric_outcome
from radstat_server.models.problem import prepare
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.distributions import t_quantile

_GRID_POINTS = 41
_PERFECT = 1e-24


def box_cox(
    *, data: Table, formula: str, min: float, max: float, conf_level: float
) -> schema.BoxCoxResponse:
    problem = prepare(data, formula, allow=())
    y, x = numeric_outcome(problem.frame), problem.frame.design().matrix
    if min >= max:
        raise InvalidInput("min", "`min` is not below `max`; lower it.")
    if y.min() <= 0:
        name = quote(problem.frame.response.name)
        raise InvalidInput("formula", f"The outcome {name} must be above 0; add a constant in I().")
    log_likelihood = _profile(x, y)
    powers = np.linspace(min, max, _GRID_POINTS)
    values = np.array([log_likelihood(power) for power in powers])
    if not np.isfinite(values).all():
        raise InvalidInput(
            "formula",
            "At some power the model fits every row exactly; use more rows or fewer terms.",
        )
    power, top = _peak(log_likelihood, powers, values)
    if math.isnan(power):
        problem.notes.warn(
            WarningCode.BOUNDARY,
            "The best power lies outside the range; widen it with `min` and `max`.",
        )
    floor = top - t_quantile((1 + conf_level) / 2, math.inf) ** 2 / 2

    def limit(end: float) -> float:
        if not log_likelihood(end) < floor:
            return math.nan
        return float(scipy.optimize.brentq(lambda p: log_likelihood(p) - floor, end, power))

    def test(null: float) -> schema.HypothesisTest:
        return ratio_test(np.maximum(2 * (top - log_likelihood(null)), 0), 1, 1, None)

    grid = f"lambda = seq({min!r}, {max!r}, 1e-4)"
    r_fit = problem.r_fit("MASS::boxcox", grid, "plotit = FALSE")
    return schema.BoxCoxResponse(
        info=problem.notes.info(
            method=f"Box-Cox transformation of {problem.frame.formula.text}",
            n=problem.n,
            conf_level=conf_level,
            r_call=problem.r_script(f"with({r_fit}, x[which.max(y)])"),
        ),
        power=power,
        conf_low=limit(min),
        conf_high=limit(max),
        log_test=test(0),
        identity_test=test(1),
        powers=powers,
        profile=values - np.fmax(top, values.max()),
    )


def _profile(x: Floats, y: Floats) -> Callable[[float], float]:
    """The log-likelihood of a power, which is NaN where the fit is exact."""
    solution = least_squares.solve(x, y)
    q = x[:, solution.kept] @ solution.inverse_r
    # Over its geometric mean, the outcome's transformation has a Jacobian of 1.
    scaled = y / np.exp(np.log(y).mean())

    def log_likelihood(power: float) -> float:
        z = special.boxcox(scaled, power)
        rss = np.sum((z - q @ (q.T @ z)) ** 2)
        return float(-len(y) / 2 * np.log(rss)) if rss > _PERFECT * (z @ z + len(y)) else math.nan

    return log_likelihood


def _peak(
    log_likelihood: Callable[[float], float], powers: Floats, values: Floats
) -> tuple[float, float]:
    """The best power and its log-likelihood, or NaN if an end of the grid is as good."""
    best = int(values.argmax())
    around = powers[np.clip([best - 1, best + 1], 0, len(powers) - 1)]
    found = scipy.optimize.minimize_scalar(
        lambda power: -log_likelihood(power), bounds=tuple(around), options={"xatol": 1e-9}
    )
    power, top = float(found.x), -float(found.fun)
    return (power, top) if top > values[[0, -1]].max() else (math.nan, math.nan)
