"""`by` for accuracy by regression: a model for each subgroup, compared through their limits."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from radstat_server.analyses.accuracy_regression.estimation import Estimated
from radstat_server.analyses.accuracy_regression.sandwich import outermost
from radstat_server.analyses.accuracy_regression.study import CallStudy
from radstat_server.analyses.diagnostic.subgroups import InSubgroup, through_limits
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.data.table import Column
from radstat_server.errors import InvalidInput, listing
from radstat_server.numerics.arrays import Bools, Ints
from radstat_server.postestimation.interactions import Findings, Subgroups, refuse_as_by

_TRUTHS = {"sensitivity": 1, "specificity": 0}
_ABSENT = InSubgroup(schema.Estimate(), 0, None, math.nan, None)

Quantities = dict[tuple[str, str], InSubgroup]  # By measure, and by modality or difference.


def divided(column: Column, study: CallStudy, notes: Notes) -> Subgroups:
    refuse_as_by(column.name, **vars(study.columns))
    if shared := [group.name for group in outermost(study) if group is not study.patients]:
        raise InvalidInput(
            "by",
            f"Subgroups may share patients, but not {listing(shared)}; take it out of `random`, or "
            "for readers use MrmcBinary with `by`.",
        )
    used = np.zeros(len(column), dtype=bool)
    used[study.frame.rows] = True
    return Subgroups.of(column, used, notes)


def analyse(
    groups: Subgroups,
    in_subgroup: Callable[[Bools, Notes], Estimated],
    overall: CallStudy,
    sides: Sequence[schema.Comparison],
    scale: schema.AccuracyRegressionScale,
) -> Findings:
    def measure(rows: Bools, notes: Notes) -> Quantities:
        own, patients = in_subgroup(rows, notes), overall.patients
        codes = None if patients is None else patients.codes[rows[overall.frame.rows]]
        found = _quantities(own, codes, len(patients.levels) if patients else 0, sides, scale)
        figures = notes.corrections.r_figures
        figures[:] = [replace(x, term=f"{x.term}, {x.group}") for x in figures if x.term in _TRUTHS]
        return found

    found, findings = groups.each(measure), Findings()
    terms = [*overall.modalities, *(side.name for side in sides)]
    for name in _TRUTHS:
        each = {level: [own.get((name, x), _ABSENT) for x in terms] for level, own in found.items()}
        findings.add(through_limits(groups, terms, each), name)
    return findings


def _quantities(
    own: Estimated,
    patient: Ints | None,
    n_patients: int,
    sides: Sequence[schema.Comparison],
    scale: schema.AccuracyRegressionScale,
) -> Quantities:
    """`patient` has each row's number among all patients, so that subgroups can be matched."""
    study, found = own.sound.study, {}
    places = {name: i for i, name in enumerate(study.modalities)}
    for name, i in places.items():
        for row in (row for row in own.of_modality(i, name, scale) if row.term in _TRUTHS):
            cell, limited = 2 * i + _TRUTHS[row.term], own.limited[i][row.term]
            errors = own.fit.influence[:, cell] * limited.gradient[cell]
            by_patient = (
                None if patient is None else np.bincount(patient, errors, n_patients).astype(float)
            )
            measured = replace(
                _ABSENT, row=row, n=int(study.tally[cell].sum()), by_patient=by_patient
            )
            if not math.isnan(row.estimate + limited.variance):
                interval = own.sound.of_measure(limited)
                measured = replace(measured, limits=interval.bounded, df=interval.df)
            found[row.term, name] = measured
    for side in (side for side in sides if {side.first, side.second} <= set(places)):
        i, j = places[side.first], places[side.second]
        for row in (row for row in own.of_pair(i, j, side.name) if row.term in _TRUTHS):
            first, second = found[row.term, side.first], found[row.term, side.second]
            n = max(first.n, second.n) if own.sound.are_paired(i, j) else first.n + second.n
            found[row.term, side.name] = first.minus(second, row, n, own.apart(i, j, row))
    return found
