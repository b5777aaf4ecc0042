"""`MrmcTime`: the mean log time of each reading is analysed as an accuracy would be."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from radstat_server.analyses.reader_study import per_reader
from radstat_server.analyses.reader_study.panel import Pair, Panel, without_rounding
from radstat_server.analyses.reader_study.plan import Plan, comparisons
from radstat_server.analyses.reader_study.reads import ReadColumns, Reads, collect_reads
from radstat_server.analyses.reader_study.sound import StudySize
from radstat_server.analyses.reader_study.study import Study, arrange
from radstat_server.analyses.reader_trial.means import Averager, ReadingMeans, rated
from radstat_server.answer import schema
from radstat_server.answer.inference import Wald, exponentiated
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data import coding
from radstat_server.data.table import Column, Table
from radstat_server.errors import InvalidInput, listing, plural, quote
from radstat_server.numerics.arrays import Floats


def mrmc_time(
    *,
    data: Table,
    reading_time: str,
    modality: str | None,
    reader: str,
    case: str,
    cluster: str | None,
    fixed: schema.MrmcFixed,
    conf_level: float,
    reference: str | None,
) -> schema.MrmcTimeResponse:
    notes = Notes(as_r=False)
    plan = Plan(conf_level, cluster is not None, fixed, reference=reference)
    if reading_time in (modality, reader, case):
        raise InvalidInput(
            "reading_time",
            f"Column {quote(reading_time)} labels the reads; name that of the times.",
        )
    columns, logs = (
        ReadColumns("", reading_time, modality, reader, case, cluster),
        log_times(data[reading_time]),
    )
    reads = collect_reads(data, columns, np.zeros(len(logs)), logs, None, notes)
    times = compare_times(reads, plan, notes)
    study, names = times.study, {pair: side.name for pair, side in times.sides.items()}
    modalities = zip(times.modalities, study.modalities, strict=True)
    ratios = zip(times.ratios, names.values(), strict=True)
    readers, reader_ratios = _single_readers(study, times.panel, names, plan)
    return schema.MrmcTimeResponse(
        info=notes.info(
            method=plan.in_words("the logarithm of reading time", as_r=False),
            n=len(reads),
            reference=reference or "",
            conf_level=conf_level,
            comparisons=list(times.sides.values()),
        ),
        design=times.design,
        modalities=exponentiated(own.interval(name, conf_level) for own, name in modalities),
        ratios=exponentiated(own.test(name, conf_level) for own, name in ratios),
        readers=exponentiated(readers),
        reader_ratios=exponentiated(reader_ratios),
    )


def log_times(column: Column) -> Floats:
    times = coding.scores(column, "reading_time")
    if wrong := int(((times <= 0) | np.isinf(times)).sum()):
        raise InvalidInput(
            "reading_time",
            f"Column {quote(column.name)} has {plural(wrong, 'time')} of 0 or less, or without "
            "end; leave a time that was not recorded empty.",
        )
    return np.asarray(np.log(times))


@dataclass(frozen=True)
class Times:
    """On the scale of logarithms."""

    study: Study
    design: schema.StudyDesign
    panel: Panel
    sides: dict[Pair, schema.Comparison]
    modalities: Sequence[Wald]
    ratios: Sequence[Wald]


def compare_times(reads: Reads, plan: Plan, notes: Notes) -> Times:
    """The ratings of `reads` are log times."""
    study = arrange(replace(reads, is_diseased=np.zeros(len(reads), dtype=bool)), "both", 0)
    averager, sides = Averager(study, plan, by_truth=False), comparisons(study, plan, " / ")
    panel = averager.panel(ReadingMeans.of(study, rated))
    found, names = averager.analyse(panel, list(sides)), study.modalities
    modalities = [
        Wald(own.estimate, own.variance, averager.df(own, i))
        for i, own in enumerate(found.modalities)
    ]
    ratios = [
        Wald(own.estimate, own.variance, averager.df(own, *pair))
        for own, pair in zip(found.differences, sides, strict=True)
    ]
    averager.caution(panel, notes)
    terms = zip([*names, *(x.name for x in sides.values())], [*modalities, *ratios], strict=True)
    if constant := [term for term, own in terms if own.variance == 0]:
        notes.warn(
            WarningCode.ZERO_VARIANCE,
            f"The times show no variation in {listing(constant)}, so there is no interval or test.",
        )
    return Times(study, averager.design, panel, sides, modalities, ratios)


def _single_readers(
    study: Study, panel: Panel, names: dict[Pair, str], plan: Plan
) -> tuple[list[schema.Estimate], list[schema.Estimate]]:
    def over_cases(signs: dict[int, int]) -> Wald:
        """The estimate of a signed sum of readings, with its variance over cases."""
        rows, weights = list(signs), np.array(list(signs.values()))
        variance = without_rounding(weights @ panel.covariance[np.ix_(rows, rows)] @ weights)
        return Wald(float(weights @ panel.accuracy[rows]), variance, min(dfs[k] for k in rows))

    endpoint, level = plan.endpoint, plan.conf_level
    dfs = [StudySize.of([reading], endpoint, "readers").cases_df for reading in study.readings]
    readers = [
        over_cases({k: 1}).interval(reader, level, modality)
        for k, (modality, reader, _) in enumerate(per_reader.labelled(study))
    ]
    ratios = [
        over_cases({k: 1, m: -1}).test(names[pair], level, reader)
        for reader, pair, k, m in per_reader.paired(study, names)
    ]
    return readers, ratios
