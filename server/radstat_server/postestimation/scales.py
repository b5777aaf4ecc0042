"""From rows of the reference grid to estimates, on the coefficients' scale and the outcome's."""

import math
from dataclasses import dataclass

import numpy as np

from radstat_server.data.formula.syntax import Call, Literal
from radstat_server.models.fit import IDENTITY, Fit, Predicted
from radstat_server.numerics.arrays import Floats
from radstat_server.numerics.families import Link
from radstat_server.numerics.multilevel.averages import softmax
from radstat_server.postestimation.coefficients import has_ratios

_BASES = {"log": math.e, "log2": 2.0, "log10": 10.0}


@dataclass(frozen=True)
class OutcomeScale:
    link: Link | None  # Its inverse gives a mean. None if the model has no mean.
    to_log_ratio: float | None  # The factor that makes a difference the logarithm of a ratio.
    logged: str = ""  # What is inside an outcome such as log(dose).

    @classmethod
    def of(cls, fit: Fit) -> "OutcomeScale":
        if fit.has_own_baseline or fit.categories:
            return cls(None, 1.0 if has_ratios(fit) else None)
        outcome = fit.problem.formula.response
        if fit.link.name == "identity" and isinstance(outcome, Call) and (base := _base(outcome)):
            unit, inside = math.log(base), outcome.children()[0].text
            link = Link(
                "log",
                lambda mu: np.log(mu) / unit,
                lambda eta: np.exp(unit * eta),
                lambda eta, mu: unit * mu,
            )
            return cls(link, unit, inside)
        return cls(fit.link, 1.0 if has_ratios(fit) else None)


def _base(outcome: Call) -> float | None:
    match outcome.arguments:
        case [(None | "x", _)]:
            return _BASES.get(outcome.function)
        case [(None | "x", _), (_, Literal(value=float(base)))] if outcome.function == "log":
            return base if base > 1 else None
    return None


def by_category(fit: Fit, rows: Floats) -> Floats:
    """Of an ordinal model's linear predictors, one for each threshold, only the mean is kept."""
    return rows if fit.categories else rows.mean(axis=0, keepdims=True)


def with_category(fit: Fit) -> list[list[tuple[str, str]]]:
    """What each of those adds to a group's name."""
    return [[(fit.problem.frame.response.name, own)] for own in fit.categories] or [[]]


def predicted(fit: Fit, rows: Floats, link: Link | None = None) -> Predicted:
    """Linear predictors, or with a `link` means. The last column of `rows` is the offset."""
    weights = fit.parameters.weights(rows[:, :-1])
    eta = (weights @ fit.parameters.values + rows[:, -1])[:, None]
    if link is None:
        return Predicted(eta, weights, IDENTITY)
    return Predicted(eta, weights, link, bounds=fit.bounds)


def probabilities(fit: Fit, whole: Floats) -> tuple[Floats, Floats]:
    """Cells by grades or categories, averaged over `Grid.whole`'s second axis, with gradients."""
    linear = predicted(fit, whole.reshape(-1, whole.shape[-1]))
    assert linear.gradient is not None
    eta = linear.eta.reshape(whole.shape[:-1])
    weights = linear.gradient.reshape(*eta.shape, -1)
    if fit.scaling:
        unit = np.exp(eta[-1])
        weights = (weights[:-1] - eta[:-1, ..., None] * weights[-1]) / unit[..., None]
        eta = eta[:-1] / unit
    if fit.categories:
        p = softmax(eta.reshape(len(eta), -1).T).T.reshape(-1, *eta.shape[1:])
        weights = np.concatenate([np.zeros_like(weights[:1]), weights])
        slopes = p[..., None] * (weights - (p[..., None] * weights).sum(axis=0))
    else:
        at_most = fit.link.inverse(-eta)
        p = np.diff(at_most, axis=0, prepend=0, append=1)
        p = np.where((p < -1e-12).any(axis=0), np.nan, p.clip(0, 1))  # Thresholds that cross.
        falls = -fit.link.slope(-eta, at_most)[..., None] * weights
        slopes = np.diff(falls, axis=0, prepend=0, append=0)
    return p.mean(axis=1).T, slopes.mean(axis=1).swapaxes(0, 1)
