"""A fitted model, and what may be reported of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.inference import Wald, ratio_test
from radstat_server.analyses.notes import Notes
from radstat_server.analyses.schema import WarningCode
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.multilevel.columns import Columns
from radstat_server.models.multilevel.random_part import RandomPart
from radstat_server.models.small_samples import Allowance
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.multilevel.fit import MultilevelFit

_NEGLIGIBLE_THETA = 1e-6


@dataclass(frozen=True)
class Fitted:
    fit: MultilevelFit
    columns: Columns
    offset: Floats
    random: RandomPart
    sigma: float = 1.0  # The unit of θ.
    runaway: Sequence[str] = ()  # Groupings for which the approximation has broken down.

    @property
    def succeeded(self) -> bool:
        return self.fit.converged and not self.runaway

    @property
    def log_lik(self) -> float:
        return self.fit.log_lik if self.fit.converged else math.nan

    @property
    def n_parameters(self) -> int:
        return len(self.fit.phi) + len(self.fit.theta)

    @property
    def covariance(self) -> Floats:
        """Of α and β."""
        size = len(self.fit.phi)
        return self.fit.covariance[:size, :size]

    def combinations(self, contrasts: Floats) -> tuple[Floats, Floats]:
        """Estimates and their covariance, for rows that weigh α and β. NaN where there are none."""
        known = ~self.is_unbounded(contrasts) & self.fit.converged & contrasts.any(axis=1)
        rows = np.where(known[:, None], contrasts, np.nan)
        estimates = np.where(known, rows @ self.fit.phi, np.nan)
        return estimates, rows @ self.covariance @ rows.T

    def is_unbounded(self, contrasts: Floats) -> Bools:
        lengths = np.linalg.norm(contrasts, axis=1)
        return np.asarray(np.linalg.norm(contrasts @ self.fit.unbounded, axis=1) > 1e-5 * lengths)

    def table(
        self, contrasts: Floats, names: Sequence[str], level: float, df: Floats | None = None
    ) -> list[schema.Estimate]:
        estimates, covariance = self.combinations(contrasts)
        return [
            Wald(estimates[j], covariance[j, j], None if df is None else df[j]).test(name, level)
            for j, name in enumerate(names)
        ]

    def vcov(self, contrasts: Floats, names: Sequence[str]) -> schema.Matrix:
        values = self.combinations(contrasts)[1].ravel()
        return schema.Matrix(row_names=names, column_names=names, values=values)

    @cached_property
    def unidentified(self) -> list[int]:
        return self.random.unidentified(self.columns)

    @cached_property
    def covariances(self) -> list[Floats]:
        """Of each term's random effects."""
        if not (structure := self.random.structure):
            return []
        theta = np.where(np.abs(self.fit.theta) < _NEGLIGIBLE_THETA, 0, self.fit.theta)
        terms = range(len(self.random.effects))
        known = [self.fit.converged and t not in self.unidentified for t in terms]
        pairs = zip(structure.covariances(theta), known, strict=True)
        return [covariance * (self.sigma**2 if ok else math.nan) for covariance, ok in pairs]

    @cached_property
    def singular(self) -> list[str]:
        if not (self.random.structure and self.fit.converged):
            return []
        flags = zip(
            self.random.effects, self.random.structure.singular(self.fit.theta), strict=True
        )
        return [effect.name for effect, flag in flags if flag]

    def modes(self, wanted: bool) -> list[schema.ConditionalMode]:
        return self.random.modes(self.fit.modes()) if wanted and self.fit.converged else []

    def warn(self, notes: Notes, contrasts: Floats, names: Sequence[str]) -> None:
        if aliased := [
            name for name in self.columns.aliased if self.columns.names.count(name) == 1
        ]:
            notes.warn(
                WarningCode.ALIASED,
                f"The columns before them determine {listing(aliased)}, so those coefficients "
                "cannot be estimated.",
            )
        if not self.fit.converged:
            notes.fail(
                WarningCode.NOT_CONVERGED,
                "The fit found no maximum of the likelihood, so nothing is estimated; simplify the "
                "model, and check that it does not fit the outcome perfectly.",
            )
            return
        if endless := [
            n for n, flag in zip(names, self.is_unbounded(contrasts), strict=True) if flag
        ]:
            notes.warn(
                WarningCode.SEPARATION,
                f"Some outcomes are predicted perfectly, so {listing(endless)} would be infinite "
                "and are left unset; merge sparse levels or grades, or test with `reduced`.",
            )
        if self.runaway:
            notes.fail(
                WarningCode.RUNAWAY_VARIANCE,
                f"The variance of {listing(self.runaway)} has run away, because most levels have "
                "only one outcome or every row is predicted perfectly. The likelihood or its "
                "approximation fails there, so do not use these estimates; take that term out, or "
                "raise `n_agq` if it is the only one.",
            )
        if unknown := [self.random.effects[t].name for t in self.unidentified]:
            notes.warn(
                WarningCode.UNIDENTIFIED_VARIANCE,
                f"The variance of {listing(unknown)} cannot be told from that of another term or "
                "from the fixed effects, or has a slope that does not vary within levels. It is "
                "left unset; take out what repeats.",
            )
        if self.singular:
            notes.warn(
                WarningCode.SINGULAR,
                f"The fit is singular: for {listing(self.singular)} a variance is zero or the "
                "effects are perfectly correlated. A simpler random part may fit as well.",
            )


def likelihood_ratio(larger: Fitted, smaller: Fitted) -> schema.HypothesisTest:
    df = larger.n_parameters - smaller.n_parameters
    statistic = 2 * (larger.log_lik - smaller.log_lik)
    # A larger model that fits worse has not found its maximum.
    if not (df > 0 and larger.succeeded and smaller.succeeded and statistic > -1e-4):
        return schema.HypothesisTest(name="chi-squared", df=df)
    return ratio_test(max(statistic, 0) / df, 1, df, None)


def against_reduced(
    full: Fitted, reduced: Fitted, notes: Notes, allowance: Allowance
) -> schema.HypothesisTest:
    fixed = np.column_stack([reduced.columns.x, reduced.offset - full.offset])
    nested = full.columns.spans(fixed) and full.random.contains(reduced.random)
    if not nested or reduced.n_parameters >= full.n_parameters:
        raise InvalidInput(
            "reduced", "`reduced` is not a smaller model within `formula`; leave out some terms."
        )
    test = likelihood_ratio(full, reduced)
    if math.isnan(test.statistic):
        notes.warn(
            WarningCode.NO_COMPARISON, "One of the two fits failed, so they are not compared."
        )
    elif sum(map(len, reduced.covariances)) < sum(map(len, full.covariances)):
        notes.warn(
            WarningCode.BOUNDARY_TEST,
            "The reduced model sets a variance to zero, the edge of its range, so the p-value is "
            "conservative: about twice too large for a single variance.",
        )
    elif len(reduced.fit.theta) == len(full.fit.theta) and allowance.applies:
        return allowance.test("comparison", test, *_constraints(full, reduced))
    return test


def _constraints(full: Fitted, reduced: Fitted) -> tuple[Floats, Floats]:
    """The combinations of α and β that the reduced model fixes, and their gaps from its values."""
    x, size = full.columns.x, len(full.fit.phi)
    m = full.random.structure.m if full.random.structure else 1
    within = full.columns.coordinates(reduced.columns.x)
    across = np.linalg.qr(within, mode="complete")[0][:, within.shape[1] :].T
    # Any nominal columns come first and are in both models, so α has no weight.
    rows = np.pad(np.kron(across, np.eye(m)), ((0, 0), (size - x.shape[1] * m, 0)))
    nulls = across @ full.columns.coordinates(reduced.offset - full.offset)
    return rows, full.combinations(rows)[0] - np.repeat(nulls, m)
