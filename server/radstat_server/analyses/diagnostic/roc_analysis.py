"""`Roc`: one curve, its areas and its operating points."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses import r_values
from radstat_server.analyses.diagnostic import curves, resampling, subgroups
from radstat_server.analyses.diagnostic.area_limits import OF_AREA, AreaLimits
from radstat_server.analyses.diagnostic.curves import Area, Score, ScoredCases
from radstat_server.analyses.diagnostic.fitted import fitted_curve
from radstat_server.analyses.diagnostic.operating_points import (
    AT_YOUDEN,
    ON_CURVE,
    Points,
    corrected,
    interpolate,
    on_curve,
)
from radstat_server.analyses.diagnostic.subgroups import InSubgroup
from radstat_server.analyses.repeated_ids import CLUSTER_OR_MRMC, Ids
from radstat_server.analyses.seeds import given_or_drawn
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.inference import Inference, Percentile, Wald
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Column, Table
from radstat_server.errors import OverLimit
from radstat_server.numerics.arrays import Bools, Floats
from radstat_server.postestimation.interactions import Findings, Subgroups, refuse_as_by

_MOST_TARGETS = 101
_MOST_TIES_LISTED = 10

Target = tuple[str, float]  # An axis, and a value on it.


def roc(
    *,
    data: Table,
    truth: str,
    score: str,
    positive: str | None,
    direction: schema.ScoreDirection,
    cluster: str | None,
    method: schema.RocMethod,
    partial_specificity: Sequence[float],
    partial_sensitivity: Sequence[float],
    at_specificity: Sequence[float],
    at_sensitivity: Sequence[float],
    fit: schema.RocFit | None,
    curve: bool,
    conf_level: float,
    replicates: int,
    seed: int | None,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
    by: str | None,
) -> schema.RocResponse:
    if not cluster:
        Ids(id_columns, independent).refuse_repeats(data, [truth, score], CLUSTER_OR_MRMC)
    refuse_as_by(by, truth=truth, score=score)
    part = Area.of(partial_specificity, partial_sensitivity)
    areas = [Area(), part] if part else [Area()]
    targets = _targets(specificity=at_specificity, sensitivity=at_sensitivity)
    notes = Notes(as_r=as_r)
    states, positive = two_classes(data[truth], positive, "truth")
    measured = Score.of(data[score], direction, "score")
    patient = data[cluster].as_factor().without_blank() if cluster else None
    missing = {truth: np.isnan(states), score: np.isnan(measured.values)}
    rows = notes.drop_incomplete(missing | ({patient.name: patient.missing} if patient else {}))
    sample = ScoredCases.of(truth, states, [measured], patient, rows)
    ratings = sample.curves[0]

    drawn = given_or_drawn(seed) if method == "bootstrap" else None

    def measure(
        cases: ScoredCases, at: Sequence[Target], notes: Notes
    ) -> tuple[list[Inference], list[schema.Estimate], list[InSubgroup]]:
        influences = [area.influence(cases.curves[0]) for area in areas]
        if drawn is None:
            found = _delong(cases, areas, at, influences)
        else:
            found = _bootstrap(cases, areas, at, replicates, drawn, notes)
        estimates, parts = _area_rows(
            cases, areas, found, influences, conf_level, notes.corrections
        )
        _caution(score, cases, estimates, notes)
        return found, estimates, parts

    def in_subgroup(own: Bools, notes: Notes) -> list[InSubgroup]:
        cases = ScoredCases.of(truth, states, [measured], patient, own)
        return measure(cases, [], notes)[2]

    found, estimates, _ = measure(sample, targets, notes)
    points = Points(sample, direction, conf_level)
    chosen = _youden(points, notes)
    for target, inference in zip(targets, found[len(areas) :], strict=True):
        chosen += _at_target(points, target, inference, conf_level, notes.corrections)
    fitted = fitted_curve(sample, fit, conf_level, notes) if fit else None
    within = Findings()
    if by:
        groups = Subgroups.of(data[by], rows, notes)
        within = subgroups.through_limits(
            groups, [x.in_words() for x in areas], groups.each(in_subgroup)
        )

    same_in_r = method == "delong" and not cluster
    uncertainty = curves.method_in_words(method, replicates, clustered=cluster is not None)
    return schema.RocResponse(
        info=notes.info(
            method=f"Empirical ROC curve, {direction} scores pointing to disease; {uncertainty}",
            n=len(ratings.category),
            positive=positive,
            conf_level=conf_level,
            seed=drawn,
            r_call=_r_call(data[truth], states, measured, part, targets, conf_level)
            if same_in_r
            else "",
        ),
        n_diseased=ratings.n_diseased,
        n_healthy=ratings.n_healthy,
        n_clusters=sample.n_units if cluster else None,
        areas=[*estimates, fitted.auc] if fitted and fitted.auc else estimates,
        fitted=fitted,
        auc=estimates[0],
        partial_auc=estimates[1] if part else None,
        partial_auc_corrected=estimates[2] if part else None,
        youden=chosen[0],
        targets=[_target(*target) for target in targets],
        operating_points=chosen,
        thresholds=points.thresholds if curve else (),
        sensitivities=points.sensitivities if curve else (),
        specificities=points.specificities if curve else (),
        subgroups=within.subgroups,
        interactions=within.interactions,
    )


def _targets(**by_axis: Sequence[float]) -> list[Target]:
    for axis, values in by_axis.items():
        if len(values) > _MOST_TARGETS:
            raise OverLimit(f"at_{axis}", f"Give `at_{axis}` at most {_MOST_TARGETS} values.")
    return [(axis, value) for axis, values in by_axis.items() for value in values]


def _statistics(areas: Sequence[Area], targets: Sequence[Target], counts: Floats) -> list[Floats]:
    """Each area, and then the curve's other coordinate at each target."""
    return [area.measure(counts) for area in areas] + [interpolate(*at, counts) for at in targets]


def _bootstrap(
    sample: ScoredCases,
    areas: Sequence[Area],
    targets: Sequence[Target],
    replicates: int,
    seed: int,
    notes: Notes,
) -> list[Inference]:
    ratings, random = sample.curves[0], np.random.default_rng(seed)
    values = _statistics(areas, targets, ratings.counts)
    resampling.check_size(len(ratings.category), replicates, len(values))
    draws = resampling.bootstrap(
        sample, lambda counts: _statistics(areas, targets, counts[0]), replicates, random, notes
    )
    return [
        Percentile(float(value), curves.spread_of(drawn, sample), drawn)
        for value, drawn in zip(values, draws, strict=True)
    ]


def _delong(
    sample: ScoredCases,
    areas: Sequence[Area],
    targets: Sequence[Target],
    influences: Sequence[Floats],
) -> list[Inference]:
    values = _statistics(areas, targets, sample.curves[0].counts)
    variances = [sample.variance(influence) for influence in influences] + [math.nan] * len(targets)
    return [Wald(float(value), variance) for value, variance in zip(values, variances, strict=True)]


def _area_rows(
    sample: ScoredCases,
    areas: Sequence[Area],
    found: Sequence[Inference],
    influences: Sequence[Floats],
    level: float,
    corrections: Corrections,
) -> tuple[list[schema.Estimate], list[InSubgroup]]:
    """The whole area; then any partial one, as it is and with McClish's correction."""
    in_r, sound, limits = [], [], []
    for area, inference, influence in zip(areas, found, influences, strict=False):
        row = inference.interval(area.in_words(), level, within=(0, area.width))
        in_r.append(row)
        limits.append(AreaLimits.of(area, inference, sample, influence))
        sound.append(limits[-1].interval(row, level))
    if len(areas) > 1:
        in_r.append(_mcclish(in_r[1], areas[1]))
        sound.append(_mcclish(sound[1], areas[1]))
    rows = corrections.rows("areas", OF_AREA, sound=sound, in_r=in_r)
    each = zip(rows, limits, influences, strict=False)
    return rows, [InSubgroup.of_area(row, own, sample, influence) for row, own, influence in each]


def _caution(
    score: str, sample: ScoredCases, areas: Sequence[schema.Estimate], notes: Notes
) -> None:
    curves.caution_about_sample(sample, notes)
    curves.caution_about_curve(score, sample.curves[0], areas, notes)
    if len(areas) > 1 and math.isnan(areas[-1].estimate):
        notes.warn(
            WarningCode.NOT_ESTIMABLE,
            "The partial area is below chance, so it has no corrected value.",
        )


def _at_target(
    points: Points, target: Target, inference: Inference, level: float, corrections: Corrections
) -> list[schema.OperatingPoint]:
    """The point on the curve, and that of a threshold which reaches the target."""
    row = inference.interval("", level)
    point = on_curve(*target, row.estimate, (row.conf_low, row.conf_high))
    if isinstance(inference, Percentile):
        combined = on_curve(*target, row.estimate, points.limits_on_curve(*target))
        point = corrected(corrections, ON_CURVE, sound=combined, in_r=point)
    return [point, points.described(points.reaching(*target), _target(*target).term)]


def _r_call(
    truth: Column,
    states: Floats,
    score: Score,
    part: Area | None,
    targets: Sequence[Target],
    level: float,
) -> str:
    lines = [
        r_values.complete_rows(truth=r_values.recoded(truth, states), score=score.in_r()),
        f"curve <- {score.roc_in_r('d$score')}",
        f'pROC::ci.auc(curve, conf.level = {level!r}, method = "delong")',
        *([f"pROC::auc(curve{part.in_r()})"] if part else []),
        'pROC::coords(curve, "best")',
        *(f'pROC::coords(curve, {target!r}, input = "{axis}")' for axis, target in targets),
    ]
    return "\n".join(lines)


def _youden(points: Points, notes: Notes) -> list[schema.OperatingPoint]:
    best = points.youden()
    if len(best) > 1:
        notes.warn(
            WarningCode.YOUDEN_TIED,
            f"{len(best):,} thresholds tie on the Youden index; the most sensitive is first.",
        )
    listed = []
    for point in best[:_MOST_TIES_LISTED]:
        usual = points.described(point, "Youden")
        sound = points.allowing_for_choice(point, usual)
        listed.append(corrected(notes.corrections, AT_YOUDEN, sound=sound, in_r=usual))
    return listed


def _mcclish(partial: schema.Estimate, area: Area) -> schema.Estimate:
    term = "partial AUC, corrected"
    if partial.estimate < area.by_chance - 1e-12 * area.width:
        return schema.Estimate(term=term)
    stretch = float(np.divide(0.5, area.width - area.by_chance))

    def rescaled(value: float) -> float:
        return 0.5 + stretch * (value - area.by_chance)

    return replace(
        partial,
        term=term,
        estimate=rescaled(partial.estimate),
        std_error=stretch * partial.std_error,
        conf_low=float(np.maximum(rescaled(partial.conf_low), 0)),
        conf_high=rescaled(partial.conf_high),
    )


def _target(axis: str, least: float) -> schema.ThresholdTarget:
    return schema.ThresholdTarget(term=f"{axis} >= {least:g}", measure=axis, least=least)
