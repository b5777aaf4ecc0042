"""`Jafroc`, from the tables to the response."""

import sys
from collections.abc import Sequence

from radstat_server.analyses.localisation import per_reader, subgroups
from radstat_server.analyses.localisation.endpoints import FIGURES_OF_MERIT
from radstat_server.analyses.localisation.marks import MarkTable
from radstat_server.analyses.localisation.operating_points import OperatingPoints
from radstat_server.analyses.localisation.schedule import Schedule
from radstat_server.analyses.localisation.study import MarkedStudy, TableName
from radstat_server.analyses.localisation.truth import MarkColumns, Truth
from radstat_server.analyses.reader_study.dbm import pseudo_value_anova
from radstat_server.analyses.reader_study.estimation import estimate
from radstat_server.analyses.reader_study.obuchowski_rockette import components
from radstat_server.analyses.reader_study.per_reader import cases_read as who_read_what
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.tables import SingleReaders
from radstat_server.answer import schema
from radstat_server.answer.notes import Notes
from radstat_server.data.coding import refuse_ambiguous_threshold
from radstat_server.data.table import Column, SentTable
from radstat_server.errors import InvalidInput
from radstat_server.postestimation.interactions import Findings

_EVERY_MARK = -sys.float_info.max  # A threshold that only the lack of a mark falls below.


def jafroc(
    *,
    data: SentTable,
    lesions: SentTable,
    reads: SentTable | None,
    fom: schema.JafrocFom,
    rating: str,
    modality: str | None,
    reader: str,
    case: str,
    lesion: str,
    weight: str | None,
    cluster: str | None,
    threshold: float | None,
    false_mark_rates: Sequence[float],
    method: schema.JafrocMethod,
    fixed: schema.MrmcFixed,
    reference: str | None,
    margin: float | None,
    standalone: str | None,
    standalone_threshold: float | None,
    by: str | None,
    conf_level: float,
    cases_read: bool,
    as_r: bool,
) -> schema.JafrocResponse:
    merit = FIGURES_OF_MERIT[fom]
    plan = Plan(
        conf_level,
        cluster is not None,
        fixed,
        endpoint=merit,
        method=method,
        reference=reference,
        margin=margin,
        standalone=standalone,
        constrained=True,
    )
    notes = Notes(as_r=as_r)

    columns = MarkColumns(rating, modality, reader, case, lesion, weight, cluster)
    truth = Truth.of(lesions, columns, weighted=fom == "wafroc")
    marks = MarkTable.of(data, columns, truth, standalone, notes)
    thresholds = _thresholds(data[rating], threshold, standalone, standalone_threshold)
    study = MarkedStudy.whole(truth, Schedule(marks, reads, columns, standalone), thresholds)
    given: dict[TableName, SentTable | None] = {"lesions": lesions, "reads": reads, "data": data}
    tables = {name: table for name, table in given.items() if table is not None}
    for name, table in tables.items():
        if table.chosen is not None:
            study = study.part(name, table.chosen, "subset")
    collected = study.collect()

    fitted = estimate(collected.reads, plan, notes)
    fitted.caution(plan, [], notes)
    single = SingleReaders(fitted.study, plan, fitted.panel, notes.corrections)
    readers = single.accuracies()
    reader_differences = single.differences(fitted.sides)

    points = OperatingPoints(collected.reads, plan, notes)
    sensitivity, sensitivity_differences = points.lesion_sensitivity()
    false_marks, false_mark_differences = points.false_marks()
    at_rates, at_rate_differences = points.at_rates(list(dict.fromkeys(false_mark_rates)), fitted)
    within = Findings()
    if by:
        within = subgroups.analyse(study, tables, by, fitted, plan, notes)

    reader_curves, modality_curves = per_reader.curves(fitted.study, merit)
    reader_frocs, modality_frocs = per_reader.froc_curves(fitted.study)
    cases, read = who_read_what(collected.reads, named=bool(modality)) if cases_read else ([], [])
    info = notes.info(
        method=plan.in_words(merit.name, as_r=as_r),
        n=collected.n_marks,
        reference=reference or "",
        conf_level=conf_level,
        comparisons=list(fitted.sides.values()),
    )
    people = fitted.panel.select(fitted.study.by_people)
    return schema.JafrocResponse(
        info=info,
        design=fitted.design,
        n_lesions=collected.n_lesions,
        test=fitted.averages.test,
        modalities=fitted.averages.modalities,
        differences=fitted.averages.differences,
        non_inferiority=fitted.averages.non_inferiority,
        lesion_sensitivity=sensitivity,
        lesion_sensitivity_differences=sensitivity_differences,
        false_marks=false_marks,
        false_mark_differences=false_mark_differences,
        sensitivity_at_rates=at_rates,
        sensitivity_at_rate_differences=at_rate_differences,
        readers=readers,
        reader_differences=reader_differences,
        counts=per_reader.counts(fitted.study),
        components=None if fixed == "cases" else components(people),
        anova=pseudo_value_anova(fitted.panel, fitted.study.n_units) if method == "dbm" else [],
        reader_curves=reader_curves,
        modality_curves=modality_curves,
        reader_froc_curves=reader_frocs,
        modality_froc_curves=modality_frocs,
        cases=cases,
        cases_read=read,
        subgroups=within.subgroups,
        interactions=within.interactions,
    )


def _thresholds(
    rating: Column, threshold: float | None, algorithm: str | None, own: float | None
) -> tuple[float, float]:
    if own is not None and algorithm is None:
        message = "`standalone_threshold` is an algorithm's; leave it out, or set `standalone`."
        raise InvalidInput("standalone_threshold", message)
    for given in (threshold, own):
        if given is not None:
            refuse_ambiguous_threshold(rating, given, higher=True)
    people = _EVERY_MARK if threshold is None else threshold
    return people, people if own is None else own
