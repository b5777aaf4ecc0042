"""`RocTest`: the difference between two areas, of the same cases or of independent ones."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import htest, labels
from radstat_server.analyses.diagnostic import area_limits, curves, resampling, subgroups
from radstat_server.analyses.diagnostic.area_limits import AreaDifference, AreaLimits, AreaSpread
from radstat_server.analyses.diagnostic.curve_pairs import Cases, CurvePair, r_call
from radstat_server.analyses.diagnostic.curves import Area, Score
from radstat_server.analyses.diagnostic.subgroups import InSubgroup
from radstat_server.analyses.repeated_ids import CLUSTER_OR_MRMC, Ids
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.inference import Inference, Percentile, Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics import roc
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.postestimation.interactions import Findings, Subgroups, refuse_as_by


@dataclass(frozen=True)
class _TestOptions:
    area: Area
    alternative: schema.Alternative
    level: float
    replicates: int
    seed: int | None  # Set for the bootstrap.


def roc_test(
    *,
    data: Table,
    truth: str,
    x: str,
    y: str | None,
    group: str | None,
    positive: str | None,
    paired: bool,
    direction: schema.ScoreDirection,
    direction_y: schema.ScoreDirection | None,
    cluster: str | None,
    method: schema.RocMethod,
    partial_specificity: Sequence[float],
    partial_sensitivity: Sequence[float],
    alternative: schema.Alternative,
    margin: float | None,
    reference: str | None,
    conf_level: float,
    replicates: int,
    seed: int | None,
    curve: bool,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
    by: str | None,
) -> schema.RocTestResponse:
    if (y is None) == (group is None):
        raise InvalidInput("y", "Give either `y`, a second score, or `group`, two groups of cases.")
    if direction_y and not y:
        raise InvalidInput("direction_y", "`direction_y` applies to `y`; leave it out.")
    if not cluster:
        scores = [x, y] if paired or group else []  # Unpaired, a row needs only one of them.
        Ids(id_columns, independent).refuse_repeats(data, [truth, *scores, group], CLUSTER_OR_MRMC)
    refuse_as_by(by, truth=truth, x=x, y=y, group=group)
    area = Area.of(partial_specificity, partial_sensitivity) or Area()
    _check_margin(margin, area, group, reference)
    notes = Notes(as_r=as_r)
    states, positive = two_classes(data[truth], positive, "truth")
    first = Score.of(data[x], direction, "x")
    second = Score.of(data[y], direction_y or direction, "y") if y else first
    patient = data[cluster].as_factor().without_blank() if cluster else None
    drawn = given_or_drawn(seed) if method == "bootstrap" else None
    options = _TestOptions(area, alternative, conf_level, replicates, drawn)

    def arranged(known: Floats, notes: Notes) -> CurvePair:
        cases = Cases(data[truth], known, patient, notes)
        if group:
            return cases.by_group(first, data[group].as_factor().without_blank(), reference)
        return cases.paired(first, second) if paired else cases.unpaired(first, second)

    def in_subgroup(rows: Bools, notes: Notes) -> list[InSubgroup]:
        # The other rows go as if their truth were unknown, which is no news for the caller.
        own = arranged(np.where(rows, states, np.nan), notes.aside())
        found, _ = _compare(own, options, notes)
        figures = notes.corrections.r_figures
        figures[:] = [replace(x, term=x.term or sides.name) for x in figures]
        return found

    design = arranged(states, notes)
    measured, difference = _compare(design, options, notes)
    *estimates, row = (own.row for own in measured)
    within, sides = Findings(), labels.comparison(*design.names)
    verdict = (
        difference.above(-margin, sides.name, conf_level, notes.corrections) if margin else None
    )
    if by:
        groups = Subgroups.of(data[by], design.rows, notes)
        within = subgroups.through_limits(
            groups, [*design.names, sides.name], groups.each(in_subgroup)
        )

    pairing = "Paired" if len(design.samples) == 1 else "Unpaired"
    uncertainty = curves.method_in_words(method, replicates, clustered=cluster is not None)
    same_in_r = method == "delong" and area.width == 1 and not cluster
    return schema.RocTestResponse(
        info=notes.info(
            method=f"{pairing} comparison of {area.in_words()}; {uncertainty}; "
            + htest.direction(alternative),
            n=design.n,
            positive=positive,
            conf_level=conf_level,
            seed=drawn,
            comparisons=[sides],
            r_call=r_call(design, first, second, alternative, conf_level) if same_in_r else "",
        ),
        areas=estimates,
        estimate=row.estimate,
        std_error=row.std_error,
        conf_low=row.conf_low,
        conf_high=row.conf_high,
        statistic=row.statistic,
        df=row.df,
        p_value=row.p_value,
        non_inferiority=verdict,
        curves=_curves(design) if curve else [],
        subgroups=within.subgroups,
        interactions=within.interactions,
    )


def _check_margin(
    margin: float | None, area: Area, group: str | None, reference: str | None
) -> None:
    if reference is not None and not group:
        raise InvalidInput("reference", "`reference` is one of `group`; with `y`, leave it out.")
    if margin and group and reference is None:
        message = "`margin` needs a direction; set `reference` to the established group."
        raise InvalidInput("reference", message)
    if margin and margin >= round(area.width, 12):
        message = f"No difference in this area can exceed {area.width:g}; lower `margin`."
        raise InvalidInput("margin", message)


def _compare(
    design: CurvePair, options: _TestOptions, notes: Notes
) -> tuple[list[InSubgroup], AreaDifference]:
    """The rows of the two areas and of their difference, and the difference for further tests."""
    area, level = options.area, options.level
    influences = [area.influence(ratings) for _, ratings in design.measured]
    if options.seed is None:
        areas, difference = _delong(design, area, influences)
    else:
        resampling.check_size(design.n, options.replicates, 2)
        areas, difference = _bootstrap(design, area, options.replicates, options.seed, notes)
    estimates, limits = _area_rows(design, area, areas, influences, level, notes.corrections)
    shared = None
    if len(design.samples) == 1:
        influence, resampled = influences[0] - influences[1], options.seed is not None
        shared = AreaSpread.of(
            design.samples[0], influence, difference.variance, resampled=resampled
        )
    recovered = area_limits.of_difference(limits[0], limits[1], shared)
    tested = AreaDifference(difference, recovered)
    row = tested.against_zero(options.alternative, level, notes.corrections)
    _caution(design, estimates, row, notes)
    samples = (sample for sample, _ in design.measured)
    first, second = map(InSubgroup.of_area, estimates, limits, samples, influences)
    return [first, second, first.minus(second, row, design.n, recovered)], tested


def _area_rows(
    design: CurvePair,
    area: Area,
    found: Sequence[Inference],
    influences: Sequence[Floats],
    level: float,
    corrections: Corrections,
) -> tuple[list[schema.Estimate], list[AreaLimits]]:
    in_r = [
        own.interval(name, level, within=(0, area.width))
        for name, own in zip(design.names, found, strict=True)
    ]
    limits = [
        AreaLimits.of(area, own, sample, influence)
        for own, (sample, _), influence in zip(found, design.measured, influences, strict=True)
    ]
    sound = [own.interval(row, level) for own, row in zip(limits, in_r, strict=True)]
    return corrections.rows("areas", area_limits.OF_AREA, sound=sound, in_r=in_r), limits


def _curves(design: CurvePair) -> list[schema.ComparedCurve]:
    both = [curve for _, curve in design.measured]
    return [
        schema.ComparedCurve(term=name, sensitivities=tpr[::-1], specificities=1 - fpr[::-1])
        for name, (fpr, tpr, _) in zip(design.names, map(roc.points, both), strict=True)
    ]


def _delong(
    design: CurvePair, area: Area, influences: Sequence[Floats]
) -> tuple[Sequence[Inference], Wald]:
    first, second = (
        Wald(area.of_curve(curve), sample.variance(influence))
        for (sample, curve), influence in zip(design.measured, influences, strict=True)
    )
    estimate = first.estimate - second.estimate
    if len(design.samples) == 1:
        variance = design.samples[0].variance(influences[0] - influences[1])
        return [first, second], Wald(estimate, variance)
    variances = np.array([first.variance, second.variance])
    each_df = np.array([sample.n_units - 1 for sample in design.samples])
    welch = variances.sum() ** 2 / (variances**2 / each_df).sum()
    return [first, second], Wald(estimate, float(variances.sum()), float(welch))


def _bootstrap(
    design: CurvePair, area: Area, replicates: int, seed: int, notes: Notes
) -> tuple[Sequence[Inference], Wald]:
    generator = np.random.default_rng(seed)
    areas = []
    for sample in design.samples:
        draws = resampling.bootstrap(
            sample, lambda counts: [area.measure(c) for c in counts], replicates, generator, notes
        )
        areas += [
            Percentile(area.of_curve(curve), curves.spread_of(drawn, sample), drawn)
            for curve, drawn in zip(sample.curves, draws, strict=True)
        ]
    first, second = areas
    if len(design.samples) == 1:
        variance = curves.spread_of(first.replicates - second.replicates, design.samples[0])
    else:
        variance = first.variance + second.variance
    return areas, Wald(first.estimate - second.estimate, variance)


def _caution(
    design: CurvePair, areas: Sequence[schema.Estimate], difference: schema.Estimate, notes: Notes
) -> None:
    for sample, name in zip(design.samples, design.names, strict=False):
        where = f" in {quote(name)}" if len(design.samples) == 2 else ""
        curves.caution_about_sample(sample, notes, where)
    for name, (_, curve), area in zip(design.names, design.measured, areas, strict=True):
        curves.caution_about_curve(name, curve, [area], notes)
    if difference.std_error == 0 and math.isnan(difference.p_value):
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            "The difference has an estimated variance of 0, as when the scores rank the cases "
            "alike, so it has no test or interval.",
        )
