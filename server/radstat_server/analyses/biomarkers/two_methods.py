"""`MethodComparison`: Lin's concordance, and Deming and Passing-Bablok regression."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.agreement.layout import RatingGrid, RatingLayout, two_raters
from radstat_server.analyses.agreement.scales import measurements
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import Estimate, WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, listing, quote
from radstat_server.numerics.arrays import Floats, unsafe_size
from radstat_server.numerics.biomarkers.moments import Jackknife, Moments
from radstat_server.numerics.biomarkers.passing_bablok import LineLimits, PassingBablok

MOST_SUBJECTS = 1_000_000
_ROUNDING = 1e-13
_CONCORDANCE = cited(
    description="To hold its level in small or skewed samples, the interval of the concordance "
    "was the wider of Lin's, with Student's t, and the jackknife's",
    after=["Lin 1989"],
)
_DEMING = cited(
    description="To hold their level when a few subjects weigh heavily, the jackknife intervals "
    "of Deming regression had Satterthwaite's degrees of freedom",
    by=["Satterthwaite 1946"],
)
_PASSING_BABLOK = cited(
    description="To hold their level, the intervals of Passing-Bablok regression allowed for "
    "errors of unequal size, and the intercept's for the uncertainty of the median too",
    after=["Passing and Bablok 1983"],
)


def method_comparison(
    *,
    data: Table,
    x: str | None,
    y: str | None,
    subject: str | None,
    rater: str | None,
    rating: str | None,
    reference: str | None,
    error_ratio: float,
    points: bool,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.MethodComparisonResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, [x, y], ONE_ROW_EACH)
    notes = Notes(as_r=as_r)
    grid = _pairs(RatingLayout.of(data, {"x": x, "y": y}, subject, rater, rating), reference, notes)
    first, second = np.ascontiguousarray(grid.values.T)
    moments = Moments.of(first, second)
    left_out = moments.without_each(first, second)

    concordance = _concordance(moments, left_out, conf_level, notes.corrections)
    deming = _deming(moments, left_out, error_ratio, conf_level, notes.corrections)
    line = PassingBablok(first, second)
    passing_bablok = notes.corrections.rows(
        "passing_bablok",
        _PASSING_BABLOK,
        sound=[] if as_r else _line_rows(line, line.sound(conf_level)),
        in_r=_line_rows(line, line.classical(conf_level)),
    )
    _caution(concordance, deming, passing_bablok, notes)
    info = grid.info(
        f"Concordance, Deming and Passing-Bablok regression of {quote(grid.raters[1])} on "
        f"{quote(grid.raters[0])}",
        notes,
        _r_call(error_ratio, conf_level),
        conf_level,
    )
    return schema.MethodComparisonResponse(
        info=replace(info, reference=grid.raters[0]),
        n_subjects=moments.n,
        concordance=concordance,
        correlation=moments.correlation,
        bias_correction=moments.bias_correction,
        deming=deming,
        passing_bablok=passing_bablok,
        test_method=grid.raters[1],
        x=first if points else (),
        y=second if points else (),
    )


def _pairs(layout: RatingLayout, reference: str | None, notes: Notes) -> RatingGrid:
    """With the reference method first."""
    if layout.rater:
        two_raters(layout.rater)
    grid = layout.grid(measurements(layout), notes)
    if (n := len(grid.values)) < 3:
        raise InvalidInput("data", "Only two subjects have both measurements; send more.")
    if n > MOST_SUBJECTS:
        raise OverLimit("data", f"There are {n:,} subjects; send {MOST_SUBJECTS:,} at most.")
    for name, values in zip(grid.raters, grid.values.T, strict=True):
        if np.ptp(values) <= _ROUNDING * np.abs(values).max() or unsafe_size(values):
            raise InvalidInput(
                "data",
                f"The measurements by {quote(name)} are all the same, or all but 0, so no line "
                "fits; send subjects that differ.",
            )
    if reference and reference not in grid.raters:
        raise InvalidInput(
            "reference", f"`reference` is {quote(reference)}; choose from {listing(grid.raters)}."
        )
    if layout.rater:  # So that the order does not depend on R's locale.
        names = grid.raters[::-1] if reference == grid.raters[1] else grid.raters
        grid = replace(grid, r_code=f"{grid.r_code}\nratings <- ratings[, {r_code.vector(names)}]")
    elif reference == grid.raters[1]:
        raise InvalidInput("reference", "In a wide table the reference method is `x`; swap them.")
    if reference == grid.raters[1]:
        return replace(grid, values=grid.values[:, ::-1], raters=grid.raters[::-1])
    return grid


def _concordance(
    moments: Moments, left_out: Moments, level: float, corrections: Corrections
) -> Estimate:
    """The intervals are symmetric in Fisher's z."""
    rho, variance = float(moments.concordance), moments.concordance_variance()
    row = Estimate(term="Lin's concordance", estimate=rho, std_error=math.sqrt(variance))
    if 1 - abs(rho) < _ROUNDING or variance < _ROUNDING**2:
        return row

    def with_limits(variance_of_z: float, df: float | None) -> Estimate:
        low, high = np.tanh(Wald(math.atanh(rho), variance_of_z, df).limits(level))
        return replace(row, conf_low=low, conf_high=high)

    lins = variance / (1 - rho**2) ** 2
    jackknife = Jackknife.of(np.arctanh(left_out.concordance), _ROUNDING)
    sound = with_limits(lins, moments.n - 2)
    # The jackknife has no limits if one subject holds all the disagreement.
    if (robust := with_limits(jackknife.variance, jackknife.df)).conf_low < sound.conf_low:
        sound = robust
    return corrections.row("concordance", _CONCORDANCE, sound=sound, in_r=with_limits(lins, None))


def _deming(
    moments: Moments, left_out: Moments, error_ratio: float, level: float, corrections: Corrections
) -> list[Estimate]:
    intercept, slope = moments.deming(error_ratio)
    sizes = abs(moments.mean_y) + abs(slope * moments.mean_x) + math.sqrt(moments.yy), abs(slope)
    each: tuple[Floats, Floats] = left_out.deming(error_ratio)
    in_r, sound = [], []
    for term, estimate, own, size in zip(
        ("intercept", "slope"), (intercept, slope), each, sizes, strict=True
    ):
        jackknife = Jackknife.of(own, 1e-14 * size)
        in_r.append(Wald(estimate, jackknife.variance, moments.n - 2).interval(term, level))
        sound.append(Wald(estimate, jackknife.variance, jackknife.df).interval(term, level))
    return corrections.rows("deming", _DEMING, sound=sound, in_r=in_r)


def _line_rows(line: PassingBablok, limits: LineLimits) -> list[Estimate]:
    return [
        Estimate(term=term, estimate=estimate, conf_low=low, conf_high=high)
        for term, estimate, (low, high) in (
            ("intercept", line.intercept, limits.intercept),
            ("slope", line.slope, limits.slope),
        )
    ]


def _caution(
    concordance: Estimate, deming: list[Estimate], passing_bablok: list[Estimate], notes: Notes
) -> None:
    slopes = {"Deming": deming[1], "Passing-Bablok": passing_bablok[1]}
    for name, slope in slopes.items():
        if math.isnan(slope.estimate):
            notes.warn(WarningCode.NOT_ESTIMABLE, f"The {name} line is vertical or undefined.")
        elif math.isinf(slope.conf_high - slope.conf_low):
            notes.warn(
                WarningCode.TOO_FEW_CASES,
                f"The subjects are too few, or too alike, to bound the {name} line.",
            )
        elif slope.conf_high - slope.conf_low <= 1e-9 * abs(slope.estimate):
            notes.warn(
                WarningCode.TIES,
                f"So many pairs of subjects give one slope that the {name} interval has no width; "
                "send the measurements with more digits, or quote Deming's line.",
            )
    rows = {"the concordance": concordance, "Deming's line": deming[1]}
    estimated = {name: row for name, row in rows.items() if not math.isnan(row.estimate)}
    if bare := [name for name, row in estimated.items() if math.isnan(row.conf_low)]:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"There is no interval for {' or '.join(bare)}, as when the points lie on a line.",
        )
    if concordance.estimate < 0:
        notes.warn(
            WarningCode.METHODS_OPPOSED,
            "One method falls as the other rises, so they do not measure the same thing.",
        )


def _r_call(error_ratio: float, level: float) -> str:
    line = f"mcr::mcreg(x, y, alpha = {1 - level:.15g}, method.reg ="
    return (
        "x <- unname(ratings[, 1]); y <- unname(ratings[, 2])\n"
        f"list(DescTools::CCC(x, y, conf.level = {level!r})$rho.c,\n"
        f'     {line} "Deming", method.ci = "jackknife", error.ratio = {error_ratio!r})@para,\n'
        f'     {line} "PaBa", method.ci = "analytical")@para)'
    )
