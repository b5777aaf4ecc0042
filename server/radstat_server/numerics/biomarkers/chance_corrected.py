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
class Panel:
    """A row for each rating. Subjects and categories are numbered from 0, subjects with no gaps."""

    subject: Ints
    category: Ints
    apart: Floats  # One minus the weight of each pair of categories.

    @cached_property
    def ratings(self) -> Floats:
        return np.bincount(self.subject).astype(np.float64)

    @cached_property
    def disagreement(self) -> Floats:
        """The mean over each subject's pairs of ratings; 0 where it has no pair."""
        cells, cell = distinct(self.subject * len(self.apart) + self.category)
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
        return 2 * total / np.maximum(self.ratings * (self.ratings - 1), 1)

    @cached_property
    def paired(self) -> Floats:
        """Weights, with a mean of 1, that count alike the subjects with two ratings or more."""
        return np.asarray((self.ratings > 1) / (self.ratings > 1).mean())

    @cached_property
    def shares(self) -> Floats:
        """Of the categories, with subjects counting equally."""
        weights = 1 / (len(self.ratings) * self.ratings)
        return np.bincount(self.category, weights[self.subject], len(self.apart)).astype(float)

    def mean_of(self, by_category: Floats) -> Floats:
        """For each subject, over its ratings."""
        return np.bincount(self.subject, by_category[self.category]) / self.ratings


def gwet(panel: Panel) -> Coefficient:
    """Chance agreement is that of random ratings, in as many subjects as seem hard to rate."""
    q = len(panel.apart)
    if q < 2:
        return Coefficient(0, 0, len(panel.ratings))
    cost = 1 - (1 - panel.apart).sum() / (q * (q - 1)) * (1 - panel.shares)
    return _coefficient(panel, cost, chance=np.full(q, 1 / q))


def fleiss(panel: Panel) -> Coefficient:
    return _coefficient(panel, panel.apart @ panel.shares, chance=panel.shares)


def conger(panel: Panel, rater: Ints) -> Coefficient:
    """Chance pairs each rater's own shares with those of the other raters."""
    n, q, rated = len(panel.ratings), len(panel.apart), np.bincount(rater)
    k = len(rated)
    shares = np.bincount(rater * q + panel.category, minlength=k * q).reshape(k, q) / rated[:, None]
    against_others = (shares.sum(axis=0) - shares) @ panel.apart / (k - 1)
    usual = (shares * against_others).sum(axis=1)
    pulls = (against_others - usual[:, None]) * (n / (k * rated[:, None]))
    by_subject = usual.mean() + np.bincount(panel.subject, pulls[rater, panel.category])
    return _coefficient(panel, panel.apart @ panel.shares, panel.shares, by_subject=by_subject)


def krippendorff(panel: Panel) -> Coefficient:
    """Every subject must have two ratings or more. Ratings count equally, and not subjects."""
    n, total = len(panel.ratings), len(panel.category)
    weights, shrinkage = panel.ratings * n / total, 1 - 1 / total
    shares = np.bincount(panel.category, minlength=len(panel.apart)) / total
    found = _coefficient(panel, panel.apart @ shares, shares, (weights, shares))
    if found.limits is None:
        return found
    observed = shrinkage * found.observed
    pull = weights * (panel.mean_of(panel.apart @ shares) - found.expected)
    influence = weights * (panel.disagreement - observed) - 2 * (1 - found.estimate) * pull
    variance = _variance_of_mean(influence / found.expected)
    return replace(found, observed=observed, variance=variance, shrinkage=shrinkage)


def _coefficient(
    panel: Panel,
    cost: Floats,
    chance: Floats,
    counting: tuple[Floats, Floats] | None = None,
    by_subject: Floats | None = None,
) -> Coefficient:
    """`cost` is what a rating in each category adds to the expected disagreement.

    Independent ratings with the shares `chance` have a coefficient of 0. `counting` has the
    subjects' weights, and the categories' shares under them, if subjects do not count equally.
    """
    n = len(panel.ratings)
    in_d, (in_m, shares) = panel.paired, counting or (np.ones(n), panel.shares)
    in_d = in_m if counting else in_d
    by_subject = panel.mean_of(cost) if by_subject is None else by_subject
    observed, expected = float(in_d @ panel.disagreement / n), float(in_m @ by_subject / n)
    if expected < 1e-14:
        return Coefficient(observed, 0, n)
    ratio = observed / expected
    d = in_d * (panel.disagreement - observed) / expected
    m = 2 * in_m * (by_subject - expected) / expected
    of_rating = 4 * float(shares @ (cost - shares @ cost) ** 2) / expected**2
    limits = KappaLimits(
        n,
        observed=Subjects(1 - ratio, d @ d / n, m @ m / n, d @ m / n),
        chance=_by_chance(panel, chance, in_d, in_m),
        perfect=Subjects(1, 0, of_rating * float(in_m @ in_m) / n, 0),
    )
    # Gwet's variance also counts which subjects have a pair as a source of error.
    variance = _variance_of_mean(d - ratio * m - (1 - ratio) * in_d)
    return Coefficient(observed, expected, n, variance, limits)


def _by_chance(panel: Panel, shares: Floats, in_d: Floats, in_m: Floats) -> Subjects:
    """The moments of subjects whose ratings are independent, from Hoeffding's formula."""
    by_rating = panel.apart @ shares
    expected, r = shares @ by_rating, panel.ratings
    of_one = shares @ (by_rating / expected - 1) ** 2
    of_pair = shares @ (panel.apart / expected - 1) ** 2 @ shares
    of_d = (4 * (r - 2) * of_one + 2 * of_pair) / np.maximum(r * (r - 1), 1)
    of_m = 4 * of_one / r
    moments = in_d**2 * of_d, in_m**2 * of_m, in_d * in_m * of_m
    return Subjects(0, *(float(each.mean()) for each in moments))


def _variance_of_mean(values: Floats) -> float:
    return float(values.var(ddof=1) / len(values)) if np.ptp(values) > 1e-12 else 0.0
