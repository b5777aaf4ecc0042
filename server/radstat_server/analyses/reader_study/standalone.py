"""An algorithm against the readers.

The algorithm becomes a modality in which every reader gives its ratings on their own cases. Each
comparison is then paired, and the algorithm adds variation over cases but none over readers.
When the readers' modalities differ in their cases, or it rates them differently, it becomes one
modality for each.
"""

from dataclasses import replace

import numpy as np

from radstat_server.analyses.reader_study.endpoints import Endpoint, read_ratings
from radstat_server.analyses.reader_study.plan import Plan
from radstat_server.analyses.reader_study.reads import ONLY_MODALITY, ReadColumns, Reads
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import find_level
from radstat_server.data.table import Factor, Table
from radstat_server.errors import InvalidInput, plural, quote
from radstat_server.numerics.arrays import Floats


def ratings_on_each_scale(
    endpoint: Endpoint, data: Table, columns: ReadColumns, positive: str, plan: Plan
) -> Floats:
    """As `read_ratings`, but the algorithm's calls follow its own threshold, if it has one."""
    rating, truth = data[columns.rating], data[columns.truth]
    name, threshold, own_threshold = plan.standalone, plan.threshold, plan.standalone_threshold
    if own_threshold is None:
        return read_ratings(endpoint, rating, threshold, truth, positive)
    if name is None or not endpoint.is_binary:
        raise InvalidInput(
            "standalone_threshold",
            "`standalone_threshold` makes an algorithm's binary calls; leave it out, or set "
            "`standalone` and a binary endpoint.",
        )
    reader = data[columns.reader].as_factor()
    is_algorithm = reader.codes == find_level(reader.levels, name, "standalone")
    calls = np.empty(len(rating))
    for rows, cut in ((is_algorithm, own_threshold), (~is_algorithm, threshold)):
        calls[rows] = read_ratings(endpoint, rating.take(rows), cut, truth, positive)
    return calls


def separate(reads: Reads, name: str, notes: Notes) -> tuple[Reads, Reads]:
    """The people's reads, and the algorithm's reads of the same cases."""
    if name not in reads.reader.levels:
        raise InvalidInput(
            "standalone",
            f"{quote(name)} has no complete reads of a class of cases that this endpoint needs; "
            "add them, or choose another `endpoint`.",
        )
    is_algorithm = reads.reader.codes == reads.reader.levels.index(name)
    people, algorithm = reads.take(~is_algorithm), reads.take(is_algorithm)
    shared = np.isin(algorithm.case.codes, people.case.codes)
    if not shared.any():
        raise InvalidInput(
            "standalone",
            f"No other reader read a case that {quote(name)} read; add the readers' rows, "
            "with the same case IDs.",
        )
    notes.drop(
        int((~shared).sum()),
        WarningCode.UNPAIRED_ALGORITHM,
        f"for cases that only {quote(name)} read",
    )
    return people, algorithm.take(shared)


def as_modalities(people: Reads, algorithm: Reads, name: str, notes: Notes) -> tuple[Reads, int]:
    """The people's reads preceded by the algorithm's modalities, and the number of those."""
    modality = people.modality.without_unused()
    arms = _arms(people, algorithm, name, notes)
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


def _arms(people: Reads, algorithm: Reads, name: str, notes: Notes) -> dict[str, Floats]:
    """For each of the algorithm's modalities, its rating beside each of the people's reads."""
    modality = people.modality
    overall = _by_case(algorithm)
    one_rating = np.array_equal(overall[algorithm.case.codes], algorithm.rating)
    read_in = np.unique(modality.codes)
    cases_in = [len(np.unique(people.case.codes[modality.codes == code])) for code in read_in]
    if one_rating and min(cases_in) == len(np.unique(people.case.codes)):
        arms = {name: overall[people.case.codes]}
        unrated = np.isnan(arms[name])
    else:
        if not one_rating and len(extra := np.setdiff1d(algorithm.modality.codes, read_in)):
            raise InvalidInput(
                "standalone",
                f"{quote(name)} rates a case differently by modality, but no reader read in "
                f"{quote(modality.levels[extra[0]])}; give it one rating a case, or the readers' "
                "modalities.",
            )
        arms, unrated = {}, np.zeros(len(people), dtype=bool)
        for code in read_in:
            own = algorithm if one_rating else algorithm.take(algorithm.modality.codes == code)
            rating = np.where(modality.codes == code, _by_case(own)[people.case.codes], np.nan)
            if not np.isnan(rating).all():
                arms[f"{name} ({modality.levels[code]})"] = rating
            unrated |= (modality.codes == code) & np.isnan(rating)
    if not arms:
        raise InvalidInput(
            "standalone",
            f"No reader read a case in a modality in which {quote(name)} read it; check the "
            "modality of its rows.",
        )
    if unread := len(np.unique(people.case.codes[unrated])):
        notes.warn(
            WarningCode.UNPAIRED_ALGORITHM,
            f"{quote(name)} did not rate {plural(unread, 'case')} that the readers did"
            f"{'' if one_rating else ' in the same modality'}, so the comparison is not wholly "
            "paired.",
        )
    return arms


def _by_case(reads: Reads) -> Floats:
    rating = np.full(len(reads.case.levels), np.nan)
    rating[reads.case.codes] = reads.rating
    return rating
