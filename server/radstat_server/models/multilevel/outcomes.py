"""Reads the outcome of a binomial, Poisson or gamma model."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.data.formula import Bundle
from radstat_server.data.table import Column, Factor, Logicals, Numbers
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.outcomes import read_events
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.multilevel.latent import Latent
from radstat_server.numerics.multilevel.likelihoods import Binomial, Gamma, Likelihood, Poisson


@dataclass(frozen=True)
class Outcome:
    problem: Problem
    likelihood: Likelihood
    saturated: float  # The log-likelihood of a perfect fit.
    positive: str = ""
    in_r: str = ""  # Where R would not read the formula's own outcome alike.


def counts(problem: Problem) -> Outcome:
    outcome = problem.frame.response
    if not (isinstance(outcome, Numbers) and _are_counts(outcome.values)):
        raise InvalidInput(
            "formula",
            f"For the poisson family, {quote(outcome.name)} must hold whole numbers from 0 up; "
            "for a rate, model the count with offset(log(exposure)).",
        )
    if not outcome.values.any():
        raise _no_variation(outcome.name)
    likelihood = Poisson(outcome.values, problem.unit_weights)
    return Outcome(problem, likelihood, likelihood.constant)


def amounts(problem: Problem) -> Outcome:
    outcome = problem.frame.response
    if not (isinstance(outcome, Numbers) and outcome.values.min() > 0):
        raise InvalidInput(
            "formula", f"For the gamma family, {quote(outcome.name)} must hold numbers above 0."
        )
    if outcome.values.min() == outcome.values.max():
        raise _no_variation(outcome.name)
    return Outcome(problem, Gamma(outcome.values, problem.unit_weights), 0.0)


def events(problem: Problem, latent: Latent, positive: str | None) -> Outcome:
    problem = problem.without_blank_outcome()
    outcome, label, in_r = problem.frame.response, "", ""
    if isinstance(outcome, Factor) or (isinstance(outcome, Numbers) and positive is not None):
        share, label, in_r = _two_classes(outcome, positive)
        successes, trials, repeats = share * problem.unit_weights, problem.unit_weights, 0.0 * share
    elif isinstance(outcome, Numbers):
        successes, trials, repeats = _proportions(outcome, problem.unit_weights)
        label = "" if repeats.any() else "TRUE" if isinstance(outcome, Logicals) else "1"
    else:
        if positive is not None:
            raise InvalidInput(
                "positive", "`positive` is for an outcome of two values; leave it out."
            )
        problem = problem.without_trials(_pairs(problem).sum(axis=0) == 0)
        pairs = _pairs(problem)
        successes, trials = (
            pairs[0] * problem.unit_weights,
            pairs.sum(axis=0) * problem.unit_weights,
        )
        repeats = problem.unit_weights * _log_choose(pairs.sum(axis=0), pairs[0])
    failures = trials - successes
    if not (successes.any() and failures.any()):
        raise _no_variation(outcome.name)
    constant = float(repeats.sum())
    perfect = sum(special.xlogy(k, k / trials).sum() for k in (successes, failures) if constant)
    likelihood = Binomial(successes, trials, latent, constant)
    return Outcome(problem, likelihood, constant + perfect, label, in_r)


def _two_classes(outcome: Column, positive: str | None) -> tuple[Floats, str, str]:
    factor = outcome.as_factor().without_unused()
    if len(factor.levels) < 2:
        raise _no_variation(outcome.name)
    share, label, condition = read_events(outcome, positive)
    return share, label, f"I({condition})"


def _proportions(outcome: Numbers, trials: Floats) -> tuple[Floats, Floats, Floats]:
    """Successes, trials, and the logarithm of the ways in which they can fall."""
    share = outcome.values
    if ((share == 0) | (share == 1)).all():
        return share * trials, trials, np.zeros(len(share))
    if not (share.max() <= 1 and _are_counts(trials) and _are_counts(share * trials, 1e-3)):
        raise InvalidInput(
            "formula",
            f"For the binomial family, {quote(outcome.name)} holds "
            f"{listing(outcome.as_factor().levels)}; set `positive`, use cbind(successes, "
            "failures), or give a proportion's trials in `weights`.",
        )
    successes = np.round(share * trials)
    return successes, np.round(trials), _log_choose(np.round(trials), successes)


def _pairs(problem: Problem) -> Floats:
    outcome = problem.frame.response
    columns = outcome.columns.values() if isinstance(outcome, Bundle) else ()
    pairs = np.array([column.values for column in columns if isinstance(column, Numbers)])
    if len(pairs) != 2 or not _are_counts(pairs):
        raise InvalidInput(
            "formula",
            "Write binomial counts as cbind(successes, failures), in whole numbers from 0 up.",
        )
    return np.round(pairs)


def _are_counts(values: Floats, tolerance: float = 1e-7) -> bool:
    return bool(values.min() >= 0 and np.abs(values - np.round(values)).max() <= tolerance)


def _log_choose(n: Floats, k: Floats) -> Floats:
    return special.gammaln(n + 1) - special.gammaln(k + 1) - special.gammaln(n - k + 1)


def _no_variation(name: str) -> InvalidInput:
    return InvalidInput(
        "formula",
        f"The outcome {quote(name)} is the same in every row used; send rows that differ.",
    )
