"""Method `glmm`: a logistic mixed model of each read's correctness (Song, section 2.3.6).

Readers, cases and their interactions with modality are random. A modality's accuracy is the mean
of the probability over all of them, which is not the inverse logit of its coefficient.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.analyses.reader_study.endpoints import Proportion
from radstat_server.analyses.reader_study.panel import Findings, Pair, hillis_df
from radstat_server.analyses.reader_study.study import Study
from radstat_server.answer.inference import Wald, ratio_test
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import HypothesisTest, RandomEffectVariance, WarningCode
from radstat_server.errors import InvalidInput, listing
from radstat_server.numerics.arrays import Floats, Ints, distinct
from radstat_server.numerics.multilevel.averages import normal_nodes
from radstat_server.numerics.multilevel.elimination import Grouping
from radstat_server.numerics.multilevel.fit import MultilevelFit, fit_model
from radstat_server.numerics.multilevel.fixed import Model
from radstat_server.numerics.multilevel.latent import LATENT
from radstat_server.numerics.multilevel.likelihoods import Binomial
from radstat_server.numerics.multilevel.runaway import runaway_terms
from radstat_server.numerics.multilevel.structure import SINGULAR, Structure

# With random effects at least this wide in log odds, the approximation is taken to have failed when
# the average lies more than this many standard errors from the observed share.
_WIDE, _MOST_DRIFT = 2.5, 1.0


@dataclass(frozen=True)
class LogitWald(Wald):
    """A proportion whose interval is symmetric in log odds."""

    def limits(self, level: float) -> tuple[float, float]:
        slope = 1 / (self.estimate * (1 - self.estimate))
        log_odds = Wald(special.logit(self.estimate), self.variance * slope**2, self.df)
        low, high = special.expit(log_odds.limits(level))
        return float(low), float(high)


@dataclass(frozen=True)
class _Averages:
    estimates: Floats
    covariance: Floats
    random_effects: Sequence[RandomEffectVariance] = ()


def analyse(
    study: Study, endpoint: Proportion, pairs: Sequence[Pair], notes: Notes, *, clustered: bool
) -> Findings[Wald]:
    sizes = [len(reading.case) for reading in study.readings]
    modality = np.repeat(study.modality, sizes)
    correct = np.concatenate([endpoint.successes(r.ratings) for r in study.readings])
    factors = {
        "reader": np.repeat(study.reader, sizes),
        "case": np.concatenate([reading.case for reading in study.readings]),
    }
    if clustered:
        factors["cluster"] = np.concatenate([reading.unit for reading in study.readings])
    observed = np.bincount(modality, correct) / np.bincount(modality)

    # A modality that is always right, or always wrong, has no log odds and informs no variance.
    mixed = (observed > 0) & (observed < 1)
    estimates, covariance = observed.copy(), np.zeros((len(observed),) * 2)
    random_effects: Sequence[RandomEffectVariance] = ()
    if mixed.any():
        rows = mixed[modality]
        own = {name: codes[rows] for name, codes in factors.items()}
        found = _fit(correct[rows].astype(np.float64), distinct(modality[rows])[1], own, notes)
        if found is None:
            unknown = Wald(math.nan, math.nan)
            return Findings([unknown] * len(observed), [unknown] * len(pairs), converged=False)
        estimates[mixed], covariance[np.ix_(mixed, mixed)] = found.estimates, found.covariance
        random_effects = found.random_effects

    reads = [np.array([*factors.values(), correct])[:, modality == i] for i in range(len(observed))]
    readers, unit = _Readers(study, endpoint), np.eye(len(observed))
    covariance += readers.shortfall()

    def difference(i: int, j: int) -> Wald:
        if np.array_equal(reads[i], reads[j]):
            return Wald(0.0, 0.0)
        contrast = unit[i] - unit[j]
        variance = float(contrast @ covariance @ contrast) if mixed[i] and mixed[j] else math.nan
        return Wald(estimates[i] - estimates[j], variance, readers.df(contrast[None], variance))

    test = None
    if len(unit) > 1:
        every = list(itertools.combinations(range(len(unit)), 2))
        variances = np.array([difference(i, j).variance for i, j in every])
        df = readers.df(np.array([unit[i] - unit[j] for i, j in every]), variances.sum())
        test = _all_equal(estimates, covariance if (variances > 0).all() else None, df)
    own_rows = zip(estimates, covariance.diagonal(), unit, strict=True)
    return Findings(
        [LogitWald(p, variance, readers.df(row[None], variance)) for p, variance, row in own_rows],
        [difference(i, j) for i, j in pairs],
        test,
        random_effects=random_effects,
        converged=True,
    )


class _Readers:
    """The spread between readers, which is the uncertain part of a variance when they are few."""

    def __init__(self, study: Study, endpoint: Proportion) -> None:
        accuracy = np.array([endpoint.of(reading.ratings) for reading in study.readings])
        self._counts = r = np.bincount(study.modality)
        deviations = accuracy - (np.bincount(study.modality, accuracy) / r)[study.modality]
        self._scaled = np.zeros((len(r), len(study.readers)))
        self._scaled[study.modality, study.reader] = (
            deviations / np.sqrt(r * (r - 1))[study.modality]
        )

    def shortfall(self) -> Floats:
        """What maximum likelihood loses of the covariance by dividing by r rather than r - 1."""
        lost = self._scaled / np.sqrt(self._counts)[:, None]
        return np.asarray(lost @ lost.T)

    def df(self, contrasts: Floats, variance: float) -> float:
        """Hillis's degrees of freedom for the summed variance of these contrasts of modalities."""
        between = float(((contrasts @ self._scaled) ** 2).sum())
        fewest = int(self._counts[contrasts.any(axis=0)].min())
        return hillis_df(max(variance, between), between, fewest - 1)


def _groupings(modality: Ints, factors: dict[str, Ints]) -> dict[str, Grouping]:
    """The terms that the design can tell from each other, from modality and from single reads."""
    n, count = len(modality), modality.max() + 1
    crossed = {f"modality:{name}": codes * count + modality for name, codes in factors.items()}
    found = {"modality": Grouping(modality, count, np.ones((n, 1)))}
    for name, labels in (factors | crossed).items():
        levels, codes = distinct(labels)
        new = Grouping(codes, len(levels), np.ones((n, 1)))
        if 1 < new.levels < n and not any(map(new.has_groups_of, found.values())):
            found[name] = new
    del found["modality"]
    if not found or any(len(distinct(codes)[0]) < 2 for codes in factors.values()):
        raise InvalidInput(
            "method",
            "Method glmm needs several readers who each read several cases of this class; use orh.",
        )
    return found


def _fit(
    correct: Floats, modality: Ints, factors: dict[str, Ints], notes: Notes
) -> _Averages | None:
    named = _groupings(modality, factors)
    groupings, counts = list(named.values()), np.bincount(modality)
    scale = np.sqrt(len(modality) / counts)
    likelihood = Binomial(correct, np.ones(len(correct)), LATENT["logit"], 0.0)
    structure = Structure(groupings)
    model = Model(likelihood, np.diag(scale)[modality], np.zeros(len(correct)))
    fit = fit_model(model, structure)
    if not fit.converged:
        notes.fail(
            WarningCode.NOT_CONVERGED,
            "The mixed model found no maximum, so nothing is estimated; use orh.",
        )
        return None
    estimates, covariance = _average(fit, scale)
    shares = counts / len(correct)
    drift = abs(shares @ estimates - correct.mean()) / np.sqrt(shares @ covariance @ shares)
    drifted = np.linalg.norm(fit.theta) > _WIDE and not drift <= _MOST_DRIFT
    if drifted or runaway_terms(model, groupings, structure, fit):
        notes.fail(
            WarningCode.RUNAWAY_VARIANCE,
            "The mixed model does not reproduce the observed accuracy, or a variance has run away, "
            "as happens when most cases are read alike by everyone. Nothing is estimated; use orh.",
        )
        return None
    spreads = np.where(np.abs(fit.theta) < SINGULAR, 0, np.abs(fit.theta))
    if zero := [name for name, spread in zip(named, spreads, strict=True) if not spread]:
        notes.warn(
            WarningCode.SINGULAR, f"The fit is singular: the variance of {listing(zero)} is zero."
        )
    variances = [
        RandomEffectVariance(
            group=name, term="(Intercept)", levels=g.levels, variance=s**2, std_dev=s
        )
        for (name, g), s in zip(named.items(), spreads, strict=True)
    ]
    return _Averages(estimates, covariance, variances)


def _average(fit: MultilevelFit, scale: Floats) -> tuple[Floats, Floats]:
    """E expit(β + |θ| Z) for each modality, and by the delta method their covariance."""
    spread = float(np.linalg.norm(fit.theta))
    nodes, weights = normal_nodes(spread)
    p = special.expit((scale * fit.phi)[:, None] + spread * nodes)
    # By Stein's lemma, the slope in θ is θ times the mean second derivative.
    in_beta, in_theta = (p * (1 - p)) @ weights, (p * (1 - p) * (1 - 2 * p)) @ weights
    slopes = np.hstack([np.diag(scale * in_beta), np.outer(in_theta, fit.theta)])
    return p @ weights, slopes @ fit.covariance @ slopes.T


def _all_equal(estimates: Floats, covariance: Floats | None, df2: float) -> HypothesisTest:
    df = len(estimates) - 1
    if covariance is None:
        return HypothesisTest(name="F", df=df)
    steps = np.diff(np.eye(df + 1), axis=0)
    wald = steps @ estimates @ np.linalg.solve(steps @ covariance @ steps.T, steps @ estimates)
    return ratio_test(float(wald) / df, 1, df, df * df2)
