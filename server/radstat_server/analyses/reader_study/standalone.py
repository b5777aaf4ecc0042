"""An algorithm against the readers.

The algorithm becomes a modality in which every reader gives its ratings on their own cases. Each
comparison is then paired, and the algorithm adds variation over cases but none over readers.
"""

from dataclasses import replace

import numpy as np

from radstat_server.analyses.notes import Notes
from radstat_server.analyses.reader_study.reads import ONLY_MODALITY, Reads
from radstat_server.errors import InvalidInput, plural, quote
from radstat_server.model.coding import find_level
from radstat_server.model.table import Factor
from radstat_server.numerics.arrays import Floats


def separate(reads: Reads, name: str, notes: Notes) -> tuple[Reads, Reads]:
    """The people's reads, and the algorithm's reads of the same cases."""
    is_algorithm = reads.reader.codes == find_level(reads.reader.levels, name, "standalone")
    people, algorithm = reads.take(~is_algorithm), reads.take(is_algorithm)
    shared = np.isin(algorithm.case.codes, people.case.codes)
    if not shared.any():
        raise InvalidInput(
            "standalone",
            f"No other reader read a case that {quote(name)} read; add the readers' rows, "
            "with the same case IDs.",
        )
    notes.drop(
        int((~shared).sum()), "unpaired_algorithm", f"for cases that only {quote(name)} read"
    )
    if unread := len(np.setdiff1d(people.case.codes, algorithm.case.codes)):
        notes.warn(
            "unpaired_algorithm",
            f"{quote(name)} did not rate {plural(unread, 'case')} that the readers did, "
            "so the comparison is not wholly paired.",
        )
    return people, algorithm.take(shared)


def as_modalities(people: Reads, algorithm: Reads, name: str) -> tuple[Reads, int]:
    """The people's reads preceded by the algorithm's modalities, and the number of those."""
    modality = people.modality.without_unused()
    arms = _arms(people, algorithm, name)
    labels = list(modality.levels) if len(modality.levels) > 1 else [ONLY_MODALITY]
    if clash := set(arms) & set(labels):
        raise InvalidInput(
            "standalone",
            f"{quote(min(clash))} names both the algorithm and a modality; rename one.",
        )
    rows = [np.flatnonzero(~np.isnan(rating)) for rating in arms.values()]
    codes = [np.full(len(copied), arm) for arm, copied in enumerate(rows)]
    ratings = [rating[copied] for rating, copied in zip(arms.values(), rows, strict=True)]
    reads = replace(
        people.take(np.concatenate([*rows, np.arange(len(people))])),
        modality=Factor(
            modality.name, [*arms, *labels], np.concatenate([*codes, modality.codes + len(arms)])
        ),
        rating=np.concatenate([*ratings, people.rating]),
    )
    # A reader who saw a case in two modalities has two copies of the algorithm's one rating.
    return reads.take(np.unique(reads.key, return_index=True)[1]).without_unused(), len(arms)


def _arms(people: Reads, algorithm: Reads, name: str) -> dict[str, Floats]:
    """For each of the algorithm's modalities, its rating beside each of the people's reads."""

    def by_case(reads: Reads) -> Floats:
        rating = np.full(len(reads.case.levels), np.nan)
        rating[reads.case.codes] = reads.rating
        return rating

    overall = by_case(algorithm)
    if np.array_equal(overall[algorithm.case.codes], algorithm.rating):
        return {name: overall[people.case.codes]}
    arms = {}
    for code in np.unique(algorithm.modality.codes):
        label = algorithm.modality.levels[code]
        if code not in people.modality.codes:
            raise InvalidInput(
                "standalone",
                f"{quote(name)} rates a case differently by modality, but no reader read in "
                f"{quote(label)}; give it one rating a case, or the readers' modalities.",
            )
        rating = by_case(algorithm.take(algorithm.modality.codes == code))[people.case.codes]
        arms[f"{name} ({label})"] = np.where(people.modality.codes == code, rating, np.nan)
    return arms
