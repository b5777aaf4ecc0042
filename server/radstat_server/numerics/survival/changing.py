"""The partial likelihood when some columns are x g(t), without splitting the rows at each event.

Risks then differ for each row in each set, so time grows with their product. They are made and
summed a few sets at a time, so memory does not. The formulas are `partial_likelihood`'s.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.cox import CoxPoint, PartialLikelihood
from radstat_server.numerics.survival.event_sums import weighted_products
from radstat_server.numerics.survival.follow_up import sum_by

_CELLS_AT_ONCE = 2**17


@dataclass(frozen=True)
class _Sums:
    log_totals: Floats  # For each event: log S₀,
    means: Floats  # and x̄.
    by_power: Floats  # For each row: its expected events, each times 1, g and g²;
    by_mean: Floats  # and times x̄.


@dataclass(frozen=True)
class _ChangingPoint(CoxPoint):
    sums: _Sums

    @cached_property
    def expected(self) -> Floats:
        return self.sums.by_power[:, 0]

    @cached_property
    def means(self) -> Floats:
        return self.sums.means


@dataclass(frozen=True, kw_only=True)
class ChangingLikelihood(PartialLikelihood):
    """Its rows are in order of exit, and `x` is as it stands in each row's last set."""

    g: Floats = field(repr=False)  # Of each set.
    changing: Ints  # The columns that g multiplies,
    slopes: Floats  # and their values without it.

    @classmethod
    def of(cls, whole: PartialLikelihood, varies: Bools, g: Floats) -> Self:
        x = np.asfortranarray(whole.x * np.where(varies, g[whole.sets.end - 1, None], 1))
        changing, slopes = np.flatnonzero(varies), whole.x[:, varies]
        return cls(whole.sets, x, whole.offset, whole.efron, g=g, changing=changing, slopes=slopes)

    def on_columns(self, kept: Bools) -> Self:
        stays = kept[self.changing]
        changing = (kept.cumsum() - 1)[self.changing[stays]]
        return replace(super().on_columns(kept), changing=changing, slopes=self.slopes[:, stays])

    def _x_at(self, g: Floats | float) -> Floats:
        x = self.x.copy(order="F")
        x[:, self.changing] = self.slopes * np.reshape(g, (-1, 1))
        return x

    def _line(self, beta: Floats) -> tuple[Floats, Floats]:
        """η where g is 0, and its slope in g."""
        fixed = replace(self, x=self._x_at(0.0))
        rising = replace(self, x=self.slopes, offset=np.zeros(len(self.x)))
        return fixed.linear_predictor(beta), rising.linear_predictor(beta[self.changing])

    def _blocks(self, own: Ints) -> Iterator[tuple[slice, slice, Bools]]:
        """Runs of these rising sets, with the rows that can be in them, and which are in each."""
        first, end = self.sets.first, self.sets.end
        starts = np.searchsorted(end, own, "right")
        stops = np.searchsorted(np.minimum.accumulate(first[::-1])[::-1], own, "right")
        low = 0
        while low < len(own):
            count = min(256, len(own) - low)
            while count > 1 and count * (stops[low + count - 1] - starts[low]) > _CELLS_AT_ONCE:
                count //= 2
            run, rows = slice(low, low + count), slice(starts[low], stops[low + count - 1])
            yield run, rows, (first[rows] <= own[run, None]) & (own[run, None] < end[rows])
            low += count

    def _sums(self, beta: Floats) -> _Sums:
        sets, events, (level, slope) = self.sets, self.events, self._line(beta)
        z = np.column_stack([np.ones(len(level)), self._x_at(1.0)]) * sets.weights[:, None]
        log_totals, means = (
            np.empty(len(events.weights)),
            np.empty((len(events.weights), len(beta))),
        )
        by_row = np.zeros((len(level), 3 + len(beta)))
        edges = np.searchsorted(sets.event_sets, np.arange(len(sets) + 1))
        for run, rows, at_risk in self._blocks(np.arange(len(sets))):
            eta = np.where(at_risk, self.g[run, None] * slope[rows] + level[rows], -np.inf)
            shift = eta.max(axis=1)
            eta -= shift[:, None]
            risk = np.exp(eta, out=eta)

            own = slice(edges[run.start], edges[run.stop])
            at, failing = sets.event_sets[own] - run.start, sets.event_rows[own]
            gone, g = events.gone[own, None], self.g[run][at, None]
            risk_of_failing = risk[at, failing - rows.start, None]
            totals = (risk @ z[rows])[at] - gone * sum_by(at, risk_of_failing * z[failing])[at]
            log_totals[own] = np.log(totals[:, 0]) + shift[at]
            means[own] = totals[:, 1:] / totals[:, :1]
            means[own, self.changing] *= g

            hazard = events.weights[own, None] / totals[:, :1]
            by_event = hazard * np.hstack([g ** np.arange(3), means[own]])
            by_row[rows] += risk.T @ sum_by(at, by_event)
            by_row[failing] -= risk_of_failing * sum_by(at, gone * by_event)[at]
        return _Sums(log_totals, means, by_row[:, :3], by_row[:, 3:])

    def __call__(self, beta: Floats) -> CoxPoint:
        sums, d = self._sums(beta), self.events.weights
        failing = self.sets.weights * self.sets.event
        log_lik = float(failing @ (self.x @ beta + self.offset) - d @ sums.log_totals)
        information = -weighted_products(sums.means, d)
        point = _ChangingPoint(
            beta, log_lik, failing @ self.x - d @ sums.means, information, [], sums
        )
        x, [drift] = self.while_at_risk(point)
        information += weighted_products(x, self.sets.weights * point.expected)
        information += weighted_products(drift, self.sets.weights * point.expected)
        return point

    def while_at_risk(self, point: CoxPoint) -> tuple[Floats, list[Floats]]:
        assert isinstance(point, _ChangingPoint)
        powers = point.sums.by_power
        _, mean, square = powers.T / np.where(powers[:, 0] > 0, powers[:, 0], np.inf)
        drift = np.zeros_like(self.x)
        drift[:, self.changing] = self.slopes * np.sqrt(np.maximum(square - mean**2, 0))[:, None]
        return self._x_at(mean), [drift]

    def score_residuals(self, point: CoxPoint) -> Floats:
        assert isinstance(point, _ChangingPoint)
        residuals = point.sums.by_mean - self.while_at_risk(point)[0] * point.expected[:, None]
        residuals[self.sets.event_rows] += self.schoenfeld_residuals(point)
        return residuals

    def spanning_rows(self) -> list[Floats]:
        return [self._x_at(float(self.g.min())), self._x_at(float(self.g.max()))]

    def net_agreement(self, beta: Floats) -> Floats:
        sets, (level, slope) = self.sets, self._line(beta)
        net, fails_in = np.zeros(len(level)), np.where(sets.event, sets.end - 1, -1)
        for run, rows, at_risk in self._blocks(sets.event_sets):
            at, failing = sets.event_sets[run, None], sets.event_rows[run]
            own = self.g[at] * slope[failing, None] + level[failing, None]
            signs = np.sign(own - (self.g[at] * slope[rows] + level[rows]))
            signs *= at_risk & (fails_in[rows] != at)
            net[failing] += signs @ sets.weights[rows]
            net[rows] += sets.weights[failing] @ signs
        return net

    @property
    def piece_weights(self) -> Floats:
        return np.asarray(self.sets.weights * np.maximum(self.sets.end - self.sets.first, 0))

    @property
    def cells(self) -> int:
        return self.x.size + int((self.sets.end - self.sets.first).sum()) // 10
