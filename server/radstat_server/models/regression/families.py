"""A generalized linear model's family and link, and its outcome read to suit them."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.answer.schema import RegressionFamily, RegressionLink
from radstat_server.data.formula import Bundle, Design
from radstat_server.data.table import Factor, Logicals, Numbers
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.outcomes import numeric_outcome, read_events
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.families import BINOMIAL, FAMILIES, GAMMA, LINKS, POISSON
from radstat_server.numerics.irls import Model, Point


@dataclass(frozen=True)
class Generalized:
    problem: Problem
    design: Design
    model: Model
    family: RegressionFamily
    positive: str = ""
    r_outcome: str = ""  # For R, where it would not read the formula's outcome the same way.

    @property
    def known_dispersion(self) -> bool:
        return self.family in ("binomial", "poisson")

    @property
    def r_family(self) -> str:
        return f'family = {self.family.replace("gamma", "Gamma")}("{self.model.link.name}")'

    def log_likelihood(self, point: Point) -> float:
        """As R has it, with the dispersion at deviance / n. A quasi-likelihood has none."""
        y, mu, w = self.model.y, point.mu, self.model.weights
        if self.family == "gaussian":
            return (
                float(np.log(w).sum() - len(y) * (np.log(2 * np.pi * point.deviance / len(y)) + 1))
                / 2
            )
        if self.family == "gamma":
            shape = w.sum() / point.deviance
            ratio = shape * y / mu
            return float(w @ (shape * np.log(ratio) - ratio - np.log(y) - special.gammaln(shape)))
        if self.family == "poisson" and is_whole(y):
            return float(w @ (special.xlogy(y, mu) - mu - special.gammaln(y + 1)))
        if self.family != "binomial":
            return np.nan
        trials = self.model.trials
        m = trials if trials is not None and trials.max() > 1 else w
        if np.isin(y, (0, 1)).all():
            return -point.deviance / 2
        if not (is_whole(m) and is_whole(m * y)):
            return np.nan
        hits, misses = np.round(m * y), np.round(m - m * y)
        ways = special.gammaln(m + 1) - special.gammaln(hits + 1) - special.gammaln(misses + 1)
        return float(w / m @ (ways + hits * np.log(mu) + misses * np.log1p(-mu)))


def is_whole(counts: Floats) -> bool:
    return bool(np.abs(counts - np.round(counts)).max() < 1e-3)


def generalized(
    problem: Problem, name: RegressionFamily, link: RegressionLink | None, positive: str | None
) -> Generalized:
    family = FAMILIES[name.removeprefix("quasi")]
    if link is not None and link not in family.links:
        raise InvalidInput(
            "link", f"With the {name} family, `link` is one of {listing(family.links)}."
        )
    outcome, label, in_r, trials = problem.frame.response, "", "", None
    if family is BINOMIAL and isinstance(outcome, Bundle):
        problem, y, trials = _counts(problem)
    elif isinstance(outcome, Factor | Numbers) and _is_event(outcome, family is BINOMIAL, positive):
        y, label, in_r = read_events(outcome, positive)
    else:
        y = numeric_outcome(problem.frame)
    if positive is not None and not label:
        raise InvalidInput("positive", "`positive` is for an outcome of two values; leave it out.")
    if (
        not (family.low < y.min() if family is GAMMA else family.low <= y.min())
        or y.max() > family.high
    ):
        wanted = {BINOMIAL.name: "from 0 to 1", POISSON.name: "0 or more", GAMMA.name: "above 0"}
        raise InvalidInput(
            "formula",
            f"For the {name} family, {quote(outcome.name)} must be {wanted[family.name]}; "
            + (
                "set `positive`, or use cbind(successes, failures)."
                if family is BINOMIAL
                else "check it."
            ),
        )
    weights = problem.unit_weights * (1 if trials is None else trials)
    chosen, design = LINKS[link or family.links[0]], problem.frame.design()
    model = Model(design.matrix, y, family, chosen, weights, problem.frame.offset(), trials)
    if family is BINOMIAL and not label and np.isin(y, (0, 1)).all() and trials is None:
        label = "TRUE" if isinstance(outcome, Logicals) else "1"
    return Generalized(problem, design, model, name, label, in_r)


def _is_event(outcome: Factor | Numbers, binomial: bool, positive: str | None) -> bool:
    return positive is not None or (binomial and isinstance(outcome, Factor))


def _counts(problem: Problem) -> tuple[Problem, Floats, Floats]:
    def parts(of: Problem) -> Floats:
        outcome = of.frame.response
        assert isinstance(outcome, Bundle)
        return np.array([c.values for c in outcome.columns.values() if isinstance(c, Numbers)])

    counts = parts(problem)
    if len(counts) != 2 or counts.min() < 0 or not counts.any():
        raise InvalidInput(
            "formula", "A binomial outcome of counts is cbind(successes, failures), each 0 or more."
        )
    problem = problem.without_trials(counts.sum(axis=0) == 0, keep_levels=True)
    successes, failures = parts(problem)
    return problem, successes / (successes + failures), successes + failures
