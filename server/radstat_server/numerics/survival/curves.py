"""Kaplan-Meier and Nelson-Aalen curves, their confidence bands, quantiles and areas."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.numerics.survival.follow_up import TOLERANCE, FollowUp, sum_by


@dataclass(frozen=True)
class Counts:
    """Weighted, at each of a follow-up's times."""

    at_risk: Floats
    events: Floats
    censored: Floats

    @classmethod
    def of(cls, rows: FollowUp) -> "Counts":
        size = len(rows.times)
        events = sum_by(rows.exit, rows.weights * rows.event, size)
        censored = sum_by(rows.exit, rows.weights * ~rows.event, size)
        at_risk = rows.number_at_risk()
        # So that rounding in the weights cannot keep a curve just off zero.
        return cls(np.where(at_risk - events < 1e-12 * at_risk, events, at_risk), events, censored)

    def per_at_risk(self, power: int = 1) -> Floats:
        return np.where(self.events > 0, self.events / self.at_risk**power, 0)


@dataclass(frozen=True)
class Curve:
    surv: Floats
    log_variance: Floats  # Of log(surv).
    cumhaz: Floats
    cumhaz_variance: Floats


def estimate_curve(
    rows: FollowUp, counts: Counts, clusters: Ints | None, *, product: bool, split_ties: bool
) -> Curve:
    """`product` is Kaplan-Meier, and otherwise survival is exp(-cumhaz).

    `split_ties` is Fleming and Harrington's correction. With `clusters` variances are robust.
    """
    hazard = counts.per_at_risk()
    steps, variances = _split_ties(rows, counts) if split_ties else (hazard, counts.per_at_risk(2))
    cumhaz, cumhaz_variance = steps.cumsum(), variances.cumsum()
    if clusters is not None:
        per_event = np.where(hazard > 0, counts.at_risk * variances / counts.events, 0)
        cumhaz_variance = Influence(rows, clusters, per_event, variances).variance()
    if not product:
        return Curve(np.exp(-cumhaz), cumhaz_variance, cumhaz, cumhaz_variance)
    survivors = counts.at_risk - counts.events
    if clusters is None:
        log_variance = np.where(hazard > 0, hazard / survivors, 0).cumsum()  # Greenwood.
    else:
        per_event = np.where((hazard > 0) & (survivors > 0), 1 / survivors, 0)
        log_variance = Influence(rows, clusters, per_event, per_event * hazard).variance()
        # No change of weights lifts a curve that has reached zero.
        log_variance[(hazard == 1).cumsum() > 0] = 0
    return Curve((1 - hazard).cumprod(), log_variance, cumhaz, cumhaz_variance)


def _split_ties(rows: FollowUp, counts: Counts) -> tuple[Floats, Floats]:
    """The hazard's steps and their variances, had tied events come one after another."""
    ties = np.bincount(rows.exit[rows.event], minlength=len(rows.times))
    at = np.repeat(np.arange(len(ties)), ties)
    each = counts.events[at] / ties[at]
    left = counts.at_risk[at] - each * (np.arange(len(at)) - (ties.cumsum() - ties)[at])
    return sum_by(at, each / left, len(ties)), sum_by(at, each / left**2, len(ties))


@dataclass(frozen=True)
class Influence:
    """Each cluster's influence on a running sum: the infinitesimal jackknife.

    At each time a row's influence gains per_event if it fails, and loses its risk times per_risk
    if it is at risk. A cluster's influence is then a - b G(t), where G is the running sum of
    per_risk, and a and b change only when one of its rows enters or exits.
    """

    rows: FollowUp
    clusters: Ints
    per_event: Floats
    per_risk: Floats
    risk: Floats | float = 1.0
    at_exit: Floats | float = 0.0  # What each row gains besides, when it exits.

    def _changes(self) -> tuple[Floats, Ints, Ints, Floats, Floats]:
        """G; and for each entry and exit, its time, its cluster and its changes to a and b."""
        rows, g = self.rows, np.append(0, self.per_risk.cumsum())
        when, who = np.concatenate([rows.entry, rows.exit]) + 1, np.tile(self.clusters, 2)
        db = np.concatenate([rows.weights * self.risk, -rows.weights * self.risk])
        da = db * g[when]
        da[len(rows) :] += rows.weights * (rows.event * self.per_event[rows.exit] + self.at_exit)
        order = np.lexsort((when, who))
        return g, when[order], who[order], da[order], db[order]

    def variance(self) -> Floats:
        """The sum of the clusters' squared influences, at each time."""
        g, when, who, da, db = self._changes()
        opening = np.searchsorted(who, who)
        a, b = (d.cumsum() - (d.cumsum() - d)[opening] for d in (da, db))
        daa, dab, dbb = (
            sum_by(when, u * v - (u - du) * (v - dv), len(g))
            for u, du, v, dv in ((a, da, a, da), (a, da, b, db), (b, db, b, db))
        )
        aa = daa.cumsum()
        variance = aa - 2 * _ending_at_zero(dab) * g + _ending_at_zero(dbb) * g**2
        return np.where(variance > 1e-12 * aa, variance, 0)[1:]

    def covariance(self, by_cluster: Floats) -> Floats:
        """With other estimates, on which each cluster's influence is its row of `by_cluster`."""
        g, when, who, da, db = self._changes()
        a, b = (sum_by(when, d[:, None] * by_cluster[who], len(g)) for d in (da, db))
        return np.asarray(a.cumsum(axis=0) - _ending_at_zero(b) * g[:, None])[1:]


def _ending_at_zero(changes: Floats) -> Floats:
    """Their running sum, taken from the end, so that early large terms leave no rounding."""
    sums = np.zeros_like(changes)
    sums[:-1] = -changes[:0:-1].cumsum(axis=0)[::-1]
    return sums


def band(surv: Floats, log_variance: Floats, scale: str, level: float) -> tuple[Floats, Floats]:
    """Pointwise limits that are symmetric on `scale`. NaN where the scale has no value."""
    s = np.where((surv > 0) & (scale != "none"), surv, np.nan)
    reach = special.ndtri((1 + level) / 2) * np.sqrt(log_variance) * np.array([[-1.0], [1.0]])
    match scale:
        case "log_log":
            limits = s ** np.exp(reach / np.log(s))
        case "logit":
            limits = special.expit(special.logit(s) + reach / (1 - s))
        case "arcsin":
            angle = np.arcsin(np.sqrt(s)) + reach / 2 * np.sqrt(s / (1 - s))
            limits = np.sin(np.clip(angle, 0, np.pi / 2)) ** 2
        case "plain":
            limits = s * (1 + reach)
        case _:
            limits = s * np.exp(reach)
    if scale not in ("arcsin", "none"):
        limits = np.where(log_variance == 0, surv, limits)
    low, high = np.clip(limits, 0, 1)
    return low, high


def time_of_fall(time: Floats, surv: Floats, height: float, *, last_step: bool) -> float:
    """When a curve first reaches a height: the middle of the step if it rests there, or NaN.

    Without `last_step`, a curve that rests there to its end gives the step's start.
    """
    reached = np.flatnonzero(surv < height + TOLERANCE)
    if not len(reached):
        return np.nan
    first = reached[0]
    lower = reached[surv[reached] < surv[first]]
    if surv[first] > height - TOLERANCE and (len(lower) or last_step):
        return float(time[first] + time[lower[0] if len(lower) else -1]) / 2
    return float(time[first])


def restricted_mean(
    time: Floats, counts: Counts, surv: Floats, horizon: float
) -> tuple[float, float]:
    """The area under the curve from 0 to `horizon`, and its variance from Greenwood's steps."""
    inside = time < horizon
    areas = np.diff(np.concatenate([[0], time[inside], [horizon]])) * np.append(1, surv[inside])
    beyond = areas[::-1].cumsum()[::-1]
    survivors = counts.at_risk - counts.events
    steps = np.where(survivors > 0, counts.per_at_risk() / survivors, 0)[inside]
    return float(beyond[0]), float(beyond[1:] ** 2 @ steps)
