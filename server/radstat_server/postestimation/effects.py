"""The rows of a model's table of effects, estimated again by a refit to some of its rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.answer.inference import exponentiated
from radstat_server.answer.schema import Estimate
from radstat_server.models.fit import Fit
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation.coefficients import coefficient_rows, has_ratios
from radstat_server.postestimation.combinations import Rows, wald


@dataclass(frozen=True)
class Effect:
    """A coefficient, or a comparison that stands in for the columns of a basis."""

    term: str
    category: str
    columns: Floats  # Its weight on each column of the design.
    is_coefficient: bool


def effects_of(fit: Fit) -> list[Effect]:
    """The effects that the fit can estimate."""
    each, found = np.eye(len(fit.design.names)), []
    for predictor, places in enumerate(fit.places):
        category = fit.categories[predictor] if fit.categories else ""
        for j in range(len(places)):
            if (meaning := fit.meanings[places[j]]).role == "effect" and not meaning.is_basis:
                found.append(Effect(meaning.term, category, each[j], is_coefficient=True))
        for basis in fit.bases():
            own = np.searchsorted(places, basis.places[predictor])
            for label, change in basis.comparisons.items():
                name = basis.name_of(label)
                found.append(Effect(name, category, change @ each[own], is_coefficient=False))
    return [x for x in found if np.isfinite(weights_in(fit, fit, x.category, x.columns)).all()]


def weights_in(whole: Fit, fit: Fit, category: str, columns: Floats) -> Floats:
    """On the parameters of a refit, as one row. NaN if it lacks the category or its reference."""
    row = np.zeros((1, len(fit.names)))
    if not category:
        row[0, fit.places[0]] = columns
    elif category in fit.categories and fit.outcome_levels[0] == whole.outcome_levels[0]:
        row[0, fit.places[fit.categories.index(category)]] = columns
    else:
        return np.full((1, len(fit.parameters.values)), np.nan)
    return fit.parameters.weights(row)


def estimated(
    whole: Fit,
    fit: Fit,
    effects: Sequence[Effect],
    table: str,
    level: float,
    *,
    profile: bool = False,
) -> list[Estimate]:
    """For the response field `table`, as ratios where the model has ratios."""
    found = [_estimated(whole, fit, effect, level, profile=profile) for effect in effects]
    if has_ratios(fit) and (fit.has_own_baseline or fit.design.has_intercept):
        found = [rows.changed(exponentiated) for rows in found]
    return [row for rows in found for row in rows.reported(fit, table)]


def _estimated(whole: Fit, fit: Fit, effect: Effect, level: float, *, profile: bool) -> Rows:
    weights = weights_in(whole, fit, effect.category, effect.columns)
    if not (effect.is_coefficient and np.isfinite(weights).all()):
        return wald(fit, [(effect.term, effect.category)], weights, level)
    places = fit.places[fit.categories.index(effect.category) if effect.category else 0]
    return coefficient_rows(fit, places[effect.columns != 0], level, profile=profile)
