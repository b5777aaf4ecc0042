"""The power of the Obuchowski-Rockette test of two modalities (Hillis et al. 2011; Hillis 2014).

The error variance and the covariances are taken to fall in proportion to the cases that a reader
reads. The modality-by-reader variance does not depend on the cases.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from radstat_server.analyses.reader_study.panel import hillis_df
from radstat_server.answer.schema import MrmcFixed
from radstat_server.errors import InvalidInput
from radstat_server.numerics.power import rejection_chance


@dataclass(frozen=True)
class PlannedVariances:
    """What the test depends on, in a crossed study of `cases` cases."""

    interaction: float  # Of modality and reader.
    own: float  # error - cov1.
    shared: float  # cov2 - cov3.
    error: float
    cov2: float
    cases: int


@dataclass(frozen=True)
class PlannedTest:
    variances: PlannedVariances
    blocks: int
    fixed: MrmcFixed
    margin: float | None
    level: float
    one_sided: bool = False  # A test with a margin always is.

    @property
    def sides(self) -> int:
        return 1 if self.margin or self.one_sided else 2

    @property
    def fewest_readers(self) -> int:
        return max(self.blocks, 1 if self.fixed == "readers" else 2)

    def check_varies(self) -> None:
        v = self.variances
        if not v.interaction + v.own - v.shared > 1e-12 * v.own and self.fixed == "cases":
            raise InvalidInput(
                "fixed",
                "The readers never differ, so with fixed cases nothing varies; leave out `fixed`.",
            )

    def with_interaction(self, variance: float) -> "PlannedTest":
        return replace(self, variances=replace(self.variances, interaction=variance))

    def split(self, readers: int, cases: int) -> tuple[float, float]:
        """The parts of the difference's variance that the readers' spread and the cases show."""
        v = self.variances
        scale = v.cases / (cases / self.blocks)
        shared = scale * v.shared * self._sharing_cases(readers)
        interaction = 0.0 if self.fixed == "readers" else v.interaction
        # The expected mean square of modality by reader.
        mean_square = interaction + scale * v.own - shared
        over_readers, over_cases = 2 * mean_square / readers, 2 * shared
        if self.fixed == "readers":
            return 0.0, over_readers + over_cases
        return over_readers, 0.0 if self.fixed == "cases" else over_cases

    def precision(self, readers: int, cases: int) -> tuple[float, float]:
        """The difference's standard error, and the test's degrees of freedom."""
        over_readers, over_cases = self.split(readers, cases)
        variance = over_readers + over_cases
        return math.sqrt(variance), hillis_df(variance, over_readers, readers - 1)

    def variance_of_one(self, readers: int, cases: int, between_readers: float) -> float:
        """Of one modality's accuracy."""
        v = self.variances
        scale = v.cases / (cases / self.blocks)
        shared = 0 if self.fixed == "cases" else v.cov2 * self._sharing_cases(readers)
        spread = 0 if self.fixed == "readers" else between_readers + v.interaction
        return max(spread + scale * (v.error + (readers - 1) * shared), 0) / readers

    def _sharing_cases(self, readers: int) -> float:
        """The share of the pairs of readers who are in the same block."""
        each, larger = divmod(readers, self.blocks)
        pairs = self.blocks * each * (each - 1) + 2 * larger * each
        return pairs / (readers * (readers - 1)) if pairs else 0.0

    def power(self, readers: int, cases: int, effect: float) -> float:
        std_error, df = self.precision(readers, cases)
        shift = (effect + self.margin if self.margin else abs(effect)) / std_error
        return rejection_chance(shift, df, self.level, sides=self.sides, strict=True)


def fewest(
    reaches: Callable[[int], bool], least: int, most: int, step: int, stride: float = 1.1
) -> int | None:
    """The first multiple of `step` in the range that reaches a target.

    With few readers, power can fall again as cases are added, since the degrees of freedom do. So
    the search climbs in small strides before it bisects.
    """
    enough, last = math.ceil(least / step), most // step
    short = enough - 1
    while not reaches(enough * step):
        if enough >= last:
            return None
        short, enough = enough, min(math.ceil(enough * stride), last)
    while enough - short > 1:
        middle = (short + enough) // 2
        short, enough = (short, middle) if reaches(middle * step) else (middle, enough)
    return enough * step
