"""`AccuracyRegression`, from the table to the response."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses import labels
from radstat_server.analyses.accuracy_regression import cautions, limits
from radstat_server.analyses.accuracy_regression.design import FixedEffects, fixed_effects
from radstat_server.analyses.accuracy_regression.fitting import fit_rates
from radstat_server.analyses.accuracy_regression.measures import Measure, cell_rates, measures
from radstat_server.analyses.accuracy_regression.r_call import r_call
from radstat_server.analyses.accuracy_regression.sandwich import CellSandwich, outermost, sandwich
from radstat_server.analyses.accuracy_regression.study import CallColumns, CallStudy, collect
from radstat_server.analyses.diagnostic.two_by_two import INDETERMINATE, CallRule, read_calls
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.corrections import Corrections
from radstat_server.answer.inference import Wald
from radstat_server.answer.notes import Notes
from radstat_server.data.coding import two_classes
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, quote
from radstat_server.numerics.arrays import Floats

_ORDER = (
    "sensitivity",
    "specificity",
    "auc",
    "lr_positive",
    "lr_negative",
    "accuracy",
    "ppv",
    "npv",
)
_CORRELATED = {"se": "sensitivity", "sp": "specificity", "auc": "auc"}


def accuracy_regression(
    *,
    data: Table,
    truth: str,
    test: str,
    modality: str | None,
    id: str | None,
    random: str | None,
    adjustment: str | None,
    positive: str | None,
    test_positive: str | None,
    threshold: float | None,
    direction: schema.ScoreDirection,
    indeterminate: Sequence[str],
    prevalence: float | None,
    reference: str | None,
    scale: schema.AccuracyRegressionScale,
    conf_level: float,
    as_r: bool,
    id_columns: Sequence[str],
    independent: bool,
) -> schema.AccuracyRegressionResponse:
    notes, corrections = Notes(), Corrections(as_r)
    columns = CallColumns(truth, test, modality, id)
    _check_distinct(columns)
    states, positive = two_classes(data[truth], positive, "truth")
    rule = CallRule(test_positive, threshold, direction, indeterminate)
    calls = read_calls(data[test], data[truth], positive, rule, notes)
    study = collect(data, columns, states, calls, adjustment, random, notes)
    if not id:
        grouped = [effect.group.name for effect in study.further if effect.group.name in data]
        Ids(id_columns, independent).refuse_repeats(
            data, [truth, test, *grouped], "set `id` to the patient's column"
        )
    sides = labels.pairs(study.modalities, reference)
    is_known = prevalence is not None
    prevalence = float(np.nanmean(states)) if prevalence is None else prevalence

    groupings = outermost(study)
    fixed = fixed_effects(study, notes)
    fit = fit_rates(study, fixed, notes)
    diseased = study.cell % 2
    of_prevalence = (diseased - diseased.mean()) / len(diseased)
    joint = sandwich(np.column_stack([fit.influence, of_prevalence]), study, groupings)
    robust = joint.without_last()
    rates, width = cell_rates(fit.estimates, study.tally), len(fit.estimates)
    found = [measures(i, rates, study.tally, prevalence, width) for i in range(len(rates) // 2)]
    sound = limits.ScoreLimits(study, rates, prevalence, is_known, joint)
    limited = [sound.of_modality(i, of) for i, of in enumerate(found)]
    tables = _MeasureRows(found, robust, limited, sound, conf_level, corrections)

    own = [tables.of_modality(i, name, scale) for i, name in enumerate(study.modalities)]
    compared = [tables.of_pair(*pair, side.name) for pair, side in sides.items()]
    all_own, all_compared = (list(itertools.chain(*rows)) for rows in (own, compared))
    if not independent:
        cautions.about_independence(study, notes)
    cautions.about_cells(study, rates, robust, notes, as_r=as_r)
    cautions.about_intervals(all_own, all_compared, notes)
    adjustments = tables.of_covariates(fixed, fit.estimates)

    code = ""
    if not (study.further or fixed.interacts or np.isnan(rates).any()):
        used = np.where(calls == INDETERMINATE, np.nan, calls)
        code = r_call(data, study, states, used, prevalence, mixed=bool(fit.std_devs))
    info = notes.info(
        method=_in_words(groupings, robust, scale, mixed=bool(fit.std_devs), as_r=as_r),
        n=len(study.call),
        positive=positive,
        reference=reference or "",
        conf_level=conf_level,
        converged=fit.converged,
        r_call=code,
        comparisons=list(sides.values()),
    )
    return schema.AccuracyRegressionResponse(
        info=corrections.added_to(info),
        prevalence=prevalence,
        clustered_by=[group.name for group in groupings],
        uses_t=not robust.is_normal,
        n_ids=None if study.patients is None else len(study.patients.levels),
        modalities=[_by_name(rows) for rows in own],
        differences=[_by_name(rows) for rows in compared],
        counts=_counts(study),
        measures=all_own,
        comparisons=all_compared,
        correlation=_correlation(study.modalities, found, robust),
        adjustments=adjustments,
        std_devs=fit.std_devs,
    )


@dataclass(frozen=True)
class _MeasureRows:
    """Each row is found as in R, and with limits that hold their level."""

    found: Sequence[dict[str, Measure]]
    robust: CellSandwich
    limited: Sequence[dict[str, limits.BoundedMeasure]]
    sound: limits.ScoreLimits
    level: float
    corrections: Corrections

    def of_modality(
        self, i: int, name: str, scale: schema.AccuracyRegressionScale
    ) -> list[schema.Estimate]:
        rows = []
        for term in _ORDER:
            in_r = _interval(self._infer(self.found[i][term]), term, name, self.level, scale)
            sound = self.sound.interval(in_r, self.limited[i][term], self.level)
            is_share = term in limits.AT_PREVALENCE and not self.sound.is_prevalence_known
            correction = limits.OF_PREVALENCE if is_share else limits.OF_MEASURES
            rows.append(self.corrections.row("measures", correction, sound=sound, in_r=in_r))
        return rows

    def of_pair(self, i: int, j: int, name: str) -> list[schema.Estimate]:
        in_r = [
            self._infer(self.found[i][term] - self.found[j][term]).test(term, self.level, name)
            for term in _ORDER
        ]
        first, second, paired = self.limited[i], self.limited[j], self.sound.are_paired(i, j)
        sound = [
            self.sound.test(row, first[row.term], second[row.term], self.level, paired=paired)
            for row in in_r
        ]
        return self.corrections.rows("comparisons", limits.OF_DIFFERENCES, sound=sound, in_r=in_r)

    def of_covariates(self, fixed: FixedEffects, estimates: Floats) -> list[schema.Estimate]:
        count, width = len(fixed.covariates), len(estimates)
        per_unit = np.eye(width)[width - count :] / fixed.spreads[:, None]
        columns = fixed.x.T[fixed.x.shape[1] - count :]
        rows = []
        for name, slope, column in zip(fixed.covariates, per_unit, columns, strict=True):
            effect = self.robust.inference(slope @ estimates, slope)
            in_r = effect.test(name, self.level)
            wider = self.sound.of_covariate(effect, column, count).test(name, self.level)
            sound = replace(wider, std_error=in_r.std_error)
            rows.append(
                self.corrections.row("adjustments", limits.OF_COVARIATES, sound=sound, in_r=in_r)
            )
        return rows

    def _infer(self, measure: Measure) -> Wald:
        return self.robust.inference(measure.value, measure.gradient)


def _check_distinct(columns: CallColumns) -> None:
    roles: dict[str, str] = {}
    for role, name in vars(columns).items():
        if name and roles.setdefault(name, role) != role:
            raise InvalidInput(
                role, f"Column {quote(name)} is both `{roles[name]}` and `{role}`; choose another."
            )


def _interval(
    wald: Wald, term: str, group: str, level: float, scale: schema.AccuracyRegressionScale
) -> schema.Estimate:
    row = wald.interval(term, level, group)
    if scale == "linear" or not wald.variance > 0:
        return row
    if wald.estimate <= 0:
        return replace(row, conf_low=math.nan, conf_high=math.nan)
    factor = np.exp((row.conf_high - wald.estimate) / wald.estimate)
    return replace(row, conf_low=wald.estimate / factor, conf_high=wald.estimate * factor)


def _by_name(rows: Sequence[schema.Estimate]) -> schema.AccuracyMeasures:
    return schema.AccuracyMeasures(term=rows[0].group, **{row.term: row for row in rows})


def _counts(study: CallStudy) -> list[schema.AccuracyCounts]:
    tables = zip(study.modalities, study.tally.reshape(-1, 4).tolist(), strict=True)
    return [
        schema.AccuracyCounts(
            modality=name,
            n=tn + fp + fn + tp,
            n_diseased=tp + fn,
            n_healthy=tn + fp,
            n_positive=tp + fp,
            n_negative=tn + fn,
            tp=tp,
            fn=fn,
            tn=tn,
            fp=fp,
        )
        for name, (tn, fp, fn, tp) in tables
    ]


def _correlation(
    modalities: Sequence[str], found: Sequence[dict[str, Measure]], robust: CellSandwich
) -> schema.Matrix:
    names = [f"{short} {name}" for name in modalities for short in _CORRELATED]
    gradients = np.array([of[measure].gradient for of in found for measure in _CORRELATED.values()])
    values = robust.correlation(gradients).ravel()
    return schema.Matrix(row_names=names, column_names=names, values=values)


def _in_words(
    groupings: Sequence[Factor],
    robust: CellSandwich,
    scale: schema.AccuracyRegressionScale,
    *,
    mixed: bool,
    as_r: bool,
) -> str:
    model = "linear mixed model by maximum likelihood" if mixed else "least squares"
    clusters = " and ".join(group.name for group in groupings)
    errors = f"robust errors clustered by {clusters}" if clusters else "robust errors"
    intervals = f"{'normal' if robust.is_normal else 't'} intervals on the {scale} scale"
    if not as_r:
        intervals = "score intervals"
    return f"Accuracy by regression: {model}, {errors}, {intervals}"
