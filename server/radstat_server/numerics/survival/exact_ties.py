"""Cox's (1972) exact partial likelihood, which is also that of conditional logistic regression.

Given that d of a risk set fail, the chance that it is just those who did is the product of their
risks over B, the sum of such products over every d of the set. B comes from the recursion of Gail,
Lubin and Rubinstein (1981). With S the sum of x over d rows that are drawn with those chances,

    U = the events' sum of x - E(S)        I = Var(S)

A set with one event has the usual terms, and is left to the usual code.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.newton import Point
from radstat_server.numerics.survival.cox import CoxPoint, PartialLikelihood
from radstat_server.numerics.survival.follow_up import rows_by_group
from radstat_server.numerics.survival.risk_sets import RiskSets

_PADDING = 1.6  # Sets whose counts are within this ratio are worked together.
_CERTAIN = 800.0  # So far above the rest in η, a row is always drawn.
_TINY = 1e-300


@dataclass(frozen=True)
class Ties:
    """The risk sets with several events."""

    sets: RiskSets

    @cached_property
    def events(self) -> Ints:
        return np.bincount(self.sets.event_sets, minlength=len(self.sets))

    @cached_property
    def sizes(self) -> Ints:
        return self.sets.sum_at_risk(np.ones(len(self.sets.event))).astype(np.intp)

    @cached_property
    def open(self) -> Bools:
        """Where all fail, there is only one way for them to, and nothing to learn."""
        return np.asarray((self.events > 1) & (self.events < self.sizes))

    def batches(self) -> list["_Batch"]:
        if not self.open.any():
            return []
        before = np.append(0, self.open.cumsum())
        own = replace(self.sets, first=before[self.sets.first], end=before[self.sets.end])
        pieces, rows = own.split(np.arange(before[-1]))
        failed = self.sets.event[rows] & (pieces.end == own.end[rows])
        failed &= self.open[self.sets.end[rows] - 1]
        order = np.lexsort((~failed, pieces.first))
        rows, events, sizes = rows[order], self.events[self.open], self.sizes[self.open]
        starts = sizes.cumsum() - sizes
        classes = (np.log([events, sizes - events]) / np.log(_PADDING)).astype(np.intp)
        kinds = np.unique(classes[0] * (classes[1].max() + 1) + classes[1], return_inverse=True)[1]
        batches = []
        for alike in rows_by_group(kinds):
            d, others = int(events[alike].max()), int((sizes - events)[alike].max())
            places = np.arange(d + others) - (d - events[alike, None])
            padding = np.select([places < 0, places >= sizes[alike, None]], [_CERTAIN, -np.inf])
            members = rows[starts[alike, None] + places * (padding == 0)]
            batches.append(_Batch(members, padding, d))
        return batches


@dataclass(frozen=True)
class _Batch:
    """A line for each set, which starts with its `d` events.

    Lines are padded with events that are certain and others that have no risk. Neither changes
    the likelihood.
    """

    rows: Ints
    padding: Floats  # 0 for a real row, and otherwise its η above the line's highest.
    d: int

    def terms(self, x: Floats, eta: Floats) -> tuple[float, Floats, Floats]:
        """l, U and I."""
        eta = eta[self.rows]
        eta = np.where(self.padding == 0, eta - eta.max(axis=1, keepdims=True), self.padding)
        order = np.argsort(-eta, axis=1)  # With the highest risks first, no sum can overflow.
        rows = np.take_along_axis(self.rows, order, axis=1)
        log_b, shares, totals = _recursion(np.take_along_axis(eta, order, axis=1), self.d)
        centre = x[rows[:, : self.d]].mean(axis=1, keepdims=True)
        mean, square = _moments(x[rows] - centre, shares, totals)
        observed = (x[self.rows[:, : self.d]] - centre).sum(axis=1)
        log_lik = float((eta[:, : self.d].sum(axis=1) - log_b).sum())
        return log_lik, (observed - mean).sum(axis=0), square - mean.T @ mean


def _recursion(eta: Floats, d: int) -> tuple[Floats, Floats, Floats]:
    """log B, and the sums on the way, each step's on a scale of its own.

    From 0, `shares[k, :, i]` sums over the ways to draw k + 1 rows whose last is row k + i,
    and `totals[k, :, i]` over those whose last is no later.
    """
    width = eta.shape[1] - d + 1
    shares, totals = np.empty((2, d, len(eta), width))
    log_b, earlier = eta[:, :d].sum(axis=1), np.ones((len(eta), width))
    for k in range(d):
        ways = earlier * np.exp(eta[:, k : k + width] - eta[:, k, None])
        scale = ways.sum(axis=1)
        shares[k] = ways / scale[:, None]
        earlier = totals[k] = shares[k].cumsum(axis=1)
        log_b += np.log(scale)
    return log_b, shares, np.maximum(totals, _TINY, out=totals)


def _moments(x: Floats, shares: Floats, totals: Floats) -> tuple[Floats, Floats]:
    """E(S) for each set, and E(SS') summed over the sets."""
    (d, sets, width), p = shares.shape, x.shape[2]
    chances = shares.copy()  # That the kth row drawn is row k + i.
    for k in reversed(range(d - 1)):
        chances[k] *= (chances[k + 1] / totals[k])[:, ::-1].cumsum(axis=1)[:, ::-1]
    earlier = np.zeros((sets, width, p))  # The mean sum of the rows drawn before that one.
    half = np.zeros((p, p))
    for k in range(d):
        own = x[:, k : k + width]
        half += np.tensordot(own * chances[k, :, :, None], own / 2 + earlier, ([0, 1], [0, 1]))
        earlier = ((earlier + own) * shares[k, :, :, None]).cumsum(axis=1) / totals[k, :, :, None]
    return earlier[:, -1], half + half.T


@dataclass(frozen=True)
class ExactLikelihood(PartialLikelihood):
    """Without weights. Its baseline hazard is Breslow's."""

    @cached_property
    def _parts(self) -> tuple[PartialLikelihood | None, list[_Batch]]:
        ties = Ties(self.sets)
        alone = self.sets.event & (ties.events[self.sets.end - 1] == 1)
        untied = PartialLikelihood(replace(self.sets, event=alone), self.x, self.offset, False)
        return untied if alone.any() else None, ties.batches()

    def __call__(self, beta: Floats) -> CoxPoint:
        untied, batches = self._parts
        p, breslow = len(beta), super().__call__(beta)
        if not breslow.is_finite:
            return breslow
        rest = untied(beta) if untied else Point(beta, 0, np.zeros(p), np.zeros((p, p)))
        log_lik, score, information = rest.log_lik, rest.score, rest.information
        eta = self.x @ beta + self.offset
        for batch in batches:
            own = batch.terms(self.x, eta)
            log_lik, score, information = log_lik + own[0], score + own[1], information + own[2]
        return replace(breslow, log_lik=log_lik, score=score, information=information)
