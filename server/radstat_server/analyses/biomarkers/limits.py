"""`LimitsOfAgreement`: limits of agreement with the mean (Christensen et al. 2020)."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.agreement.layout import RatingLayout, labels
from radstat_server.analyses.agreement.scales import measurements
from radstat_server.analyses.biomarkers import precision_in_r
from radstat_server.analyses.biomarkers.readings import REPEATS_OR_ONE_ROW, Readings
from radstat_server.analyses.biomarkers.spreads import UNEQUAL, Spreads, error_patterns
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.inference import Wald, exponentiated
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput
from radstat_server.numerics.biomarkers.variance_components import Components


def limits_of_agreement(
    *,
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    scale: schema.MeasurementScale,
    multiplier: float,
    points: bool,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.LimitsOfAgreementResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, [], REPEATS_OR_ONE_ROW)
    notes = Notes(as_r=as_r)
    layout = RatingLayout.of(data, columns, None if columns else subject, rater, rating)
    layout = replace(layout, subject=labels(data[subject])) if subject else layout
    readings = Readings.of(layout, measurements(layout), notes, columns)
    if len(readings.raters) < 2:
        raise InvalidInput("data", "Only one rater has measurements; send at least two.")
    readings = readings.crossed(notes).on_scale(scale)
    cells = readings.cells()
    components = Components(cells)

    in_r, sound = (
        _reported(_limits(spreads, multiplier), scale)
        for spreads in Spreads.textbook_and_sound(
            components, error_patterns(cells, scale), conf_level
        )
    )
    measures = notes.corrections.rows("measures", UNEQUAL, sound=sound, in_r=in_r)
    if math.isnan(measures[0].conf_low):
        notes.warn(WarningCode.ZERO_VARIANCE, "The readers always agree, so there is no interval.")
    n, k = cells.means.shape
    logged = " of logarithms, given as ratios" if scale == "ratio" else ""
    info = notes.info(
        method=f"Limits of agreement among {k} readers at {multiplier:g} SD, by analysis of "
        f"variance{logged}",
        n=readings.n_rows,
        conf_level=conf_level,
        r_call=f"{precision_in_r.mean_squares(readings, components)}\n"
        f"{'exp' if scale == 'ratio' else 'c'}({multiplier!r} * sqrt(c(1, 2) * "
        "(c(1 - 1 / k, 1) * across + (1 - h) * error)))",
    )
    means = cells.sizes[readings.subject]
    plotted = np.array([means, readings.values - means]) if points else np.empty((2, 0))
    means, differences = np.exp(plotted) if scale == "ratio" else plotted
    return schema.LimitsOfAgreementResponse(
        info=info,
        n_subjects=n,
        n_raters=k,
        measures=measures,
        with_mean=measures[0],
        between_raters=measures[1],
        biases=_reported(_biases(components, readings.raters, conf_level), scale),
        means=means,
        differences=differences,
        raters=readings.rater.tolist() if points else (),
    )


def _reported(rows: list[Estimate], scale: schema.MeasurementScale) -> list[Estimate]:
    return exponentiated(rows) if scale == "ratio" else rows


def _limits(spreads: Spreads, multiplier: float) -> list[Estimate]:
    components = spreads.components
    return [
        spreads.row("with the mean", components.about_mean, lambda sd: multiplier * sd),
        spreads.row(
            "between two readers",
            components.reproducibility,
            lambda sd: multiplier * math.sqrt(2) * sd,
        ),
    ]


def _biases(components: Components, raters: Sequence[str], level: float) -> list[Estimate]:
    cells = components.cells
    n, differences = len(cells.sizes), cells.means - cells.sizes[:, None]
    # With no interaction, any spread of these is rounding error.
    variances = differences.var(axis=0, ddof=1) if components.squares[2] else [0.0] * len(raters)
    return [
        Wald(bias, variance / n, n - 1).interval(name, level)
        for name, bias, variance in zip(raters, differences.mean(axis=0), variances, strict=True)
    ]
