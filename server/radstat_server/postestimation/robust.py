"""Sandwich errors, for any fit that has scores."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.schema import WarningCode
from radstat_server.data.formula.syntax import spell_name
from radstat_server.errors import InvalidInput, listing
from radstat_server.models.fit import Fit
from radstat_server.models.problem import Problem
from radstat_server.models.standard_errors import Errors, constant_df
from radstat_server.numerics.arrays import Ints
from radstat_server.numerics.few_clusters import (
    leverage_adjusted,
    reduce_bias,
    reduce_bias_by_design,
)
from radstat_server.numerics.sandwich import Sandwich, Scores, scaled_covariance
from radstat_server.numerics.small_samples import SmallSample

F = TypeVar("F", bound=Fit)
FEW_CLUSTERS = cited(
    description="Where a robust standard error rested on few clusters or rows, intervals and tests "
    "used t or F, with the bias-reduced (CR2) sandwich and Satterthwaite's degrees of freedom",
    by=["Bell and McCaffrey 2002"],
)


def with_vcov(
    fit: F, vcov: schema.RobustCovariance | None, if_clustered: schema.RobustCovariance = "hc0"
) -> F:
    """With the covariance that `vcov` and the problem's cluster ask for."""
    clusters = fit.problem.clusters
    if clusters is not None and vcov == "classical":
        raise InvalidInput("vcov", "With `cluster`, `vcov` is one of hc0 to hc3; or leave it out.")
    kind = vcov or ("classical" if clusters is None else if_clustered)
    return fit if kind == "classical" else _made_robust(fit, kind, clusters)


def with_sandwich(fit: F, clusters: Ints | None) -> F:
    """As the survival package has it, with no factor. Without clusters the errors stay."""
    return fit if clusters is None else _made_robust(fit, "sandwich", clusters)


def like(model: Fit, refit: F, rows: Ints | None = None) -> F:
    """A refit to the model's rows, or to these of them, with the model's kind of covariance."""
    if not model.errors.robust:
        return refit
    clusters = model.errors.clusters
    if clusters is not None and rows is not None:
        clusters = np.unique(clusters[rows], return_inverse=True)[1]
        if not clusters.any():
            raise InvalidInput("cluster", "The rows are of one cluster, and errors need several.")
    return _made_robust(refit, model.errors.kind, clusters)


def _made_robust(fit: F, kind: schema.CovarianceKind, clusters: Ints | None) -> F:
    scores = fit.scores() if fit.parameters.known.any() else None
    if scores is None:
        errors = Errors(fit.problem.corrections, fit.parameters.covariance, kind=kind)
    else:
        _check_leverages(fit, kind, scores)
        errors = sandwich_errors(fit.problem, scores, kind, clusters)
        if kind in ("hc2", "hc3") and clusters is not None and np.isnan(errors.covariance).all():
            fit.problem.notes.warn(
                WarningCode.FULL_LEVERAGE,
                "Some cluster alone determines a coefficient, so HC2 and HC3 errors are undefined; "
                "use hc1, or merge or remove rare levels.",
            )
    return fit.with_errors(replace(errors, df_in_r=constant_df(fit.df_robust), clusters=clusters))


def sandwich_errors(
    problem: Problem, scores: Scores, kind: schema.CovarianceKind, clusters: Ints | None
) -> Errors:
    sandwich = scores.sandwich(clusters)
    covariance, clustered = sandwich.covariance, clusters is not None
    if clusters is not None and kind in ("hc2", "hc3"):
        covariance = leverage_adjusted(scores, clusters, 0.5 if kind == "hc2" else 1)
    elif kind != "sandwich":
        covariance = scaled_covariance(sandwich, kind, problem.n, scores.hat, clustered=clustered)
    find = partial(bias_reduced, scores, sandwich, clusters)
    return Errors(problem.corrections, covariance, correction=FEW_CLUSTERS, find=find, kind=kind)


def _check_leverages(fit: Fit, kind: schema.CovarianceKind, scores: Scores) -> None:
    if scores.hat is None:
        if kind in ("hc2", "hc3"):
            raise InvalidInput("vcov", "This model has no leverages, so `vcov` is hc0 or hc1.")
    elif (scores.hat == 1).any():  # Such a row has no residual for a sandwich to learn from.
        fit.problem.notes.warn(
            WarningCode.FULL_LEVERAGE,
            "Some row alone determines a coefficient, so HC2 and HC3 errors are undefined and "
            "the other robust errors too small; merge or remove rare levels.",
        )


def bias_reduced(scores: Scores, sandwich: Sandwich, clusters: Ints | None) -> SmallSample | None:
    groups, pieces = scores.groups(clusters), len(scores.by_piece)
    if scores.hat is not None:
        return reduce_bias(sandwich, scores.roots, groups, scores.hat)
    of_lines = np.tile(np.arange(pieces) if groups is None else groups, len(scores.roots) // pieces)
    return reduce_bias_by_design(sandwich, scores.roots, of_lines)


def warn_of_lone_clusters(fit: Fit, coefficients: Sequence[schema.Estimate]) -> None:
    notes = fit.problem.notes
    lone = [row.term for row in coefficients if row.std_error > 0 and math.isnan(row.p_value)]
    if lone and not any(warning.code == WarningCode.FULL_LEVERAGE for warning in notes.warnings):
        notes.warn(
            WarningCode.FULL_LEVERAGE,
            f"One cluster or row alone determines part of {listing(lone)}, so robust errors miss "
            "that variation and give no interval or test; merge or remove rare levels.",
        )


def may_profile(fit: Fit, conf_method: str | None) -> bool:
    """Whether intervals are to be profiled, as they are by default unless errors are robust."""
    if fit.errors.robust and conf_method == "profile":
        raise InvalidInput(
            "conf_method", "Profile intervals ignore a robust covariance; leave out `conf_method`."
        )
    return conf_method != "wald" and not fit.errors.robust


def errors_in_words(fit: Fit) -> str:
    """For `info.method`."""
    if not fit.errors.robust:
        return ""
    robust = "robust" if fit.errors.clusters is None else "cluster-robust"
    return f"; {robust} ({fit.errors.kind.upper()}) standard errors"


def r_summary(fit: Fit, call: str) -> str:
    """R's table of the coefficients of the model that `call` fits."""
    problem, kind = fit.problem, fit.errors.kind.upper()
    if not fit.errors.robust:
        return problem.r_script(f"summary({call})")
    estimator = "sandwich::vcovHC"
    if problem.cluster_column:
        estimator = f"sandwich::vcovCL, cluster = ~{spell_name(problem.cluster_column)}"
    df = ", df = Inf" if fit.df_robust is None else ""
    return problem.r_script(f'lmtest::coeftest({call}, {estimator}, type = "{kind}"{df})')
