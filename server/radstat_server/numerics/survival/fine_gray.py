"""Fine and Gray's (1999) weighted partial likelihood, for the subdistribution hazard of one cause.

It is Cox's with Breslow's ties, but a row that fails of another cause at T stays at risk, with the
weight G(t-) / G(T-), where G is the Kaplan-Meier curve of censoring. That weight is a factor of the
event times one of the row, so every sum over risk sets is still a running sum.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Bools, Floats, Ints
from radstat_server.numerics.survival.cox import CoxFit, PartialLikelihood
from radstat_server.numerics.survival.event_sums import Events
from radstat_server.numerics.survival.follow_up import FollowUp, rows_by_group, sum_by
from radstat_server.numerics.survival.risk_sets import RiskSets


@dataclass(frozen=True)
class Censoring:
    """Within one group of rows, at each distinct time."""

    rows: Ints
    competing: Ints  # Those of them that fail of another cause.
    at_risk: Floats
    hazard: Floats
    of_sets: Floats  # G(t-) for each risk set.
    of_competing: Floats  # G(T-) for each of `competing`.


def censoring_curves(
    rows: FollowUp, sets: RiskSets, competes: Bools, groups: Ints
) -> list[Censoring]:
    size, curves = len(rows.times), []
    censored, set_times = ~(rows.event | competes), np.searchsorted(rows.times, sets.time)
    for own in rows_by_group(groups):
        if not len(competing := own[competes[own]]):
            continue
        exit, weights = rows.exit[own], rows.weights[own]
        at_risk = sum_by(exit, weights, size)[::-1].cumsum()[::-1]
        followed = at_risk > 0
        at_risk = np.where(followed, at_risk, np.inf)
        hazard = sum_by(exit, weights * censored[own], size) / at_risk
        before = np.append(1, (1 - hazard).cumprod()[:-1]) * followed
        curves.append(
            Censoring(
                own, competing, at_risk, hazard, before[set_times], before[rows.exit[competing]]
            )
        )
    return curves


@dataclass(frozen=True)
class _Events(Events):
    censoring: list[Censoring]

    def _of_competing(self, by_row: Floats) -> Floats:
        """For each event, the weighted sum over those who failed earlier of another cause."""
        sets, sums = self.sets, np.zeros(len(self.sets))
        for own in self.censoring:
            joining = sum_by(
                sets.end[own.competing], by_row[own.competing] / own.of_competing, len(sets) + 1
            )
            sums += own.of_sets * joining.cumsum()[:-1]
        return sums[sets.event_sets]

    def sum_at_risk(self, by_row: Floats) -> Floats:
        return super().sum_at_risk(by_row) + self._of_competing(by_row)

    def sum_while_at_risk(self, by_event: Floats) -> Floats:
        sets, sums = self.sets, super().sum_while_at_risk(by_event)
        by_set = sum_by(sets.event_sets, by_event, len(sets))
        for own in self.censoring:
            later = np.append(_from_the_end(own.of_sets * by_set), 0)
            sums[own.competing] += later[sets.end[own.competing]] / own.of_competing
        return sums

    def mean_at_risk(self, x: Floats, weights: Floats, totals: Floats) -> Floats:
        means = np.empty((len(totals), x.shape[1]), order="F")
        for j, column in enumerate(x.T):
            means[:, j] = self.sum_at_risk(weights * column) / totals
        return means


@dataclass(frozen=True)
class SubdistributionLikelihood(PartialLikelihood):
    censoring: list[Censoring]

    @cached_property
    def events(self) -> Events:
        return _Events(self.sets, False, self.censoring)


def censoring_scores(
    fit: CoxFit, rows: FollowUp, competes: Bools, curves: list[Censoring]
) -> Floats:
    """ψ: what each row adds to the score, for a unit of weight, through the estimate of G.

        ψᵢ = ∫ q(u) / π(u) dMᵢ(u),    q(u) = Σ w r G(t-) / G(T-) (x - x̄(t)) dΛ(t)

    M is the row's censoring martingale and π the weight under observation. The sum is over the
    competing failures at T < u and the events at t ≥ u; as in cmprsk, only the row's own group's.
    """
    x, sets, best, size = fit.likelihood.x, fit.likelihood.sets, fit.best, len(rows.times)
    eta = fit.likelihood.linear_predictor(best.parameters)
    centre, psi, event_exit = eta.max(), np.zeros_like(x), rows.exit[sets.event_rows]
    risk, steps = rows.weights * np.exp(eta - centre), np.exp(best.log_hazard + centre)
    for own in curves:
        shares, after = risk[own.competing] / own.of_competing, rows.exit[own.competing] + 1
        weighted = steps * own.of_sets[sets.event_sets] * np.isin(sets.event_rows, own.rows)
        exit, censored = rows.exit[own.rows], ~(rows.event | competes)[own.rows]
        stayed = sum_by(after, shares, size + 1).cumsum()[:-1]
        to_come = _from_the_end(sum_by(event_exit, weighted, size))
        for j in range(x.shape[1]):  # One column at a time stays in the processor's cache.
            x_stayed = sum_by(after, shares * x[own.competing, j], size + 1).cumsum()[:-1]
            x_to_come = _from_the_end(sum_by(event_exit, weighted * best.means[:, j], size))
            q = (x_stayed * to_come - stayed * x_to_come) / own.at_risk
            psi[own.rows, j] = censored * q[exit] - (q * own.hazard).cumsum()[exit]
    return psi


def _from_the_end(values: Floats) -> Floats:
    return np.asarray(values[::-1].cumsum(axis=0)[::-1])
