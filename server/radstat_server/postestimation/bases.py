"""What can be said of a term whose columns mean nothing singly."""

import itertools
from collections.abc import Sequence

import numpy as np

from radstat_server.answer import schema
from radstat_server.models.fit import Fit
from radstat_server.models.terms import BasisTerm, curved_columns, has_own_contrasts
from radstat_server.numerics.arrays import Floats, Ints
from radstat_server.postestimation.combinations import Rows, joint_test, wald


def basis_effects(fit: Fit, terms: Sequence[BasisTerm], level: float) -> Rows:
    """The comparisons of these terms, for one linear predictor after another."""
    labels, weights = [], []
    for predictor, term in itertools.product(range(len(fit.places)), terms):
        places = term.places[predictor]
        for label, change in term.comparisons.items():
            labels.append((term.name_of(label), fit.meanings[places[0]].group))
            fit.problem.notes.name(labels[-1][0], [(term.variable, label)])
            weights.append(_weights(fit, places, change))
    return wald(fit, labels, np.array(weights), level)


def _weights(fit: Fit, places: Ints, change: Floats) -> Floats:
    """Separation in one level makes every column infinite, yet leaves the others' comparisons."""
    row = np.zeros((1, len(fit.parameters.kept)))
    row[0, places] = change
    weights: Floats = fit.parameters.weights_as_listed(row)[0]
    return weights if fit.parameters.kept[places].all() else np.full_like(weights, np.nan)


def describe_bases(fit: Fit, terms: Sequence[BasisTerm], effects: Rows) -> schema.Bases | None:
    if not terms:
        return None
    return schema.Bases(
        columns=[fit.meanings[j].term for term in terms for j in term.places[0]],
        tests=[_tested(fit, term) for term in terms],
        effects=effects.reported(fit, "bases"),
        curves=curved_columns(fit.problem.frame, fit.design),
        has_own_contrasts=has_own_contrasts(fit.problem.frame, fit.design),
    )


def _tested(fit: Fit, term: BasisTerm) -> schema.BasisTest:
    places = term.places.ravel()
    if not fit.parameters.known[places].all():
        return schema.BasisTest(term=term.name)
    test = fit.smooth_test("bases", places) or joint_test(fit, "bases", fit.parameters.each[places])
    return schema.BasisTest(term=term.name, **vars(test))
