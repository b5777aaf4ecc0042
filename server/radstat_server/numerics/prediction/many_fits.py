"""Fits one small model to many resamples at once, where a loop would spend its time in Python.

A resample is a line of `counts`: how often it holds each row. One that does not settle is NaN.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.prediction.observed import Observed
from radstat_server.numerics.survival.follow_up import stable_order, sum_by

Lines = Ints | slice
Derivatives = Callable[[Floats, Lines], tuple[Floats, Floats]]  # Scores and informations.
_MOST_STEPS = 40
_LAST_STEP = 1e-3  # It is still taken, and leaves an error of about its square.
_SINGULAR = 1e-7


def dot(a: Floats, b: Floats) -> Floats:
    """Along each line."""
    if b.ndim == 1:
        return a @ b
    return np.asarray((a[..., None, :] @ b[..., None])[..., 0, 0])


def _are_regular(informations: Floats) -> Bools:
    try:  # Mostly all are, which a factorisation shows far sooner than their eigenvalues.
        np.linalg.cholesky(informations - _SINGULAR * np.eye(informations.shape[1]))
    except np.linalg.LinAlgError:
        return np.asarray(np.linalg.eigvalsh(informations)[:, 0] > _SINGULAR)
    return np.ones(len(informations), dtype=bool)


def maximise_each(derivatives: Derivatives, start: Floats, last_step: float = _LAST_STEP) -> Floats:
    """Newton's method on concave likelihoods whose information is of the order of 1 or more."""
    at, found = start.copy(), np.full_like(start, np.nan)
    active, ridge = np.arange(len(at)), 1e-12 * np.eye(at.shape[1])
    last, promised = np.zeros_like(at), np.zeros(len(at))
    for _ in range(_MOST_STEPS):
        score, information = derivatives(at, active if len(active) < len(start) else slice(None))
        broken = ~np.isfinite(information.sum(axis=(1, 2)) + score.sum(axis=1))
        score[broken], information[broken] = 0, 0
        step = np.linalg.solve(information + ridge, score[:, :, None])[:, :, 0]
        # A slope that has turned well against the last step shows that it went too far.
        overshot = broken | ((score * last).sum(axis=1) < -promised / 2)
        at += np.where(overshot[:, None], -last / 2, step)
        last = np.where(overshot[:, None], last / 2, step)
        promised = np.where(overshot, promised / 2, (score * step).sum(axis=1))
        done = np.abs(last).max(axis=1) < last_step
        settled = done & ~overshot
        settled[settled] = _are_regular(information[settled])
        found[active[settled]] = at[settled]
        active, at, last, promised = active[~done], at[~done], last[~done], promised[~done]
        if not len(active):
            break
    return found


@dataclass(frozen=True)
class ResampledColumns:
    x: Floats

    @cached_property
    def _products(self) -> tuple[Floats, Ints]:
        """Of each two columns, and where each cell of a square finds its own."""
        first, second = np.tri(self.x.shape[1]).nonzero()
        cells = np.empty((self.x.shape[1],) * 2, dtype=np.intp)
        cells[first, second] = cells[second, first] = np.arange(len(first))
        columns = np.ascontiguousarray(self.x.T)
        return np.vstack([columns[: j + 1] * own for j, own in enumerate(columns)]).T, cells

    def squared(self, weights: Floats) -> Floats:
        """X'WX for each line of weights."""
        products, cells = self._products
        return np.asarray((weights @ products).take(cells, axis=1))


def least_squares(columns: ResampledColumns, y: Floats, counts: Floats) -> Floats:
    squares = columns.squared(counts)
    regular = _are_regular(squares)
    squares[~regular] = np.eye(squares.shape[1])
    beta = np.linalg.solve(squares, (counts @ (columns.x * y[:, None]))[:, :, None])[:, :, 0]
    return np.where(regular[:, None], beta, np.nan)


def logistic(columns: ResampledColumns, y: Floats, offset: Floats, counts: Floats) -> Floats:
    """`offset` has the whole sample's fit, and the columns have unit information there."""

    def derivatives(beta: Floats, lines: Lines) -> tuple[Floats, Floats]:
        mu = 1 / (1 + np.exp(-(beta @ columns.x.T + offset)))
        expected = counts[lines] * mu
        return (counts[lines] * y - expected) @ columns.x, columns.squared(expected * (1 - mu))

    return maximise_each(derivatives, np.zeros((len(counts), columns.x.shape[1])))


class _Risks(NamedTuple):
    of_rows: Floats
    at_risk: Floats  # This and the rest are by event time.
    steps: Floats  # Of the baseline hazard.
    missed: Floats  # The part of a step that tied events are not at risk for.


class _Ties(NamedTuple):
    """For each event but the first of its time, in all lines."""

    cell: Ints  # Its line and time.
    spared: Ints  # Among running sums over the rows: that of those who outlast it.
    gone: Floats  # The share of its ties that have left.


class CoxResamples:
    """Cox's partial likelihood with Efron's ties, in which the copies of a row are ties too.

    Its arrays have the rows in `order`: latest first, and at one time the censored first.
    """

    @staticmethod
    def order_of(observed: Observed) -> Ints:
        assert observed.censoring is not None
        places = observed.censoring.places
        return stable_order(2 * (places.max() - places) + (observed.values == 1))

    def __init__(self, observed: Observed, counts: Floats) -> None:
        assert observed.censoring is not None
        self.order = order = self.order_of(observed)
        self.counts, self.event = counts.take(order, axis=1), observed.values[order]
        falling = -observed.censoring.places[order]
        self._failing = np.flatnonzero(self.event)
        times, firsts = np.unique(falling[self._failing], return_index=True)
        self._is_passed = observed.y[order][self._failing][firsts]  # By the horizon.
        # How many rows are at risk at each event time, and how many of those outlast it.
        self._at_risk, self._spared = (
            np.searchsorted(falling, times, "right"),
            self._failing[firsts],
        )
        self._own = np.searchsorted(times, falling)  # The latest event time that each row saw.
        deaths = self.counts.take(self._failing, axis=1)
        is_tied = len(firsts) < len(self._failing)
        self._deaths = np.add.reduceat(deaths, firsts, 1) if is_tied else deaths

    @staticmethod
    def _running(by_row: Floats) -> Floats:
        """The sums of none of the rows, of the first, of the first two..."""
        sums = np.empty((len(by_row), by_row.shape[1] + 1))
        sums[:, 0] = 0
        by_row.cumsum(axis=1, out=sums[:, 1:])
        return sums

    def _while_at_risk(self, by_time: Floats, missed: Floats | float = 0.0) -> Floats:
        """Each row's sum. One with the event lacks what it `missed` at its own time."""
        lines, times = by_time.shape
        sums = np.zeros((lines, 2 * times + 1))
        by_time[:, ::-1].cumsum(axis=1, out=sums[:, :times][:, ::-1])
        np.subtract(sums[:, :times], missed, out=sums[:, times + 1 :])
        return np.asarray(sums.take(self._own + (times + 1) * (self.event == 1), axis=1))

    @cached_property
    def _all_ties(self) -> _Ties:
        return self._ties(self._deaths)

    def _ties(self, deaths: Floats) -> _Ties:
        tied = np.flatnonzero(deaths > 1)
        more = deaths.take(tied).astype(np.intp) - 1
        tie = np.repeat(np.arange(len(tied)), more)
        gone = (np.arange(1, len(tie) + 1) - (more.cumsum() - more)[tie]) / (more + 1)[tie]
        line = tied // deaths.shape[1]
        spared = line * (len(self.event) + 1) + self._spared[tied - line * deaths.shape[1]]
        return _Ties(tied[tie], spared[tie], gone)

    def _risks(self, eta: Floats, lines: Lines = slice(None)) -> _Risks:
        risk, deaths = self.counts[lines] * np.exp(eta), self._deaths[lines]
        running = self._running(risk)
        at_risk = np.maximum(running.take(self._at_risk, axis=1), 1e-300)
        steps = np.minimum(deaths, 1) / at_risk
        cell, spared, gone = self._all_ties if isinstance(lines, slice) else self._ties(deaths)
        each = 1 / ((1 - gone) * at_risk.take(cell) + gone * running.take(spared))
        steps += sum_by(cell, each, deaths.size).reshape(deaths.shape)
        missed = sum_by(cell, gone * each, deaths.size).reshape(deaths.shape)
        return _Risks(risk, at_risk, steps, missed)

    def _expected(self, risks: _Risks) -> Floats:
        """Each row's events."""
        return risks.of_rows * self._while_at_risk(risks.steps, risks.missed)

    def baselines(self, eta: Floats) -> Floats:
        """Each resample's cumulative hazard at the horizon, where eta is 0."""
        return self._risks(eta).steps @ self._is_passed

    def _means(self, x: Floats, risks: _Risks) -> Floats:
        """Of x among those at risk at each event time."""
        return self._running(risks.of_rows * x).take(self._at_risk, axis=1) / risks.at_risk

    def coefficients(
        self, columns: ResampledColumns, offset: Floats, rest: Floats, scores: Floats
    ) -> Floats:
        """As for `logistic`. The information is a Poisson model's, less the whole sample's `rest`.

        That slows the last steps a little, and does not move the maximum. The rows' `scores` in the
        whole sample give the first step.
        """
        observed = (self.counts * self.event) @ columns.x

        def derivatives(beta: Floats, lines: Lines) -> tuple[Floats, Floats]:
            expected = self._expected(self._risks(beta @ columns.x.T + offset, lines))
            sums = expected @ columns.x
            centring = sums[:, :, None] * sums[:, None, :] / expected.sum(axis=1)[:, None, None]
            return observed[lines] - sums, columns.squared(expected) - centring - rest

        return maximise_each(derivatives, self.counts @ scores, _LAST_STEP / 4)

    def _slope_derivatives(self, x: Floats, slope: Floats, lines: Lines) -> tuple[Floats, Floats]:
        """The information is nearly Efron's: its means are Breslow's."""
        own = x[lines]
        risks = self._risks(slope * own, lines)
        expected, means = self._expected(risks), self._means(own, risks)
        score = dot(self.counts[lines] * self.event - expected, own)
        information = dot(expected * own, own) - dot(self._deaths[lines] * means, means)
        return score[:, None], information[:, None, None]

    def slopes(self, x: Floats) -> Floats:
        """On one predictor, which differs between the resamples."""
        start = np.ones((len(x), 1))
        return maximise_each(partial(self._slope_derivatives, x), start)[:, 0]

    def slope_influence(self, x: Floats, slopes: Floats) -> tuple[Floats, Floats]:
        """Each row's, and the variance that the model gives."""
        every, eta = slice(None), slopes[:, None] * x
        risks = self._risks(eta)
        expected, means = self._expected(risks), self._means(x, risks)
        residuals = (self.counts * self.event - expected) * x
        residuals += risks.of_rows * self._while_at_risk(risks.steps * means)
        rows = self._failing
        residuals[:, rows] -= self.counts[:, rows] * means[:, self._own[rows]]
        variance = 1 / self._slope_derivatives(x, slopes[:, None], every)[1][:, 0]
        return (residuals - residuals.mean(axis=1, keepdims=True)) * variance, variance[:, 0]
