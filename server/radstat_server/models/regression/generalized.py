"""Fits a generalized linear model, and finds out what of it can be trusted."""

import math
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.schema import Correction, Estimate, WarningCode
from radstat_server.errors import InvalidInput, listing, plural
from radstat_server.models.regression.families import Generalized, is_whole
from radstat_server.models.regression.linear import Errors, Fitted
from radstat_server.models.small_samples import BARTLETT, is_wider, profile_widening
from radstat_server.numerics import irls, least_squares
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.distributions import chi_squared_upper, t_quantile
from radstat_server.numerics.families import BINOMIAL, POISSON
from radstat_server.numerics.profile import Profiler
from radstat_server.numerics.separation import separated_in

_AT_THE_EDGE = 1e-6
_PERFECT = 1e-27
_OVERDISPERSED, _OVERDISPERSED_P = 1.25, 0.01
_FOR_RISKS = "; for risk ratios or differences, use the poisson or gaussian family with `vcov` hc0"
_PROFILE_BY_T = Correction(
    description="Because the dispersion was estimated from few rows, the profile likelihood was "
    "cut at Student's t and not at z",
    source="Bates and Watts 1988",
)


@dataclass(frozen=True)
class GeneralizedFit:
    fit: irls.GlmFit
    fitted: Fitted
    separated: Bools

    def refit(self, x: Floats, offset: Floats) -> float:
        """The deviance of another design, or NaN if that fit fails."""
        other = irls.fit(replace(self.fit.point.model, x=x, offset=offset))
        return other.point.deviance if other and other.converged else math.nan

    @property
    def trials(self) -> float | None:
        """Of a binomial model, whose likelihood ratios need Bartlett's factor when they are few."""
        model, fitted = self.fit.point.model, self.fitted
        if model.family is not BINOMIAL or not fitted.known_dispersion or fitted.errors.robust:
            return None
        return max(fitted.problem.n, float(model.weights.sum()))

    def profiled(
        self, wald: list[Estimate], level: float
    ) -> tuple[Correction, list[Estimate], list[Estimate]]:
        """The correction, the rows with sound profile limits, and those with R's, cut at z."""
        fitted, z = self.fitted, t_quantile((1 + level) / 2, math.inf)
        correction, cut = BARTLETT, z
        if self.trials:
            cut = z * profile_widening(fitted.rank, self.trials)
        elif fitted.df and is_wider(1, fitted.df):
            correction, cut = _PROFILE_BY_T, t_quantile((1 + level) / 2, fitted.df)
        in_r = self._with_profile_limits(wald, z)
        if cut == z or fitted.errors.corrections.as_r:
            return correction, in_r, in_r
        return correction, self._with_profile_limits(wald, cut), in_r

    def _with_profile_limits(self, rows: list[Estimate], z: float) -> list[Estimate]:
        fit: irls.GlmFit | None = self.fit
        if not self.fitted.dispersion > 0 or self.separated.all():
            return rows
        if self.separated.any():  # Those rows stay perfectly fitted along the whole profile.
            model = self.fit.point.model.on_columns(self.fit.solution.kept)
            fit = irls.fit(model.on_rows(np.flatnonzero(~self.separated)))
        limits = np.full((len(rows), 2), np.nan)
        if fit:
            own = fit.solution.kept
            columns = self.fit.solution.kept[own] if self.separated.any() else own
            profiler = Profiler(fit, self.fitted.dispersion)
            for j, column in enumerate(columns):
                if not math.isnan(rows[column].estimate):
                    limits[column] = profiler.limit(j, -z), profiler.limit(j, z)
        found = [
            replace(r, conf_low=a, conf_high=b) for r, (a, b) in zip(rows, limits, strict=True)
        ]
        gaps = [r.term for r in found if math.isnan(r.conf_low + r.conf_high) and r.std_error > 0]
        if gaps and not any(
            w.code == WarningCode.PROFILE_FAILED for w in self.fitted.problem.notes.warnings
        ):
            self.fitted.problem.notes.warn(
                WarningCode.PROFILE_FAILED,
                f"The profile of {listing(gaps)} could not be followed to its limit; "
                '`conf_method` = "wald" gives approximate ones.',
            )
        return found


def fit_generalized(task: Generalized, errors: Errors) -> GeneralizedFit:
    problem, model, notes = task.problem, task.model, task.problem.notes
    hint = _FOR_RISKS if model.family is BINOMIAL else "; try another `link`"
    if (fit := irls.fit(model)) is None:
        raise InvalidInput(
            "link", f"With the {model.link.name} link, no fit keeps the mean in its range{hint}."
        )
    point, kept, p = fit.point, fit.solution.kept, model.x.shape[1]
    df = problem.n - len(kept)
    pearson = float(fit.weights @ point.working_residuals**2)
    dispersion = 1.0 if task.known_dispersion else pearson / df if df else math.nan
    problem.warn_of_aliasing(kept)
    _warn_of_counts(task, len(kept), pearson, errors)

    separated = separated_in(fit)
    free = np.empty((len(kept), 0))
    if separated.any():
        free = least_squares.null_space(model.x[np.ix_(~separated, kept)])
    if not fit.converged and not separated.all():
        free, dispersion = np.eye(len(kept)), math.nan
        notes.fail(
            WarningCode.NOT_CONVERGED, f"The fit did not converge, so there are no estimates{hint}."
        )
    elif _at_the_edge(point):
        dispersion = math.nan
        notes.warn(
            WarningCode.BOUNDARY,
            f"Some fitted means are at the edge of their range, where standard errors and tests do "
            f"not hold, so there are none{hint}.",
        )
    elif not task.known_dispersion and not (
        df and pearson > _PERFECT * (fit.weights @ point.eta**2)
    ):
        dispersion = math.nan
        notes.warn(
            WarningCode.PERFECT_FIT,
            "The model fits every row exactly, so there are no intervals or tests.",
        )
    if fit.converged and (strays := sum(len(stray.rows) for stray in point.strays)):
        notes.warn(
            WarningCode.OUTLYING,
            f"The model makes the outcome of {plural(strays, 'row')} all but impossible, which "
            "can sway the whole fit; look for miscoded values.",
        )
    diverging = np.zeros((p, free.shape[1]))
    diverging[kept] = free
    fitted = Fitted(
        problem,
        fit.solution,
        fit.coefficients[kept],
        fit.weights,
        find_residuals=lambda: point.working_residuals,
        deviance=point.deviance if fit.converged or separated.all() else math.nan,
        dispersion=dispersion,
        known_dispersion=task.known_dispersion,
        errors=errors,
        df=None if task.known_dispersion or errors.robust else df,
        diverging=diverging,
    )
    if separated.any():
        infinite = [problem.design.names[j] for j in kept if not fitted.coefficients.finite[j]]
        notes.warn(
            WarningCode.SEPARATION,
            f"The predictors foretell the outcome in {plural(int(separated.sum()), 'row')}"
            f" (separation), so {listing(infinite)} have no finite estimate; merge rare levels or "
            "use fewer predictors.",
        )
    return GeneralizedFit(fit, fitted, separated)


def _at_the_edge(point: irls.Point) -> bool:
    """Whether a fitted mean is at an end of its range that a finite η reaches."""
    model = point.model
    if model.family not in (BINOMIAL, POISSON):
        return False
    ends = np.array([model.family.low, model.family.high])
    reachable = ends[np.isfinite(ends) & np.isfinite(model.link.of(ends))]
    return any(np.abs(point.mu - end).min() < _AT_THE_EDGE * point.mu.max() for end in reachable)


def _warn_of_counts(task: Generalized, rank: int, pearson: float, errors: Errors) -> None:
    problem, model = task.problem, task.model
    events = float(model.weights @ model.y)
    if model.family is BINOMIAL:
        problem.warn_of_few(min(events, model.weights.sum() - events), "events or non-events", rank)
    elif model.family is POISSON and events < problem.n:
        problem.warn_of_few(events, "events", rank)
    else:
        problem.warn_of_few(problem.n, "observations", rank)
    if not task.known_dispersion or errors.robust:
        return
    if not is_whole(model.y * (model.weights if model.family is BINOMIAL else 1)):
        problem.notes.warn(
            WarningCode.FRACTIONAL_COUNTS,
            f"The counts are not whole numbers, so {task.family} errors do not hold; use the "
            f"quasi{task.family} family, or a robust `vcov`.",
        )
    df, binary = problem.n - rank, np.isin(model.y, (0, 1)).all()
    if (
        not binary
        and pearson > _OVERDISPERSED * df > 0
        and chi_squared_upper(pearson, df) < _OVERDISPERSED_P
    ):
        problem.notes.warn(
            WarningCode.OVERDISPERSION,
            f"The counts vary {pearson / df:.2g} times as much as the model allows, so its errors "
            f"are too small; use the quasi{task.family} family, or a robust `vcov`.",
        )
