"""The power of `Mrmc`'s default test, averaged over what is unknown.

Where that test is R's and the variances are known, this is Hillis's formula. Otherwise it is a mean
over how much the readers may differ, and over how much they then happen to, which is chi-squared.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from scipy import special

from radstat_server.analyses.planning.hillis import PlannedTest
from radstat_server.analyses.planning.pilot import Population, VarianceSource
from radstat_server.analyses.reader_study.panel import hillis_df
from radstat_server.analyses.reader_study.sound import StudySize, differences_need_correcting
from radstat_server.numerics.bracketing import find_root
from radstat_server.numerics.distributions import chi_squared_nodes, t_quantile
from radstat_server.numerics.reader_limits import Spread, comparison, degrees_of_freedom
from radstat_server.numerics.share_limits import Share

# The least difference is smooth, and is interpolated between these quantiles of the spread.
_KNOTS = np.array([0, 0.1, 0.3, 0.5, 0.7, 0.85, 0.95, 1])


@dataclass(frozen=True)
class DefaultTest:
    in_r: PlannedTest
    population: Population
    interactions: Sequence[float]  # Equally likely values of the modality-by-reader variance.

    @classmethod
    def of(cls, test: PlannedTest, source: VarianceSource) -> Self:
        interactions = source.plausible_interactions or [source.variances.interaction]
        return cls(
            replace(test, variances=source.expected_variances), source.population, interactions
        )

    def with_interaction(self, variance: float) -> "DefaultTest":
        return replace(self, interactions=[variance])

    def _sample(self, readers: int, cases: int) -> StudySize:
        n = cases * self.population.share_in_smaller_class
        return StudySize(self.population.endpoint, self.in_r.fixed, readers, round(n), n)

    def is_corrected(self, readers: int, cases: int) -> bool:
        return self._corrects(self._sample(readers, cases))

    def _corrects(self, sample: StudySize) -> bool:
        margin = self.in_r.margin
        return differences_need_correcting(
            "orh", sample.fixed, margin, sample.readers, sample.cases
        )

    def precision(self, readers: int, cases: int) -> tuple[float, float]:
        """The difference's standard error, and the test's degrees of freedom."""
        over_readers, over_cases = self.in_r.split(readers, cases)
        variance = over_readers + over_cases
        return math.sqrt(variance), self._df(over_readers, variance, self._sample(readers, cases))

    def power(self, readers: int, cases: int, effect: float) -> float:
        if len(self.interactions) == 1 and not self.is_corrected(readers, cases):
            return self.in_r.with_interaction(self.interactions[0]).power(readers, cases, effect)
        noise, over_cases = self.in_r.with_interaction(0).split(readers, cases)
        over_readers = noise + 2 / readers * np.array(self.interactions)[:, None]
        observed = np.sqrt(over_readers * chi_squared_nodes(max(readers - 1, 1)))
        knots = np.unique(np.sort(observed, axis=None)[(_KNOTS * (observed.size - 1)).astype(int)])
        sample = self._sample(readers, cases)
        usual = self.in_r.variance_of_one(readers, cases, self.population.reader_variance)
        # Readers who differ more in what they gain also differ more within each modality.
        of_one = np.maximum(usual + (knots**2 - self.in_r.split(readers, cases)[0]) / 2, 0)
        each = zip((knots**2).tolist(), of_one.tolist(), strict=True)
        least = [self._least_difference(spread, over_cases, one, sample) for spread, one in each]
        needed, std_error = np.interp(observed, knots, least), np.sqrt(over_readers + over_cases)
        chance = special.ndtr((effect - needed) / std_error)
        if self.in_r.sides == 2:
            chance += special.ndtr((-effect - needed) / std_error)
        return float(chance.mean())

    def _df(self, over_readers: float, variance: float, sample: StudySize) -> float:
        if not self._corrects(sample):
            return hillis_df(variance, over_readers, sample.readers - 1)
        readers_df = math.inf if sample.fixed == "readers" else sample.readers - 1
        return degrees_of_freedom(variance, Spread(over_readers, readers_df), sample.cases_df)

    def _least_difference(
        self, over_readers: float, over_cases: float, of_one: float, sample: StudySize
    ) -> float:
        """That the test declares, in a study whose variance has these parts."""
        variance = over_readers + over_cases
        margin, tail = self.in_r.margin, self.in_r.level / self.in_r.sides
        critical = -t_quantile(tail, self._df(over_readers, variance, sample))
        symmetric = critical * math.sqrt(variance)
        if not margin:
            return symmetric

        whole, mean = sample.endpoint.largest, self.population.accuracy

        def observed(accuracy: float) -> Share:
            """An accuracy that comes out lower also comes out less precise."""
            spread = max(accuracy * (whole - accuracy), 0) / (mean * (whole - mean))
            return sample.part(accuracy, of_one * spread)

        def clearance(difference: float) -> float:
            new = min(mean + difference / 2, whole, whole + difference)
            first, second = observed(new), observed(new - difference)
            return comparison(first, second, variance).bounds(critical)[0] + margin

        # The limit is never inside the symmetric one, and equals it at zero.
        if not 0 < symmetric < whole or clearance(symmetric - margin) >= 0:
            return symmetric - margin
        return find_root(clearance, symmetric - margin, symmetric, 0.003 * symmetric)
