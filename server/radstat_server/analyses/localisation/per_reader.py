"""Each reader's counts and curves, and each modality's average curves."""

from dataclasses import replace

import numpy as np

from radstat_server.analyses.localisation.endpoints import Merit, marked
from radstat_server.analyses.reader_study import per_reader
from radstat_server.analyses.reader_study.study import Study
from radstat_server.answer.schema import FrocCurve, MarkCounts, RocCurve
from radstat_server.numerics import free_response


def counts(study: Study) -> list[MarkCounts]:
    rows = []
    for modality, reader, reading in per_reader.labelled(study):
        cases = marked(reading.ratings)
        rows.append(
            MarkCounts(
                modality=modality,
                reader=reader,
                n_diseased=cases.n_diseased,
                n_healthy=cases.n_healthy,
                n_lesions=len(cases.marks.lesion_rating),
                n_found=int(cases.is_found.sum()),
                n_false=int(cases.n_false.sum()),
            )
        )
    return rows


def curves(study: Study, merit: Merit) -> tuple[list[RocCurve], list[RocCurve]]:
    """Those whose areas are the figures of merit."""
    readings = [replace(own, ratings=merit.curve(own.ratings)) for own in study.readings]
    return per_reader.curves(replace(study, readings=readings), merit)


def froc_curves(study: Study) -> tuple[list[FrocCurve], list[FrocCurve]]:
    readers = []
    for modality, reader, reading in per_reader.labelled(study):
        cases = marked(reading.ratings)
        readers.append(
            FrocCurve(
                modality=modality,
                reader=reader,
                false_marks=cases.froc.false / cases.marks.n,
                sensitivity=cases.froc.found / len(cases.marks.lesion_rating),
                threshold=cases.froc.threshold,
            )
        )
    averages = []
    for name in study.modalities:
        own = (curve for curve in readers if curve.modality == name)
        points = [(np.asarray(x.false_marks), np.asarray(x.sensitivity)) for x in own]
        rate, sensitivity = free_response.average(points)
        averages.append(FrocCurve(modality=name, false_marks=rate, sensitivity=sensitivity))
    return readers, averages
