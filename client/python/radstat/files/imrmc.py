"""The FDA's iMRMC format: free text, BEGIN DATA:, then reader, case, modality and score."""

import dataclasses
import re
from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from radstat.errors import InvalidArgument
from radstat.files.grid import CellGrid
from radstat.files.source import CELLS, Column, Source, in_pandas
from radstat.files.truths import truth_of_reads
from radstat.files.wording import counted, shown, spelled

MARKER = re.compile(r'^[ \t"]*BEGIN DATA[ \t]*:?[ \t",;]*$', re.IGNORECASE | re.MULTILINE)

_FIELDS = ["reader", "case", "modality", "rating"]
_NAMES_IN_R = ["readerid", "caseid", "modalityid", "score"]
_TRUTH_READERS = ["-1", "truth"]
_COUNTS = {"N0": "healthy case", "N1": "diseased case", "NR": "reader", "NM": "modality value"}


def read(grid: CellGrid, preamble: str) -> Source:
    grid = grid[grid.filled() > 0]
    if not len(grid):
        raise InvalidArgument("There are no rows after BEGIN DATA; add them.", "data")
    assert grid.widths is not None
    fields = CellGrid(grid.columns[: len(_FIELDS)], grid.numbers)
    if (wrong := (grid.widths < len(_FIELDS)) | (grid.filled() > fields.filled())).any():
        raise InvalidArgument(
            f"Row {grid.numbers[np.argmax(wrong)]} is not reader, case, modality and score, as "
            "each row after BEGIN DATA must be; correct it.",
            "data",
        )
    columns = dict(zip(_FIELDS, map(in_pandas, fields.columns), strict=True))
    source = _joined(pd.DataFrame(columns, index=grid.numbers), [])
    source.notes += _miscounts(source.frame, preamble)
    return source


def has_its_names(source: Source) -> bool:
    """iMRMC's R package keeps the same rows under a header."""
    names = {name.lower(): name for name in source.frame.columns}
    if not names.keys() >= set(_NAMES_IN_R):
        return False
    readers = source.frame[names["readerid"]].dropna().unique().tolist()
    return any(spelled(reader).lower() in _TRUTH_READERS for reader in readers)


def from_table(source: Source) -> Source:
    """From a file of any format."""
    names = {name.lower(): name for name in source.frame.columns}
    rows = pd.DataFrame(index=source.frame.index)
    for field, usual in zip(_FIELDS, _NAMES_IN_R, strict=True):
        column = source.frame[names[usual]]
        is_rating = field == "rating"
        labels = {} if is_rating else source.labels.get(names[usual], {})
        rows[field] = column if is_rating else _as_cells(column, labels)
    return dataclasses.replace(source, frame=_joined(rows, source.notes).frame, labels={})


def _as_cells(column: Column, labels: Mapping[Any, str]) -> Column:
    if column.dtype == CELLS:
        return column
    codes, distinct = pd.factorize(column)
    texts = [labels.get(value, spelled(value)) for value in distinct.tolist()]
    return pd.Series(np.array([*texts, ""])[codes], column.index, CELLS)


def _joined(rows: pd.DataFrame, notes: list[str]) -> Source:
    notes.append("Read as an iMRMC file, whose truth rows give each read its case's truth.")
    is_truth = rows["reader"].str.lower().isin(_TRUTH_READERS)
    truths, reads = rows[is_truth], rows[~is_truth].copy()
    states = _as_cells(truths["rating"], {})
    if len(odd := states[~states.str.fullmatch(r"[01]([.,]0*)?([eE][+-]?0+)?")]):
        message = f"The truth in row {odd.index[0]} is {shown(odd.iloc[0])}; give 0 or 1."
        raise InvalidArgument(message, "data")
    diseased = states.str.startswith("1")
    reads["truth"] = truth_of_reads(reads["case"], truths["case"], diseased, notes)
    return Source(reads[["modality", "reader", "case", "truth", "rating"]].copy(), notes)


def _miscounts(reads: pd.DataFrame, preamble: str) -> list[str]:
    cases = reads.drop_duplicates("case")["truth"]
    found = [(cases == 0).sum(), (cases == 1).sum(), *reads[["reader", "modality"]].nunique()]
    return [
        f"The file says {key}: {stated[1]}, but its reads have {counted(count, noun)}."
        for (key, noun), count in zip(_COUNTS.items(), found, strict=True)
        if (stated := re.search(rf"(?im)^[ \t]*{key} *: *(\d{{1,9}})", preamble))
        and int(stated[1]) != count
    ]
