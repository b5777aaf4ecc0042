"""P-values and critical values of t statistics that allow for the others in their family."""

import math

import numpy as np

from radstat_server.numerics import multiplicity, studentized_range
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.bracketing import find_root_outwards
from radstat_server.numerics.distributions import t_quantile, t_upper

_AS_NORMAL = 1e10  # Degrees of freedom that stand for infinity.


def p_values(t: Floats, df: Floats, method: str) -> Floats:
    """Two-sided. `method` is "tukey", "dunnett", or one of `multiplicity`'s."""
    if method in _TAILS and len(t) > 1:
        return _TAILS[method](np.abs(t), len(t), df)
    alone = _alone(np.abs(t), df)
    return alone if method in _TAILS else multiplicity.adjust(alone, method, len(t))


def critical_value(level: float, tests: int, df: float, method: str) -> float:
    """Holm's method has no intervals of its own, and takes Bonferroni's."""
    bonferroni = t_quantile(1 - (1 - level) / 2 / (1 if method == "none" else tests), df)
    if method not in _TAILS or tests == 1 or not 0 < bonferroni < math.inf:
        return bonferroni

    def excess(log_t: float) -> float:
        return (
            1 - max(level, 1e-9) - float(_TAILS[method](np.exp([log_t]), tests, np.array([df]))[0])
        )

    return math.exp(find_root_outwards(excess, math.log(bonferroni) - 0.03, 0.03))


def _alone(t: Floats, df: Floats) -> Floats:
    return np.array([2 * t_upper(*own) for own in zip(t.tolist(), df.tolist(), strict=True)])


def _tukey(t: Floats, pairs: int, df: Floats) -> Floats:
    """For as many means as have so many pairs, which need not be a whole number."""
    means = (1 + math.sqrt(1 + 8 * pairs)) / 2
    return studentized_range.uppers(t * math.sqrt(2), means, np.minimum(df, _AS_NORMAL))


def _dunnett(t: Floats, tests: int, df: Floats) -> Floats:
    """Dunnett's tail lies between Tukey's and Šidák's, and is close to this mean of the two."""
    sidak = -np.expm1(tests * np.log1p(-_alone(t, df)))
    return np.asarray(((tests - 1) * _tukey(t, tests, df) + sidak) / tests)


_TAILS = {"tukey": _tukey, "dunnett": _dunnett}
