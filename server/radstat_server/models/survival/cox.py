"""Cox's proportional hazards model."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.data.formula import Design, ModelFrame
from radstat_server.data.formula.syntax import spell_number
from radstat_server.data.table import Numbers, Table
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.models import terms
from radstat_server.models.fit import LOG, Predicted, Span
from radstat_server.models.problem import Problem
from radstat_server.models.small_samples import profile_widening
from radstat_server.models.standard_errors import Errors
from radstat_server.models.survival.fit import PartialFit
from radstat_server.models.survival.grouping import name_strata, strata_of
from radstat_server.models.survival.new_rows import (
    at_new_rows,
    names_strata,
    new_strata,
)
from radstat_server.models.survival.outcome import Outcome, read_outcome, with_follow_up
from radstat_server.models.terms import calls, refuse_in_interactions
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.sandwich import Scores
from radstat_server.numerics.small_samples import OneScale
from radstat_server.numerics.survival import cox
from radstat_server.numerics.survival.changing import ChangingLikelihood
from radstat_server.numerics.survival.exact_ties import ExactLikelihood, Ties
from radstat_server.numerics.survival.follow_up import TOLERANCE, reordered, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

MAX_PIECES = 5 * 10**6
_MAX_PAIRS = 3 * 10**9  # Of an event and a row at risk for it. Each takes some 30 ns in a fit.
_MAX_CELLS = 5 * 10**7
_MAX_CUTS = 50
_MAX_TIED = 1000
_MAX_EXACT_WORK = 10**8
_MANY_EVENTS, _MANY_FOR_EACH = 5000, 50
_FEW_FOR_WALD = cited(
    description="Because the study is small for its p coefficients, the variances in Wald's "
    "intervals and tests were multiplied by 1 + (2p - 1)H/n, for n events at which the cumulative "
    "hazard averaged H",
    after=["Bartlett 1937"],
)


def _design(frame: ModelFrame) -> Design:
    values = dict(frame.values)
    for node in calls(frame, "tt"):
        if not isinstance(value := values[node], Numbers):
            raise node.place.error('tt() takes numbers or a condition, as in tt(arm == "B")')
        values[node] = Numbers(value.name, value.values)
    return terms.without_baseline(replace(frame, values=values))


@dataclass(frozen=True)
class TimeEffect:
    """What tt() means."""

    kind: schema.CoxphTt
    cuts: Floats

    @classmethod
    def of(
        cls, frame: ModelFrame, kind: schema.CoxphTt | None, cut: Sequence[float]
    ) -> "TimeEffect | None":
        refuse_in_interactions(frame, "tt")
        if bool(kind) != bool(calls(frame, "tt")):
            raise InvalidInput(
                "tt",
                "tt() in the formula and `tt` go together; write x + tt(x), and set `tt` to log, "
                "identity, sqrt or step.",
            )
        if (kind == "step") != bool(cut):
            raise InvalidInput("cut", "`cut` and `tt` = step go together; set both or neither.")
        if len(cut) > _MAX_CUTS:
            raise OverLimit("cut", f"`cut` passes the limit of {_MAX_CUTS} times; use fewer.")
        return cls(kind, np.unique(np.array(cut, dtype=float))) if kind else None

    @property
    def suffixes(self) -> list[str]:
        several = len(self.cuts) > 1
        return [f"after {spell_number(c)}" for c in self.cuts.tolist()] if several else [""]

    def __call__(self, time: Floats) -> Floats:
        if self.kind == "step":
            return (time[:, None] > self.cuts + TOLERANCE * np.abs(self.cuts)).astype(np.float64)
        g = {"log": np.log, "sqrt": np.sqrt, "identity": np.positive}[self.kind](time[:, None])
        if not np.isfinite(g).all():
            raise InvalidInput("tt", f"`tt` = {self.kind} needs event times above 0; use identity.")
        return np.asarray(g)

    @property
    def r_function(self) -> str:
        if self.kind != "step":
            return f"function(x, t, ...) x * {self.kind}(t)"
        cuts = (spell_number(c) for c in self.cuts.tolist())
        steps = ", ".join(f"`after {c}` = t > {c}" for c in cuts)
        return f"function(x, t, ...) x * cbind({steps})"


class CoxphFit(PartialFit):
    """The likelihood's rows are pieces of follow-up: the frame's, sorted, and perhaps split."""

    link = LOG
    measure: schema.EffectMeasure = "hazard_ratio"
    has_own_baseline = True
    stratifies = True

    def __init__(
        self,
        problem: Problem,
        effect: TimeEffect | None = None,
        *,
        ties: schema.CoxphTies = "efron",
    ) -> None:
        problem, self.outcome = self._read(problem)
        self.problem, self.frame, self.effect, self.ties = problem, problem.frame, effect, ties
        self.outcome.require_events()
        self.positive, self.strata = self.outcome.positive, strata_of(self.frame)
        self.design = _design(self.frame)
        self.follow_up = self.outcome.follow_up(problem.unit_weights, self.strata.codes)
        sets, self.source = RiskSets.of(self.follow_up).in_order_of_exit()  # Each piece's row.
        x = cox.centred(self.design.matrix, self.strata.codes, self.source)
        offset = reordered(self.frame.offset(), self.source)
        likelihood = cox.PartialLikelihood(sets, x, offset, ties == "efron")
        self.varying = calls(self.frame, "tt")
        varying = {node.text for node in self.varying}
        self._varies = [name in varying for name in self.design.names]
        if varying and not effect:
            raise InvalidInput("reduced", "`reduced` has tt(), and `formula` has not; take it out.")
        if effect and ties != "exact" and _is_better_whole(sets, effect):
            g = effect(sets.time)[:, 0]
            likelihood = ChangingLikelihood.of(likelihood, np.array(self._varies, dtype=bool), g)
        elif effect:
            likelihood, pieces = _in_pieces(likelihood, self._varies, effect)
            self.source = self.source[pieces]
        if ties == "exact":
            likelihood = _exact(likelihood)
        self._maximise(likelihood, self._steps)

    def _read(self, problem: Problem) -> tuple[Problem, Outcome]:
        problem = with_follow_up(problem)
        return problem, read_outcome(problem.frame)

    @property
    def has_exact_ties(self) -> bool:
        return isinstance(self.core.likelihood, ExactLikelihood)

    @property
    def depletion(self) -> float:
        """Among many events no value would bring a correction, so the greatest will do."""
        are_many = self.events > _MANY_EVENTS + _MANY_FOR_EACH * self.rank
        return 1.0 if are_many else self.core.likelihood.sets.depletion

    @property
    def trials(self) -> float | None:
        """With no censoring, a likelihood ratio's excess is twice what the events suggest."""
        return self.core.counted_events / max(1, 2 * self.depletion)

    @cached_property
    def errors(self) -> Errors:
        """Estimates stray beyond their errors as far as the events use up those at risk."""

        def find() -> OneScale | None:
            if self.failed or not self.trials:
                return None
            widening = profile_widening(self.rank, self.core.counted_events / (2 * self.depletion))
            return OneScale(covariance * widening**2, math.inf) if widening > 1 else None

        covariance = self.parameters.covariance
        return Errors(self.problem.corrections, covariance, correction=_FEW_FOR_WALD, find=find)

    def refit(self, problem: Problem) -> Self:
        return type(self)(problem, self.effect, ties=self.ties)

    @property
    def _steps(self) -> Ints:
        """How many coefficients each column of the design has."""
        return np.where(self._varies, len(self.effect.suffixes) if self.effect else 1, 1)

    @property
    def places(self) -> Ints:
        return np.array([self._steps.cumsum() - self._steps])

    @cached_property
    def meanings(self) -> list[schema.CoefficientMeaning]:
        return [
            replace(meaning, term=meaning.term + suffix)
            for meaning, varies in zip(
                terms.meanings(self.frame, self.design), self._varies, strict=True
            )
            for suffix in (self.effect.suffixes if self.effect and varies else [""])
        ]

    @property
    def owners(self) -> list[str]:
        """The term of each coefficient."""
        return [self.design.terms[i - 1] for i in self.design.assign.repeat(self._steps)]

    def places_of(self, term: str) -> Ints:
        return np.flatnonzero(np.array(self.owners) == term)

    def linear_rows(self, new: ModelFrame) -> Floats:
        """Without the parts that change with time."""
        rows = super().linear_rows(new)
        rows[:, :, self.places[0][self._varies]] = 0
        return rows

    def by_row(self, by_piece: Floats) -> Floats:
        return sum_by(self.source, by_piece, self.problem.n)

    def by_piece(self, by_row: Ints) -> Ints:
        return by_row[self.source]

    def scores(self) -> Scores:
        return self.core.scores(self.source)

    def span(self) -> Span:
        """Over the pieces. Each stratum's baseline takes up its means."""
        offset = cox.centred(self.frame.offset()[:, None], self.strata.codes, self.source)
        rows, places = self.core.likelihood.spanning_rows(), np.flatnonzero(self.core.kept)[None]
        return Span(np.vstack(rows), np.tile(offset[:, 0], len(rows)), places)

    def new_rows(self, newdata: Table) -> tuple[ModelFrame, Ints | None]:
        """With each row's stratum, if `newdata` names it."""
        if self.effect:
            raise InvalidInput("newdata", "A model with tt() predicts no curves; use surv_spline.")
        named = names_strata(self.frame, newdata)
        name_strata(self.problem, self.strata)
        new = at_new_rows(self.problem, newdata, strata=named)
        return new, new_strata(new, self.strata) if named else None

    def predict(self, newdata: Table) -> Predicted:
        """The hazard over that of a row whose columns are all 0."""
        return self.predict_at(self.new_rows(newdata)[0])

    def observed_at(self, new: ModelFrame, horizon: float | None = None) -> Observed:
        if self.effect:
            raise InvalidInput(
                "validation", "A model with tt() predicts no risks; use surv_spline."
            )
        observed = super().observed_at(new, horizon)
        return replace(observed, proportional=len(self.strata.levels) == 1)


def _exact(usual: cox.PartialLikelihood) -> cox.PartialLikelihood:
    if (usual.sets.weights != 1).any():
        raise InvalidInput("weights", "The exact method takes no weights; use efron or breslow.")
    ties = Ties(usual.sets)
    if ties.events.max() == 1:
        return usual
    events, sizes = ties.events[ties.open], ties.sizes[ties.open]
    work = int(events @ sizes) * (usual.x.shape[1] + 4)
    if events.max(initial=0) > _MAX_TIED or work > _MAX_EXACT_WORK:
        raise OverLimit(
            "data",
            f"The exact method would have {events.max():,} events in one set and {work:,} steps, "
            f"and the limits are {_MAX_TIED:,} and {_MAX_EXACT_WORK:,}; use efron, or for large "
            "matched sets glm with a term for the set.",
        )
    return ExactLikelihood(usual.sets, usual.x, usual.offset, efron=False)


def _is_better_whole(sets: RiskSets, effect: TimeEffect) -> bool:
    """Than split into pieces, which cost far more each, but are few where many events tie."""
    if effect.kind == "step":
        return False
    at_risk = sets.sum_at_risk(np.ones(len(sets.event)))
    pieces, pairs = at_risk.sum(), int(at_risk[sets.event_sets].sum())
    if pairs > _MAX_PAIRS and pieces > MAX_PIECES:
        raise OverLimit(
            "tt",
            f"tt() would compare {pairs:,} pairs of an event and a row at risk, and the limit is "
            f"{_MAX_PAIRS:,}; use `tt` = step with few cuts.",
        )
    return pairs <= _MAX_PAIRS and (pairs < 100 * pieces or pieces > MAX_PIECES / 5)


def _in_pieces(
    whole: cox.PartialLikelihood, varies: Sequence[bool], effect: TimeEffect
) -> tuple[cox.PartialLikelihood, Ints]:
    g = effect(whole.sets.time)
    period = np.append(0, np.diff(g, axis=0).any(axis=1).cumsum())
    width = len(varies) + sum(varies) * (g.shape[1] - 1)
    pieces = int(whole.sets.count_pieces(period).sum())
    if pieces > MAX_PIECES or pieces * width > _MAX_CELLS:
        raise OverLimit(
            "tt",
            f"tt() would split follow-up into {pieces:,} pieces of {width} columns, and the limits "
            f"are {MAX_PIECES:,} pieces and {_MAX_CELLS:,} cells; round the times, or use `tt` = "
            "step with few cuts.",
        )
    sets, source = whole.sets.split(period)
    x = np.empty((pieces, width), order="F")
    columns = iter(x.T)
    for is_varying, column in zip(varies, whole.x.T, strict=True):
        for factor in g[sets.first].T if is_varying else [1]:
            next(columns)[:] = column[source] * factor
    return cox.PartialLikelihood(sets, x, whole.offset[source], whole.efron), source
