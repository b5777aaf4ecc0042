"""Effect curves: each numeric predictor through its range, with the rest as for marginal means."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from radstat_server.answer.schema import EffectCurve
from radstat_server.data.table import Numbers
from radstat_server.data.times import Dates
from radstat_server.errors import OverLimit
from radstat_server.models.fit import Fit
from radstat_server.models.terms import columns_in
from radstat_server.numerics.arrays import Floats
from radstat_server.postestimation import predictions, scales
from radstat_server.postestimation.combinations import wald
from radstat_server.postestimation.grid import ReferenceGrid
from radstat_server.postestimation.marginal import with_df_of_means
from radstat_server.postestimation.scales import OutcomeScale

POINTS, MAX_CURVES = 61, 200


def effect_curves(fit: Fit, level: float) -> list[EffectCurve]:
    """An effect that changes with the threshold or with time has no single curve."""
    fit = with_df_of_means(fit)
    frame, grid = fit.problem.frame, ReferenceGrid(fit, "effect_curves")
    nodes = (node for term in fit.own_terms for node in term)
    varying = columns_in(frame, *fit.varying)
    names = [x for x in columns_in(frame, *nodes) if not grid.axes[x].levels and x not in varying]
    count = sum(math.prod(len(grid.axes[x].levels) for x in grid.partners(own)) for own in names)
    if (count := count * (len(fit.categories) or 1)) > MAX_CURVES:
        raise OverLimit(
            "effect_curves",
            f"There would be {count:,} curves, and the limit is {MAX_CURVES}; predict the ones "
            "that matter with `newdata`.",
        )
    return [curve for name in names for curve in _of_column(fit, grid, name, level)]


def _of_column(fit: Fit, grid: ReferenceGrid, name: str, level: float) -> Iterator[EffectCurve]:
    column, partners = fit.problem.frame.column(name), grid.partners(name)
    assert isinstance(column, Numbers)
    low, median, high = np.nanquantile(column.values, [0, 0.5, 1], method="inverted_cdf")
    values = np.union1d(np.linspace(low, high, POINTS), [median])
    rows = scales.by_category(fit, grid.means([name, *partners], values))
    groups = [
        fit.problem.notes.listed([*cell, *category])
        for category in scales.with_category(fit)
        for cell in grid.cells(partners)
    ]
    unit = column.unit if isinstance(column, Dates) else ""
    for group, own in zip(groups, rows.reshape(len(groups), len(values), -1), strict=True):
        curve = EffectCurve(
            variable=name, group=group, reference=median, values=values, date_unit=unit
        )
        yield _estimated(fit, curve, own, level)


def _estimated(fit: Fit, curve: EffectCurve, rows: Floats, level: float) -> EffectCurve:
    scale, changes = OutcomeScale.of(fit), rows - rows[np.asarray(curve.values) == curve.reference]
    changes[:, -1] = 0  # An offset is no effect.
    found = predictions.means(fit, scales.predicted(fit, changes), level)
    effects = np.array([found.estimate, found.conf_low, found.conf_high])
    effects[1:, found.std_error == 0] = found.estimate[found.std_error == 0]
    if scale.to_log_ratio:
        effects = np.exp(scale.to_log_ratio * effects)
    # The ends stand for the whole band among R's figures, if it was corrected.
    ends = [(f"{curve.variable}: {end} vs median", curve.group) for end in ("least", "greatest")]
    weights = fit.parameters.weights(changes[[0, -1], :-1])
    wald(fit, ends, weights, level).reported(fit, "effect_curves")
    curve = replace(
        curve,
        estimate=effects[0],
        conf_low=effects[1],
        conf_high=effects[2],
        is_ratio=bool(scale.to_log_ratio),
        logged=scale.logged,
    )
    if scale.link is None:
        return curve
    means = predictions.means(fit, scales.predicted(fit, rows, scale.link), level)
    return replace(curve, mean=means.estimate, mean_low=means.conf_low, mean_high=means.conf_high)
