"""The rows of a model's table of effects, estimated again by a refit to some of its rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from radstat_server.answer.inference import exponentiated
from radstat_server.answer.schema import Estimate
from radstat_server.models.fit import Fit
from radstat_server.numerics.arrays import Floats, Ints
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
    weights = weights_in(fit, fit, found)
    return [x for x, own in zip(found, weights, strict=True) if np.isfinite(own).all()]


def weights_in(whole: Fit, fit: Fit, effects: Sequence[Effect]) -> Floats:
    """On the parameters of a refit. NaN where it lacks the category or its reference."""
    rows = np.zeros((len(effects), len(fit.names)))
    for row, effect in zip(rows, effects, strict=True):
        if not effect.category or (
            effect.category in fit.categories and fit.outcome_levels[0] == whole.outcome_levels[0]
        ):
            row[_places(fit, effect)] = effect.columns
        else:
            row[:] = np.nan
    return fit.parameters.weights(rows)


def _places(fit: Fit, effect: Effect) -> Ints:
    """Those of the design's columns among the coefficients."""
    predictor = fit.categories.index(effect.category) if effect.category else 0
    return np.asarray(fit.places[predictor])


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
    weights = weights_in(whole, fit, effects)
    is_listed = np.array([effect.is_coefficient for effect in effects], dtype=bool)
    is_listed &= np.isfinite(weights).all(axis=1)
    places = [_places(fit, x)[x.columns != 0][0] for x in compress(effects, is_listed)]
    labels = [(x.term, x.category) for x in compress(effects, ~is_listed)]
    listed = _singly(coefficient_rows(fit, np.array(places, np.intp), level, profile=profile))
    others = _singly(wald(fit, labels, weights[~is_listed], level))
    found = [next(listed if own else others) for own in is_listed]
    if has_ratios(fit) and (fit.has_own_baseline or fit.design.has_intercept):
        found = [rows.changed(exponentiated) for rows in found]
    return [row for rows in found for row in rows.reported(fit, table)]


def _singly(rows: Rows) -> Iterator[Rows]:
    for sound, in_r in zip(rows.sound, rows.in_r, strict=True):
        yield Rows([sound], [in_r], rows.correction)
