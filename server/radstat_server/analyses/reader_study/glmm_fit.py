"""Fits the mixed model of `glmm`, and averages its probabilities over the random effects."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import RandomEffectVariance, WarningCode
from radstat_server.errors import InvalidInput, OverLimit, listing
from radstat_server.numerics.arrays import Bools, Floats, Ints, distinct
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

# Laplace's own fit, then the precisions of ever firmer normal priors on the standard deviations.
_PENALTIES = (0, 1, 4, 16, 64, 256, 1024)
MAX_FIXED_EFFECTS = 300


@dataclass(frozen=True)
class Calls:
    """One entry a read."""

    correct: Floats
    modality: Ints
    cell: Ints  # Its fixed effect: the modality, or a fixed reader or case in that modality.
    factors: dict[str, Ints]  # The random ones.

    def take(self, rows: Bools) -> "Calls":
        factors = {name: codes[rows] for name, codes in self.factors.items()}
        return Calls(self.correct[rows], self.modality[rows], self.cell[rows], factors)


@dataclass(frozen=True)
class Averages:
    estimates: Floats
    covariance: Floats
    random_effects: Sequence[RandomEffectVariance] = ()


def modality_averages(calls: Calls, notes: Notes) -> Averages | None:
    """The mean over each modality's cells."""
    observed = np.bincount(calls.cell, calls.correct) / np.bincount(calls.cell)
    weights = np.zeros((calls.modality.max() + 1, len(observed)))
    weights[calls.modality, calls.cell] = 1
    weights /= weights.sum(axis=1, keepdims=True)
    # A cell that is always right, or always wrong, has no log odds and informs no variance.
    mixed = (observed > 0) & (observed < 1)
    certain = np.array([observed[own & ~mixed].sum() / own.sum() for own in weights > 0])
    if not mixed.any():
        return Averages(certain, np.zeros((len(certain),) * 2))
    if not _groupings(calls) or any(np.ptp(codes) == 0 for codes in calls.factors.values()):
        raise InvalidInput(
            "method",
            "Method glmm needs several readers who each read several cases of this class; use orh.",
        )
    calls = calls.take(mixed[calls.cell])
    effect = _shared_effects(calls)
    found = _fit(calls, effect[distinct(calls.cell)[1]], notes)
    if found is None:
        return None
    weights = np.array([np.bincount(effect, own) for own in weights[:, mixed]])
    covariance = weights @ found.covariance @ weights.T
    return Averages(certain + weights @ found.estimates, covariance, found.random_effects)


def _shared_effects(calls: Calls) -> Ints:
    """For each cell, which fixed effect it has.

    A logistic effect depends on its reads only through their sum. So cells of one modality, with
    the same random effects and as many right calls, have one estimate and need one parameter.
    """
    order = np.argsort(calls.cell, kind="stable")
    levels = np.column_stack([calls.modality, *calls.factors.values()])
    effects: dict[tuple[bytes, float], int] = {}
    found = [
        effects.setdefault((levels[rows].tobytes(), calls.correct[rows].sum()), len(effects))
        for rows in np.split(order, np.flatnonzero(np.diff(calls.cell[order])) + 1)
    ]
    if len(effects) > MAX_FIXED_EFFECTS:
        raise OverLimit(
            "fixed",
            f"Method glmm would need {len(effects):,} fixed effects and the limit is "
            f"{MAX_FIXED_EFFECTS}; use orh.",
        )
    return np.array(found)


def _groupings(calls: Calls) -> dict[str, Grouping]:
    """The terms that the design can tell from each other, from the cells and from single reads."""
    modality, n = calls.modality, len(calls.modality)
    count, (cells, cell) = modality.max() + 1, distinct(calls.cell)
    crossed = {f"modality:{x}": codes * count + modality for x, codes in calls.factors.items()}
    found = {"cell": Grouping(cell, len(cells), np.ones((n, 1)))}
    for name, labels in (calls.factors | crossed).items():
        levels, codes = distinct(labels)
        new = Grouping(codes, len(levels), np.ones((n, 1)))
        if 1 < new.levels < n and not any(map(new.has_groups_of, found.values())):
            found[name] = new
    del found["cell"]
    return found


def _fit(calls: Calls, effect: Ints, notes: Notes) -> Averages | None:
    """The average probability under each fixed effect, by the first fit that can be trusted."""
    named, correct = _groupings(calls), calls.correct
    groupings, shares = list(named.values()), np.bincount(effect) / len(effect)
    observed = np.bincount(effect, correct) / np.bincount(effect)
    if not groupings:
        return Averages(observed, np.diag(observed * (1 - observed) / np.bincount(effect)))
    scale = 1 / np.sqrt(shares)
    likelihood = Binomial(correct, np.ones(len(correct)), LATENT["logit"], 0.0)
    structure = Structure(groupings)
    model = Model(likelihood, np.diag(scale)[effect], np.zeros(len(correct)))
    for penalty in _PENALTIES:
        fit = fit_model(model, structure, penalty=penalty)
        if not fit.converged:
            continue
        estimates, covariance = _average(fit, scale)
        drift = abs(shares @ estimates - correct.mean()) / np.sqrt(shares @ covariance @ shares)
        drifted = np.linalg.norm(fit.theta) > _WIDE and not drift <= _MOST_DRIFT
        if drifted or runaway_terms(model, groupings, structure, fit):
            continue
        # Variances that are held down pull the averages off the shares, which have no such bias.
        estimates = observed if penalty else estimates
        return Averages(estimates, covariance, _variances(named, fit, penalty, notes))
    notes.fail(
        WarningCode.NOT_CONVERGED,
        "The mixed model found no maximum, so nothing is estimated; use orh.",
    )
    return None


def _variances(
    named: dict[str, Grouping], fit: MultilevelFit, penalty: float, notes: Notes
) -> list[RandomEffectVariance]:
    if penalty:
        notes.warn(
            WarningCode.PENALISED_FIT,
            "Laplace's fit failed, as happens when most cases are read alike by everyone. Each "
            "standard deviation of the random effects was therefore given a normal prior of scale "
            f"{penalty**-0.5:.2g} in log odds, which makes them too small. The estimates are the "
            "observed shares.",
        )
    spreads = np.where(np.abs(fit.theta) < SINGULAR, 0, np.abs(fit.theta))
    if zero := [name for name, spread in zip(named, spreads, strict=True) if not spread]:
        notes.warn(
            WarningCode.SINGULAR, f"The fit is singular: the variance of {listing(zero)} is zero."
        )
    return [
        RandomEffectVariance(
            group=name, term="(Intercept)", levels=g.levels, variance=s**2, std_dev=s
        )
        for (name, g), s in zip(named.items(), spreads, strict=True)
    ]


def _average(fit: MultilevelFit, scale: Floats) -> tuple[Floats, Floats]:
    """E expit(β + |θ| Z) for each modality, and by the delta method their covariance."""
    spread = float(np.linalg.norm(fit.theta))
    nodes, weights = normal_nodes(spread)
    p = special.expit((scale * fit.phi)[:, None] + spread * nodes)
    # By Stein's lemma, the slope in θ is θ times the mean second derivative.
    in_beta, in_theta = (p * (1 - p)) @ weights, (p * (1 - p) * (1 - 2 * p)) @ weights
    slopes = np.hstack([np.diag(scale * in_beta), np.outer(in_theta, fit.theta)])
    return p @ weights, slopes @ fit.covariance @ slopes.T
