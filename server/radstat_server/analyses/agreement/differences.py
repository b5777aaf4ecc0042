"""`BlandAltman`: the bias and the limits of agreement."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.agreement import pairs
from radstat_server.analyses.agreement.layout import RatingLayout, labels
from radstat_server.analyses.agreement.pairs import Measurements
from radstat_server.analyses.agreement.scales import measurements
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.corrections import cited
from radstat_server.answer.inference import Wald, exponentiated
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, listing, quote
from radstat_server.numerics import agreement_limits
from radstat_server.numerics.agreement_limits import Component, subject_means
from radstat_server.numerics.arrays import Floats

_ROUNDING = 16 * np.finfo(float).eps
_EXACT = cited(
    description="Bland and Altman's approximate intervals of the limits fall short on the outer "
    "side, so exact ones were used",
    by=["Carkeet 2015"],
)


@dataclass(frozen=True)
class _Differences:
    """On the scale of the analysis, which is the logarithm for ratios."""

    by_subject: Floats
    subject_level: Floats  # The mean of the two methods for each subject.
    within: Sequence[Component]
    points: tuple[Floats, Floats]
    rounding: float  # Differences no further apart than this are the same.


def bland_altman(
    *,
    data: Table,
    x: str | None,
    y: str | None,
    subject: str | None,
    rater: str | None,
    rating: str | None,
    occasion: str | None,
    true_value: schema.BlandAltmanTrueValue,
    scale: schema.BlandAltmanScale,
    multiplier: float,
    limit_interval: schema.BlandAltmanLimitInterval | None,
    points: bool,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.BlandAltmanResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, [x, y], "set `subject` to that column")
    notes = Notes(as_r=as_r)
    layout = RatingLayout.of(data, {"x": x, "y": y}, None if x else subject, rater, rating)
    if scale == "percent" and true_value == "constant":
        raise InvalidInput("scale", 'Percentages need pairs; use `scale` = "ratio" for replicates.')
    measured = _collect(data, layout, subject, occasion, true_value, notes)
    _check(measured, layout, scale)
    found = _differences(measured, scale, true_value)
    in_paper = limit_interval or ("mover" if found.within else "approximate")
    limit_interval = limit_interval or (in_paper if as_r or found.within else "exact")
    if found.within and limit_interval != "mover":
        raise InvalidInput(
            "limit_interval", 'Repeated measurements need `limit_interval` = "mover".'
        )

    n, bias = len(found.by_subject), float(found.by_subject.mean())
    components = _components(found, notes)
    sd = math.sqrt(sum(part.variance for part in components))

    def measures_with(interval: schema.BlandAltmanLimitInterval) -> list[Estimate]:
        rows = [
            Wald(bias, components[0].variance / n, n - 1).test("bias", conf_level),
            *_limits(bias, sd, components, multiplier, interval, conf_level),
        ]
        return exponentiated(rows) if scale == "ratio" else rows

    measures = notes.corrections.rows(
        "measures", _EXACT, sound=measures_with(limit_interval), in_r=measures_with(in_paper)
    )
    trend = _proportional_bias(found, conf_level, notes)
    means, differences = np.exp(found.points) if scale == "ratio" else found.points

    design = f"; repeated measurements, true value {true_value}" if found.within else ""
    same_in_r = measured.r_code and not found.within
    return schema.BlandAltmanResponse(
        info=notes.info(
            method=_in_words(measured, scale, design, multiplier, limit_interval),
            n=measured.n_rows,
            reference=measured.y.method,
            conf_level=conf_level,
            r_call=_r_call(measured, scale, multiplier, conf_level) if same_in_r else "",
        ),
        has_repeats=bool(found.within),
        first_method=measured.x.method,
        n_subjects=n,
        sd=sd,
        measures=measures,
        bias=measures[0],
        lower_limit=measures[1],
        upper_limit=measures[2],
        proportional_bias=trend,
        means=means if points else (),
        differences=differences if points else (),
    )


def _components(found: _Differences, notes: Notes) -> list[Component]:
    """The variances between and within subjects. One that is only rounding error is 0."""
    between = Component(float(found.by_subject.var(ddof=1)), len(found.by_subject) - 1)
    components = [
        part if part.variance > found.rounding**2 else Component(0, part.df)
        for part in [between, *found.within]
    ]
    if components[0].variance == 0:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            "Every subject has the same difference, so the bias has no interval.",
        )
    return components


def _in_words(
    measured: Measurements,
    scale: schema.BlandAltmanScale,
    design: str,
    multiplier: float,
    interval: schema.BlandAltmanLimitInterval,
) -> str:
    first, second = quote(measured.x.method), quote(measured.y.method)
    compared = {
        "difference": f"{first} minus {second}",
        "ratio": f"{first} over {second}",
        "percent": f"{first} minus {second} as a percentage of their mean",
    }[scale]
    logged = "; SD and proportional bias on the log scale" if scale == "ratio" else ""
    kind = "MOVER" if interval == "mover" else interval
    return (
        f"Bland-Altman analysis of {compared}{design}; limits at {multiplier:g} SD, "
        f"with {kind} intervals{logged}"
    )


def _collect(
    data: Table,
    layout: RatingLayout,
    subject: str | None,
    occasion: str | None,
    true_value: schema.BlandAltmanTrueValue,
    notes: Notes,
) -> Measurements:
    values = measurements(layout)
    who = labels(data[subject]) if subject else None
    if occasion and (layout.rater is None or true_value == "constant"):
        raise InvalidInput(
            "occasion",
            "`occasion` pairs the rows of a long table whose true value varies; leave it out.",
        )
    if true_value == "constant":
        if who is None:
            raise InvalidInput("subject", "Replicates need `subject`; set it to their column.")
        return pairs.replicates(layout, values, who, notes)
    if who is None or layout.rater is None:
        return pairs.wide_pairs(layout, values, who, notes)
    when = labels(data[occasion]) if occasion else None
    return pairs.long_pairs(layout, values[0], who, layout.rater, when, notes)


def _check(measured: Measurements, layout: RatingLayout, scale: schema.BlandAltmanScale) -> None:
    if measured.x.subject.max(initial=0) < 1:
        named = listing([measured.x.method, measured.y.method])
        raise InvalidInput("data", f"Fewer than two subjects have both of {named}; send more.")
    x, y = measured.x.values, measured.y.values
    for side, values, other in ((0, x, y), (-1, y, x)):
        if scale == "difference":
            continue
        if (values < 0).any() or ((values if scale == "ratio" else values + other) == 0).any():
            argument = layout.arguments[side]
            raise InvalidInput(
                argument,
                f"Column {quote(layout.columns[side].name)} (`{argument}`) holds values that are "
                f'not positive, which have no {scale}; use `scale` = "difference".',
            )


def _differences(
    measured: Measurements, scale: schema.BlandAltmanScale, true_value: schema.BlandAltmanTrueValue
) -> _Differences:
    x, y = measured.x.values, measured.y.values
    if scale == "ratio":
        x, y = np.log(x), np.log(y)
    size = max(np.abs(x).max(), np.abs(y).max())
    rounding = _ROUNDING * {"difference": size, "ratio": 1 + size, "percent": 100}[scale]
    (mean_x, within_x), (mean_y, within_y) = (
        subject_means(x, measured.x.subject),
        subject_means(y, measured.y.subject),
    )
    level = (mean_x + mean_y) / 2
    if true_value == "constant":
        by_subject = mean_x - mean_y
        return _Differences(by_subject, level, within_x + within_y, (level, by_subject), rounding)
    each = 200 * (x - y) / (x + y) if scale == "percent" else x - y
    by_subject, within = subject_means(each, measured.x.subject)
    return _Differences(by_subject, level, within, ((x + y) / 2, each), rounding)


def _limits(
    bias: float,
    sd: float,
    components: Sequence[Component],
    multiplier: float,
    interval: schema.BlandAltmanLimitInterval,
    level: float,
) -> list[Estimate]:
    n = components[0].df + 1
    if sd == 0:
        inward = outward = math.nan
    elif interval == "mover":
        inward, outward = agreement_limits.mover_reach(components, n, multiplier, level)
    elif interval == "exact":
        inward, outward = agreement_limits.exact_reach(sd, n, multiplier, level)
    else:
        inward, outward = agreement_limits.approximate_reach(sd, n, multiplier, level)
    low, high = bias - multiplier * sd, bias + multiplier * sd
    return [
        Estimate(term="lower limit", estimate=low, conf_low=low - outward, conf_high=low + inward),
        Estimate(
            term="upper limit", estimate=high, conf_low=high - inward, conf_high=high + outward
        ),
    ]


def _proportional_bias(found: _Differences, level: float, notes: Notes) -> list[Estimate]:
    n, centre = len(found.by_subject), found.subject_level.mean()
    x, y = found.subject_level - centre, found.by_subject - found.by_subject.mean()
    if n < 3 or np.abs(x).max() <= _ROUNDING * abs(centre):
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            "Proportional bias needs three subjects, and means that differ.",
        )
        return [Estimate(term="intercept"), Estimate(term="slope")]
    slope = float(x @ y / (x @ x)) if np.abs(y).max() > found.rounding else 0.0
    residuals = y - slope * x
    noise = residuals @ residuals / (n - 2) if np.abs(residuals).max() > found.rounding else 0.0
    intercept = found.by_subject.mean() - slope * centre
    rows = [
        Wald(intercept, noise * (1 / n + centre**2 / (x @ x)), n - 2).test("intercept", level),
        Wald(slope, noise / (x @ x), n - 2).test("slope", level),
    ]
    if rows[1].p_value < 1 - level or (noise == 0 and slope != 0):
        notes.warn(
            WarningCode.PROPORTIONAL_BIAS,
            "The differences change with the size of the measurement, so one pair of limits does "
            "not hold over the whole range; another `scale` may suit.",
        )
    return rows


def _r_call(
    measured: Measurements, scale: schema.BlandAltmanScale, multiplier: float, level: float
) -> str:
    difference, size, back = {
        "difference": ("x - y", "(x + y) / 2", "c"),
        "ratio": ("log(x / y)", "log(x * y) / 2", "exp"),
        "percent": ("200 * (x - y) / (x + y)", "(x + y) / 2", "c"),
    }[scale]
    return (
        f"{measured.r_code}\nd <- transform(d, difference = {difference}, size = {size})\n"
        f"with(d, {back}(mean(difference) + c(0, -1, 1) * {multiplier!r} * sd(difference)))\n"
        f"{back}(t.test(d$difference, conf.level = {level!r})$conf.int)\n"
        "summary(lm(difference ~ size, d))"
    )
