"""From a model frame to a fitted Cox model."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.analyses import schema
from radstat_server.analyses.corrections import Corrections
from radstat_server.data.formula import Design, ModelFrame
from radstat_server.data.formula.syntax import spell_number
from radstat_server.data.table import Factor, Numbers
from radstat_server.errors import InvalidInput, OverLimit
from radstat_server.models.outcomes import FEW_CLUSTERS
from radstat_server.models.small_samples import Allowance
from radstat_server.models.survival.grouping import calls, refuse_in_interactions, strata_of
from radstat_server.models.survival.outcome import read_outcome
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.sandwich import Sandwich
from radstat_server.numerics.small_samples import SmallSample
from radstat_server.numerics.survival.cox import CoxFit, PartialLikelihood, centred, fit_cox
from radstat_server.numerics.survival.follow_up import TOLERANCE, FollowUp, reordered, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets

MAX_PIECES = 5 * 10**6
_MAX_CELLS = 5 * 10**7
_MAX_CUTS = 50


def cox_design(frame: ModelFrame) -> Design:
    """The baseline hazard stands for an intercept, whether the formula has one or not."""
    values = dict(frame.values)
    for node in calls(frame, "tt"):
        if not isinstance(value := values[node], Numbers):
            raise node.place.error('tt() takes numbers or a condition, as in tt(arm == "B")')
        values[node] = Numbers(value.name, value.values)
    terms = replace(frame.formula.terms, intercept=True)
    design = replace(frame, values=values).design(terms, without={"strata", "cluster"})
    return design.without_intercept()


def cox_fit(
    frame: ModelFrame, x: Floats, weights: Floats | None = None, *, efron: bool = True
) -> CoxFit:
    """Of the frame's Surv() outcome on these columns."""
    return fit_cox(_likelihood(frame, _follow_up(frame, weights), x, efron=efron)[0])


def _follow_up(frame: ModelFrame, weights: Floats | None) -> FollowUp:
    outcome = read_outcome(frame)
    outcome.require_events()
    weights = np.ones(len(frame)) if weights is None else weights
    return outcome.follow_up(weights, strata_of(frame).codes)


def _likelihood(
    frame: ModelFrame, rows: FollowUp, x: Floats, *, efron: bool
) -> tuple[PartialLikelihood, Ints]:
    sets, order = RiskSets.of(rows).in_order_of_exit()
    offset = reordered(frame.offset(), order)
    return PartialLikelihood(sets, centred(x, rows.strata, order), offset, efron), order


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


@dataclass(frozen=True)
class CoxModel:
    """The fit's rows are pieces of follow-up: the frame's rows, sorted, and split for tt()."""

    frame: ModelFrame
    design: Design
    strata: Factor
    follow_up: FollowUp
    clusters: Ints | None
    fit: CoxFit
    names: list[str]
    source: Ints  # Each piece's row of the frame.

    @property
    def terms(self) -> list[str]:
        """The term of each of `names`. Each column of tt() has the same number of steps."""
        varying = {node.text for node in calls(self.frame, "tt")}
        steps = 1 + (len(self.names) - len(self.design.names)) // max(len(varying), 1)
        terms = [self.design.terms[i - 1] for i in self.design.assign]
        return [term for term in terms for _ in range(steps if term in varying else 1)]

    def by_row(self, by_piece: Floats) -> Floats:
        return sum_by(self.source, by_piece, len(self.frame))

    def by_piece(self, by_row: Ints) -> Ints:
        return by_row[self.source]

    @cached_property
    def sandwich(self) -> Sandwich | None:
        return None if self.clusters is None else self.fit.sandwich(self.by_piece(self.clusters))

    @property
    def variance(self) -> Floats:
        return self.sandwich.covariance if self.sandwich else self.fit.variance

    def allowance(self, corrections: Corrections) -> Allowance:
        def find() -> SmallSample | None:
            if self.clusters is None or not (self.sandwich and self.fit.estimable.any()):
                return None
            return self.fit.bias_reduced(self.sandwich, self.by_piece(self.clusters))

        return Allowance(corrections, FEW_CLUSTERS, self.variance, find)


def fit_model(
    frame: ModelFrame,
    weights: Floats,
    clusters: Ints | None,
    effect: TimeEffect | None,
    *,
    efron: bool,
) -> CoxModel:
    design, rows = cox_design(frame), _follow_up(frame, weights)
    likelihood, source = _likelihood(frame, rows, design.matrix, efron=efron)
    names = design.names
    if effect:
        varying = {node.text for node in calls(frame, "tt")}
        likelihood, names, pieces = _in_pieces(likelihood, names, varying, effect)
        source = source[pieces]
    fit = fit_cox(likelihood)
    return CoxModel(frame, design, strata_of(frame), rows, clusters, fit, names, source)


def _in_pieces(
    whole: PartialLikelihood, names: list[str], varying: set[str], effect: TimeEffect
) -> tuple[PartialLikelihood, list[str], Ints]:
    g = effect(whole.sets.time)
    period = np.append(0, np.diff(g, axis=0).any(axis=1).cumsum())
    names_by_column = [
        [name + suffix for suffix in effect.suffixes] if name in varying else [name]
        for name in names
    ]
    width = sum(map(len, names_by_column))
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
    for name, column in zip(names, whole.x.T, strict=True):
        for factor in g[sets.first].T if name in varying else [1]:
            next(columns)[:] = column[source] * factor
    split = PartialLikelihood(sets, x, whole.offset[source], whole.efron)
    return split, [name for group in names_by_column for name in group], source
