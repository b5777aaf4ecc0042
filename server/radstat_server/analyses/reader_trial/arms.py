"""The two sides of a trial, among a table's modalities and its algorithm."""

from dataclasses import dataclass

import numpy as np

from radstat_server.analyses.reader_study.reads import ONLY_MODALITY, Reads
from radstat_server.answer.notes import Notes
from radstat_server.answer.schema import WarningCode
from radstat_server.data.coding import find_level
from radstat_server.errors import InvalidInput, listing, quote


@dataclass(frozen=True)
class Arms:
    reads: Reads  # Of these two alone.
    candidate: str
    reference: str | None
    algorithm: str | None  # If it is one of the two.

    @property
    def names(self) -> list[str]:
        return [self.candidate] if self.reference is None else [self.candidate, self.reference]

    def in_study(self, name: str) -> str:
        """Beside an algorithm, the readers' one modality goes by another name."""
        return ONLY_MODALITY if self.algorithm not in (None, name) else name

    @property
    def by_people(self) -> Reads:
        return self.reads.take(~self.reads.reader.rows_at(self.algorithm)).without_unused()


def choose_arms(
    reads: Reads,
    candidate: str | None,
    reference: str | None,
    standalone: str | None,
    notes: Notes,
    *,
    compares: bool,
) -> Arms:
    """`compares` says that some claim needs a reference."""
    is_algorithm = reads.reader.rows_at(standalone)
    modalities = list(reads.modality.take(~is_algorithm).without_unused().levels)
    if standalone is not None and (standalone in modalities or not is_algorithm.any()):
        raise InvalidInput(
            "standalone",
            f"{quote(standalone)} must name a reader with complete reads, and no modality.",
        )
    names = modalities if standalone is None else [standalone, *modalities]
    for field, name in (("candidate", candidate), ("reference", reference)):
        if name is not None:
            find_level(names, name, field)
    if candidate is None and reference is None and standalone is not None and len(names) == 2:
        candidate = standalone
    if candidate is None:
        candidate = _only_other(
            names, reference, "reference" if compares and not reference else "candidate"
        )
    if reference is None and (compares or candidate == standalone):
        reference = _only_other(names, candidate, "reference")
    if candidate == reference:
        raise InvalidInput("candidate", "`candidate` and `reference` are the same; change one.")

    chosen = [
        i
        for i, name in enumerate(reads.modality.levels)
        if name in {candidate, reference} - {standalone}
    ]
    kept = np.isin(reads.modality.codes, chosen)
    algorithm = standalone if standalone in (candidate, reference) else None
    if algorithm is None:
        kept &= ~is_algorithm
    elif not (kept & is_algorithm).any():  # Its rows may have any modality, or none.
        kept |= is_algorithm
    notes.drop(int((~kept).sum()), WarningCode.OTHER_CONDITIONS, "that no claim is about")
    return Arms(reads.take(kept).without_unused(), candidate, reference, algorithm)


def _only_other(names: list[str], taken: str | None, field: str) -> str:
    others = [name for name in names if name != taken]
    if not others:
        raise InvalidInput(
            field, "The claims need two modalities to compare; set `modality` or `standalone`."
        )
    if len(others) > 1:
        raise InvalidInput(
            field, f"The claims need a direction; set `{field}` to one of {listing(others)}."
        )
    return others[0]
