"""A fitted linear or generalized linear model, as the weighted least squares that both are."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from radstat_server.analyses.corrections import Corrections
from radstat_server.analyses.schema import Estimate, HypothesisTest, RobustCovariance, WarningCode
from radstat_server.data.formula.syntax import spell_name
from radstat_server.errors import InvalidInput
from radstat_server.models.outcomes import FEW_CLUSTERS, warn_of_lone_clusters
from radstat_server.models.parameters import Coefficients, column_sizes
from radstat_server.models.problem import Problem
from radstat_server.models.small_samples import Allowance
from radstat_server.numerics import sandwich
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.few_clusters import reduce_bias
from radstat_server.numerics.least_squares import LeastSquares
from radstat_server.numerics.small_samples import SmallSample


@dataclass(frozen=True)
class Errors:
    """Where the standard errors come from."""

    corrections: Corrections = field(default_factory=lambda: Corrections(as_r=False))
    kind: RobustCovariance = "classical"
    column: str | None = None
    clusters: Ints | None = None

    @classmethod
    def choose(
        cls,
        problem: Problem,
        corrections: Corrections,
        vcov: RobustCovariance | None,
        cluster: str | None,
        clustered_default: RobustCovariance,
    ) -> "Errors":
        clusters = problem.clusters(cluster)
        if clusters is None:
            return cls(corrections, vcov or "classical")
        if vcov not in (None, "hc0", "hc1"):
            raise InvalidInput("vcov", "With `cluster`, `vcov` is hc0 or hc1; or leave it out.")
        return cls(corrections, vcov or clustered_default, cluster, clusters)

    @property
    def robust(self) -> bool:
        return self.kind != "classical"

    def in_words(self) -> str:
        clustered = "cluster-" * bool(self.column)
        return f"; {clustered}robust ({self.kind.upper()}) standard errors" if self.robust else ""

    def r_call(
        self, problem: Problem, function: str, weights: str | None, *more: str, outcome: str = ""
    ) -> str:
        subset = problem.r_subset(weights, self.column) if self.robust else []
        fit = problem.r_fit(function, weights, *more, *subset, outcome=outcome)
        if not self.robust:
            return problem.r_call(f"summary({fit})")
        estimator = "sandwich::vcovHC"
        if self.column:
            estimator = f"sandwich::vcovCL, cluster = ~{spell_name(self.column)}"
        return problem.r_call(f'lmtest::coeftest({fit}, {estimator}, type = "{self.kind.upper()}")')


@dataclass(frozen=True)
class Fitted:
    problem: Problem
    solution: LeastSquares
    beta: Floats  # Of the kept columns.
    weights: Floats | None  # The working weights.
    find_residuals: Callable[[], Floats]  # The working residuals, which most calls never need.
    deviance: float
    dispersion: float
    known_dispersion: bool
    errors: Errors
    df: float | None  # Of the coefficients' t.
    diverging: Floats

    @property
    def rank(self) -> int:
        return len(self.solution.kept)

    @property
    def df_residual(self) -> int:
        return self.problem.n - self.rank

    @cached_property
    def x(self) -> Floats:
        matrix = self.problem.design.matrix
        return matrix if self.rank == matrix.shape[1] else matrix[:, self.solution.kept]

    @cached_property
    def root_weights(self) -> Floats:
        return np.ones(self.problem.n) if self.weights is None else np.sqrt(self.weights)

    @cached_property
    def q(self) -> Floats:
        return self.x @ self.solution.inverse_r * self.root_weights[:, None]

    @cached_property
    def weighted_residuals(self) -> Floats:
        return self.find_residuals() * self.root_weights

    @cached_property
    def _leverages(self) -> Floats:
        return sandwich.leverages(self.q)

    @cached_property
    def _sandwich(self) -> sandwich.Sandwich:
        by_row = self.q * self.weighted_residuals[:, None]
        scores = sandwich.cluster_sums(by_row, self.errors.clusters)
        return sandwich.Sandwich(self.solution.inverse_r, scores)

    @cached_property
    def coefficients(self) -> Coefficients:
        solution, errors = self.solution, self.errors
        covariance = self.dispersion * solution.unscaled
        if errors.robust and self.dispersion > 0:
            covariance = sandwich.scaled_covariance(
                self._sandwich, errors.kind, self._leverages, clustered=errors.clusters is not None
            )
        design, aliases = self.problem.design, solution.null_space
        is_free = aliases.size or self.diverging.size
        scale = column_sizes(design.matrix) if is_free else np.ones(len(design.names))
        return Coefficients(
            design.names,
            solution.kept,
            self.beta,
            covariance,
            self.df,
            aliases,
            self.diverging,
            scale,
        )

    @cached_property
    def allowance(self) -> Allowance:
        def find() -> SmallSample | None:
            if not (self.errors.robust and self.dispersion > 0):
                return None
            return reduce_bias(self._sandwich, self.q, self.errors.clusters, self._leverages)

        covariance = self.coefficients.covariance
        return Allowance(
            self.errors.corrections,
            FEW_CLUSTERS,
            covariance,
            find,
            lambda rows: np.full(len(rows), self.df or math.inf),
        )

    @property
    def each(self) -> Floats:
        """Every coefficient, as a combination of the kept ones."""
        return np.eye(len(self.problem.design.names))[:, self.solution.kept]

    def table(self, in_r: Sequence[Estimate], level: float) -> list[Estimate]:
        """R's table of coefficients, corrected."""
        found = self.allowance.table("coefficients", in_r, self.each, level)
        # A row fitted by a coefficient of its own has no residual for a sandwich to learn from.
        if self.errors.robust and (self._leverages == 1).any():
            self.problem.notes.warn(
                WarningCode.FULL_LEVERAGE,
                "Some row alone determines a coefficient, so HC2 and HC3 errors are undefined and "
                "the other robust errors too small; merge or remove rare levels.",
            )
        else:
            warn_of_lone_clusters(found, self.problem.notes)
        return found

    def joint_test(self, table: str, rows: Floats, nulls: Floats | float = 0) -> HypothesisTest:
        """Wald's, of these independent combinations of the kept columns."""
        in_r = self.coefficients.joint_test(rows, nulls)
        return self.allowance.test(table, in_r, rows, rows @ self.beta - nulls)
