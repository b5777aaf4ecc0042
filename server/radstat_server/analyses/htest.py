"""What the classical tests share: their direction, and the R call that repeats them."""

import math
from collections.abc import Callable

import numpy as np

from radstat_server.answer import r_code
from radstat_server.answer.schema import Alternative, PAdjustMethod, TestMethod
from radstat_server.numerics.arrays import Values
from radstat_server.numerics.distributions import t_upper

_DIRECTIONS = {
    "two_sided": "two-sided",
    "less": "one-sided (less)",
    "greater": "one-sided (greater)",
}

TESTS: dict[TestMethod | None, str] = {
    None: "no test",
    "exact": "exact test",
    "normal": "normal approximation",
    "normal_corrected": "normal approximation with continuity correction",
    "t": "t test",
    "t_approximation": "t approximation",
    "edgeworth": "Edgeworth series",
    "fisher_z": "Fisher's z test",
    "permutation_approximation": "approximate permutation test",
}


def p_value(tails: tuple[Values, Values], alternative: Alternative) -> Values:
    """From the p-values for "less" and for "greater"."""
    less, greater = tails
    if alternative == "two_sided":
        return np.minimum(2 * np.minimum(less, greater), 1.0)
    return less if alternative == "less" else greater


def t_tails(t: float, df: float = math.inf) -> tuple[float, float]:
    return t_upper(-t, df), t_upper(t, df)


def tail_areas(level: float, alternative: Alternative) -> tuple[float, float]:
    """What an interval leaves out below and above."""
    alpha = 1 - level
    if alternative == "two_sided":
        return alpha / 2, alpha / 2
    return (0.0, alpha) if alternative == "less" else (alpha, 0.0)


def limits(
    centre: float, reach: Callable[[float], float], level: float, alternative: Alternative
) -> tuple[float, float]:
    """A symmetric or one-sided interval; `reach` is the distance that leaves out a tail area."""
    below, above = tail_areas(level, alternative)
    distance = reach(max(below, above))
    return centre - distance if below else -math.inf, centre + distance if above else math.inf


def direction(alternative: Alternative) -> str:
    return _DIRECTIONS[alternative]


def r_call(function: str, *code: str, **options: float | str | None) -> str:
    """Here an option's text is a value, and not code."""
    named = {name: r_code.value(given) for name, given in options.items() if given is not None}
    return r_code.call(function, *code, **named)


def r_alternative(alternative: Alternative) -> str:
    return alternative.replace("_", ".")


def r_adjustment(method: PAdjustMethod) -> str:
    return method.upper() if method in ("bh", "by") else method
