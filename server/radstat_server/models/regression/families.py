"""A generalized linear model's family and link, and its outcome read to suit them."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from radstat_server.answer.schema import GlmVariance, RegressionFamily, RegressionLink
from radstat_server.data.formula import Bundle, Design
from radstat_server.data.table import Factor, Logicals, Numbers
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models.outcomes import numeric_outcome, read_events
from radstat_server.models.problem import Problem
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.families import (
    BINOMIAL,
    FAMILIES,
    GAMMA,
    GAUSSIAN,
    INVERSE_GAUSSIAN,
    LINKS,
    POISSON,
    Family,
)
from radstat_server.numerics.irls import GlmModel, GlmPoint

# For the quasi family: the one that has each variance, and that variance's name in R.
VARIANCES: dict[GlmVariance, tuple[Family, str]] = {
    "constant": (GAUSSIAN, "constant"),
    "binomial": (BINOMIAL, "mu(1-mu)"),
    "mu": (POISSON, "mu"),
    "mu_squared": (GAMMA, "mu^2"),
    "mu_cubed": (INVERSE_GAUSSIAN, "mu^3"),
}
_OF_SHARES = ("identity", "logit", "probit", "cloglog", "log")
_OF_AMOUNTS = ("identity", "log", "inverse", "sqrt", "inverse_square")
_IN_R = {"gamma": "Gamma", "inverse_gaussian": "inverse.gaussian", "inverse_square": "1/mu^2"}


@dataclass(frozen=True)
class Generalized:
    problem: Problem
    design: Design
    model: GlmModel
    family: RegressionFamily
    positive: str = ""
    r_outcome: str = ""  # For R, where it would not read the formula's outcome the same way.

    @property
    def r_family(self) -> str:
        family, link = (_IN_R.get(name, name) for name in (self.family, self.model.link.name))
        variance = ""
        if family == "quasi":
            [name] = (name for own, name in VARIANCES.values() if own is self.model.family)
            variance = f', "{name}"'
        return f'family = {family}("{link}"{variance})'

    def log_likelihood(self, point: GlmPoint) -> float:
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
        if self.family == "inverse_gaussian":
            spread = w.sum() * (np.log(2 * np.pi * point.deviance / w.sum()) + 1)
            return float(-(spread + 3 * w @ np.log(y)) / 2)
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
    problem: Problem,
    name: RegressionFamily,
    link: RegressionLink | None,
    positive: str | None,
    shape: Family | None = None,
) -> Generalized:
    """`shape` is for the families whose name does not fix their variance."""
    family = shape or FAMILIES.get(name.removeprefix("quasi"))
    if family is None:
        raise InvalidInput("family", f"Only glm has the {name} family; use another here.")
    links = _links(name, family)
    if link is not None and link not in links:
        raise InvalidInput("link", f"With the {name} family, `link` is one of {listing(links)}.")
    outcome, label, in_r, trials = problem.frame.response, "", "", None
    if family is BINOMIAL and isinstance(outcome, Bundle):
        problem, y, trials = _counts(problem)
    elif isinstance(outcome, Factor | Numbers) and _is_event(outcome, family is BINOMIAL, positive):
        y, label, in_r = read_events(outcome, positive)
    else:
        y = numeric_outcome(problem.frame)
    if positive is not None and not label:
        raise InvalidInput("positive", "`positive` is for an outcome of two values; leave it out.")
    if wanted := _out_of_range(y, family):
        raise InvalidInput(
            "formula", f"For the {name} family, {quote(outcome.name)} must be {wanted}."
        )
    weights = problem.unit_weights * (1 if trials is None else trials)
    chosen, design = LINKS[link or links[0]], problem.frame.design()
    model = GlmModel(
        design.matrix,
        y,
        family,
        chosen,
        weights,
        problem.frame.offset(),
        trials,
        _start(name, family, y),
    )
    if family is BINOMIAL and not label and np.isin(y, (0, 1)).all() and trials is None:
        label = "TRUE" if isinstance(outcome, Logicals) else "1"
    return Generalized(problem, design, model, name, label, in_r)


def _links(name: RegressionFamily, family: Family) -> tuple[str, ...]:
    """The default comes first."""
    if name != "quasi":
        return family.links
    return _OF_SHARES if family is BINOMIAL else _OF_AMOUNTS


def _out_of_range(y: Floats, family: Family) -> str:
    """What the outcome must be, if it is not."""
    if family in (GAMMA, INVERSE_GAUSSIAN):
        return "" if y.min() > 0 else "above 0; check it"
    if family.low <= y.min() and y.max() <= family.high:
        return ""
    if family is BINOMIAL:
        return "from 0 to 1; set `positive`, or use cbind(successes, failures)"
    return "0 or more; check it"


def _start(name: RegressionFamily, family: Family, y: Floats) -> Floats | None:
    """R's, where the family's variance does not decide them."""
    if name == "negative_binomial":
        return np.where(y == 0, 1 / 6, y)
    if name == "quasi" and family is BINOMIAL:
        return y.clip(0.001, 0.999)
    return np.where(y == 0, 0.1, y) if name == "quasi" and family is POISSON else None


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
