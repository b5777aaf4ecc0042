"""`Repeatability`: the precision of a measurement, as QIBA defines it (Raunig et al. 2015)."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.agreement.layout import RatingLayout, labels
from radstat_server.analyses.agreement.scales import measurements
from radstat_server.analyses.biomarkers import precision_in_r
from radstat_server.analyses.biomarkers.readings import REPEATS_OR_ONE_ROW, Readings
from radstat_server.analyses.biomarkers.spreads import UNEQUAL, Spreads, error_patterns
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, OverLimit, listing
from radstat_server.numerics.arrays import Floats, distinct
from radstat_server.numerics.biomarkers.variance_components import (
    ERROR,
    Cells,
    Components,
    likeliest_pattern,
)
from radstat_server.numerics.intraclass import Correlation

MOST_RATERS = 500
_COEFFICIENT = 1.96 * math.sqrt(2)
# The term of each measure in the table, by its field.
_TERMS = {
    "within_sd": "within-subject SD",
    "repeatability_coefficient": "repeatability coefficient",
    "within_cv": "within-subject CV",
    "repeatability_percent": "repeatability coefficient, %",
    "reproducibility_sd": "reproducibility SD",
    "reproducibility_coefficient": "reproducibility coefficient",
    "reproducibility_cv": "reproducibility CV",
    "reproducibility_percent": "reproducibility coefficient, %",
    "intra_rater_icc": "intra-reader ICC",
    "inter_rater_icc": "inter-reader ICC",
}


def repeatability(
    *,
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    occasion: str | None,
    column_raters: Sequence[str],
    scale: schema.MeasurementScale,
    points: bool,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.RepeatabilityResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, [], REPEATS_OR_ONE_ROW)
    notes = Notes(as_r=as_r)
    layout = _layout(data, columns, subject, rater, rating, column_raters)
    readings = _readings(layout, labels(data[occasion]) if occasion else None, column_raters, notes)
    readings = readings.on_scale(scale)
    cells = readings.cells()
    components = Components(cells)
    if not (components.has_repeats or components.has_raters):
        raise InvalidInput("data", "No subject was measured twice; send the repeats.")

    has_cv = scale == "ratio" or bool(readings.values.min() >= 0 and cells.sizes.min() > 0)
    in_r, sound = _precision(components, scale, conf_level, has_cv=has_cv)
    measures = notes.corrections.rows("measures", UNEQUAL, sound=sound, in_r=in_r)
    by_rater = _by_rater(cells, readings.raters, scale, conf_level, notes.corrections)
    variances = _variances(components)
    _caution(components, scale, measures, variances, notes, has_cv=has_cv)

    by_term = {row.term: row for row in measures}
    design = "Repeatability and reproducibility" if components.has_raters else "Repeatability"
    info = notes.info(
        method=f"{design} by analysis of variance{' of logarithms' if scale == 'ratio' else ''}",
        n=readings.n_rows,
        conf_level=conf_level,
        r_call=precision_in_r.call(readings, components, scale, conf_level, has_cv=has_cv),
    )
    means, sds = _points(components, scale) if points else ((), ())
    return schema.RepeatabilityResponse(
        info=info,
        n_subjects=cells.means.shape[0],
        n_raters=cells.means.shape[1],
        n_measurements=len(readings.values),
        measures=measures,
        by_rater=by_rater,
        variances=variances,
        means=means,
        sds=sds,
        **{field: by_term.get(term) for field, term in _TERMS.items()},
    )


def _layout(
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    column_raters: Sequence[str],
) -> RatingLayout:
    if column_raters and (rater or len(column_raters) != len(columns)):
        raise InvalidInput(
            "column_raters",
            "`column_raters` names a reader for each of `columns`, without `rater`.",
        )
    if not columns:
        return RatingLayout.of(data, [], subject, rater, rating, needs_rater=False)
    if rater and not subject:
        raise InvalidInput("subject", "With `rater`, set `subject` to what the readers measured.")
    return replace(
        RatingLayout.of(data, columns, None, None, rating),
        subject=labels(data[subject]) if subject else None,
        rater=labels(data[rater]) if rater else None,
    )


def _readings(
    layout: RatingLayout, occasion: Factor | None, column_raters: Sequence[str], notes: Notes
) -> Readings:
    readings = Readings.of(layout, measurements(layout), notes, column_raters)
    if (count := len(readings.raters)) > MOST_RATERS:
        raise OverLimit("rater", f"There are {count:,} raters; send {MOST_RATERS} at most.")
    if occasion:
        if len(layout.columns) > 1:
            raise InvalidInput("occasion", "In a wide table the columns are the occasions.")
        session = occasion.codes[readings.row]
        # A measurement with no session is like no other.
        session = np.where(session < 0, len(occasion.levels) + readings.row, session)
        cell = distinct(readings.cell)[1] * (session.max() + 1) + session
        readings.refuse_repeats(cell, layout, "keep one measurement for each `occasion`")
    return readings.crossed(notes)


def _precision(
    components: Components, scale: schema.MeasurementScale, level: float, *, has_cv: bool
) -> tuple[list[Estimate], list[Estimate]]:
    """The rows with QIBA's intervals, and with those that allow for unequal precision."""
    patterns = error_patterns(components.cells, scale)
    absolute = relative = Spreads.textbook_and_sound(components, patterns, level)
    if has_cv and scale == "difference":
        of_ratios = Components(components.cells.relative())
        relative = Spreads.textbook_and_sound(of_ratios, patterns / patterns[-1], level)
    as_cv, as_percent = _relative_measures(scale)
    kinds = [("within", "repeatability", ERROR)] if components.has_repeats else []
    if components.has_raters:
        kinds.append(("reproducibility", "reproducibility", components.reproducibility))

    def rows(absolute: Spreads, relative: Spreads) -> list[Estimate]:
        found = []
        for spread, kind, multiples in kinds:
            found.append(absolute.row(_TERMS[f"{spread}_sd"], multiples))
            found.append(absolute.row(_TERMS[f"{kind}_coefficient"], multiples, _coefficient))
            if has_cv:
                found.append(relative.row(_TERMS[f"{spread}_cv"], multiples, as_cv))
                found.append(relative.row(_TERMS[f"{kind}_percent"], multiples, as_percent))
        return found + _correlations(absolute)

    return rows(absolute[0], relative[0]), rows(absolute[1], relative[1])


def _coefficient(sd: float) -> float:
    return _COEFFICIENT * sd


def _relative_measures(scale: schema.MeasurementScale) -> list[Callable[[float], float]]:
    """The CV and the coefficient in percent, from the SD of logarithms or of relative values."""
    if scale == "ratio":
        return [lambda sd: np.sqrt(np.expm1(sd * sd)), lambda sd: 100 * np.expm1(_coefficient(sd))]
    return [float, lambda sd: 100 * _coefficient(sd)]


def _correlations(spreads: Spreads) -> list[Estimate]:
    components = spreads.components
    found: dict[str, Correlation] = {}
    if components.has_repeats:
        found["intra_rater_icc"] = components.intra_rater(spreads.level, spreads.df_of_ratios)
    if components.has_raters:
        found["inter_rater_icc"] = components.inter_rater(spreads.level, spreads.df_of_ratios)
    return [
        Estimate(term=_TERMS[field], estimate=icc.estimate, conf_low=icc.low, conf_high=icc.high)
        for field, icc in found.items()
    ]


def _by_rater(
    cells: Cells,
    raters: Sequence[str],
    scale: schema.MeasurementScale,
    level: float,
    corrections: Corrections,
) -> list[Estimate]:
    rows: list[Estimate] = []
    for place, name in enumerate(raters if len(raters) > 1 else ()):
        own = Components(cells.of_rater(place))
        if own.has_repeats:
            in_r, sound = (
                [replace(row, group=name) for row in own_rows]
                for own_rows in _precision(own, scale, level, has_cv=False)
            )
            rows += corrections.rows("by_rater", UNEQUAL, sound=sound, in_r=in_r)
    return rows


def _variances(components: Components) -> list[Estimate]:
    sources = {"subjects": components.subjects}
    if components.has_raters:
        sources["readers"] = components.raters
    if components.has_raters and components.has_repeats:
        sources["subjects by readers"] = components.interaction
    sources["error"] = ERROR if components.has_repeats else components.interaction + ERROR
    return [Estimate(term=term, estimate=components.variance(x)) for term, x in sources.items()]


def _spread_of_each(components: Components) -> tuple[Floats, Floats, Floats]:
    """The mean, sum of squares and degrees of freedom of each set of repeats."""
    cells = components.cells
    if components.has_repeats:
        repeated = cells.counts > 1
        return cells.means[repeated], cells.squares[repeated], cells.counts[repeated] - 1
    squares = ((cells.means - cells.sizes[:, None]) ** 2).sum(axis=1)
    return cells.sizes, squares, np.full(len(squares), cells.means.shape[1] - 1.0)


def _points(components: Components, scale: schema.MeasurementScale) -> tuple[Floats, Floats]:
    means, squares, df = _spread_of_each(components)
    return np.exp(means) if scale == "ratio" else means, np.sqrt(squares / df)


def _caution(
    components: Components,
    scale: schema.MeasurementScale,
    measures: Sequence[Estimate],
    variances: Sequence[Estimate],
    notes: Notes,
    *,
    has_cv: bool,
) -> None:
    if not components.has_repeats:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            "No reader measured a subject twice, so only reproducibility is given.",
        )
    if not has_cv:
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            "Some measurements are not positive, so there is no coefficient of variation.",
        )
    if bare := [row.term for row in measures if math.isnan(row.conf_low)]:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"A mean square is 0, which leaves {listing(bare)} without an interval.",
        )
    if negative := [row.term for row in variances if row.estimate < 0]:
        notes.warn(
            WarningCode.NEGATIVE_VARIANCE,
            f"The variance of {listing(negative)} came out below 0, as a small one can by chance. "
            "It is kept, so that the sums of variances are unbiased.",
        )
    means, squares, df = _spread_of_each(components)
    if has_cv and scale == "difference" and squares.any() and means.min() > 0:
        patterns = np.vstack([np.ones(len(means)), (means / means.max()) ** 2])
        if likeliest_pattern(squares, df, patterns, lead=6):
            notes.warn(
                WarningCode.PROPORTIONAL_ERROR,
                "The error grows with the size of the measurement, so one SD does not hold over "
                "the whole range; quote the CV and the coefficients in percent.",
            )
