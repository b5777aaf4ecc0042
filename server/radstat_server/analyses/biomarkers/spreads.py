"""Standard deviations from variance components, as rows with their intervals."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import Estimate
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.biomarkers.variance_components import Cells, Components

UNEQUAL = cited(
    description="To hold their level when sizes are skewed, or some subjects are measured less "
    "precisely than others, the intervals had Satterthwaite's degrees of freedom",
    by=["Satterthwaite 1946"],
)


@dataclass(frozen=True)
class Spreads:
    components: Components
    df: Floats
    # Errors that grow with the size rise and fall with the subjects' variance, and spare the ratio.
    df_of_ratios: Floats  # A row for each limit.
    level: float

    @classmethod
    def textbook_and_sound(
        cls, components: Components, patterns: Floats, level: float
    ) -> tuple[Self, Self]:
        textbook = cls(components, components.df, np.array([components.df] * 2), level)
        of_ratios = components.with_long_tails(components.lowered_df(patterns[:1]))
        return textbook, cls(components, components.lowered_df(patterns), of_ratios, level)

    def row(
        self, term: str, multiples: Floats, of_sd: Callable[[float], float] = float
    ) -> Estimate:
        """A rising function of the root of that variance."""
        sd = math.sqrt(max(self.components.variance(multiples), 0))
        low, high = self.components.sd_limits(multiples, self.level, self.df)
        return Estimate(term=term, estimate=of_sd(sd), conf_low=of_sd(low), conf_high=of_sd(high))


def error_patterns(cells: Cells, scale: schema.MeasurementScale) -> Floats:
    """The subjects' relative variances if errors are alike, and if they grow with the size."""
    alike = np.ones((1, len(cells.sizes)))
    if scale == "ratio" or cells.sizes.min() <= 1e-50 * max(cells.sizes.max(), 0):
        return alike
    return np.vstack([alike, (cells.sizes / cells.sizes.max()) ** 2])
