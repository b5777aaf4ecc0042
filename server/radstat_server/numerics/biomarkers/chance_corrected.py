"""Agreement among several raters, with weights and missing ratings (Gwet 2014).

Each coefficient is 1 - observed / expected disagreement. They differ in what they expect.
"""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.kappa_limits import KappaLimits, Subjects


@dataclass(frozen=True)
class Coefficient:
    observed: float  # These two are disagreements.
    expected: float
    n: int  # The subjects that it rests on.
    variance: float = math.nan
    limits: KappaLimits | None = None
    shrinkage: float = 1  # Krippendorff's, of the disagreement that `limits` is for.

    @property
    def estimate(self) -> float:
        return 1 - self.observed / self.expected if self.expected > 0 else math.nan

    def bounds(self, critical: float) -> tuple[float, float]:
        assert self.limits
        low, high = (1 - self.shrinkage * (1 - x) for x in self.limits.bounds(critical))
        return min(low, self.estimate), high


@dataclass(frozen=True)
class RatedSubjects:
    """A row for each rating. Subjects and categories are numbered from 0, subjects with no gaps."""

    subject: Ints
    category: Ints
    apart: Floats  # One minus the weight of each pair of categories.
    by_ratings: bool = False  # Whether ratings count equally, and not subjects.

    @cached_property
    def ratings(self) -> Floats:
        return np.bincount(self.subject).astype(np.float64)

    @cached_property
    def disagreement(self) -> Floats:
        """The mean over each subject's pairs of ratings; 0 where it has no pair."""
        n, q = len(self.ratings), len(self.apart)
        cell = self.subject * q + self.category
        if n * q <= 8 * len(cell):
            votes = np.bincount(cell, minlength=n * q).reshape(n, q).astype(np.float64)
            total = np.einsum("ik,ik->i", votes @ self.apart, votes)
        else:
            total = self._over_used_categories(cell)
        return np.asarray(total / np.maximum(self.ratings * (self.ratings - 1), 1))

    def _over_used_categories(self, cell: Ints) -> Floats:
        """The same total, where a table of subjects by categories would be mostly empty."""
        cells, cell = distinct(cell)
        subject, category = np.divmod(cells, len(self.apart))
        votes, total = np.bincount(cell), np.zeros(len(self.ratings))
        first, lag = np.arange(len(cells) - 1), 1
        subject = np.append(subject, -1)
        while len(first := first[subject[first] == subject[first + lag]]):
            cost = self.apart[category[first], category[first + lag]]
            total += np.bincount(
                subject[first], votes[first] * votes[first + lag] * cost, len(total)
            )
            lag += 1
        return 2 * total

    @cached_property
    def weights(self) -> Floats:
        """Of the subjects, with a mean of 1."""
        return self.ratings / self.ratings.mean() if self.by_ratings else np.ones_like(self.ratings)

    @cached_property
    def paired(self) -> Floats:
        """The same among the subjects with two ratings or more, and 0 for the others."""
        weights = np.where(self.ratings > 1, self.weights, 0)
        return np.asarray(weights / weights.mean())

    @cached_property
    def mean_weights(self) -> list[float]:
        """Of products of those two: three for each rating, and one for each pair of ratings."""
        d, m, r = self.paired, self.weights, self.ratings
        products = (d / r) @ d, (m / r) @ m, (d / r) @ m, (d / np.maximum(r * (r - 1), 1)) @ d
        return [float(product) / len(r) for product in products]

    @cached_property
    def shares(self) -> Floats:
        """Of the categories."""
        each = self.weights / (len(self.ratings) * self.ratings)
        return np.bincount(self.category, each[self.subject], len(self.apart)).astype(np.float64)

    def mean_of(self, by_category: Floats) -> Floats:
        """For each subject, over its ratings."""
        return np.bincount(self.subject, by_category[self.category]) / self.ratings


def gwet(panel: RatedSubjects) -> Coefficient:
    """Chance agreement is that of random ratings, in as many subjects as seem hard to rate."""
    q = len(panel.apart)
    if q < 2:
        return Coefficient(0, 0, len(panel.ratings))
    cost = 1 - (1 - panel.apart).sum() / (q * (q - 1)) * (1 - panel.shares)
    return _coefficient(panel, cost, panel.mean_of(cost), chance=np.full(q, 1 / q))


def fleiss(panel: RatedSubjects) -> Coefficient:
    cost = panel.apart @ panel.shares
    return _coefficient(panel, cost, panel.mean_of(cost), chance=panel.shares)


def conger(panel: RatedSubjects, rater: Ints) -> Coefficient:
    """Chance pairs each rater's own shares with those of the other raters."""
    n, q, rated = len(panel.ratings), len(panel.apart), np.bincount(rater)
    k, cell = len(rated), rater * q + panel.category
    shares = np.bincount(cell, minlength=k * q).reshape(k, q) / rated[:, None]
    against_others = (shares.sum(axis=0) - shares) @ panel.apart / (k - 1)
    usual = (shares * against_others).sum(axis=1)
    pulls = (against_others - usual[:, None]) * (n / (k * rated[:, None]))
    by_subject = usual.mean() + np.bincount(panel.subject, pulls.ravel()[cell])
    return _coefficient(panel, panel.apart @ panel.shares, by_subject, chance=panel.shares)


def krippendorff(panel: RatedSubjects) -> Coefficient:
    """Fleiss's kappa with ratings counting equally, and with chance pairs of distinct ratings.

    Every subject must have two ratings or more.
    """
    panel = replace(panel, by_ratings=True)
    found, shrinkage = fleiss(panel), 1 - 1 / len(panel.category)
    if found.limits is None:
        return found
    observed = shrinkage * found.observed
    pull = panel.mean_of(panel.apart @ panel.shares) - found.expected
    influence = panel.weights * (panel.disagreement - observed - 2 * (1 - found.estimate) * pull)
    variance = _variance_of_mean(influence / found.expected)
    return replace(found, observed=observed, variance=variance, shrinkage=shrinkage)


def _coefficient(
    panel: RatedSubjects, cost: Floats, by_subject: Floats, chance: Floats
) -> Coefficient:
    """What a rating adds to the expected disagreement is its `cost`; `by_subject` is their mean.

    Independent ratings with the shares `chance` have a coefficient of 0.
    """
    n, in_d, in_m = len(panel.ratings), panel.paired, panel.weights
    observed, expected = float(in_d @ panel.disagreement / n), float(in_m @ by_subject / n)
    if expected < 1e-14:
        return Coefficient(observed, 0, n)
    ratio = observed / expected
    d = in_d * (panel.disagreement - observed) / expected
    m = 2 * in_m * (by_subject - expected) / expected
    of_rating = 4 * float(panel.shares @ (cost - panel.shares @ cost) ** 2) / expected**2
    limits = KappaLimits(
        n,
        observed=Subjects(1 - ratio, float(d @ d / n), float(m @ m / n), float(d @ m / n)),
        chance=_by_chance(panel, chance),
        perfect=Subjects(1, 0, of_rating * float(in_m @ in_m) / n, 0),
    )
    influence = d - ratio * m
    if not panel.by_ratings:  # Gwet counts which subjects have a pair as a source of error too.
        influence -= (1 - ratio) * in_d
    return Coefficient(observed, expected, n, _variance_of_mean(influence), limits)


def _by_chance(panel: RatedSubjects, shares: Floats) -> Subjects:
    """The moments of subjects whose ratings are independent, from Hoeffding's formula."""
    by_rating = panel.apart @ shares
    expected = shares @ by_rating
    of_one = float(shares @ (by_rating / expected - 1) ** 2)
    of_pair = float(shares @ (panel.apart / expected - 1) ** 2 @ shares)
    in_d, in_m, in_both, by_pairs = panel.mean_weights
    of_d = 4 * of_one * (in_d - by_pairs) + 2 * of_pair * by_pairs
    return Subjects(0, of_d, 4 * of_one * in_m, 4 * of_one * in_both)


def _variance_of_mean(values: Floats) -> float:
    return float(values.var(ddof=1) / len(values)) if np.ptp(values) > 1e-12 else 0.0
