"""Conditional inference for a 2 x 2 table, from the noncentral hypergeometric distribution."""

import math
import sys
from collections.abc import Callable

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.bracketing import find_root, find_root_outwards

# Tables whose probabilities differ by less than this are equally probable, as in R.
TIE = 1e-7
# R locates an odds ratio below 1, or the reciprocal of one above 1, to within this.
_R_TOLERANCE = sys.float_info.epsilon**0.25
_MOST_LOG_ERROR = math.log(1.05)
_CERTAIN = 1000.0  # Log odds that put all the mass on one table, standing in for infinity.


class ConditionalOdds:
    """The first cell's distribution given the margins, none of which may be zero."""

    def __init__(self, table: Ints) -> None:
        a, b, c, d = map(float, table.ravel())
        self._observed = int(min(a, d))
        self._excess = np.arange(-min(a, d), min(b, c) + 1)  # Of the first cell over `a`.
        k = self._excess[1:]
        steps = np.log((b - k + 1) * (c - k + 1) / ((a + k) * (d + k)))
        # Summed outwards from the observed table, so that rounding is least where it matters.
        below, above = steps[: self._observed], steps[self._observed :]
        self._log_weights = np.concatenate([-below[::-1].cumsum()[::-1], [0], above.cumsum()])
        self._start = math.log((a + 0.5) * (d + 0.5) / ((b + 0.5) * (c + 0.5)))
        self._step = 2 * math.sqrt(sum(1 / (cell + 0.5) for cell in (a, b, c, d)))

    def _mass(self, log_odds: float) -> Floats:
        log_odds = max(-_CERTAIN, min(log_odds, _CERTAIN))
        logs = self._log_weights + log_odds * self._excess
        weights = np.exp(logs - logs.max())
        return np.asarray(weights / weights.sum())

    def tails(self, log_odds: float) -> tuple[float, float]:
        mass, at = self._mass(log_odds), self._observed
        return min(1.0, float(mass[: at + 1].sum())), min(1.0, float(mass[at:].sum()))

    def two_sided(self, log_odds: float) -> float:
        mass = self._mass(log_odds)
        return min(1.0, float(mass[mass <= mass[self._observed] * (1 + TIE)].sum()))

    def estimate(self) -> float:
        if self._excess[0] == 0 or self._excess[-1] == 0:
            return 0.0 if self._excess[0] == 0 else math.inf
        return self._solve(lambda t: float(self._mass(t) @ self._excess))

    def lower_limit(self, alpha: float) -> float:
        if self._excess[0] == 0 or alpha == 0:
            return 0.0
        return self._solve(lambda t: self.tails(t)[1] - alpha)

    def upper_limit(self, alpha: float) -> float:
        if self._excess[-1] == 0 or alpha == 0:
            return math.inf
        return self._solve(lambda t: alpha - self.tails(t)[0])

    def _solve(self, rising: Callable[[float], float]) -> float:
        """The odds ratio that R's rough search finds, unless that is over 5% from the root."""
        root = find_root_outwards(rising, self._start, self._step)
        if abs(root) < 1e-12:
            return 1.0
        sign, least = (1, 0.0) if root < 0 else (-1, sys.float_info.epsilon)

        def log_odds(share: float) -> float:
            return sign * (math.log(share) if share > 0 else -math.inf)

        rough = log_odds(find_root(lambda t: rising(log_odds(t)), least, 1, _R_TOLERANCE))
        return float(np.exp(rough if abs(rough - root) <= _MOST_LOG_ERROR else root))
