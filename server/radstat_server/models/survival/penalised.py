"""Cox and failure time models with pspline() terms, and Cox models with a frailty."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import numpy as np
from scipy import special

from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import HypothesisTest
from radstat_server.data.formula.penalties import FRAILTIES, Frailty
from radstat_server.data.formula.syntax import Call
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput
from radstat_server.models.problem import several_groups
from radstat_server.models.small_samples import is_wider
from radstat_server.models.standard_errors import Errors
from radstat_server.models.survival.cox import CoxphFit
from radstat_server.models.survival.failure_time import FailureTimeFit
from radstat_server.models.survival.fit import SurvivalFit
from radstat_server.models.survival.penalties import Shrinkage, Smooth, df_gap, penalty_of
from radstat_server.models.terms import calls
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.distributions import chi_squared_upper
from radstat_server.numerics.newton import quadratic_form
from radstat_server.numerics.small_samples import OneScale, SmallSample
from radstat_server.numerics.survival import cox
from radstat_server.numerics.survival.failure_time import fit_failure_times
from radstat_server.numerics.survival.frailty import (
    DiagonalFor,
    FrailtyFit,
    FrailtyModel,
    fit_frailty,
)
from radstat_server.numerics.survival.parametric import ParametricFit
from radstat_server.numerics.survival.penalty import with_roots
from radstat_server.numerics.survival.penalty_variances import FitFailed, Unknown, solve_together

FEWEST_DF = 0.5  # Of a reference distribution, as in R.
_MAX_DENSE_GROUPS = 1000
_ANY_FRAILTY = Unknown(start=0.5, lowest=1e-5, highest=100)
_FEW_EVENTS = cited(
    description="Because the penalised model had few events for its degrees of freedom, intervals "
    "and tests were widened as in a normal linear model with a row for each event, by t or F",
    after=["Student 1908"],
)
_FEW_GROUPS = cited(
    description="Where an effect rested on comparing few of the frailty's groups, its interval and "
    "test used the groups' residual mean square, with t on Satterthwaite's degrees of freedom; an "
    "estimated frailty variance added its own uncertainty to each effect's",
    after=["Knapp and Hartung 2003", "Kackar and Harville 1984"],
)


def effective_test(statistic: float, df: float, fewest: float = FEWEST_DF) -> HypothesisTest:
    if not (math.isfinite(statistic) and df > 0):
        return HypothesisTest(name="chi-squared")
    statistic = max(statistic, 0)
    p_value = chi_squared_upper(statistic, max(df, fewest))
    return HypothesisTest(name="chi-squared", statistic=statistic, df=df, p_value=p_value)


class PenalisedSurvivalFit(SurvivalFit):
    """Its covariance is the inverse of the penalised information, and `log_lik` has no penalty."""

    smooths: list[Smooth]
    shrinkage: Shrinkage

    @property
    def df_model(self) -> float:
        return self.shrinkage.total_df(self.design)

    @property
    def thetas(self) -> list[float]:
        """Of the splines, on R's scale: from 0, for no penalty, to 1, for a straight line."""
        return [1 / (1 + prior) for prior in self.shrinkage.variances[: len(self.smooths)]]

    def terms_in_r(self) -> dict[str, str]:
        """With the penalties that were found, since R's own search for them stops early."""
        pairs = zip(self.smooths, self.thetas, strict=True)
        return {smooth.term: smooth.asked.in_r(theta) for smooth, theta in pairs}

    def smooth_test(self, table: str, places: Ints) -> HypothesisTest | None:
        if not any(np.isin(smooth.places, places).any() for smooth in self.smooths):
            return None
        own, parameters = self.parameters.each[places], self.parameters
        wald = quadratic_form(own @ parameters.values, own @ parameters.covariance @ own.T)
        return self.wald_test(table, wald, self.shrinkage.df(places))

    @property
    @abstractmethod
    def sample(self) -> tuple[float, float]:
        """For the correction of a small study: its size, and the degrees of freedom left of it."""

    def wald_test(self, table: str, statistic: float, df: float) -> HypothesisTest:
        """On effective degrees of freedom, for the response field `table`."""
        in_r, q, (n, left) = effective_test(statistic, df), max(df, FEWEST_DF), self.sample
        applies = self.errors.applies and in_r.df > 0 and left > 0
        if not (applies and is_wider(math.sqrt(n / left), left)):
            return in_r
        f = in_r.statistic * left / n / q
        p_value = float(special.fdtrc(q, left, f))
        sound = HypothesisTest(name="F", statistic=f, df=df, df2=left, p_value=p_value)
        return self.errors.record(table, [sound], [in_r])[0]

    @property
    def slopes(self) -> int:
        df = self.shrinkage.df(self.having("effect"))
        return round(df) if math.isfinite(df) else super().slopes


class PenalisedFailureTimeFit(PenalisedSurvivalFit, FailureTimeFit):
    def _search(self) -> ParametricFit:
        self.smooths = Smooth.all_in(self.problem.frame, self.design)
        width = len(self.design.names) + self.model.scales

        def fit_at(variances: Sequence[float]) -> list[float]:
            penalty = penalty_of(self.smooths, variances, width)
            self.core = core = fit_failure_times(self.model, penalty)
            own = np.ix_(core.kept, core.kept)
            covariance, cost = core.covariance[own], core.parameters @ penalty @ core.parameters / 2
            from_penalty = covariance @ penalty[own] @ covariance
            self.shrinkage = Shrinkage(variances, core.kept, covariance, from_penalty, float(cost))
            if not core.settled:
                raise FitFailed
            return [smooth.gap(self.shrinkage) for smooth in self.smooths]

        low, high = self.model.low, self.model.high
        spread = float(np.where(np.isinf(low), high, low).var()) or 1
        information = float(self.model.weights.sum()) / spread
        solved = solve_together([smooth.unknown(information) for smooth in self.smooths], fit_at)
        return replace(self.core, log_lik=self.core.log_lik + self.shrinkage.cost, settled=solved)

    @property
    def sample(self) -> tuple[float, float]:
        return self.problem.size, self.problem.size - self.n_location

    def _columns(self) -> Floats:
        x = self.design.matrix
        return with_roots(x, penalty_of(self.smooths, self.shrinkage.variances, x.shape[1]))


class PenalisedCoxFit(PenalisedSurvivalFit, CoxphFit):
    frailty: FrailtyFit | None = None
    groups: Factor | None = None  # Those of the frailty.

    def _search(self, likelihood: cox.PartialLikelihood) -> cox.CoxFit:
        self.smooths = Smooth.all_in(self.frame, self.design)
        events = float(likelihood.events.weights.sum())
        unknowns, asked = [smooth.unknown(events) for smooth in self.smooths], self._read_frailty()
        if asked:
            unknowns.append(_frailty_variance(asked))
        plain: cox.CoxFit | None = None

        def fit_at(diagonal: DiagonalFor, variances: Sequence[float]) -> list[float]:
            nonlocal plain
            if plain is None or self.smooths:
                penalty = penalty_of(self.smooths, variances, likelihood.x.shape[1])
                plain = _from_the_last(likelihood.varied(penalty=penalty), plain)
            self.core = (
                self._with_frailty(plain, asked, variances[-1], diagonal) if asked else plain
            )
            self.shrinkage = self._shrinkage(variances)
            if not self.core.settled:
                raise FitFailed
            gaps = [smooth.gap(self.shrinkage) for smooth in self.smooths]
            return [*gaps, self._frailty_gap(asked)] if asked else gaps

        is_sparse = bool(asked and asked.sparse)
        solved = solve_together(unknowns, partial(fit_at, "all" if is_sparse else "none"))
        if is_sparse and not (solved and self._has_positive_df):
            # The diagonal left the coefficients so little information that the rest is absurd.
            self.frailty = None
            solved = solve_together(unknowns, partial(fit_at, "effects"))
        bare, best = self.core.likelihood.varied(penalty=None), self.core.best
        best = bare.from_bands(best.parameters, best.bands)
        return replace(self.core, likelihood=bare, best=best, settled=solved)

    @property
    def _has_positive_df(self) -> bool:
        """The frailty, and each spline."""
        of_smooths = (self.shrinkage.df(smooth.places) for smooth in self.smooths)
        return self.frailty is not None and all(df > 0 for df in (self.frailty.df, *of_smooths))

    def terms_in_r(self) -> dict[str, str]:
        terms = super().terms_in_r()
        for node in self._frailty_terms():
            asked: Frailty = self.frame.learnt[node]
            used = replace(asked, sparse=self.frailty.is_sparse) if self.frailty else asked
            terms[node.text] = used.in_r(self.shrinkage.variances[-1])
        return terms

    def _frailty_terms(self) -> list[Call]:
        return [node for function in FRAILTIES for node in calls(self.frame, function)]

    def _null_information(self, likelihood: cox.PartialLikelihood) -> Floats:
        penalty = penalty_of(self.smooths, self.shrinkage.variances, likelihood.x.shape[1])
        return super()._null_information(likelihood) + penalty

    def _read_frailty(self) -> Frailty | None:
        if not (nodes := self._frailty_terms()):
            return None
        if len(nodes) > 1:
            raise InvalidInput("formula", "A model takes one frailty(); keep the one that matters.")
        asked: Frailty = self.frame.learnt[nodes[0]]
        self.groups = self.frame.groups(nodes)
        several_groups(self.groups, "formula")
        if not asked.sparse and len(self.groups.levels) > _MAX_DENSE_GROUPS:
            raise nodes[0].place.over_limit(
                f"with sparse = FALSE the limit is {_MAX_DENSE_GROUPS:,} groups"
            )
        if asked.df is not None and asked.df >= len(self.groups.levels) - 1:
            raise nodes[0].place.error("df must be below one less than the number of groups")
        return asked

    def _with_frailty(
        self, plain: cox.CoxFit, asked: Frailty, theta: float, diagonal: DiagonalFor
    ) -> cox.CoxFit:
        assert self.groups is not None
        if not plain.converged:  # No frailty makes an infinite coefficient finite.
            self.remedy = "; look for a group without events, or simplify the model"
            return replace(plain, settled=False)
        codes, size = self.groups.codes[self.source], len(self.groups.levels)
        model = FrailtyModel(plain.likelihood, codes, size, asked.distribution == "gamma", theta)
        last = self.frailty
        start = last.point if last and (last.core.kept == plain.kept).all() else None
        self.frailty = fit_frailty(plain, model, start, diagonal)
        return self.frailty.core if self.frailty else replace(plain, settled=False)

    def _shrinkage(self, variances: Sequence[float]) -> Shrinkage:
        core, penalty = self.core, self.core.likelihood.penalty
        assert penalty is not None
        from_penalty = core.variance @ penalty @ core.variance
        cost = float(core.best.parameters @ penalty @ core.best.parameters) / 2
        if frailty := self.frailty:
            from_penalty = from_penalty + frailty.from_penalty
            cost += frailty.model.penalty(frailty.effects)[0]
        return Shrinkage(variances, core.kept, core.variance, from_penalty, cost)

    def _frailty_gap(self, asked: Frailty) -> float:
        assert self.frailty is not None
        if asked.df is not None:
            return df_gap(asked.df, self.frailty.df)
        return (
            self.frailty.likelihood_gap if asked.distribution == "gamma" else self.frailty.reml_gap
        )

    @property
    def sample(self) -> tuple[float, float]:
        if self.frailty:  # It has a correction of its own.
            return 1, 0
        return self.events, self.events - self.df_model

    @cached_property
    def errors(self) -> Errors:
        def find() -> SmallSample | None:
            if self.failed:
                return None
            if self.frailty is None or self.groups is None:
                events, left = self.sample
                return OneScale(covariance * events / left, left) if left > 0 else None
            strata = len(self.strata.levels)
            cells = len(np.unique(self.groups.codes * strata + self.strata.codes))
            asked: Frailty = self.frame.learnt[self._frailty_terms()[0]]
            return self.frailty.for_few_groups(
                strata if cells == len(self.groups.levels) else 1,
                theta_is_estimated=asked.theta is None and asked.df is None,
            )

        covariance = self.parameters.covariance
        correction = _FEW_GROUPS if self.frailty else _FEW_EVENTS
        return Errors(self.problem.corrections, covariance, correction=correction, find=find)

    @property
    def df_model(self) -> float:
        return super().df_model + (self.frailty.df if self.frailty else 0)


def _from_the_last(likelihood: cox.PartialLikelihood, last: cox.CoxFit | None) -> cox.CoxFit:
    """`last` had another penalty. Its maximum is near, and costs no pass over the rows."""
    if not (last and last.converged and last.kept.all()):
        return cox.fit_cox(likelihood)
    fit = cox.fit_cox(likelihood, likelihood.from_bands(last.best.parameters, last.best.bands))
    return replace(fit, null=last.null) if fit.kept.all() else fit


def _frailty_variance(asked: Frailty) -> Unknown:
    return _ANY_FRAILTY if asked.theta is None else Unknown.fixed(asked.theta)
