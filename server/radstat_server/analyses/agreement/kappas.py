"""`CohenKappa` and `FleissKappa`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from radstat_server.analyses.agreement import scales
from radstat_server.analyses.agreement.layout import RatingLayout, two_raters
from radstat_server.analyses.repeated_ids import ONE_ROW_EACH, Ids
from radstat_server.analyses.score_intervals import ScoreInterval
from radstat_server.answer import r_code, schema
from radstat_server.answer.corrections import Corrections, cited
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, OverLimit, quote
from radstat_server.numerics import kappa
from radstat_server.numerics.arrays import Floats, Ints

# Each grade runs up to and including its bound, so that 0.40 is "fair".
_LANDIS_KOCH = {"slight": 0.2, "fair": 0.4, "moderate": 0.6, "substantial": 0.8}
_LOPSIDED = 0.9  # The share of ratings in one category at which kappa says little.
_SCORE = cited(
    description="To hold its level, the interval held the values of kappa that a score test, with "
    "the variance at each value, did not reject",
    after=["Wilson 1927"],
)


@dataclass(frozen=True)
class _Square:
    counts: Floats
    categories: Sequence[str]
    positions: Floats | None
    n_rows: int
    r_code: str  # Statements that make the table `counts`.
    raters: Sequence[str] = ()


def cohen_kappa(
    *,
    data: Table | None,
    x: str | None,
    y: str | None,
    subject: str | None,
    rater: str | None,
    rating: str | None,
    counts: Sequence[int],
    levels: Sequence[str],
    weights: schema.CohenKappaWeights,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.CohenKappaResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, [x, y], ONE_ROW_EACH)
    if (data is None) == (not counts):
        raise InvalidInput("counts", "Give either a table of ratings or `counts`.")
    notes = Notes(as_r=as_r)
    if data is None:
        square = _given(counts, levels)
    else:
        layout = RatingLayout.of(data, {"x": x, "y": y}, subject, rater, rating)
        square = _tabulated(layout, levels, weights, notes)
    disagreement, weights_in_r = _disagreement(square, weights)
    found = kappa.cohen(square.counts, disagreement)
    first, second = square.counts.sum(axis=1), square.counts.sum(axis=0)
    reported = _reported(found, conf_level, notes.corrections)
    _caution(found, reported["conf_low"], first + second, notes)
    if not first @ second:
        notes.warn(
            WarningCode.NO_SHARED_CATEGORY,
            "The raters have no category in common; check their coding.",
        )
    kind = "Cohen's kappa" + ("" if weights == "unweighted" else f" with {weights} weights")
    raters = " against ".join(map(quote, square.raters))
    return schema.CohenKappaResponse(
        info=notes.info(
            method=f"{kind}, {raters}" if raters else kind,
            n=square.n_rows,
            conf_level=conf_level,
            r_call=f"{square.r_code}\nfit <- vcd::Kappa(counts{weights_in_r})\n"
            f"list(fit, confint(fit, level = {conf_level!r}))",
        ),
        n_subjects=int(square.counts.sum()),
        raters=square.raters,
        counts=schema.Matrix(
            row_names=square.categories,
            column_names=square.categories,
            values=square.counts.ravel(),
        ),
        **reported,
    )


def fleiss_kappa(
    *,
    data: Table,
    columns: Sequence[str],
    subject: str | None,
    rater: str | None,
    rating: str | None,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.FleissKappaResponse:
    if not subject:
        Ids(id_columns, independent).refuse_repeats(data, columns, ONE_ROW_EACH)
    notes = Notes(as_r=as_r)
    layout = RatingLayout.of(data, columns, subject, rater, rating, needs_rater=False)
    scale = scales.categories(layout)
    grid = layout.grid(scale.codes, notes)
    codes: Ints = grid.values.astype(np.intp)
    found, by_category = kappa.fleiss(codes)
    totals = np.bincount(codes.ravel()).astype(np.float64)
    reported = _reported(found, conf_level, notes.corrections)
    _caution(found, reported["conf_low"], totals, notes)
    n, m = codes.shape
    tests = [
        Wald(estimate, 2 / (n * m * (m - 1))).test(name, conf_level)
        for name, estimate, total in zip(scale.categories, by_category, totals, strict=False)
        if total
    ]
    return schema.FleissKappaResponse(
        info=grid.info(
            "Fleiss's kappa", notes, "irr::kappam.fleiss(ratings, detail = TRUE)", conf_level
        ),
        n_subjects=n,
        n_raters=m,
        categories=[  # That variance holds under chance agreement only, so it gives no interval.
            replace(row, std_error=math.nan, conf_low=math.nan, conf_high=math.nan) for row in tests
        ],
        **reported,
    )


def landis_koch(estimate: float) -> str:
    if not estimate >= 0:
        return "poor" if estimate < 0 else ""
    reached = (grade for grade, bound in _LANDIS_KOCH.items() if round(estimate, 12) <= bound)
    return next(reached, "almost perfect")


def _given(counts: Sequence[int], levels: Sequence[str]) -> _Square:
    k, total = math.isqrt(len(counts)), sum(counts)
    if k < 2 or k * k != len(counts):
        raise InvalidInput(
            "counts", f"`counts` has length {len(counts)}; give a square table: 4, 9, 16 and so on."
        )
    scales.check_count(k, "counts", "`counts`")
    scales.check_distinct(levels)
    if levels and len(levels) != k:
        raise InvalidInput("levels", f"`counts` has {k} grades; give `levels` as many names.")
    if total < 2:
        raise InvalidInput("counts", f"`counts` adds up to {total}; count at least two subjects.")
    if total >= 2**32:
        raise OverLimit("counts", f"`counts` adds up to {total:,}; keep the total below 2^32.")
    return _Square(
        counts=np.array(counts, dtype=float).reshape(k, k),
        categories=levels or [str(grade + 1) for grade in range(k)],
        positions=np.arange(float(k)),
        n_rows=total,
        r_code=f"counts <- matrix({r_code.vector(counts)}, {k}, byrow = TRUE)",
    )


def _tabulated(
    layout: RatingLayout, levels: Sequence[str], weights: schema.CohenKappaWeights, notes: Notes
) -> _Square:
    if layout.rater:
        two_raters(layout.rater)
    scale = scales.categories(layout, levels)
    k = len(scale.categories)
    scales.check_ordered(scale, layout, weights)
    grid = layout.grid(scale.codes, notes)
    first, second = grid.values.astype(np.intp).T
    sides = ", ".join(f"factor(ratings[, {side}], 0:{k - 1})" for side in (1, 2))
    return _Square(
        counts=np.bincount(first * k + second, minlength=k * k).reshape(k, k).astype(np.float64),
        categories=scale.categories,
        positions=scale.positions,
        n_rows=grid.n_rows,
        r_code=f"{grid.r_code}\ncounts <- table({sides})",
        raters=grid.raters,
    )


def _disagreement(square: _Square, weights: schema.CohenKappaWeights) -> tuple[Floats, str]:
    """One minus the weights, and the argument that gives vcd those weights."""
    k = len(square.counts)
    if weights == "unweighted" or square.positions is None or k < 2:
        return 1 - np.eye(k), ""
    at, power = square.positions, 1 if weights == "linear" else 2
    in_r = f"1 - (as.matrix(dist({r_code.vector(at)})) / {float(np.ptp(at))!r})^{power}"
    return scales.distances(at, weights), f", weights = {in_r}"


def _reported(found: kappa.Kappa, level: float, corrections: Corrections) -> dict[str, Any]:
    """The fields that the two responses share."""
    interval = Wald(found.estimate, found.variance).interval("", level, within=(-1, 1))
    if found.limits and found.null_variance > 0:
        sound = ScoreInterval(found.limits, math.inf).interval(interval, level)
        interval = corrections.row("", _SCORE, sound=sound, in_r=interval)
    test = Wald(found.estimate, found.null_variance).test("", level)
    return {
        "estimate": found.estimate,
        "grade": landis_koch(found.estimate),
        "std_error": interval.std_error,
        "conf_low": interval.conf_low,
        "conf_high": interval.conf_high,
        "statistic": test.statistic,
        "p_value": test.p_value,
        "observed_agreement": found.observed,
        "expected_agreement": found.expected,
    }


def _caution(found: kappa.Kappa, low: float, totals: Floats, notes: Notes) -> None:
    if math.isnan(found.estimate):
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            "Every rating is the same, so kappa is 0 / 0; report the observed agreement.",
        )
        return
    if math.isnan(low):
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            "Kappa has an estimated variance of 0, as when agreement is perfect or a rater uses "
            "one category, so it has no interval.",
        )
    if (share := totals.max() / totals.sum()) >= _LOPSIDED:
        notes.warn(
            WarningCode.ONE_CATEGORY_DOMINATES,
            f"One category holds {share:.0%} of the ratings, so kappa can be low although the "
            "raters mostly agree; report the observed agreement too.",
        )
