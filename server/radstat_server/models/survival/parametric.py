"""What the parametric models share, with their allowance for a scale estimated from few rows."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import HypothesisTest
from radstat_server.models.fit import Restriction
from radstat_server.models.parameters import column_sizes
from radstat_server.models.small_samples import is_wider
from radstat_server.models.standard_errors import Errors
from radstat_server.models.survival.fit import SurvivalFit
from radstat_server.numerics import least_squares
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.sandwich import Scores
from radstat_server.numerics.small_samples import OneScale, SmallSample
from radstat_server.numerics.survival import parametric

FEW_ROWS = cited(
    description="Because the study is small, intervals and tests allowed for the estimated scale "
    "as in a normal linear model, by the residual degrees of freedom and t, F or chi-squared",
    after=["Student 1908"],
)


class ParametricSurvivalFit(SurvivalFit):
    core: parametric.ParametricFit
    n_location: float  # The degrees of freedom of the location, or 0 if no scale is estimated.

    def _adopt_parametric(
        self, core: parametric.ParametricFit, columns: Callable[[], Floats], scales: int = 0
    ) -> None:
        """`columns` gives those of all the coefficients but the last, which are `scales`."""
        self.core, kept = core, core.kept

        def regress() -> Floats:
            x, own = columns(), kept[: len(kept) - scales]
            return np.pad(least_squares.coefficients(x[:, own], x[:, ~own]), ((0, scales), (0, 0)))

        def sizes() -> Floats:
            return np.append(column_sizes(columns()), np.ones(scales))

        covariance = core.covariance[np.ix_(kept, kept)]
        self._adopt(core, core.parameters[kept], covariance, regress, sizes)

    def scores(self) -> Scores:
        return self.core.scores()

    @cached_property
    def errors(self) -> Errors:
        covariance, n = self.parameters.covariance, self.problem.size
        df = n - self.n_location

        def find() -> SmallSample | None:
            if self.failed or not 0 < df < n:
                return None
            return OneScale(covariance * n / df, df)

        return Errors(self.problem.corrections, covariance, correction=FEW_ROWS, find=find)

    def sound_ratio(
        self, table: str, in_r: HypothesisTest, restriction: Restriction | None = None
    ) -> HypothesisTest:
        """As the F of which, in a normal linear model, a likelihood ratio is a function."""
        n, df = self.problem.size, self.problem.size - self.n_location
        if self.errors.robust or not (self.errors.applies and in_r.df > 0):
            return in_r
        if not is_wider(np.sqrt(n / df), df):
            return in_r
        sound = ratio_test(np.expm1(in_r.statistic / n) / in_r.df, 1 / df, in_r.df, df)
        return self.errors.record(table, [sound], [in_r])[0]
