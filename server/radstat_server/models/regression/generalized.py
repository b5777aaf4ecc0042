"""The generalized linear model, and what of its fit can be trusted."""

import math
from dataclasses import replace
from typing import Self

import numpy as np

from radstat_server.answer.schema import RegressionFamily, RegressionLink, WarningCode
from radstat_server.errors import InvalidInput, OverLimit, plural
from radstat_server.models.outcomes import measure_of
from radstat_server.models.problem import Problem
from radstat_server.models.regression.families import generalized, is_whole
from radstat_server.models.regression.weighted import WeightedFit
from radstat_server.numerics import irls, least_squares
from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.families import BINOMIAL, POISSON, Family
from radstat_server.numerics.profile import Profiler
from radstat_server.numerics.separation import separated_in

_AT_THE_EDGE = 1e-6
_PERFECT = 1e-27
_MOST_PROFILED = 1000
_OVERDISPERSED, _OVERDISPERSED_P = 1.25, 0.01
_FOR_RISKS = "; for risk ratios or differences, use the poisson or gaussian family with `vcov` hc0"


class GeneralizedFit(WeightedFit):
    def __init__(
        self,
        problem: Problem,
        family: RegressionFamily,
        link: RegressionLink | None = None,
        positive: str | None = None,
        *,
        shape: Family | None = None,
    ) -> None:
        self._options, self._shape = (family, link, positive), shape
        self.task = task = generalized(problem, family, link, positive, shape)
        self.problem, self.design, model = task.problem, task.design, task.model
        self.link, self.positive = model.link, task.positive
        self.bounds = model.family.low, model.family.high
        self.measure = measure_of(problem.frame, model.family.name, model.link.name)
        self.remedy = _FOR_RISKS if model.family is BINOMIAL else "; try another `link`"
        if (family, model.link.name) == ("binomial", "logit") and not problem.cluster_column:
            self.separation_remedy = "set `firth` in glm for finite ones, or merge rare levels"
        core, separated = self._maximise(model)
        self.core, self.solution, self.weights = core, core.solution, core.weights
        self._separated = separated
        self.converged = bool(core.converged or separated.all())
        self._pearson = float(core.weights @ core.point.working_residuals**2)
        self._at_edge = self.converged and _at_the_edge(core.point)
        self.dispersion = self._dispersion()
        self.df_dispersion = None if self.known_dispersion else self.df_residual
        if self.df_dispersion and family not in ("gaussian", "gamma"):
            self.df_means = math.inf

        kept = core.solution.kept
        free = np.empty((len(kept), 0))
        if separated.any():
            free = least_squares.null_space(model.x[np.ix_(~separated, kept)])
            rows = plural(int(separated.sum()), "row")
            self.separation = f"The predictors foretell the outcome in {rows}"
        finite = self._parameters(core.coefficients[kept])
        self.parameters = replace(finite, diverging=free, found=self.converged)
        self.log_lik = task.log_likelihood(core.point) if self.converged else math.nan

    def _maximise(self, model: irls.GlmModel) -> tuple[irls.GlmFit, Bools]:
        """The fit, and the rows whose outcome it foretells perfectly."""
        if (core := irls.fit(model)) is None:
            raise InvalidInput(
                "link",
                f"With the {self.link.name} link, no fit keeps the mean in its range{self.remedy}.",
            )
        return core, separated_in(core)

    @property
    def known_dispersion(self) -> bool:
        return self.task.family in ("binomial", "poisson")

    def _dispersion(self) -> float:
        """NaN wherever standard errors do not hold."""
        if not self.converged or self._at_edge:
            return math.nan
        if self.known_dispersion:
            return 1.0
        varies = self._pearson > _PERFECT * (self.core.weights @ self.core.point.eta**2)
        return self._pearson / self.df_residual if varies and self.df_residual else math.nan

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, *self._options, shape=self._shape)

    @property
    def deviance(self) -> float:
        return self.core.point.deviance if self.converged else math.nan

    @property
    def null_deviance(self) -> float:
        model, intercept = self.task.model, self.design.has_intercept
        if intercept and model.offset.any():
            return self.deviance_with(model.x[:, :1])
        mean = np.full(len(model.y), np.average(model.y, weights=model.weights))
        mu = mean if intercept else model.link.inverse(model.offset)
        return float(model.weights @ model.family.unit_deviance(model.y, mu))

    def deviance_with(self, x: Floats) -> float:
        other = irls.fit(replace(self.task.model, x=x))
        return other.point.deviance if other and other.converged else math.nan

    def residuals(self) -> Floats:
        return self.core.point.working_residuals

    @property
    def trials(self) -> float | None:
        if self.task.family != "binomial":
            return None
        return max(self.problem.n, float(self.task.model.weights.sum()))

    @property
    def scarce_events(self) -> float | None:
        return self._rarer_events if self.known_dispersion else None

    @property
    def _rarer_events(self) -> float:
        """Or the non-events, if a binomial outcome has fewer of them."""
        model = self.task.model
        events = float(model.weights @ model.y)
        return min(events, model.weights.sum() - events) if model.family is BINOMIAL else events

    def profile_limits(self, places: Ints, z: float) -> Floats:
        if len(places) * self.rank**2 > _MOST_PROFILED**3:
            raise OverLimit(
                "conf_method",
                f"Profiles of {len(places):,} coefficients would take hours, and the limit is "
                f'{_MOST_PROFILED:,}; set `conf_method` to "wald".',
            )
        core: irls.GlmFit | None = self.core
        columns = np.arange(len(self.design.names))
        if self._separated.any():  # Those rows stay perfectly fitted along the whole profile.
            columns = self.solution.kept
            model = self.task.model.on_columns(columns)
            core = irls.fit(model.on_rows(np.flatnonzero(~self._separated)))
        limits = np.full((len(self.design.names), 2), np.nan)
        if core:
            profiler = Profiler(core, self.dispersion)
            for j, column in enumerate(columns[core.solution.kept]):
                if column in places:
                    limits[column] = profiler.limits(j, z)
        return limits[places]

    def warn(self) -> None:
        self._warn_of_counts()
        super().warn()
        notes = self.problem.notes
        if self._at_edge:
            notes.warn(
                WarningCode.BOUNDARY,
                "Some fitted means are at the edge of their range, where standard errors and tests "
                f"do not hold, so there are none{self.remedy}.",
            )
        elif self.converged and math.isnan(self.dispersion):
            self.warn_of_perfect_fit()
        strays = sum(len(stray.rows) for stray in self.core.point.strays)
        if self.core.converged and strays:
            notes.warn(
                WarningCode.OUTLYING,
                f"The model makes the outcome of {plural(strays, 'row')} all but impossible, which "
                "can sway the whole fit; look for miscoded values.",
            )

    def _warn_of_counts(self) -> None:
        problem, task, model, pearson = self.problem, self.task, self.task.model, self._pearson
        slopes = self.rank - self.design.has_intercept
        events = self._rarer_events
        if model.family is BINOMIAL:
            problem.warn_of_few(events, "events or non-events", slopes)
        elif _is_of_counts(model.family) and events < problem.n:
            problem.warn_of_few(events, "events", slopes)
        else:
            problem.warn_of_few(problem.n, "observations", slopes)
        if task.family not in ("binomial", "poisson") or self.errors.robust:
            return
        if not is_whole(model.y * (model.weights if model.family is BINOMIAL else 1)):
            problem.notes.warn(
                WarningCode.FRACTIONAL_COUNTS,
                f"The counts are not whole numbers, so {task.family} errors do not hold; use the "
                f"quasi{task.family} family, or a robust `vcov`.",
            )
        df, binary = self.df_residual, np.isin(model.y, (0, 1)).all()
        if (
            not binary
            and pearson > _OVERDISPERSED * df > 0
            and chi_squared_upper(pearson, df) < _OVERDISPERSED_P
        ):
            other = " or the negative_binomial" if model.family is POISSON else ""
            problem.notes.warn(
                WarningCode.OVERDISPERSION,
                f"The counts vary {pearson / df:.2g} times as much as the model allows, so its "
                f"errors are too small; use the quasi{task.family}{other} family, or a robust "
                "`vcov`.",
            )


def _is_of_counts(family: Family) -> bool:
    return family.name in ("poisson", "negative_binomial")


def _at_the_edge(point: irls.GlmPoint) -> bool:
    """Whether a fitted mean is at an end of its range that a finite η reaches."""
    model = point.model
    if model.family is not BINOMIAL and not _is_of_counts(model.family):
        return False
    ends = np.array([model.family.low, model.family.high])
    reachable = ends[np.isfinite(ends) & np.isfinite(model.link.of(ends))]
    return any(np.abs(point.mu - end).min() < _AT_THE_EDGE * point.mu.max() for end in reachable)
