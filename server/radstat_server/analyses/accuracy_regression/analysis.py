"""`AccuracyRegression`, from the table to the response."""

import itertools
from collections.abc import Sequence
from functools import partial

import numpy as np

from radstat_server.analyses import labels
from radstat_server.analyses.accuracy_regression import cautions, subgroups
from radstat_server.analyses.accuracy_regression.estimation import Estimated, estimate
from radstat_server.analyses.accuracy_regression.measures import Measure
from radstat_server.analyses.accuracy_regression.r_call import r_call
from radstat_server.analyses.accuracy_regression.sandwich import CellSandwich, outermost
from radstat_server.analyses.accuracy_regression.study import CallColumns, CallStudy, collect
from radstat_server.analyses.diagnostic.two_by_two import INDETERMINATE, CallRule, read_calls
from radstat_server.analyses.repeated_ids import Ids
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.data.coding import refuse_shared, two_classes
from radstat_server.data.table import Factor, Table
from radstat_server.numerics.arrays import Bools
from radstat_server.postestimation.interactions import Findings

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
    by: str | None,
) -> schema.AccuracyRegressionResponse:
    notes = Notes(as_r=as_r)
    columns = CallColumns(truth, test, modality, id)
    refuse_shared(**vars(columns))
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
    estimated = partial(
        estimate, prevalence=prevalence, level=conf_level, is_prevalence_known=is_known
    )
    tables = estimated(study, notes=notes)
    fixed, fit, robust, rates = tables.fixed, tables.fit, tables.robust, tables.sound.rates

    own = [tables.of_modality(i, name, scale) for i, name in enumerate(study.modalities)]
    compared = [tables.of_pair(*pair, side.name) for pair, side in sides.items()]
    all_own, all_compared = (list(itertools.chain(*rows)) for rows in (own, compared))
    if not independent:
        cautions.about_independence(study, notes)
    cautions.about_cells(study, rates, robust, notes)
    cautions.about_intervals(all_own, all_compared, notes)
    adjustments = tables.of_covariates()

    def in_subgroup(rows: Bools, notes: Notes) -> Estimated:
        part = {name: column.take(rows) for name, column in data.items()}
        own = collect(part, columns, states[rows], calls[rows], adjustment, random, notes)
        found = estimated(own, notes=notes)
        cautions.about_cells(own, found.sound.rates, found.robust, notes)
        return found

    within = Findings()
    if by:
        groups = subgroups.divided(data[by], study, notes)
        within = subgroups.analyse(groups, in_subgroup, study, list(sides.values()), scale)

    code = ""
    if not (study.further or fixed.interacts or np.isnan(rates).any()):
        used = np.where(calls == INDETERMINATE, np.nan, calls)
        code = r_call(data, study, states, used, prevalence, mixed=bool(fit.std_devs))
    return schema.AccuracyRegressionResponse(
        info=notes.info(
            method=_in_words(groupings, robust, scale, mixed=bool(fit.std_devs), as_r=as_r),
            n=len(study.call),
            positive=positive,
            reference=reference or "",
            conf_level=conf_level,
            converged=fit.converged,
            r_call=code,
            comparisons=list(sides.values()),
        ),
        prevalence=prevalence,
        clustered_by=[group.name for group in groupings],
        uses_t=not robust.is_normal,
        n_ids=None if study.patients is None else len(study.patients.levels),
        modalities=[_by_name(rows) for rows in own],
        differences=[_by_name(rows) for rows in compared],
        counts=_counts(study),
        measures=all_own,
        comparisons=all_compared,
        correlation=_correlation(study.modalities, tables.found, robust),
        adjustments=adjustments,
        std_devs=fit.std_devs,
        subgroups=within.subgroups,
        interactions=within.interactions,
    )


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
