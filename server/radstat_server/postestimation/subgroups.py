"""A model's effects in each subgroup of `by`, and the test that they are the same in all."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, InteractionTest, SubgroupEstimate, WarningCode
from radstat_server.data.table import Factor
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.models import terms
from radstat_server.models.fit import Fit
from radstat_server.models.subgroup_model import SubgroupModel, shares_groups
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.numerics.small_samples import variances
from radstat_server.postestimation import robust
from radstat_server.postestimation.effects import Effect, effects_of, estimated, weights_in
from radstat_server.postestimation.interactions import Findings, Subgroups, interaction


@dataclass(frozen=True)
class _Within:
    fit: Fit
    rows: Sequence[Estimate]  # One for each effect.


# For an effect's number and two subgroups: t, and its degrees of freedom.
_Compare = Callable[[int, str, str], tuple[float, float]]


def by_subgroup(fit: Fit, by: str | None, level: float, *, profile: bool = False) -> Findings:
    if not by or fit.failed:
        return Findings()
    problem, effects = fit.problem, _effects(fit, by)
    everyone = np.ones(problem.n, dtype=bool)
    subgroups = Subgroups.of(problem.frame.column(by), everyone, problem.notes)
    found = subgroups.each(partial(_within, fit, effects, level, profile))
    if shares_groups(fit, subgroups.factor):
        compare = _in_one_model(fit, subgroups.factor, effects)
    else:
        compare = _as_independent({name: own.fit for name, own in found.items()}, effects)
    rows: list[SubgroupEstimate] = []
    tests: list[InteractionTest] = []
    for j, effect in enumerate(effects):
        own = {name: (x.rows[j], x.fit.problem.n) for name, x in found.items()}
        known = [name for name, (row, _) in own.items() if not math.isnan(row.p_value)]
        test = interaction(effect.term, known, partial(compare, j))
        rows += [x.changed(category=effect.category) for x in subgroups.rows(effect.term, own)]
        tests.append(test.changed(category=effect.category))
    return Findings(rows, tests)


def _effects(fit: Fit, by: str) -> list[Effect]:
    """All but those of `by` itself, which no subgroup has."""
    frame, design = fit.problem.frame, fit.design
    if fit.scaling:
        raise InvalidInput(
            "by", "With `scale`, each subgroup's effects have another unit; add an interaction."
        )
    if fit.varying:
        raise InvalidInput(
            "by", "`by` needs effects that do not change with time or threshold; use `subset`."
        )
    if frame.formula.response and by in terms.columns_in(frame, frame.formula.response):
        raise InvalidInput("by", f"{quote(by)} (`by`) is the outcome; choose a baseline column.")
    wanted = np.ones(len(design.names), dtype=bool)
    for term in fit.own_terms:
        if by in (columns := terms.columns_in(frame, *term)):
            if len(columns) > 1:
                raise InvalidInput(
                    "by",
                    f"{quote(by)} (`by`) is in the term {quote(terms.label(term))}; take that out, "
                    "or compare within its levels by `emmeans`, as in pairwise ~ arm | sex.",
                )
            wanted[design.columns_of(terms.label(term))] = False
    found = [x for x in effects_of(fit) if wanted[x.columns != 0].all()]
    if not found:
        raise InvalidInput("by", "The model has no effect to compare by `by`; add a predictor.")
    return found


def _within(
    whole: Fit, effects: Sequence[Effect], level: float, profile: bool, chosen: Bools, notes: Notes
) -> _Within:
    rows = np.flatnonzero(chosen)
    problem = replace(whole.problem.on_rows(rows), notes=notes)
    fit = robust.like(whole, whole.refit(problem), rows)
    fit.warn()
    # `by` and all that it determines are aliased here. Only an effect that is lost matters.
    notes.warnings[:] = [x for x in notes.warnings if x.code != WarningCode.ALIASED]
    if fit.failed:
        return _Within(fit, [Estimate()] * len(effects))
    found = estimated(whole, fit, effects, "subgroups", level, profile=profile)
    if lost := [row.term for row in found if math.isnan(row.estimate)]:
        notes.warn(WarningCode.NOT_ESTIMABLE, f"The rows give no estimate of {listing(lost)}.")
    return _Within(fit, found)


def _figures(fit: Fit, weights: Floats) -> Floats:
    """Each estimate, with its variance and degrees of freedom as corrected for a small study."""
    figures = np.full((3, len(weights)), np.nan)
    if (known := np.isfinite(weights).all(axis=1)).any():
        reference = fit.errors.references(weights := weights[known])
        variance = reference.scale**2 * variances(weights, fit.errors.covariance)
        figures[:, known] = weights @ fit.parameters.values, variance, reference.df
    return figures.T


def _as_independent(fits: Mapping[str, Fit], effects: Sequence[Effect]) -> _Compare:
    """Welch's t."""
    figures = {
        name: _figures(fit, weights_in(fit, fit, effects))
        for name, fit in fits.items()
        if not fit.failed
    }

    def compare(j: int, first: str, second: str) -> tuple[float, float]:
        (a, variance_a, df_a), (b, variance_b, df_b) = figures[first][j], figures[second][j]
        variance = variance_a + variance_b
        df = variance**2 / (variance_a**2 / df_a + variance_b**2 / df_b)
        return float((a - b) / np.sqrt(variance)), float(df)

    return compare


def _in_one_model(whole: Fit, factor: Factor, effects: Sequence[Effect]) -> _Compare:
    model = SubgroupModel(whole, factor)
    fit = model.fitted()
    if fit is None:
        whole.problem.notes.warn(
            WarningCode.NO_COMPARISON,
            "There is no test of interaction, because the model of all subgroups together could "
            "not be fitted; simplify the model, or merge subgroups.",
        )
        return lambda j, first, second: (math.nan, math.nan)
    joint = robust.like(whole, fit, model.rows)

    def compare(j: int, first: str, second: str) -> tuple[float, float]:
        columns = effects[j].columns
        gap = replace(
            effects[j], columns=model.spread(columns, first) - model.spread(columns, second)
        )
        [(estimate, variance, df)] = _figures(joint, weights_in(whole, joint, [gap]))
        return float(estimate / np.sqrt(variance)), float(df)

    return compare
