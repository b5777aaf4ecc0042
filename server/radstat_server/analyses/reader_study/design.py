"""Works out who read what."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from radstat_server.analyses.reader_study.study import Study
from radstat_server.answer.schema import StudyDesign, StudyDesignKind
from radstat_server.errors import plural
from radstat_server.numerics.arrays import Ints, distinct

_IN_WORDS: dict[StudyDesignKind, str] = {
    "fully_crossed": "Fully crossed",
    "readers_nested_in_modality": "Readers nested in modality",
    "cases_nested_in_reader": "Cases nested in reader",
    "cases_nested_in_modality": "Cases nested in modality",
    "partly_paired": "Partly paired",
    "split_plot": "Split-plot",
    "missing_reads": "Crossed, with missing reads",
}


def blocks(left: Ints, right: Ints) -> tuple[Ints, Ints]:
    """Number the groups that these links join: the group of each left item, and of each right."""
    n_left, size = left.max() + 1, left.max() + right.max() + 2
    links = sparse.csr_array((np.ones(len(left)), (left, right + n_left)), shape=(size, size))
    group = connected_components(links, directed=False)[1].astype(np.intp)
    return group[:n_left], group[n_left:]


def _memberships(item: Ints, group: Ints) -> Ints:
    """For each item that occurs, the number of groups in which it does."""
    size = group.max() + 1
    counts = np.bincount(distinct(item * size + group)[0] // size)
    return counts[counts > 0]


def is_partly_paired(study: Study) -> bool:
    """Whether some modalities share more than others do, be it readers or cases."""
    t = len(study.modalities)
    modality = np.repeat(study.modality, [len(reading.case) for reading in study.readings])
    case = np.concatenate([reading.case for reading in study.readings])
    shared = _memberships(study.reader, study.modality), _memberships(case, modality)
    return any(counts.max() > 1 and counts.min() < t for counts in shared)


def find_design(study: Study, *, clustered: bool, by_truth: bool = True) -> StudyDesign:
    chosen = np.flatnonzero(study.by_people)
    readings = [study.readings[k] for k in chosen]
    modality, reader = study.modality[chosen], study.reader[chosen]
    reading = np.repeat(np.arange(len(readings)), [len(r.case) for r in readings])
    case = np.concatenate([r.case for r in readings])
    is_diseased = np.concatenate([r.ratings.is_diseased for r in readings])
    t, r = len(np.unique(modality)), len(np.unique(reader))
    is_read = np.bincount(case) > 0
    n_cases, n_diseased = int(is_read.sum()), len(distinct(case[is_diseased])[0])

    kind: StudyDesignKind = "fully_crossed"
    n_blocks, n_missing = 1, 0
    if len(case) < t * r * n_cases:
        of_reading, of_case = blocks(reading, case)
        readings_in = np.bincount(of_reading)
        n_blocks = int((readings_in > 0).sum())
        n_missing = int(readings_in @ np.bincount(of_case[is_read])) - len(case)
        kind = _kind(t, r, (modality, reader), (modality[reading], reader[reading], case), n_blocks)

    n_healthy = n_cases - n_diseased if by_truth else 0
    classes = {"diseased": n_diseased, "healthy": n_healthy}
    facts = [plural(t, "modality", "modalities"), plural(r, "reader"), plural(n_cases, "case")]
    if by_truth:
        facts[-1] += f" ({', '.join(f'{n:,} {state}' for state, n in classes.items() if n)})"
    facts[-1] += f" in {plural(study.n_units, 'cluster')}" if clustered else ""
    facts += [f"{n_blocks} blocks"] if n_blocks > 1 else []
    facts += [plural(n_missing, "missing read")] if n_missing else []
    return StudyDesign(
        kind=kind,
        description=f"{_IN_WORDS[kind]}: {', '.join(facts)}.",
        n_modalities=t,
        n_readers=r,
        n_cases=n_cases,
        n_diseased=n_diseased,
        n_healthy=n_healthy,
        n_clusters=study.n_units if clustered else None,
        n_blocks=n_blocks,
        n_missing_reads=n_missing,
    )


def _kind(
    t: int, r: int, readings: tuple[Ints, Ints], reads: tuple[Ints, Ints, Ints], n_blocks: int
) -> StudyDesignKind:
    modality, reader, case = reads
    modalities_of_reader = _memberships(readings[1], readings[0])
    modalities_of_case = _memberships(case, modality)
    if t > 1 and modalities_of_reader.max() == 1:
        return "readers_nested_in_modality"
    if modalities_of_reader.min() < t:
        return "partly_paired"
    if r > 1 and _memberships(case, reader).max() == 1:
        return "cases_nested_in_reader"
    if t > 1 and modalities_of_case.max() == 1:
        return "cases_nested_in_modality"
    if modalities_of_case.min() < t:
        return "partly_paired"
    return "split_plot" if n_blocks > 1 else "missing_reads"
