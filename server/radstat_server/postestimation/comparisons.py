"""Tests of a fit against a smaller model: by deviance, or by Wald with a robust covariance."""

import math
from typing import TypeVar

import numpy as np

from radstat_server.answer.inference import ratio_test
from radstat_server.answer.schema import HypothesisTest, WarningCode
from radstat_server.errors import InvalidInput
from radstat_server.models.fit import Fit, Restriction
from radstat_server.numerics import least_squares
from radstat_server.numerics.remote import scale_weights
from radstat_server.postestimation.combinations import joint_test

F = TypeVar("F", bound=Fit)


def deviance_test(fit: Fit, drop: float, df: int) -> HypothesisTest:
    """Of so much deviance on so many degrees of freedom, against the fit's dispersion."""
    return ratio_test(np.maximum(drop, 0) / df, fit.dispersion, df, fit.df_dispersion)


def likelihood_ratio(larger: Fit, smaller: Fit) -> HypothesisTest:
    """As R gives it. It has no statistic if either fit failed."""
    df, drop = larger.n_parameters - smaller.n_parameters, smaller.deviance - larger.deviance
    # A larger model that fits worse has not found its maximum.
    fits_worse = drop < -1e-4 * larger.dispersion - 1e-8 * abs(larger.deviance)
    if df < 1 or larger.failed or smaller.failed or fits_worse:
        return ratio_test(math.nan, math.nan, df, larger.df_dispersion)
    return deviance_test(larger, drop, df)


def all_predictors(fit: Fit, drop: float, table: str = "test") -> HypothesisTest | None:
    """`drop` is the deviance that they explain."""
    places = fit.having("effect")
    if not len(places := places[fit.parameters.kept[places]]):
        return None
    if fit.errors.robust:
        return joint_test(fit, table, fit.parameters.each[places])
    return fit.sound_ratio(table, deviance_test(fit, drop, len(places)))


def against_reduced(fit: Fit) -> HypothesisTest | None:
    problem = fit.problem
    if problem.reduced is None:
        return None
    larger = fit.by_maximum_likelihood()
    smaller = larger.nested(problem.reduced)
    restriction = _restriction(fit, smaller)
    if fit.errors.robust:
        return joint_test(fit, "comparison", restriction.weights, restriction.nulls)
    test = likelihood_ratio(larger, smaller)
    if math.isnan(test.statistic):
        if fit.dispersion > 0:  # Otherwise the fit has said that it has no tests.
            problem.notes.warn(
                WarningCode.NO_COMPARISON, "One of the two fits failed, so they are not compared."
            )
        return test
    if smaller.n_variances < fit.n_variances:
        problem.notes.warn(
            WarningCode.BOUNDARY_TEST,
            "The reduced model sets a variance to zero, the edge of its range, so the p-value is "
            "conservative: about twice too large for a single variance.",
        )
    is_all = len(restriction.weights) == test.df
    return fit.sound_ratio("comparison", test, restriction if is_all else None)


def _restriction(fit: F, smaller: F) -> Restriction:
    """The smaller model holds the coefficients to a plane: these are the directions across it."""
    refusal = InvalidInput(
        "reduced", "`reduced` is not a smaller model within `formula`; leave out some terms."
    )
    if smaller.n_parameters >= fit.n_parameters or not fit.contains(smaller):
        raise refusal
    own, theirs = fit.span(), smaller.span()
    targets = np.column_stack([theirs.x, theirs.offset - own.offset])
    within = least_squares.solve(own.x, targets, scale_weights(own.x), tolerance=0)
    outside = np.diag(within.residual_products)
    if (outside > 1e-12 * (outside + (within.effects**2).sum(axis=0))).any():
        raise refusal
    k = theirs.x.shape[1]
    normals = np.linalg.qr(within.effects[:, :k], mode="complete")[0][:, k:].T
    across = (normals @ within.r)[:, own.x.shape[1] - own.places.shape[1] :]
    rows = np.zeros((len(own.places), len(across), len(fit.names)))
    for of_predictor, places in zip(rows, own.places, strict=True):
        of_predictor[:, places] = across
    nulls = np.tile(normals @ within.effects[:, k], len(rows))
    return Restriction(fit.parameters.weights_as_listed(np.vstack(list(rows))), nulls)
