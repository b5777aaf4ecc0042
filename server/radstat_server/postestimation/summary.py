"""The parts of a response that every model has, under the same names."""

import math
from collections.abc import Sequence
from typing import TypedDict, Unpack

import numpy as np

from radstat_server.answer import schema
from radstat_server.answer.inference import exponentiated
from radstat_server.models.fit import Fit
from radstat_server.postestimation.bases import basis_effects, describe_bases
from radstat_server.postestimation.coefficients import coefficient_rows, has_ratios, ratios
from radstat_server.postestimation.comparisons import against_reduced
from radstat_server.postestimation.contrasts import estimate_contrasts
from radstat_server.postestimation.curves import effect_curves
from radstat_server.postestimation.marginal import Marginal, marginal_means
from radstat_server.postestimation.robust import warn_of_lone_clusters
from radstat_server.postestimation.subgroups import by_subgroup
from radstat_server.postestimation.term_tests import term_tests


class AskedOfPooled(TypedDict, total=False):
    term_tests: bool
    emmeans: str | None
    adjust: schema.MeansAdjustment | None
    control: str | None
    effect_curves: bool


class Asked(AskedOfPooled, total=False):
    """The request's fields that every model hands on unread."""

    by: str | None


class EffectFields(Marginal):
    coefficients: Sequence[schema.Estimate]
    bases: schema.Bases | None
    contrasts: Sequence[schema.Estimate]
    contrast_test: schema.HypothesisTest | None
    comparison: schema.HypothesisTest | None
    term_tests: Sequence[schema.TermTest]
    effect_curves: Sequence[schema.EffectCurve]
    subgroups: Sequence[schema.SubgroupEstimate]
    interactions: Sequence[schema.InteractionTest]


class Shared(EffectFields):
    log_lik: float
    aic: float
    bic: float


class Ratios(TypedDict):
    """For the models whose effects can be ratios."""

    ratios: Sequence[schema.Estimate]
    contrast_ratios: Sequence[schema.Estimate]


def summarise(
    fit: Fit,
    contrasts: Sequence[str],
    level: float,
    *,
    profile: bool = False,
    **asked: Unpack[Asked],
) -> tuple[Shared, Ratios]:
    found, ratios = summarise_effects(fit, contrasts, level, profile=profile, **asked)
    deviance = -2 * fit.log_lik if fit.has_criteria else math.nan
    aic = deviance + 2 * fit.df_model
    bic = deviance + math.log(fit.n_observations) * fit.df_model
    return Shared(**found, log_lik=fit.log_lik, aic=aic, bic=bic), ratios


def summarise_effects(
    fit: Fit,
    contrasts: Sequence[str],
    level: float,
    *,
    profile: bool = False,
    **asked: Unpack[Asked],
) -> tuple[EffectFields, Ratios]:
    """All that needs no likelihood."""
    fit.warn()
    fit.problem.suggest_imputation()
    places = fit.having("intercept", "effect", "log_scale")
    rows = coefficient_rows(fit, places, level, profile=profile)
    coefficients = rows.reported(fit, "coefficients")
    if fit.errors.robust:
        warn_of_lone_clusters(fit, coefficients)
    terms = fit.bases()
    effects, as_ratios = basis_effects(fit, terms, level), []
    if has_ratios(fit):
        as_ratios = ratios(fit, rows, places)
        as_ratios += effects.changed(exponentiated).reported(fit, "ratios")
    found = estimate_contrasts(fit, contrasts, level)
    within = by_subgroup(fit, asked.get("by"), level, profile=profile)
    shared = EffectFields(
        **marginal_means(
            fit, asked.get("emmeans"), asked.get("adjust"), asked.get("control"), level
        ),
        term_tests=term_tests(fit) if asked.get("term_tests") else [],
        effect_curves=effect_curves(fit, level) if asked.get("effect_curves") else [],
        subgroups=within.subgroups,
        interactions=within.interactions,
        coefficients=coefficients,
        bases=describe_bases(fit, terms, effects),
        contrasts=found.rows,
        contrast_test=found.test,
        comparison=against_reduced(fit),
    )
    return shared, Ratios(ratios=as_ratios, contrast_ratios=found.ratios)


def describe(fit: Fit, *, profile: bool = False) -> schema.FittedModel:
    cluster = fit.problem.cluster if fit.errors.robust else None
    return schema.FittedModel(
        coefficients=[fit.meanings[j] for j in np.flatnonzero(fit.listed)],
        measure=fit.measure,
        link=fit.link.name,
        covariance=fit.errors.kind,
        cluster="" if cluster is None else cluster.name,
        interval="profile" if profile else "wald",
        n_observations=fit.n_observations,
        n_parameters=fit.n_parameters,
        effective_parameters=math.nan if fit.df_model == fit.n_parameters else fit.df_model,
        has_baseline=fit.has_own_baseline or fit.design.has_intercept,
        outcome_levels=fit.outcome_levels,
    )


def info(fit: Fit, method: str, r_call: str, level: float, *, profile: bool = False) -> schema.Info:
    problem, model = fit.problem, describe(fit, profile=profile)
    references = problem.frame.references()
    if fit.categories:
        references.insert(0, (problem.frame.response.name, fit.outcome_levels[0]))
    return problem.notes.info(
        method=method,
        n=problem.n,
        positive=fit.positive,
        reference=problem.notes.listed(references),
        conf_level=level,
        converged=fit.converged,
        r_call=r_call,
        model=model,
    )
