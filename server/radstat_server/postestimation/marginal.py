"""Marginal means (Searle, Speed and Milliken 1980), and their contrasts."""

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TypedDict

import numpy as np
from scipy import special

from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import exponentiated
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.table import Numbers
from radstat_server.errors import InvalidInput, OverLimit, listing, plural
from radstat_server.models.fit import Fit, Predicted
from radstat_server.models.standard_errors import constant_df
from radstat_server.models.terms import columns_in
from radstat_server.numerics import simultaneous
from radstat_server.numerics.distributions import t_quantile
from radstat_server.numerics.families import LINKS
from radstat_server.numerics.small_samples import OneScale
from radstat_server.postestimation import predictions, scales
from radstat_server.postestimation.combinations import Label, Rows, wald
from radstat_server.postestimation.grid import ReferenceGrid
from radstat_server.postestimation.means_request import MeansRequest
from radstat_server.postestimation.scales import OutcomeScale

MAX_MEANS, MAX_CONTRASTS = 1000, 2000
_BY_T = cited(
    description="Because the dispersion was estimated from few rows, marginal means and their "
    "contrasts used t and not z",
    by=["McCullagh and Nelder 1989"],
)
_LOG_ODDS = cited(
    description="The limits of marginal probabilities were symmetric in log odds, which keeps "
    "them between 0 and 1",
    by=["Brown et al. 2001"],
)
_FEWEST_DF = 6
_BY_BONFERRONI = cited(
    description=f"Bonferroni's method was used since each contrast had its own robust error, on "
    f"fewer than {_FEWEST_DF} degrees of freedom"
)


class Marginal(TypedDict, total=False):
    marginal_grid: schema.MarginalGrid
    marginal_means: Sequence[Estimate]
    marginal_contrasts: Sequence[Estimate]
    marginal_ratios: Sequence[Estimate]
    marginal_responses: Sequence[Estimate]


def marginal_means(
    fit: Fit,
    text: str | None,
    adjust: schema.MeansAdjustment | None,
    control: str | None,
    level: float,
) -> Marginal:
    if not text:
        if adjust or control is not None:
            field = "adjust" if adjust else "control"
            raise InvalidInput(field, f"`{field}` is for `emmeans`; set that too, or leave it out.")
        return Marginal()
    fit = with_df_of_means(fit)
    grid, scale, notes = ReferenceGrid(fit, "emmeans"), OutcomeScale.of(fit), fit.problem.notes
    asked = MeansRequest.of(grid, text, adjust, control)
    _check(fit, grid, asked)
    names = [", ".join(x for _, x in cell) or "overall" for cell in grid.cells(asked.variables)]
    groups = [
        notes.listed([*cell, *category])
        for category in scales.with_category(fit)
        for cell in grid.cells(asked.within)
    ]
    shown, places = [*asked.variables, *asked.within], asked.pairs(names)
    rows = scales.by_category(fit, grid.means(shown)).reshape(len(groups), len(names), -1)
    cells, labels = rows.reshape(-1, rows.shape[2]), [(x, g) for g in groups for x in names]
    pairs = [
        schema.MarginalPair(name=f"{names[i]} - {names[j]}", first=names[i], second=names[j])
        for i, j in places
    ]
    found = Marginal(
        marginal_means=_means(fit, scales.predicted(fit, cells), labels, "marginal_means", level),
    )
    if fit.outcome_levels:
        found["marginal_responses"] = _probabilities(fit, grid, shown, level)
    elif scale.link and scale.link.name != "identity":
        means = scales.predicted(fit, cells, scale.link)
        found["marginal_responses"] = _means(fit, means, labels, "marginal_responses", level)
    if pairs and asked.adjustment:
        first, second = np.array(places).T
        named = [(pair.name, group) for group in groups for pair in pairs]
        flat = (rows[:, first] - rows[:, second]).reshape(-1, rows.shape[2])
        alone = wald(fit, named, fit.parameters.weights(flat[:, :-1]), level, -flat[:, -1])
        method = _sound_adjustment(fit, alone, len(pairs), asked.adjustment)
        table = _adjusted(alone, len(pairs), level, sound=method, in_r=asked.adjustment)
        asked = replace(asked, adjustment=method)
        found["marginal_contrasts"] = table.reported(fit, "marginal_contrasts")
        if unit := scale.to_log_ratio:
            as_ratios = table.changed(lambda own: _ratios(own, unit))
            found["marginal_ratios"] = as_ratios.reported(fit, "marginal_ratios")
    found["marginal_grid"] = _describe(grid, asked, pairs, scale)
    _warn(fit, grid, asked, found)
    return found


def with_df_of_means(fit: Fit) -> Fit:
    if not fit.df_means:
        return fit
    errors = replace(fit.errors, df_in_r=constant_df(fit.df_means))
    if (df := fit.df_dispersion) and not errors.robust:
        errors = replace(errors, correction=_BY_T, find=lambda: OneScale(errors.covariance, df))
    return fit.with_errors(errors)


def _check(fit: Fit, grid: ReferenceGrid, asked: MeansRequest) -> None:
    varying = [x for x in columns_in(fit.problem.frame, *fit.varying) if x in asked.variables]
    if varying and fit.outcome_levels and asked.family:
        raise InvalidInput(
            "emmeans",
            f"The effect of {listing(varying)} differs between thresholds, so it has no single "
            "contrast; for the grades' probabilities, write nothing before ~.",
        )
    if varying and not fit.outcome_levels:
        raise InvalidInput(
            "emmeans",
            f"The effect of {listing(varying)} changes with time, so it has no single contrast; "
            "compare another factor.",
        )
    means, groups = (
        math.prod(len(grid.axes[name].levels) for name in names)
        for names in (asked.variables, asked.within)
    )
    groups *= len(fit.categories) or 1
    if means * groups > MAX_MEANS or asked.count(means) * groups > MAX_CONTRASTS:
        raise OverLimit(
            "emmeans",
            f"`emmeans` asks for {means * groups:,} means and {asked.count(means) * groups:,} "
            f"contrasts, and the limits are {MAX_MEANS:,} and {MAX_CONTRASTS:,}; merge levels, or "
            "compare with a control.",
        )


def _means(
    fit: Fit, predicted: Predicted, labels: Sequence[Label], table: str, level: float
) -> list[Estimate]:
    in_r = _labelled(fit, predicted, labels, level, as_r=True)
    if not fit.errors.applies:
        return in_r
    return fit.errors.record(table, _labelled(fit, predicted, labels, level), in_r)


def _labelled(
    fit: Fit, predicted: Predicted, labels: Sequence[Label], level: float, *, as_r: bool = False
) -> list[Estimate]:
    found = predictions.means(fit, predicted, level, as_r=as_r).rows(predicted)
    return [x.changed(term=t, group=g) for x, (t, g) in zip(found, labels, strict=True)]


def _probabilities(
    fit: Fit, grid: ReferenceGrid, shown: Sequence[str], level: float
) -> list[Estimate]:
    p, slopes = scales.probabilities(fit, grid.whole(shown))
    p, slopes = p.reshape(-1, 1), slopes.reshape(p.size, -1)
    log_odds = Predicted(special.logit(p), slopes / (p * (1 - p)), LINKS["logit"])
    cells = [fit.problem.notes.listed(cell) for cell in grid.cells(shown)]
    labels = [(outcome, cell) for cell in cells for outcome in fit.outcome_levels]
    sound = _labelled(fit, log_odds, labels, level)
    in_r = _labelled(fit, Predicted(p, slopes), labels, level, as_r=True)
    return fit.problem.corrections.rows("marginal_responses", _LOG_ODDS, sound=sound, in_r=in_r)


def _sound_adjustment(
    fit: Fit, alone: Rows, size: int, asked: schema.MeansAdjustment
) -> schema.MeansAdjustment:
    corrections = fit.problem.corrections
    takes_one_variance = asked in ("tukey", "dunnett") and size > 1
    has_few_df = any(row.df < _FEWEST_DF for row in alone.sound)
    if takes_one_variance and fit.errors.robust and has_few_df and not corrections.as_r:
        corrections.name(_BY_BONFERRONI)
        return "bonferroni"
    return asked


def _adjusted(alone: Rows, size: int, level: float, *, sound: str, in_r: str) -> Rows:
    """Within each family of `size` contrasts, by these methods."""

    @functools.cache
    def widening(tests: int, df: float, method: str) -> float:
        reach = simultaneous.critical_value(level, tests, df, method)
        return reach / t_quantile((1 + level) / 2, df)

    @functools.cache  # Most rows are the same with the correction as without it.
    def adjusted(family: tuple[Estimate, ...], method: str) -> list[Estimate]:
        """What has no test does not count."""
        found = list(family)
        tested = [i for i, row in enumerate(family) if not math.isnan(row.p_value)]
        t = np.array([family[i].statistic for i in tested])
        df = np.array([family[i].df if family[i].df > 0 else math.inf for i in tested])
        for i, own_df, p in zip(tested, df, simultaneous.p_values(t, df, method), strict=True):
            row = family[i]
            wider = widening(len(tested), float(f"{own_df:.7g}"), method)
            reach = (row.conf_high - row.estimate) * wider
            low, high = row.estimate - reach, row.estimate + reach
            found[i] = row.changed(p_value=float(p), conf_low=low, conf_high=high)
        return found

    def by_family(table: list[Estimate], method: str) -> list[Estimate]:
        families = (tuple(table[start : start + size]) for start in range(0, len(table), size))
        return [row for family in families for row in adjusted(family, method)]

    return replace(alone, sound=by_family(alone.sound, sound), in_r=by_family(alone.in_r, in_r))


def _ratios(rows: Sequence[Estimate], unit: float) -> list[Estimate]:
    return exponentiated(
        replace(
            x, estimate=unit * x.estimate, conf_low=unit * x.conf_low, conf_high=unit * x.conf_high
        )
        for x in rows
    )


def _describe(
    grid: ReferenceGrid,
    asked: MeansRequest,
    pairs: Sequence[schema.MarginalPair],
    scale: OutcomeScale,
) -> schema.MarginalGrid:
    others = [x for name, x in grid.axes.items() if name not in (*asked.variables, *asked.within)]
    averaged = [axis.name for axis in others if axis.levels]
    held = [
        schema.HeldValue(variable=axis.name, value=float(axis.values.values[0]))
        for axis in others
        if not axis.levels and isinstance(axis.values, Numbers)
    ]
    said = {
        "Averaged equally over": ", ".join(averaged),
        "At": ", ".join(f"{own.variable} = {own.value:.5g}" for own in held),
        "Geometric means and ratios are of": scale.logged,
        "Adjustment within each group:" if asked.within else "Adjustment:": asked.adjustment,
    }
    return schema.MarginalGrid(
        variables=[grid.axes[name].name for name in asked.variables],
        within=[grid.axes[name].name for name in asked.within],
        averaged_over=averaged,
        held=held,
        adjustment=asked.adjustment,
        pairs=pairs,
        logged=scale.logged,
        description=" ".join(f"{lead} {words}." for lead, words in said.items() if words)
        or "The model has no other predictor.",
    )


def _warn(fit: Fit, grid: ReferenceGrid, asked: MeansRequest, found: Marginal) -> None:
    notes, shown = fit.problem.notes, {*asked.variables, *asked.within}
    if fit.failed:
        return
    if unknown := sum(math.isnan(row.estimate) for row in found["marginal_means"]):
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            f"{plural(unknown, 'marginal mean')} cannot be estimated: a combination of levels has "
            "no rows, or a coefficient is aliased or infinite. Compare within the levels of "
            "another factor with |, or merge levels.",
        )
    partners = [x for name in asked.variables for x in grid.partners(name) if x not in shown]
    if partners:
        notes.warn(
            WarningCode.INTERACTION,
            f"The marginal means are averaged over {listing(list(dict.fromkeys(partners)))}, with "
            f"which {listing(asked.variables)} interacts; to compare within its levels, name it "
            "after |.",
        )
    is_logged = bool(found["marginal_grid"].logged)
    if fit.n_variances and found.get("marginal_responses") and not is_logged:
        notes.warn(
            WarningCode.TYPICAL_NOT_AVERAGE,
            "`marginal_responses` are for levels whose random effects are zero, and are not "
            "population averages; for those, give `newdata`.",
        )
