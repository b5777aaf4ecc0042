"""Puts limits that are not symmetric, and the test that agrees with them, into a result's row."""

import math
from dataclasses import dataclass
from typing import Any

from radstat_server.analyses import htest
from radstat_server.answer.schema import Alternative, Estimate
from radstat_server.numerics.bracketing import find_root
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.share_limits import Bounded

_NEVER = 1e9


@dataclass(frozen=True)
class ScoreInterval:
    """Replaces a row's limits and test, and keeps its estimate and standard error."""

    bounded: Bounded
    df: float

    def limits(self, level: float) -> tuple[float, float]:
        return self.bounded.bounds(t_quantile((1 + level) / 2, self.df))

    def interval(self, row: Estimate, level: float, **test: Any) -> Estimate:
        low, high = self.limits(level)
        df = self.df if math.isfinite(self.df) else math.nan
        return row.changed(conf_low=low, conf_high=high, df=df, **test)

    def test(
        self, row: Estimate, level: float, null: float = 0, alternative: Alternative = "two_sided"
    ) -> Estimate:
        return self.with_statistic(row, level, self.statistic(null), alternative)

    def with_statistic(
        self, row: Estimate, level: float, t: float, alternative: Alternative = "two_sided"
    ) -> Estimate:
        p_value = htest.p_value(htest.t_tails(t, self.df), alternative)
        return self.interval(row, level, statistic=t, p_value=p_value)

    def statistic(self, null: float) -> float:
        """The critical value at which a limit reaches `null`."""
        distance = self.bounded.estimate - null
        if abs(distance) < 1e-12:
            return 0.0

        def overshoot(critical: float) -> float:
            low, high = self.bounded.bounds(critical)
            # A limit may be infinite.
            return math.atan(null - low if distance > 0 else high - null)

        near, far = 0.0, 2.0
        while overshoot(far) < 0:
            if far > _NEVER:
                return math.copysign(math.inf, distance)
            near, far = far, 2 * far
        return math.copysign(find_root(overshoot, near, far, 1e-12), distance)
