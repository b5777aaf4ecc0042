"""Score limits for kappa: the values that a test with the variance at that value would not reject.

Kappa's influence is D - (1 - kappa) M. D is a subject's disagreement, and M what its ratings add to
the chance disagreement, both in units of that. Subjects with a lower kappa than the sample's are a
mixture of the sample and of ratings by chance; with a higher, of the sample and perfect agreement.
At 0 the variance is that of the usual test, so the two agree.
"""

import math
from dataclasses import dataclass

from radstat_server.numerics.bracketing import find_root


@dataclass(frozen=True)
class Subjects:
    """A population's kappa, and the variances and covariance of D and M in it."""

    kappa: float
    of_d: float
    of_m: float
    covariance: float

    def spread(self, kappa: float) -> float:
        return self.of_d - 2 * (1 - kappa) * self.covariance + (1 - kappa) ** 2 * self.of_m


@dataclass(frozen=True)
class KappaLimits:
    n: float
    observed: Subjects
    chance: Subjects
    perfect: Subjects

    @property
    def estimate(self) -> float:
        return self.observed.kappa

    def bounds(self, critical: float) -> tuple[float, float]:
        return self._limit(-1, critical), self._limit(1, critical)

    def _limit(self, end: float, critical: float) -> float:
        def beyond(kappa: float) -> float:
            return abs(kappa - self.estimate) - critical * math.sqrt(self._variance(kappa))

        near = self.estimate + end * 1e-13  # Perfect agreement is itself a root.
        if end * near >= 1 or beyond(end) <= 0:
            return end
        return find_root(beyond, near, end, 1e-12) if beyond(near) < 0 else self.estimate

    def _variance(self, kappa: float) -> float:
        lowest, middle = sorted((self.chance, self.observed), key=lambda each: each.kappa)
        if kappa <= lowest.kappa:
            return max(lowest.spread(lowest.kappa), self.chance.spread(0), 0) / self.n
        low, high = (lowest, middle) if kappa <= middle.kappa else (middle, self.perfect)
        between = (kappa - low.kappa) * (high.kappa - kappa)
        weight = (kappa - low.kappa) / (high.kappa - low.kappa)
        within = (1 - weight) * low.spread(kappa) + weight * high.spread(kappa)
        return max(within + between, 0) / self.n
