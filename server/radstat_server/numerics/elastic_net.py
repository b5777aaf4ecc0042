"""The elastic net (Zou and Hastie 2005) at one penalty, by Newton's method on the active set.

With a loss L of the linear predictor, the penalty λ has the coefficients that minimise

    L(Xβ) + λ Σⱼ (lassoⱼ |βⱼ| + ridgeⱼ βⱼ² / 2).

With the scores s = -∂L/∂β, the conditions for that minimum are

    sⱼ = λ (lassoⱼ sign βⱼ + ridgeⱼ βⱼ)  where βⱼ is not 0,  and  |sⱼ| ≤ λ lassoⱼ  where it is.

Once the signs are known the problem is smooth. So each step takes the columns in use and those
whose score passes its threshold, and minimises the quadratic approximation without changing a sign.

The folds of a cross-validation differ only in their weights and penalties, so they are fitted side
by side. Every array has a line for each fit, and only the factorisations are separate.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self, cast

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.losses import Loss, LossAt, Squares
from radstat_server.numerics.side_by_side import Columns, Entries
from radstat_server.numerics.signed_step import Active

# How far a solution may be from those conditions, as a share of the penalty's slope.
ALONG_PATH, FINAL = 1e-3, 1e-10
ROUNDING = 1e-13
_STEPS_IN_SINGLE_PRECISION, _MOST_STEPS, _MOST_HALVINGS = 8, 200, 40
_SINGLE_ERROR = 5e-7  # A smaller slope cannot be told from 0 in single precision.
_ROUNDING_OF_A_LOSS = {4: 5e-6, 8: 1e-13}  # By the bytes of a number.
# In tolerances: from so near no step is needed, or an earlier step's curvature mostly does.
_THERE, _SHORT = 0.1, 5


class Solution(NamedTuple):
    penalty: Floats
    beta: Floats
    score: Floats
    loss: Floats  # NaN for a fit that did not converge.

    def of(self, fits: Ints) -> "Solution":
        return Solution(*(part[fits] for part in self))


class Start(NamedTuple):
    penalty: Floats
    entries: Entries  # The columns that take part, of which these are:
    beta: Floats
    score: Floats  # Which only gives signs.


@dataclass(frozen=True)
class ElasticNet:
    x: Columns
    loss: Loss
    lasso: Floats  # A column with 0 here and in `ridge` is not penalised.
    ridge: Floats
    units: Floats  # These make the columns about 1 in size. One with 0 takes no part.
    actives: list[Active]  # What each fit keeps from step to step.

    @classmethod
    def new(cls, x: Columns, loss: Loss, lasso: Floats, ridge: Floats, units: Floats) -> Self:
        width, n = x.matrix(0).shape
        keeps_products = isinstance(loss, Squares) and width <= n
        return cls(x, loss, lasso, ridge, units, [Active(keeps_products) for _ in lasso])

    def of(self, fits: Ints) -> "ElasticNet":
        lasso, ridge, units = self.lasso[fits], self.ridge[fits], self.units[fits]
        actives = [self.actives[fit] for fit in fits]
        return ElasticNet(self.x.of(fits), self.loss.of(fits), lasso, ridge, units, actives)

    def minimum(
        self, start: Start, tolerance: float, rounding: float = ROUNDING, steps: int = 0
    ) -> Solution:
        """A step for every fit, and more for those that then miss a condition."""
        may_be_single = steps < _STEPS_IN_SINGLE_PRECISION
        x = self.columns_for(tolerance * start.penalty) if may_be_single else self.x
        step = _Step(self, x, start)
        found = step.taken(sparing=0 if steps else min(tolerance, ALONG_PATH))
        missed = step.misses(found, tolerance, rounding).nonzero()[0]
        if steps == _MOST_STEPS:
            found.loss[missed] = np.nan
        elif len(missed):
            rest = self.of(missed)
            better = rest.minimum(rest._going_on(found.of(missed)), tolerance, rounding, steps + 1)
            for part, own in zip(found, better, strict=True):
                part[missed] = own
        return found

    def unpenalised(self, columns: Bools) -> Solution:
        """With only these columns, and at the least penalty that keeps the others out."""
        none = np.zeros(self.lasso.shape)
        net = self.new(self.x, self.loss, none, none, self.units * columns)
        start = net._going_on(Solution(none[:, 0], none, none, none[:, 0]))
        found = net.minimum(start, tolerance=0, rounding=1e-11)
        entry = np.divide(np.abs(found.score), self.lasso, out=none, where=self.lasso > 0)
        return found._replace(penalty=(entry * (self.units > 0)).max(axis=1))

    def polished(self, penalty: Floats, near: Floats) -> Solution:
        """It starts with the columns in use, so that no copy of one gets a speck of a share."""
        entries = Entries((near != 0) | self._free)
        return self.minimum(Start(penalty, entries, entries.of(near), entries.of(near)), FINAL)

    def _going_on(self, last: Solution) -> Start:
        entries = self.taking_part(last.beta, last.score, last.penalty)
        return Start(last.penalty, entries, entries.of(last.beta), entries.of(last.score))

    def taking_part(self, beta: Floats, score: Floats, penalty: Floats) -> Entries:
        """The columns in use, and the strongest of those whose score passes its threshold."""
        used, strengths = (beta != 0) | self._free, self.strengths(score)
        mask = used | (strengths > penalty[:, None].astype(strengths.dtype))
        entries = Entries(mask)
        most = (10 + 1.5 * entries.sums(used.take(entries.places))).astype(int)
        too_many = (entries.counts > most).nonzero()[0]
        for fit in too_many:
            strongest_first = np.argsort(np.where(used[fit], -np.inf, -strengths[fit]))
            mask[fit, strongest_first[most[fit] :]] = False
        return Entries(mask) if len(too_many) else entries

    def strengths(self, score: Floats) -> Floats:
        """|sⱼ| / lassoⱼ: the penalty under which each column would enter."""
        return np.abs(score) * self._over_lasso[score.itemsize]

    def columns_for(self, penalty: Floats) -> Columns:
        """In a precision that tells the slope of so small a penalty from 0."""
        return self.x.single if (penalty * self.weakest).min() > _SINGLE_ERROR else self.x

    @cached_property
    def weakest(self) -> Floats:
        """The least slope of the lasso, for a column of unit size. It is 0 for ridge."""
        slopes = self.lasso * self.units
        return np.asarray(np.where(slopes, slopes, slopes.max(axis=1, keepdims=True)).min(axis=1))

    @cached_property
    def _over_lasso(self) -> dict[int, Floats]:
        found = np.divide(self.units > 0, self.lasso, out=0 * self.lasso, where=self.lasso > 0)
        return {8: found, 4: cast(Floats, found.astype(np.float32))}

    @cached_property
    def _free(self) -> Bools:
        """The columns that have no threshold to pass."""
        return np.asarray((self.lasso == 0) & (self.units > 0))


class _Step:
    """From one start. Its vectors hold the entries that take part, of one fit after another."""

    def __init__(self, net: ElasticNet, x: Columns, start: Start) -> None:
        self._net, self._x, self._start, self._entries = net, x, start, start.entries
        entries, penalty = start.entries, start.penalty[start.entries.fits]
        self._lasso, self._ridge = penalty * entries.of(net.lasso), penalty * entries.of(net.ridge)
        self._units = entries.of(net.units)
        self._fits = list(zip(net.actives, entries.parts, strict=True))
        for fit, (active, own) in enumerate(self._fits):
            active.take(x.matrix(fit), entries.columns[own])

    def taken(self, sparing: float) -> Solution:
        """`sparing` is a tolerance within which a fit may be spared some of the work."""
        old, at = self._start.beta, self._loss_at(self._start.beta)
        signs = np.sign(np.where(old, old, self._start.score) * self._lasso)
        pull = self._lasso * signs + self._ridge * old  # The penalty's gradient.
        slope = self._scores(at) - pull
        steepest, tolerated = self._largest(slope), sparing * self._penalty_slope(old)
        new = old.copy()
        if moving := (steepest > _THERE * tolerated).nonzero()[0].tolist():
            is_short = (steepest < _SHORT * tolerated).tolist()
            ridge = (self._ridge + 1e-30).astype(self._x.matrices.dtype)
            for fit in moving:
                active, own = self._fits[fit]
                new[own] = active.step(
                    at, fit, old[own], slope[own], signs[own], ridge[own], is_short[fit]
                )
            new, at = self._halved(new, pull, at.value)
        beta = np.zeros(self._net.lasso.shape)
        beta.put(self._entries.places, new)
        return Solution(self._start.penalty, beta, self._x.scores(at.residuals), at.value)

    def misses(self, found: Solution, tolerance: float, rounding: float) -> Bools:
        """Whether each fit breaks a condition, in a column that took part or in another."""
        beta, score = self._entries.of(found.beta), self._entries.of(found.score)
        pull = self._lasso * np.sign(beta) + self._ridge * beta
        excess = np.maximum(np.abs(score - pull) - self._lasso * (beta == 0), 0)
        is_met = self._largest(excess) <= tolerance * self._penalty_slope(beta) + rounding
        others = self._net.strengths(found.score)
        others.put(self._entries.places, 0)
        return np.asarray(~is_met | (others.max(axis=1) > found.penalty * (1 + tolerance)))

    def _halved(self, new: Floats, pull: Floats, old_loss: Floats) -> tuple[Floats, LossAt]:
        """Each fit's step, as often as it takes not to raise the objective."""
        old, entries = self._start.beta, self._entries
        highest = old_loss + _ROUNDING_OF_A_LOSS[self._x.matrices.itemsize] * (1 + np.abs(old_loss))
        for _ in range(_MOST_HALVINGS):
            at, change = self._loss_at(new), new - old
            added_penalty = entries.sums(change * (pull + self._ridge * change / 2))
            is_lower = at.value + added_penalty <= highest
            if is_lower.all():
                return new, at
            new = np.where(is_lower[entries.fits], new, old + change / 2)
        new = np.where(is_lower[entries.fits], new, old)
        return new, self._loss_at(new)

    def _loss_at(self, beta: Floats) -> LossAt:
        beta = beta.astype(self._x.matrices.dtype)
        eta = [beta[own].dot(active.x) for active, own in self._fits]
        return self._net.loss.at(np.array(eta, np.float64))

    def _scores(self, at: LossAt) -> Floats:
        fits = zip(self._net.actives, at.residuals.astype(self._x.matrices.dtype), strict=True)
        return np.concatenate([active.x.dot(residuals) for active, residuals in fits])

    def _largest(self, slopes: Floats) -> Floats:
        """Of each fit, for a column of unit size."""
        return self._entries.largest(np.abs(slopes) * self._units)

    def _penalty_slope(self, beta: Floats) -> Floats:
        of_lasso = self._start.penalty * self._net.weakest
        return np.maximum(of_lasso, self._largest(self._ridge * beta))
